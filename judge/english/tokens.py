"""The words and marks of a sentence, each with its place in the text as it was written."""

import re
import unicodedata
from dataclasses import dataclass

from judge.english.lexicon import listed

_HIDDEN = "\u00ad\u200b\u200c\u2060\ufeff"
_LETTERS = rf"[^\W_](?:[^\W_]|[\u0300-\u036f]|[{_HIDDEN}]+(?=\w))*"
_TOKEN = re.compile(
    rf"""(?P<other>(?i:https?://|www\.)\S*[\w/]|\b[\w.]{{1,40}}@\w+(?:\.\w+)+|[#@]\w+
        |\b\w{{1,40}}\.(?:com|org|net|co\.uk)\b
        |(?:[A-Za-z]\.){{2,}}|[$£€₹]?\d+(?:[.,:/]\d+)*(?:%|(?![\w'’-])))
    |(?P<word>{_LETTERS}(?:['’‘`´ʼ‐‑/-]{_LETTERS})*)
    |(?P<picture>[:;]-?[()DP](?!\w)|<3)
    |(?P<mark>\.{{2,}}|[.!?]+|-{{2,}}|[,;:…"“”„«»'‘’()\[\]&–—-])
    |(?P<symbol>[^\w\s{_HIDDEN}\u200d\u200e\u200f\ufe0f])""",
    re.VERBOSE,
)
_PLAIN = str.maketrans("’‘`´ʼ‐‑“”„«»[]", "'''''--\"\"\"\"\"()", _HIDDEN)


@dataclass(slots=True, eq=False)
class Token:
    """`text` is as written, but for curly marks. `meant` is what the models are shown.

    `guessed` says that `meant` is our guess at a misspelt word.
    """

    text: str
    start: int
    end: int
    kind: str
    meant: str
    guessed: bool = False

    @property
    def is_word(self) -> bool:
        return self.kind == "word"


def tokenise(text: str) -> list[Token]:
    """Kinds are `word`, `mark`, `picture` (emoji), and `other` (numbers, addresses, "p.m.")."""
    tokens: list[Token] = []
    quoting = False
    for found in _TOKEN.finditer(text):
        kind, plain = found.lastgroup or "", found[0]
        if not plain.isascii():
            plain = unicodedata.normalize("NFC", plain.translate(_PLAIN))
        last = tokens[-1] if tokens and tokens[-1].end == found.start() else None
        if last and last.is_word and _belongs_to(last.text, plain, quoting, text[found.end() :]):
            last.text = last.meant = last.text + plain
            last.end = found.end()
            continue
        if plain == "'":
            plain, quoting = '"', not quoting
        if kind == "symbol":
            kind = "other" if plain in "+=×÷%" else "picture"
        elif kind == "word" and any(map(str.isdigit, plain)):
            kind = "other"
        tokens.append(Token(plain, found.start(), found.end(), kind, plain))
    return tokens


def _belongs_to(word: str, mark: str, quoting: bool, rest: str) -> bool:
    """Whether a mark is part of the word before it: "Mr.", "J. Smith", "the dogs' bowls"."""
    if mark == "'":
        return word.endswith(("s", "in")) and not quoting
    if mark != "." or not rest.strip(" \"'”’)"):
        return False
    is_initial = len(word) == 1 and word.isupper() and word != "I"
    return is_initial or word.lower() in listed("title_abbreviations", "abbreviations")
