"""Which answers to a form's question are writing, and which are a word or a ticked option."""

import re
from collections import Counter
from collections.abc import Sequence

from judge.files import heading_key
from judge.writing.classfiles.results import PassageKind
from judge.writing.titles import has_clause, is_finished

_MOST_OPTIONS = 10
_ASKS_FOR_WRITING = re.compile(
    r"^(?!.*\b(?:kind|type|sort) of\b).*"
    r"\b(?:(?<!did you )write|rewrite|describe|explain|tell|why|finish|complete|sentences?|story"
    r"|paragraph)\b"
)
_ASKS_TO_CHOOSE = re.compile(
    r"(?:q? ?\d+ )?(?:which|choose|select|tick|pick|rate|true or false|(?:did|do|are|have) you"
    r"|how (?:(?:did|do) you (?:find|feel)|confident|easy|hard|difficult|well|much|often))\b"
)
_SETS_A_SENTENCE = re.compile(r"\b(?:write|rewrite|describe|finish|complete|sentences?)\b")
_ASKS_FOR_MORE = re.compile(r"\b(?:write|rewrite|describe|explain|why|because|reasons?)\b")


def is_sentence(answer: str) -> bool:
    """Whether an answer was meant as a sentence, rightly made or not."""
    words = answer[:200].split()
    if len(words) > 6 or has_clause(answer):
        return True
    return len(words) > 2 and is_finished(answer)


class Question:
    """A column of a form, with all its answers."""

    def __init__(self, heading: str, answers: Sequence[str], *, class_stops: bool) -> None:
        """`class_stops` if these pupils end their sentences with a mark elsewhere in the form."""
        key = heading_key(heading)
        self.times = Counter(answers)
        repeated = [answer for answer, times in self.times.items() if times > 1]
        chooses = bool(_ASKS_TO_CHOOSE.match(key)) and not _ASKS_FOR_MORE.search(key)
        writes = bool(_ASKS_FOR_WRITING.search(key)) and not chooses
        unstopped = not any(map(is_finished, self.times))
        # Children copy each other too, but not to the letter, and not all with a capital.
        few = len(answers) > 2 and len(self.times) <= min(0.6 * len(answers), _MOST_OPTIONS)
        # A quiz may ask why, and offer reasons.
        reasons = few and len(repeated) > 1 and not _SETS_A_SENTENCE.search(key)
        few |= bool(repeated) and unstopped and not any(map(has_clause, repeated))
        few |= (
            class_stops and unstopped and len(answers) > 2 and all(a[0].isupper() for a in answers)
        )
        few &= not any(answer[0].islower() and has_clause(answer) for answer in repeated)
        self.has_options = few and (reasons or not writes)
        self.has_options |= chooses and (bool(repeated) or unstopped)
        # Beside options with no full stop, an answer that has one was typed.
        self.options_are_sentences = any(is_finished(one) and is_sentence(one) for one in repeated)
        sample = answers[:200]
        most = 1 if chooses or repeated else 2
        self.options_are_words = sum(len(one.split()) <= most for one in sample) > len(sample) / 2
        self.wants_sentences = sum(map(is_sentence, sample)) > 0.7 * len(sample) or (
            writes and sum(len(one.split()) > 2 for one in sample) >= len(sample) / 2
        )
        self.writes = writes

    def kind(self, answer: str) -> PassageKind:
        if self.has_options:
            typed = (
                self.times[answer] == 1 and is_sentence(answer) and not self.options_are_sentences
            )
            unlike = is_finished(answer) or answer[0].islower() or self.options_are_words
            return "writing" if typed and (unlike or len(answer) > 60) else "choice"
        if is_sentence(answer) or (
            self.wants_sentences and (self.writes or len(answer.split()) > 2)
        ):
            return "writing"
        return "short_answer"
