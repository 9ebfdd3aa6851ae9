"""A picture deck on paper: its cards, or the whole syllable game."""

from collections.abc import Callable, Mapping
from html import escape

from judge.authoring.game_parts import area_icon, board_pages, parts_page, rules_page
from judge.authoring.pages import Page, PrintOptions, data_url, document, framed, grids
from judge.decks import Image, PictureCard, PictureDeck
from judge.games import AREAS, Area, stack_pictures
from judge.languages import messages

# Gives a picture's image, or None to leave room for a drawing.
Art = Callable[[PictureCard], Image | None]

_ON_A_PAGE = 6


def picture_cards(
    deck: PictureDeck, art: Art, options: PrintOptions, *, is_built_in: bool = False
) -> str:
    """A picture shows none of its words, because finding them is the game."""
    texts = messages(options.language)["print"]
    stacks = stack_pictures(deck.pictures).items()
    if options.whole_game:  # A board needs a card on every stack.
        cards = [(area, card) for area, stack in stacks for card in stack or deck.pictures]
    else:
        cards = [(area, card) for area, stack in stacks for card in stack]
    faces = [
        framed(area, _heading(card, area, deck, texts), _face(card, art), area_icon(area))
        for area, card in cards
    ]
    pages = grids(faces, _ON_A_PAGE, "cards wide")
    if options.whole_game:
        backs = grids(
            [_back(area, texts) for area, _ in cards], _ON_A_PAGE, "cards wide backs", None
        )
        pages = _whole_game(
            [page for sheet in zip(pages, backs, strict=True) for page in sheet], texts
        )
    if is_built_in:
        return document(texts["title"], pages, options, texts["pictures_by"])
    return document(deck.title, pages, options, texts["symbols_by"])


def _whole_game(cards: list[Page], texts: Mapping[str, str]) -> list[Page]:
    parts = [*board_pages(texts), parts_page(texts)]
    first = len(parts) + 2
    return [rules_page(texts, range(first, first + len(cards))), *parts, *cards]


def _heading(card: PictureCard, stack: Area, deck: PictureDeck, texts: Mapping[str, str]) -> str:
    return texts[stack] if card.area in AREAS else card.area or deck.title


def _face(card: PictureCard, art: Art) -> str:
    if image := art(card):
        return f'<img alt="{escape(card.id)}" src="{data_url(image)}">'
    return f'<div class="face"><small>{escape(card.id)}</small></div>'


def _back(area: Area, texts: Mapping[str, str]) -> str:
    """It has no line to cut along, since the two sides of a sheet never quite meet."""
    return f'<div class="back {area}">{area_icon(area)}<b>{escape(texts[area])}</b></div>'
