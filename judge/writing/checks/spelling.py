"""A word that is in neither a British nor an American dictionary. The mending is only suggested."""

from collections.abc import Iterator

from judge.writing.analysis.reader import Sentence
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    for token in sentence.tokens:
        if token.slip != "spelling":
            continue
        quoted = sentence.quote(token)
        if token.meant.lower() == token.text.lower():
            message = f"Check the spelling of {quoted}."
        else:
            meant = token.meant
            message = f"Check the spelling of {quoted}: did you mean “{meant}”?"
        yield Finding("spelling", message, *span(token))
