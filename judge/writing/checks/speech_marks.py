"""Speech with no speech marks: "Come here said Mum"."""

from collections.abc import Iterator

from judge.english import NOTICED, thresholds
from judge.writing.analysis.sentence import Sentence
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_TAG = 4


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    if any(token.text == '"' for token in sentence.tokens):
        return
    for word in sentence.words[1:]:
        # Only speech ends in "said Mum".
        is_tag = len(sentence.words) - word.index <= _TAG and word.lower == "said"
        bar = NOTICED if is_tag and word.after.shown.istitle() else thresholds()["speech_marks"]
        if sentence.lacks("speech_marks", before=word) < bar:
            continue
        before = word.before.before if word.before.is_mark else word.before
        if any(one.is_in("speech_verbs") for one in (before, before.before)):
            message = (
                f"Put speech marks round the words that are said, from {sentence.quote(word)}."
            )
            yield Finding("speech_marks", message, *span(word))
        elif before:
            message = (
                f"Put speech marks round the words that are said, up to {sentence.quote(before)}."
            )
            yield Finding("speech_marks", message, *span(before))
