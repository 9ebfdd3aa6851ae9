"""A missing comma after an opening clause or phrase: "When it rained we went in."

The network says where the opening ends. A single word needs no comma ("Then we left"), and nor does
a short time ("Last week we left").
"""

from collections.abc import Iterator, Sequence

from judge.writing.analysis.phrases import first_word
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options

_HAS_OPENING = 0.6
_ENDS_HERE = 0.35
_LONG_PHRASE = 4


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    if sentence.probabilities.opening < _HAS_OPENING:
        return
    last = max(sentence.words, key=lambda word: word.probabilities.opening)
    if last.probabilities.opening < _ENDS_HERE or not last.may_take_comma:
        return
    opening = [word for word in sentence.words[: last.index + 1] if not word.is_mark]
    opening = opening[opening[0].tag == "CC" :]
    if _needs_comma(opening) and not _may_be_subject(opening):
        message = f"Put a comma after the opening words {sentence.quote(opening[0], last)}."
        yield Finding("opening_comma", message, *gap_after(last), ",")


def _may_be_subject(opening: Sequence[Word]) -> bool:
    """As in "Telling the teacher | the truth was hard", where the verb takes both."""
    first, last = opening[0], opening[-1]
    gives = first.tag == "VBG" and first.is_form_of("two_objects")
    return gives and last.after.tag == "DT" and first_word(last).before is first


def _needs_comma(opening: Sequence[Word]) -> bool:
    if len(opening) <= 1:
        return False
    if len(opening) >= _LONG_PHRASE:
        return True
    lead = opening[1] if opening[0].is_adverb and len(opening) > 2 else opening[0]
    return any(
        word.is_in("subordinators", "sure_subordinators")
        or word.is_preposition
        or word.tag in ("VBG", "VBN")
        for word in (opening[0], lead)
    )
