"""A missing comma after an opening clause or phrase: "When it rained we went in."

A single word needs none ("Then we left"), and nor does a time ("Last week we left").
"""

from collections.abc import Iterator

from judge.writing.checks.finding import Finding, gap_after
from judge.writing.checks.opening.gaps import main_start
from judge.writing.checks.opening.openers import opening_of
from judge.writing.options import Options
from judge.writing.reading.reader import Sentence


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    start = next((word for word in sentence.words if not word.is_mark and word.tag != "CC"), None)
    opening = opening_of(start) if start else None
    first = main_start(sentence, opening) if opening else None
    if start and first:
        message = f"Put a comma after the opening words {sentence.quote(start, first.before)}."
        yield Finding("opening_comma", message, *gap_after(first.before), ",")
