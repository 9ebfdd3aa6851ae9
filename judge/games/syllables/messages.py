"""What the referee of the syllable game says, in the game's language."""

import tomllib
from functools import cache

from corpora import ROOT


@cache
def messages(language: str) -> dict[str, str]:
    path = ROOT / "games" / "messages" / f"{language}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8"))
