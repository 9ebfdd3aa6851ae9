"""A word written twice by mistake: "the the dog"."""

from collections.abc import Iterator
from itertools import pairwise

from judge.writing.analysis.reader import Sentence
from judge.writing.checks.finding import Finding
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    for before, token in pairwise(sentence.tokens):
        if token.repeated:
            message = f"You wrote {sentence.quote(token)} twice, so take one out."
            yield Finding("repeated_word", message, before.end, token.end, "")
