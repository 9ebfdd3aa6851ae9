"""What the referee of the syllable game says, in the game's language."""

import tomllib
from functools import cache
from typing import Literal, get_args

from corpora import ROOT

# The languages that the referee has messages in.
Language = Literal["en", "de", "fr", "nl"]
LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def messages(language: str) -> dict[str, str]:
    path = ROOT / "games" / "messages" / f"{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
