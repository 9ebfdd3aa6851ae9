"""The ways in for printing a deck, and the sentence game's cards."""

from collections.abc import Sequence
from html import escape
from math import sqrt
from pathlib import Path

from judge import limits
from judge.authoring.built_in import built_in_art, built_in_cards
from judge.authoring.checking import open_draft, read_deck
from judge.authoring.pages import Page, PrintOptions, document, framed, grids
from judge.authoring.picture_printing import picture_cards
from judge.decks import (
    BUILT_IN_PICTURES,
    TOKENS,
    WORD_TYPES,
    Action,
    AnyDeck,
    Deck,
    DeckCard,
    PictureDeck,
    Token,
    is_image,
    match_images,
    read_image,
)
from judge.errors import InputError

_EMPTY_TOKENS = 6
_EFFECTS: dict[Action, str] = {
    "take_2": "Draw 2 more cards.",
    "take_3": "Draw 3 more cards.",
    "pass_left": "Everyone gives one card to the player on their left.",
    "steal_2": "Take 2 unseen cards from any player.",
    "trade_all": "Swap hands with any player.",
    "treasure_hunt": "Turn over 2 tokens. Find this one and score 4 cards.",
}
_ICONS: dict[Token, str] = {
    "star": "M12 1l3.2 7.4 7.8.7-5.9 5.3 1.8 7.9L12 18.1l-6.9 4.2 1.8-7.9L1 9.1l7.8-.7z",
    "moon": "M13 2a10 10 0 1 0 9 13A8.5 8.5 0 0 1 13 2z",
    "heart": "M12 22C5 16 2 12 2 8a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2c0 4-3 8-10 14z",
    "bolt": "M14.5 1L4 14h6.5L9 23l11-13.5h-6.8z",
}
# The room for words in points, and the width of a wide bold letter in ems.
_CARD, _TILE, _LETTER = (136, 170), (100, 66), 0.7
_LONGEST_ON_TILE = 24
_LARGEST, _SMALLEST = 22, 8


def print_deck(source: str, options: PrintOptions) -> str:
    """A built-in deck or a file. A deck with an error is refused."""
    if source == BUILT_IN_PICTURES:
        return print_served(None, None, options)
    try:
        deck = open_draft(source).deck()
        if isinstance(deck, PictureDeck):
            return print_served(deck, Path(source).parent, options)
    except InputError as error:
        raise type(error)(str(error).removeprefix("file: "), source) from None
    return sentence_cards(deck, options)


def print_served(deck: AnyDeck | None, folder: Path | None, options: PrintOptions) -> str:
    """A deck whose images are in `folder`, or with None the built-in pictures."""
    if deck is None:
        return picture_cards(built_in_cards(), built_in_art, options, is_built_in=True)
    if isinstance(deck, Deck):
        return sentence_cards(deck, options)
    return picture_cards(deck, lambda card: read_image(folder, card) if folder else None, options)


def print_files(files: Sequence[tuple[str | None, bytes]], options: PrintOptions) -> str:
    """One deck's file, among any of the images that it names."""
    decks = [(name, data) for name, data in files if not is_image(name)]
    if len(decks) != 1:
        raise InputError(f"Should be one deck and its images, not {len(decks)} decks.", "file")
    deck = read_deck(decks[0][1], decks[0][0])
    if isinstance(deck, Deck):
        return sentence_cards(deck, options)
    images = match_images(deck, (file for file in files if is_image(file[0])), limits.FILE_BYTES)
    return picture_cards(deck, lambda card: images.get(card.id), options)


def sentence_cards(deck: Deck, options: PrintOptions) -> str:
    """Every copy of every card, and the tokens if any card needs them."""
    if options.whole_game or options.language != "en":
        raise InputError("Only a picture deck can be printed in another language, or with a board.")
    # Cards are shuffled together, so a deck has one size.
    fits = all(len(card.text or "") <= _LONGEST_ON_TILE for card in deck.cards)
    is_tiled = fits and any(card.type in WORD_TYPES for card in deck.cards)
    room = _TILE if is_tiled else _CARD
    cards = [html for card in deck.cards for html in [_card(card, *room)] * card.count]
    pages = grids(cards, 24, "cards tiles") if is_tiled else grids(cards, 9, "cards")
    if any(card.token for card in deck.cards):
        faces = [*map(_icon, TOKENS), *[""] * _EMPTY_TOKENS]
        tokens = "".join(f'<div class="token">{face}</div>' for face in faces)
        pages.append(Page(f'<div class="tokens">{tokens}</div>'))
    return document(deck.title, pages, options)


def _card(card: DeckCard, width: int, height: int) -> str:
    extras = _icon(card.token) if card.token else ""
    if card.action:
        extras += f"<small>{_EFFECTS[card.action]}</small>"
    if card.text:
        room = height * (1 - 0.3 * bool(card.token) - 0.3 * bool(card.action))
        size = _font_size(card.text, width, room)
        words = f'<b class="pt{size}">{escape(card.text)}</b>'
    else:
        words = "<small>Make up your own words!</small><hr><hr>"
    return framed(card.type, card.type, f'<div class="face">{words}{extras}</div>')


def _font_size(text: str, width: int, height: float) -> int:
    """The largest size at which no word breaks and all lines fit, though each ends raggedly."""
    letter = _LETTER * (1.2 if text.isupper() else 1 if text.isascii() else 1.1)
    longest = max(map(len, text.replace("-", "- ").split()))
    by_word = width / (longest * letter)
    by_area = sqrt(width * height / (len(text) * letter * 1.2 * 1.5))
    return int(min(max(by_word, _SMALLEST), by_area, _LARGEST))


def _icon(token: Token) -> str:
    path = f'<path d="{_ICONS[token]}"/>'
    return f'<svg viewBox="0 0 24 24" role="img" aria-label="{token}">{path}</svg>'
