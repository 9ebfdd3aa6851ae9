"""Two sentences written as one: `run_on` with nothing between them, `comma_splice` with a comma.

The encoder says where the second begins. A clause that the counter finds loose lowers the bar.
"""

from collections.abc import Iterator

from judge.english import thresholds
from judge.writing.analysis.clauses import Link
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_WITH_LOOSE_CLAUSE, _DOUBTED = 0.35, 0.15


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    cuts = {word: sentence.lacks("run_on", before=word) for word in sentence.words[1:]}
    found = {word: True for word, cut in cuts.items() if cut >= thresholds()["run_on"]}
    for earlier, clause in zip(sentence.clauses, sentence.clauses[1:], strict=False):
        between = sentence.words[earlier.verb.index + 1 : clause.verb.index + 1]
        probability = sum(cuts[word] for word in between)
        if clause.link is Link.LOOSE and probability >= _DOUBTED:
            first = max(between, key=cuts.__getitem__)
            found.setdefault(first, probability >= _WITH_LOOSE_CLAUSE)
    if not any(found.values()) and sum(cuts.values()) >= thresholds()["run_on"]:
        found[max(cuts, key=cuts.__getitem__)] = True  # only the place of the cut is in doubt
    last = sentence.words[-1].before
    for first, sure in found.items():
        # "It is late, the girl sobbed" is speech.
        is_splice = first.before.lower == "," and not last.is_in("speech_verbs")
        may_begin = not first.is_mark and not _follows_a_name(first)
        if may_begin and (is_splice or not first.before.is_mark):
            yield _cut_before(sentence, first, sure=sure)


def _follows_a_name(first: Word) -> bool:
    """In "Sparkles the unicorn", the one word is neither a clause nor an order."""
    return first.index == 1 and first.lower == "the" and not first.before.can_be("VB")


def _cut_before(sentence: Sentence, first: Word, *, sure: bool) -> Finding:
    spliced = first.before.lower == ","
    last = first.before.before if spliced else first.before
    before = sentence.quote(last)
    after = sentence.quote(first, first if first.after.is_mark else first.after)
    advice = f"so put a full stop after {before} or add a word like “and”."
    if spliced:
        message = f"A comma is too weak to join {after} to the part before, {advice}"
        return Finding("comma_splice", message, *span(first.before), sure=sure, suggestions=(".",))
    ending, start = (sentence.text[slice(*span(word))] for word in (last, first))
    cut = f"{ending}. {start[0].upper()}{start[1:]}"
    message = f"A new sentence starts at {after}, {advice}"
    return Finding("run_on", message, *span(last, first), sure=sure, suggestions=(cut,))
