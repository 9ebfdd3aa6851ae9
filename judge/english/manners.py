"""Finds swearing, slurs, sexual words and web addresses, also where they are thinly disguised."""

import re
import tomllib
import unicodedata
from functools import cache
from typing import Literal

from corpora import ROOT

Rudeness = Literal["rude word", "web address"]

# "Mr.Me" and "home.it was" lack a space, so only endings that are no everyday words count alone.
_ADDRESS = re.compile(
    r"https?://|\bwww\.|\w\.(?:com|org|net|edu|gov|io|gg|tv|ly|xyz|info|biz|app|co\.\w\w|uk)\b"
    r"|\w\.[a-z]{2,3}/\w|\w@\w+\.\w|\w dot (?:com|org)\b"
)
_LOOKALIKES = str.maketrans("013457@$!", "oieastasi")
_WORD = re.compile(r"[a-z0-9@$*]+(?:!+[a-z0-9@$*]+)*")
_SPELT_OUT = re.compile(r"\b[a-z](?:[ ._-][a-z]\b){2,}")


@cache
def _lists() -> dict[str, list[str]]:
    lists = tomllib.loads((ROOT / "english" / "rude.toml").read_text(encoding="utf-8"))
    return {name: [w.replace("_", " ") for w in words.split()] for name, words in lists.items()}


def _drawn_out(word: str) -> str:
    """A pattern for the word with any letter tripled or more, and its last letter doubled."""
    runs = [found[0] for found in re.finditer(r"(.)\1*", word)]
    return "".join(f"(?:{run}|{run[0]}{{3,}})" for run in runs) + f"(?:{word[-1]}(?=[eiy]))?"


@cache
def _patterns() -> tuple[re.Pattern[str], re.Pattern[str]]:
    stems, words = ("|".join(map(_drawn_out, _lists()[name])) for name in ("stems", "words"))
    before, after, innocent = (
        "|".join(_lists()[name]) for name in ("beginnings", "endings", "innocent")
    )
    rude = re.compile(rf"{stems}|\b(?:{before})?(?:{words})(?:{after})?\b")
    return rude, re.compile(rf"\b(?:{innocent})\b")


def _undisguised(word: str) -> str:
    """Reads "sh1t" and "f*ck" as they are meant. A number such as "455" is left alone."""
    if not re.search("[a-z]", word):
        return word
    word = word.translate(_LOOKALIKES).lstrip("*")
    if "*" not in word:
        return word
    # One star at the end closes an *aside*, and hides nothing.
    starred = re.compile(word.removesuffix("*").replace("*", ".") + "." * word.endswith("**"))
    rude = (w + end for w in _lists()["stems"] + _lists()["words"] for end in ("", "ing", "ed"))
    return next(filter(starred.fullmatch, rude), word)


def rudeness(text: str) -> Rudeness | None:
    """What the text holds that children should not pass to each other, if anything."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    if _ADDRESS.search(plain):
        return "web address"
    plain = _SPELT_OUT.sub(lambda found: found[0][::2], plain)
    rude, innocent = _patterns()
    words = " ".join(map(_undisguised, _WORD.findall(plain)))
    return "rude word" if rude.search(innocent.sub("", words)) else None
