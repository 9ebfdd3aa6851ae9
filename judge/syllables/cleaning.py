"""The one normalisation of a typed word."""

import unicodedata

_PLAIN = str.maketrans(
    {
        **dict.fromkeys("’‘‛ʼ`´′", "'"),
        **dict.fromkeys("‐‑‒–—−", "-"),
        **dict.fromkeys("\u00ad\u200b\u200e\u200f\u2060\ufeff", ""),
        # Typographic ligatures and full-width letters. ß, æ and œ are spelling, and stay.
        **{sign: unicodedata.normalize("NFKC", sign) for sign in "ﬀﬁﬂﬃﬄﬅﬆĳĲſ"},
        **{chr(code): chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    }
)


def clean(word: str) -> str:
    """`word` in NFC, with single spaces, plain apostrophes and hyphens, and its own capitals."""
    if word.isascii() and word.isalpha():
        return word
    return unicodedata.normalize("NFC", " ".join(word.translate(_PLAIN).split()))
