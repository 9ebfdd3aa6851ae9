"""Pages to print and cut out, as one web page that needs no other file."""

from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from html import escape
from typing import Literal, NamedTuple, get_args

from corpora import ROOT
from judge.decks import Image
from judge.languages import Language, messages

Paper = Literal["a4", "letter"]

_FONT_SIZES = range(1, 41)
_PAPERS = {"a4": ("210mm", "297mm"), "letter": ("8.5in", "11in")}


@dataclass(frozen=True)
class PrintOptions:
    """`whole_game` adds all else that the syllable game needs. Only that game has languages."""

    paper: Paper = "a4"
    language: Language = "en"
    whole_game: bool = False


class Page(NamedTuple):
    """`note` is the message, if any, that says what to do with the page."""

    html: str
    note: str | None = "cut"


def framed(style: str, heading: str, face: str, icon: str = "") -> str:
    card = f'<div class="card {style}"><header>{icon}{escape(heading)}</header>{face}</div>'
    return f'<div class="cut">{card}</div>'


def grids(cards: Sequence[str], each: int, style: str, note: str | None = "cut") -> list[Page]:
    groups = ("\n".join(cards[at : at + each]) for at in range(0, len(cards), each))
    return [Page(f'<div class="{style}">{group}</div>', note) for group in groups]


def data_url(image: Image) -> str:
    """As an <img>'s source, an SVG file runs no script and fetches nothing."""
    return f"data:{image.media_type};base64,{b64encode(image.data).decode()}"


def document(title: str, pages: Sequence[Page], options: PrintOptions, credit: str = "") -> str:
    texts = messages(options.language)["print"]

    def section(number: int, page: Page) -> str:
        place = texts["page"].format(number=number, pages=len(pages))
        notes = " · ".join(filter(None, [place, page.note and texts[page.note], credit]))
        footer = f"<footer><span>{escape(title)}</span> · {escape(notes)}</footer>"
        return f'<section class="page">{page.html}{footer}</section>'

    body = "\n".join(section(number, page) for number, page in enumerate(pages, start=1))
    return (
        f'<!doctype html>\n<html lang="{options.language}">\n<meta charset="utf-8">\n'
        f'<meta name="viewport" content="width=860">\n<title>{escape(title)}</title>\n'
        f"<style>{_styles(options.paper)}</style>\n<body>{body}</body>\n</html>\n"
    )


@cache
def print_style_sources() -> str:
    """The stylesheets, as a Content-Security-Policy names them. It allows no `style` attribute."""
    hashes = (sha256(_styles(paper).encode()).digest() for paper in get_args(Paper))
    return " ".join(f"'sha256-{b64encode(each).decode()}'" for each in hashes)


@cache
def _styles(paper: Paper) -> str:
    width, height = _PAPERS[paper]
    sheets = (ROOT / "decks" / "templates" / name for name in ("print.css", "game.css"))
    return (
        f"\n@page {{ size: {paper}; margin: 0; }}\n"
        f":root {{ --width: {width}; --height: {height}; }}\n"
        + "".join(sheet.read_text(encoding="utf-8") for sheet in sheets)
        + "".join(f".pt{size} {{ font-size: {size}pt; }}\n" for size in _FONT_SIZES)
    )
