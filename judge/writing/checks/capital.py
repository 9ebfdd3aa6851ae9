"""A missing capital: at the start, on "I", or on a name that the teacher gave."""

from collections.abc import Iterator

from judge.writing.analysis.sentence import Sentence
from judge.writing.checks.finding import Finding
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    names = {word.lower() for word in options.words if word[0].isupper()}
    first = next((token for token in sentence.tokens if token.kind in ("word", "other")), None)
    for token in sentence.tokens:
        # "iPads" and "eBay" keep their small letter.
        if not token.is_word or not token.text.islower():
            continue
        quoted = sentence.quote(token)
        if token is first:
            message = f"Start your sentence with a capital letter on {quoted}."
        elif token.text.partition("'")[0] == "i":
            message = f"When {quoted} means you, write it with a capital letter."
        elif token.text in names and token.meant != token.text:
            message = f"{quoted} is a name, so it starts with a capital letter."
        else:
            continue
        written = sentence.text[token.start : token.end]
        yield Finding("capital", message, token.start, token.end, written[0].upper() + written[1:])
