"""The syllable game's parts on paper: its rules, board, chips, pieces and die."""

from collections.abc import Iterator, Mapping
from functools import cache
from html import escape

from judge.authoring.pages import Page, data_url
from judge.decks import Image
from judge.games import AREAS, BOARD, DIE, NUMBERS, SPACES, Area, Space
from judge.pictures import TOP_FACE, draw_emoji

Texts = Mapping[str, str]

_SCENERY: dict[Area, tuple[str, str, str]] = {
    "woods": ("🌲", "🍄", "🦌"),
    "city": ("🏢", "🚦", "🚌"),
    "beach": ("⛱️", "🦀", "🌴"),
    "museum": ("🏛️", "🏺", "🦕"),
}
_PIECES = ("🦊", "🐸", "🐼", "🐙")
_SAFE = "🔐"
_RULES = {"goal": "🏆", "set_up": "🧩", "turn": "👏", "clue": "🎲", "safe": _SAFE}
_RADII = {"path": 36, "clue": 56, "headquarters": 90}
# The die's net is a cross, in millimetres. Each flap is a face's edge, and the way that it points.
_SIDE, _FLAP = 24, 6
_FACES = ((0, 1), (1, 1), (2, 1), (3, 1), (1, 0), (1, 2))
_FLAPS = (*((column, 1, turn) for column in (0, 2, 3) for turn in (0, 180)), (3, 1, 90))
_PIPS = {1: (0,), 2: (-5, 5), 3: (-6, 0, 6)}


def area_icon(area: Area) -> str:
    return _icon(_SCENERY[area][0])


def rules_page(texts: Texts, cards: range) -> Page:
    """`cards` are the numbers of the pages that have a card's face or back."""

    def section(name: str, emoji: str) -> str:
        lines = "".join(f"<p>{escape(line)}</p>" for line in texts[f"{name}_rules"].splitlines())
        return f"<section>{_icon(emoji)}<div><h2>{escape(texts[name])}</h2>{lines}</div></section>"

    making = texts["making"].format(last_part=cards[0] - 1, first=cards[0], last=cards[-1])
    return Page(
        f'<div class="rules"><h1>{escape(texts["title"])}</h1>'
        f'<p class="players">{escape(texts["players"])}</p>'
        f"{''.join(section(*rule) for rule in _RULES.items())}"
        f"<aside>{escape(making)}</aside></div>",
        None,
    )


def board_pages(texts: Texts) -> list[Page]:
    """A quarter to a page, so that a space has room for a piece."""
    drawing, side = "".join(_board(texts)), BOARD.width // 2
    return [
        Page(f'<svg class="board" viewBox="{x} {y} {side} {side}">{drawing}</svg>', "join")
        for y in (0, side)
        for x in (0, side)
    ]


def parts_page(texts: Texts) -> Page:
    """Chips fold double, so that a number does not show through the paper."""
    numbers = (_chip(f"<b>{_number(number)}</b>", "<b>?</b>", "number") for number in NUMBERS)
    safe = (_chip(area_icon(area) + escape(texts[area]), _icon(_SAFE), area) for area in AREAS)
    pieces = (
        f'<div class="piece"><i></i><div>{_icon(each)}</div><div>{_icon(each)}</div><i></i></div>'
        for each in _PIECES
    )
    groups = {
        "chips": "".join([*numbers, *safe]),
        "pieces": "".join(pieces),
        "die": _die(),
    }
    sections = (
        f'<section class="{name}"><h2>{escape(texts[name])}</h2><div>{html}</div></section>'
        for name, html in groups.items()
    )
    return Page(f'<div class="parts">{"".join(sections)}</div>', "fold")


def _board(texts: Texts) -> Iterator[str]:
    side = BOARD.width // 2
    for area in BOARD.areas:
        corner = f'x="{area.x // side * side}" y="{area.y // side * side}"'
        main, left, right = _SCENERY[area.id]
        yield f'<g class="{area.id}"><rect class="land" {corner} width="{side}" height="{side}"/>'
        yield _placed(main, area.x, area.y - 25, 140)
        yield _placed(left, area.x - 90, area.y + 15, 60)
        yield _placed(right, area.x + 92, area.y + 5, 76)
        yield f'<text x="{area.x}" y="{area.y + 82}">{escape(texts[area.id])}</text></g>'
    for link in BOARD.links:
        start, end = (SPACES[each] for each in link)
        yield f'<path class="road" d="M{start.x} {start.y}L{end.x} {end.y}"/>'
    yield from (_space(space, texts) for space in BOARD.spaces)


def _space(space: Space, texts: Texts) -> str:
    x, y = space.x, space.y
    mark = ""
    if space.kind == "clue":
        mark = f'<text class="ask" x="{x}" y="{y}">?</text>'
    elif space.kind == "headquarters":
        name = f'<text class="name" x="{x}" y="{y + 42}">{escape(texts["headquarters"])}</text>'
        mark = _placed(_SAFE, x, y - 20, 100) + name
    circle = f'<circle class="{space.kind}" cx="{x}" cy="{y}" r="{_RADII[space.kind]}"/>'
    return f'<g class="{space.area or "middle"}">{circle}{mark}</g>'


def _number(number: int) -> str:
    return f"<u>{number}</u>" if number in (6, 9) else str(number)


def _chip(face: str, back: str, style: str) -> str:
    return f'<div class="chip {style}"><div>{face}</div><div>{back}</div></div>'


def _die() -> str:
    half = _SIDE / 2

    def at(column: int, row: int, shape: str, turn: int = 0) -> str:
        place = f"translate({column * _SIDE + half} {row * _SIDE + half}) rotate({turn})"
        return f'<g transform="{place}">{shape}</g>'

    def face(value: int) -> str:
        square = f'<rect x="{-half}" y="{-half}" width="{_SIDE}" height="{_SIDE}"/>'
        if value == TOP_FACE:
            return f"{square}<text>{value}+</text>"
        return square + "".join(f'<circle cx="{x}" cy="{-x}" r="2.4"/>' for x in _PIPS[value])

    flap = f'<path d="M{-half} {-half}l{_FLAP} {-_FLAP}h{_SIDE - 2 * _FLAP}l{_FLAP} {_FLAP}"/>'
    shapes = [
        *(at(column, row, flap, turn) for column, row, turn in _FLAPS),
        *(at(*place, face(value)) for place, value in zip(_FACES, DIE, strict=True)),
    ]
    width, height = 4 * _SIDE + _FLAP + 2, 3 * _SIDE + 2
    size = f'width="{width}mm" height="{height}mm" viewBox="-1 -1 {width} {height}"'
    return f"<svg {size}>{''.join(shapes)}</svg>"


def _icon(emoji: str) -> str:
    return f'<img class="icon" alt="" src="{_source(emoji)}">'


def _placed(emoji: str, x: int, y: int, size: int) -> str:
    corner = f'x="{x - size // 2}" y="{y - size // 2}"'
    return f'<image {corner} width="{size}" height="{size}" href="{_source(emoji)}"/>'


@cache
def _source(emoji: str) -> str:
    return data_url(Image("image/svg+xml", draw_emoji(emoji).encode()))
