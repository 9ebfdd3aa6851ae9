"""The wrong one of "a" and "an", by the sound that follows."""

from collections.abc import Iterator

from judge.english import article_for
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    for word in sentence.words:
        after = word.after.after if word.after.lower == '"' else word.after
        if (
            not {word.token.text.lower(), word.lower} <= {"a", "an"}
            or word.token.guessed
            or not _is_article(word, after)
        ):
            continue
        if "picture" in (
            token.kind
            for token in sentence.tokens
            if word.token.end <= token.start < after.token.start
        ):
            continue
        right = article_for(after.token.text)
        if right and right != word.lower and right == article_for(after.token.meant):
            sound = "a vowel sound" if right == "an" else "no vowel sound"
            message = (
                f"{sentence.quote(after)} starts with {sound}, so it needs “{right}” before it."
            )
            fix = right.capitalize() if word.token.text[0].isupper() else right
            yield Finding("article", message, *span(word), fix)


def _is_article(word: Word, after: Word) -> bool:
    """Not the letter ("plan A is"), nor "an" for "and" ("me an my dog")."""
    if word.token.text == "A" and word.before.token.is_word and not after.token.text.isupper():
        return False
    is_little = after.is_in("helpers", "prepositions", "sentence_starters", "never_last")
    return after.token.kind != "picture" and not (
        after.is_mark
        or is_little
        or after.lower in ("in", "on", "another")
        or word.before.lower == "letter"
    )
