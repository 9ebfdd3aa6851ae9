"""Cut-out cards, as one web page that needs no other file."""

from base64 import b64encode
from collections.abc import Callable, Sequence
from functools import partial
from html import escape
from math import sqrt
from pathlib import Path
from typing import Literal

from corpora import ROOT
from judge.authoring.built_in import built_in_art
from judge.authoring.checking import is_built_in, open_draft
from judge.decks import TOKENS, WORD_TYPES, Action, Deck, DeckCard, PictureCard, PictureDeck, Token, read_image
from judge.errors import InputError

Paper = Literal["a4", "letter"]
# Gives a picture's media type and contents, or None to leave room for a drawing.
Art = Callable[[PictureCard], tuple[str, bytes] | None]

_PAPERS = {"a4": ("210mm", "297mm"), "letter": ("8.5in", "11in")}
_AREAS = ("woods", "city", "beach", "museum")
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


def print_deck(source: str, paper: Paper) -> str:
    """The cards of a built-in deck or a file. A deck with an error is refused."""
    try:
        deck = open_draft(source).deck()
        if isinstance(deck, Deck):
            return sentence_cards(deck, paper)
        if is_built_in(source):
            return picture_cards(deck, paper, built_in_art)
        return picture_cards(deck, paper, partial(read_image, Path(source).parent))
    except InputError as error:
        raise type(error)(str(error).removeprefix("file: "), source) from None


def sentence_cards(deck: Deck, paper: Paper) -> str:
    """Every copy of every card, and the tokens if any card needs them."""
    # Cards are shuffled together, so a deck has one size.
    fits = all(len(card.text or "") <= _LONGEST_ON_TILE for card in deck.cards)
    is_tiled = fits and any(card.type in WORD_TYPES for card in deck.cards)
    room = _TILE if is_tiled else _CARD
    cards = [html for card in deck.cards for html in [_card(card, *room)] * card.count]
    pages = _grids(cards, 24, "cards tiles") if is_tiled else _grids(cards, 9, "cards")
    if any(card.token for card in deck.cards):
        faces = [*map(_icon, TOKENS), *[""] * _EMPTY_TOKENS]
        tokens = "".join(f'<div class="token">{face}</div>' for face in faces)
        pages.append(f'<div class="tokens">{tokens}</div>')
    return _document(deck.title, pages, paper)


def picture_cards(deck: PictureDeck, paper: Paper, art: Art) -> str:
    """A picture shows none of its words, because finding them is the game."""
    own = dict.fromkeys(p.area for p in deck.pictures if p.area and p.area not in _AREAS)
    free = [area for area in _AREAS if all(p.area != area for p in deck.pictures)]
    styles = {area: area for area in _AREAS} | dict(zip(own, free, strict=False))
    cards = []
    for picture in deck.pictures:
        if found := art(picture):
            source = f"data:{found[0]};base64,{b64encode(found[1]).decode()}"
            face = f'<img alt="{escape(picture.id)}" src="{source}">'
        else:
            face = f'<div class="face"><small>{escape(picture.id)}</small></div>'
        cards.append(_framed(styles.get(picture.area or "", "picture"), picture.area or "", face))
    return _document(deck.title, _grids(cards, 6, "cards wide"), paper)


def _card(card: DeckCard, width: int, height: int) -> str:
    extras = _icon(card.token) if card.token else ""
    if card.action:
        extras += f"<small>{_EFFECTS[card.action]}</small>"
    if card.text:
        room = height * (1 - 0.3 * bool(card.token) - 0.3 * bool(card.action))
        size = _font_size(card.text, width, room)
        words = f'<b style="font-size:{size}pt">{escape(card.text)}</b>'
    else:
        words = "<small>Make up your own words!</small><hr><hr>"
    return _framed(card.type, card.type, f'<div class="face">{words}{extras}</div>')


def _font_size(text: str, width: int, height: float) -> int:
    """The largest size at which no word breaks and all lines fit, though each ends raggedly."""
    letter = _LETTER * (1.2 if text.isupper() else 1 if text.isascii() else 1.1)
    longest = max(map(len, text.replace("-", "- ").split()))
    by_word = width / (longest * letter)
    by_area = sqrt(width * height / (len(text) * letter * 1.2 * 1.5))
    return int(min(max(by_word, _SMALLEST), by_area, _LARGEST))


def _framed(style: str, heading: str, face: str) -> str:
    card = f'<div class="card {style}"><header>{escape(heading)}</header>{face}</div>'
    return f'<div class="cut">{card}</div>'


def _icon(token: Token) -> str:
    path = f'<path d="{_ICONS[token]}"/>'
    return f'<svg viewBox="0 0 24 24" role="img" aria-label="{token}">{path}</svg>'


def _grids(cards: Sequence[str], each: int, style: str) -> list[str]:
    groups = ("\n".join(cards[at : at + each]) for at in range(0, len(cards), each))
    return [f'<div class="{style}">{group}</div>' for group in groups]


def _document(title: str, pages: Sequence[str], paper: Paper) -> str:
    width, height = _PAPERS[paper]
    style = (ROOT / "decks" / "templates" / "print.css").read_text(encoding="utf-8")
    body = "\n".join(
        f'<section class="page">{page}<footer>{escape(title)} · page {number} of {len(pages)}'
        " · cut along the dashed lines</footer></section>"
        for number, page in enumerate(pages, start=1)
    )
    return (
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">\n'
        f"<title>{escape(title)}</title>\n"
        f"<style>\n@page {{ size: {paper}; margin: 0; }}\n"
        f":root {{ --width: {width}; --height: {height}; }}\n{style}</style>\n"
        f"<body>{body}</body>\n</html>\n"
    )
