"""A missing comma after an opening clause or phrase: "When it rained we went in."

The encoder says where the opening ends. A single word needs no comma ("Then we left"), and nor does
a short time ("Last week we left"). A formal link does: "However, we left".
"""

from collections.abc import Iterator, Sequence

from judge.english import is_mostly, listed, thresholds
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options

_LONG_PHRASE = 4


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    if link := _formal_link(sentence):
        message = f"Put a comma after {sentence.quote(sentence.words[0], link)} at the start."
        yield Finding("opening_comma", message, *gap_after(link), ",")
        return
    gaps = {word: sentence.lacks("opening_comma", before=word.after) for word in sentence.words}
    last = max(gaps, key=gaps.__getitem__)
    if gaps[last] < thresholds()["opening_comma"] or not last.may_take_comma:
        return
    opening = [word for word in sentence.words[: last.index + 1] if not word.is_mark]
    opening = opening[opening[0].tag == "CC" :]
    if _needs_comma(opening):
        message = f"Put a comma after the opening words {sentence.quote(opening[0], last)}."
        yield Finding("opening_comma", message, *gap_after(last), ",")


def _formal_link(sentence: Sentence) -> Word | None:
    """The last word of an opening such as "For example", if it lacks its comma."""
    for last in sentence.words[:4]:
        said = " ".join(word.lower for word in sentence.words[: last.index + 1])
        # Not "However hard he tried", nor "In addition to that".
        is_degree = said == "however" and is_mostly(last.after.lower, "JJ", "RB")
        goes_on = is_degree or last.after.lower in ("to", "of")
        if said in listed("formal_links") and last.may_take_comma and not goes_on:
            return last
    return None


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
