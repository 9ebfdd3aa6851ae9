"""Where decks come from: the built-in ones, a file, or an operator's folder."""

import json
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from types import MappingProxyType
from typing import Literal, overload

from corpora import ROOT
from judge.decks.deck import Deck
from judge.decks.fields import DeckFile, Game, Model, validate
from judge.decks.picture_deck import PictureDeck
from judge.errors import InputError, within
from judge.text import check_choice

AnyDeck = Deck | PictureDeck
Shelf = Mapping[str, AnyDeck]
DeckLike = Deck | str | Mapping[str, object]

DEFAULT_DECK = "starter"
BUILT_IN_PICTURES = "pictures"

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx")
_OTHER_GAME = {
    "syllables": "Should be a sentence deck, but {!r} holds pictures.",
    "sentences": "Should be a picture deck, but {!r} is for sentences.",
}


def load_deck(source: str | PathLike[str]) -> Deck:
    """Load a sentence deck: a built-in one by name, or a deck file or spreadsheet by its path."""
    if isinstance(source, str) and not Path(source).suffix:
        return find_deck(source)
    return _as(Deck, _load_file(Path(source)), str(source))


def load_picture_deck(path: str | PathLike[str]) -> PictureDeck:
    """Load a picture deck from a deck file or a spreadsheet."""
    return _as(PictureDeck, _load_file(Path(path)), str(path))


def find_deck(deck: DeckLike | PictureDeck, shelf: Shelf | None = None) -> Deck:
    """The deck that a request means: a name on the shelf, or a whole deck. Never a file."""
    if isinstance(deck, str):
        shelf = shelf or _built_in_decks()
        return _as(Deck, shelf[check_choice(deck, "deck", shelf)], "deck")
    return _as(Deck, deck, "deck")


def find_picture_deck(deck: DeckLike | PictureDeck, shelf: Shelf | None = None) -> PictureDeck:
    """The same for a picture deck."""
    if isinstance(deck, str):
        served = {name: d for name, d in (shelf or {}).items() if isinstance(d, PictureDeck)}
        if not served:
            raise InputError("No picture deck is served. Leave it out, or give it whole.", "deck")
        return served[check_choice(deck, "deck", served)]
    return _as(PictureDeck, deck, "deck")


@overload
def find_game_deck(
    game: Literal["syllables"], deck: DeckLike | PictureDeck | None, shelf: Shelf | None = None
) -> PictureDeck | None: ...
@overload
def find_game_deck(
    game: Game, deck: DeckLike | PictureDeck | None, shelf: Shelf | None = None
) -> AnyDeck | None: ...
def find_game_deck(
    game: Game, deck: DeckLike | PictureDeck | None, shelf: Shelf | None = None
) -> AnyDeck | None:
    """The same for either game. With None, the game is played with its built-in cards."""
    is_built_in = game == "syllables" and deck == BUILT_IN_PICTURES and deck not in (shelf or ())
    if deck is None or is_built_in:
        return None
    return find_deck(deck, shelf) if game == "sentences" else find_picture_deck(deck, shelf)


def built_in_file(name: str) -> Path:
    return ROOT / "decks" / f"{name}.json"


@cache
def _built_in_decks() -> Shelf:
    """These are known to be sound, so a ruling need not wait for the file readers to load."""
    paths = sorted((ROOT / "decks").glob("*.json"))
    return MappingProxyType(
        {path.stem: validate(Deck, json.loads(path.read_bytes())) for path in paths}
    )


def load_shelf(folder: Path | None = None) -> Shelf:
    """The built-in decks by name, with those in `folder`."""
    if folder is None:
        return _built_in_decks()
    if not folder.is_dir():
        raise InputError("Should be a folder of deck files.", str(folder))
    decks = dict(_built_in_decks())
    # Excel keeps a "~$" file beside each workbook that is open.
    for path in sorted(folder.glob("[!.~]*")):
        if path.suffix.lower() in _SUFFIXES:
            deck = _load_file(path)
            if deck.name in decks:
                raise InputError(f"Another deck is already named {deck.name!r}.", str(path))
            decks[deck.name] = deck
    return MappingProxyType(decks)


def _as(model: type[Model], deck: object, field: str) -> Model:
    if isinstance(deck, model):
        return deck
    if isinstance(deck, DeckFile):
        raise InputError(_OTHER_GAME[deck.game].format(deck.name), field)
    try:
        return validate(model, deck)
    except InputError as error:
        raise within(field, error) from None


def _load_file(path: Path) -> AnyDeck:
    from judge.decks.drafts.opening import read_draft
    from judge.files import read_path

    try:
        return read_draft(read_path(path), path.name).deck()
    except InputError as error:
        raise type(error)(str(error).removeprefix("file: "), str(path)) from None
