"""Where decks come from: the built-in ones, a file, or an operator's folder."""

import json
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from types import MappingProxyType

from corpora import ROOT
from judge import limits
from judge.cards.checks import within
from judge.cards.deck import Deck, read_deck
from judge.errors import InputError, LimitError
from judge.text import check_choice

Shelf = Mapping[str, Deck]
DeckLike = Deck | str | Mapping[str, object]

DEFAULT_DECK = "starter"


def load_deck(source: str | PathLike[str]) -> Deck:
    """Load a built-in deck by its name, or a deck file by its path."""
    if isinstance(source, str) and not Path(source).suffix:
        return find_deck(source)
    return _load_file(Path(source))


def find_deck(deck: DeckLike, shelf: Shelf | None = None) -> Deck:
    """The deck that a request means: a name on the shelf, or a whole deck. Never a file."""
    if isinstance(deck, Deck):
        return deck
    if isinstance(deck, str):
        shelf = shelf or built_in_decks()
        return shelf[check_choice(deck, "deck", shelf)]
    try:
        return read_deck(deck)
    except InputError as error:
        raise within("deck", error) from None


@cache
def built_in_decks() -> Shelf:
    return _add_folder({}, ROOT / "decks")


def load_shelf(folder: Path | None = None) -> Shelf:
    """The built-in decks by name, with those in `folder`."""
    return built_in_decks() if folder is None else _add_folder(built_in_decks(), folder)


def _add_folder(shelf: Shelf, folder: Path) -> Shelf:
    if not folder.is_dir():
        raise InputError("Should be a folder of deck files.", str(folder))
    decks = dict(shelf)
    for path in sorted(folder.glob("[!.]*.json")):
        deck = _load_file(path)
        if deck.name in decks:
            raise InputError(f"Another deck is already named {deck.name!r}.", str(path))
        decks[deck.name] = deck
    return MappingProxyType(decks)


def _load_file(path: Path) -> Deck:
    try:
        with path.open("rb") as file:
            content = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"Cannot be read: {error.strerror}.", str(path)) from None
    if len(content) > limits.FILE_BYTES:
        raise LimitError(f"Should be at most {limits.FILE_BYTES:,} bytes.", str(path))
    try:
        data = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise InputError(f"Should be JSON: {error}.", str(path)) from None
    try:
        return read_deck(data, name=path.stem)
    except InputError as error:
        raise type(error)(str(error), str(path)) from None
