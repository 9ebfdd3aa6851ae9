"""The proofreader's edits to words: spelling, tense, number, missing words and the rest."""

from collections.abc import Iterator

from judge.writing.analysis.sentence import Sentence
from judge.writing.checks.finding import Finding, from_edit
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    # Agreement has a check of its own, which also asks the parse.
    return (from_edit(edit) for edit in sentence.proof.edits if edit.code != "agreement")
