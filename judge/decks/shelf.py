"""Where decks come from: the built-in ones, a file, or an operator's folder."""

import json
from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from types import MappingProxyType

from corpora import ROOT
from judge.decks.deck import Deck
from judge.decks.fields import Model, validate
from judge.decks.picture_deck import PictureDeck
from judge.errors import InputError, within
from judge.text import check_choice

AnyDeck = Deck | PictureDeck
Shelf = Mapping[str, AnyDeck]
DeckLike = Deck | str | Mapping[str, object]
PictureDeckLike = PictureDeck | str | Mapping[str, object]

DEFAULT_DECK = "starter"
BUILT_IN_PICTURES = "pictures"

_SUFFIXES = (".json", ".csv", ".tsv", ".xlsx")


def load_deck(source: str | PathLike[str]) -> Deck:
    """Load a sentence deck: a built-in one by name, or a deck file or spreadsheet by its path."""
    if isinstance(source, str) and not Path(source).suffix:
        return find_deck(source)
    return _for_sentences(_load_file(Path(source)), str(source))


def load_picture_deck(path: str | PathLike[str]) -> PictureDeck:
    """Load a picture deck from a deck file or a spreadsheet."""
    return _for_pictures(_load_file(Path(path)), str(path))


def find_deck(deck: DeckLike, shelf: Shelf | None = None) -> Deck:
    """The deck that a request means: a name on the shelf, or a whole deck. Never a file."""
    if isinstance(deck, str):
        shelf = shelf or _built_in_decks()
        return _for_sentences(shelf[check_choice(deck, "deck", shelf)], "deck")
    if isinstance(deck, Deck | PictureDeck):
        return _for_sentences(deck, "deck")
    return _given_whole(Deck, deck)


def find_picture_deck(deck: PictureDeckLike, shelf: Shelf | None = None) -> PictureDeck:
    """The same for a picture deck."""
    if isinstance(deck, str):
        served = {name: d for name, d in (shelf or {}).items() if isinstance(d, PictureDeck)}
        if not served:
            raise InputError("No picture deck is served. Leave it out, or give it whole.", "deck")
        return served[check_choice(deck, "deck", served)]
    if isinstance(deck, Deck | PictureDeck):
        return _for_pictures(deck, "deck")
    return _given_whole(PictureDeck, deck)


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


def _given_whole(model: type[Model], data: object) -> Model:
    try:
        return validate(model, data)
    except InputError as error:
        raise within("deck", error) from None


def _load_file(path: Path) -> AnyDeck:
    from judge.decks.readers.opening import read_draft
    from judge.files import read_path

    try:
        return read_draft(read_path(path), path.name).deck()
    except InputError as error:
        raise type(error)(str(error).removeprefix("file: "), str(path)) from None


def _for_sentences(deck: AnyDeck, field: str) -> Deck:
    if isinstance(deck, PictureDeck):
        raise InputError(f"Should be a sentence deck, but {deck.name!r} holds pictures.", field)
    return deck


def _for_pictures(deck: AnyDeck, field: str) -> PictureDeck:
    if isinstance(deck, Deck):
        raise InputError(f"Should be a picture deck, but {deck.name!r} is for sentences.", field)
    return deck
