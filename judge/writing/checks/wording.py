"""The proofreader's edits to words: spelling, tense, number, missing words and the rest."""

from collections.abc import Iterator

from judge.writing.analysis.sentence import Sentence
from judge.writing.checks.finding import Finding, from_edit
from judge.writing.options import Options

_FRAGMENT = 0.3


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    # Agreement has a check of its own, which also asks the parse.
    elsewhere = {"agreement"}
    if sentence.proof.fragment >= _FRAGMENT and not (sentence.main and sentence.main.subject):
        # The fragment's own hint says what it lacks, and the "owner" may be its subject.
        elsewhere |= {"missing_word", "apostrophe"}
    return (from_edit(edit) for edit in sentence.proof.edits if edit.code not in elsewhere)
