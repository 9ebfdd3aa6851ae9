"""Reading a batch of sentences: one parse each, and a second for the few that leave a doubt."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from judge.english import FaultProbabilities, Token, parse_words, weigh
from judge.writing.analysis import doubts
from judge.writing.analysis.clauses import Clause, Tie, find_clauses
from judge.writing.analysis.features import describe
from judge.writing.analysis.finite import mark_finite
from judge.writing.analysis.respelling import respell
from judge.writing.analysis.words import EDGE, Word, annotate, words_of

Tokenised = tuple[str, Sequence[Token]]


@dataclass(slots=True)
class Sentence:
    """All that the checks know.

    `doubtful_verb` is a word read as a verb on weak evidence. `probabilities` has one for each
    fault, wherever it lies.
    """

    text: str
    tokens: Sequence[Token]
    words: Sequence[Word]
    clauses: Sequence[Clause] = field(default_factory=list)
    doubtful_verb: Word = EDGE
    clashing_verb: Word = EDGE
    probabilities: FaultProbabilities = field(default_factory=FaultProbabilities)

    @property
    def main(self) -> Clause | None:
        return next((clause for clause in self.clauses if clause.stands_alone), None)

    def quote(self, first: Word | Token, last: Word | Token | None = None) -> str:
        """The writer's own words in quotation marks, cut short if they are many."""
        start, end = (
            item.token if isinstance(item, Word) else item for item in (first, last or first)
        )
        words = self.text[start.start : end.end].split()
        shown = words if len(words) <= _QUOTED_WORDS else [*words[:3], "…", *words[-2:]]
        return f"“{' '.join(shown)}”"


_QUOTED_WORDS = 7
_CLASHES = 0.9
_MAY_BE_FRAGMENT = 0.3


def read(texts: Sequence[Tokenised], allowed: Collection[str]) -> list[Sentence]:
    """Read tokenised sentences, each of which has a word in it."""
    sentences = parsed(texts, allowed)
    weighed = weigh([describe(one.words, one.clauses) for one in sentences])
    for sentence, found in zip(sentences, weighed, strict=True):
        for word, probabilities in zip(sentence.words, found, strict=True):
            word.probabilities = probabilities
        totals = FaultProbabilities(*map(sum, zip(*found, strict=True)))
        sentence.probabilities = totals._replace(fragment=found[0].fragment)
        sentence.clashing_verb = _clashing_verb(sentence)
    return sentences


def parsed(texts: Sequence[Tokenised], allowed: Collection[str]) -> list[Sentence]:
    """The sentences as the network is shown them, which is also how it is trained."""
    for _, tokens in texts:
        respell(tokens, allowed)
    sentences = [Sentence(text, tokens, words_of(tokens)) for text, tokens in texts]
    _parse([(sentence, EDGE) for sentence in sentences])
    again = []
    for sentence in sentences:
        if found := _hidden_verb(sentence):
            verb, likelihood = found
            sentence.doubtful_verb = verb if likelihood < doubts.LIKELY else EDGE
            again.append((sentence, verb))
    _parse(again)
    return sentences


def _clashing_verb(sentence: Sentence) -> Word:
    """A verb that passed for a noun because it has the wrong number: "The dog bark at me"."""
    if sentence.main or sentence.probabilities.fragment >= _MAY_BE_FRAGMENT:
        return EDGE
    word = max(sentence.words, key=lambda word: word.probabilities.clash)
    is_hidden = word.is_noun and word.before.is_noun and word.can_be("VB", "VBZ")
    return word if is_hidden and word.probabilities.clash >= _CLASHES else EDGE


def _hidden_verb(sentence: Sentence) -> tuple[Word, float] | None:
    main = sentence.main
    if main is None:
        return doubts.hidden_verb(sentence.words)
    # "The bell rings, the children run" seems to open with a mere phrase.
    comma = main.first.before
    if comma.lower == "," and main is sentence.clauses[0] and sentence.words[0].tag == "DT":
        last = comma.before
        found = doubts.hidden_verb([last.before if last.tag == "RP" else last])
        if found and found[1] >= doubts.LIKELY and main.subject:
            return found
    is_single = main.subject and not any(c.tie is Tie.LOOSE for c in sentence.clauses)
    return doubts.second_verb(sentence.words) if is_single else None


def _parse(batch: Sequence[tuple[Sentence, Word]]) -> None:
    """Parse each sentence, with a stand-in for the word that is paired with it."""
    shown = [
        [doubts.stand_in(word) if word is verb else word.shown for word in sentence.words]
        for sentence, verb in batch
    ]
    for (sentence, verb), readings in zip(batch, parse_words(shown), strict=True):
        annotate(sentence.words, readings)
        mark_finite(sentence.words, known=verb)
        sentence.clauses = find_clauses(sentence.words)
