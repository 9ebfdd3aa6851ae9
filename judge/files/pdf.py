"""PDFs that hold text. A PDF has only letters in places, so its blocks are rebuilt from them."""

import base64
import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any

from judge.errors import InputError, LimitError
from judge.files.blocks import Allowance, Block, Document, Gap, Paragraph, Remark, Sheet
from judge.files.flow import LEFT_OUT, closed_up, unseen_remark
from judge.files.office import damaged

_SECONDS = 120
_FINISHED = re.compile(r"[.!?…][\"'”’)]*$")
_BULLET = re.compile(r"[^\w\s]|\(?(?:\d{1,3}|[a-z])[.)]")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d+(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_MARGIN = 0.12


@dataclass
class _Piece:
    """Text with no wide space in it. `y` is the height of its last line above the page's foot."""

    text: str
    left: float
    right: float
    y: float
    size: float
    bold: bool


@dataclass
class _Band:
    """A paragraph, or a table's row with a piece for each cell."""

    cells: list[_Piece]
    top: float
    page: int
    column: int = 0
    gap: Gap = Gap.NONE
    running: bool = False

    @property
    def text(self) -> str:
        return "\t".join(cell.text for cell in self.cells)

    @property
    def foot(self) -> float:
        return min(cell.y for cell in self.cells)


def is_pdf(data: bytes) -> bool:
    return data[:1024].lstrip().startswith(b"%PDF-")


def read_pdfs(files: Sequence[bytes], allowance: Allowance) -> list[Document | InputError]:
    """Each file's blocks, or why it cannot be read. One process takes out the text of them all."""
    if not files:
        return []
    command = [sys.executable, "-P", str(Path(__file__).with_name("pdf_text.py"))]
    sent = json.dumps([base64.b64encode(file).decode() for file in files]).encode()
    try:
        done = subprocess.run(
            command, input=sent, capture_output=True, timeout=_SECONDS, check=True
        )
    except (subprocess.CalledProcessError, subprocess.TimeoutExpired):
        message = "A PDF takes too much memory or time to read. Save it again, or split it up."
        raise LimitError(message, "file") from None
    allowance.unzip(len(done.stdout))
    return [_document(pages, allowance) for pages in json.loads(done.stdout)]


def _document(pages: list[dict[str, Any]] | str, allowance: Allowance) -> Document | InputError:
    if pages == "locked":
        return InputError("This PDF is locked with a password. Save it without one.", "file")
    if isinstance(pages, str):
        return damaged("it is not a whole PDF")
    if not any(page["pieces"] for page in pages):
        return InputError(
            "This PDF is a scan or a photograph: it holds pictures of its pages, and no typed "
            "text. Handwriting cannot be checked, so use the file that it was typed in.",
            "file",
        )
    pieces = [[_piece(given) for given in page["pieces"]] for page in pages]
    everything = [piece for page in pieces for piece in page]
    allowance.spend(rows=len(everything), characters=sum(len(one.text) for one in everything))
    left, right = min(one.left for one in everything), max(one.right for one in everything)
    bands = [
        sorted(
            _bands(found, number, max(right, page["width"] - left)),
            key=lambda band: (band.column, -band.top),
        )
        for number, (page, found) in enumerate(zip(pages, pieces, strict=True), 1)
    ]
    flowing = list(_flow(bands, [page["height"] for page in pages]))
    remarks = [unseen_remark(at for at, band in enumerate(flowing, 1) if LEFT_OUT in band.text)]
    scans = [str(at) for at, page in enumerate(pages, 1) if page["pictured"] and not page["pieces"]]
    if scans:
        message = f"These pages are pictures with no text, and were not read: {', '.join(scans)}."
        remarks.append(Remark("scan", message, doubt=True))
    return Document("pdf", tuple(_blocks(flowing, everything)), remarks=tuple(remarks))


def _piece(given: dict[str, Any]) -> _Piece:
    text = given["text"].strip().encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _Piece(**given | {"text": re.sub(r"\0[\0 ]*\0", LEFT_OUT, text)})


def _bands(pieces: list[_Piece], page: int, margin: float) -> list[_Band]:
    """A page's paragraphs and rows. A table is drawn cell by cell, whatever lines they share."""
    bands: list[_Band] = []
    end = 0.0  # Where the last line of the last cell ends.
    for piece in pieces:
        band = bands[-1] if bands else None
        last = band.cells[-1] if band else None
        if not (band and last):
            bands.append(_Band([piece], piece.y, page))
        elif piece.left > last.right - 1 and _is_beside(band, piece):
            if _BULLET.fullmatch(band.text):
                band.cells = [replace(piece, text=f"{last.text} {piece.text}", left=last.left)]
            else:
                band.cells.append(piece)
            band.top = max(band.top, piece.y)
        elif _wraps(band, piece, margin - end):
            _join(last, piece)
        else:
            next_column = piece.left > last.right and piece.y > band.top
            bands.append(_Band([piece], piece.y, page, band.column + next_column))
        end = piece.right
    return bands


def _is_beside(band: _Band, piece: _Piece) -> bool:
    # A name may sit halfway down its row, beside writing that begins higher up.
    is_label = len(band.text.split()) <= 4 and not _FINISHED.search(band.text)
    return band.foot - piece.size < piece.y < band.top + piece.size * (12 if is_label else 1)


def _wraps(band: _Band, piece: _Piece, room: float) -> bool:
    """Whether a piece goes on from the line above it, which ended with `room` to spare."""
    last = band.cells[-1]
    if not 0 < last.y - piece.y < 2.4 * last.size or abs(last.size - piece.size) > 0.1 * last.size:
        return False
    if len(band.cells) > 1 and abs(piece.left - last.left) < last.size:
        return True
    first_word = (piece.right - piece.left) * (piece.text + " ").index(" ") / len(piece.text)
    full = room < first_word + 1.5 * piece.size and last.bold == piece.bold
    return full and not _FINISHED.search(last.text) and len(band.cells) == 1


def _join(last: _Piece, piece: _Piece) -> None:
    last.text += piece.text if re.search(r"\w-$", last.text[-2:]) else f" {piece.text}"
    last.y, last.right = piece.y, max(last.right, piece.right)


def _flow(pages: list[list[_Band]], heights: list[float]) -> Iterator[_Band]:
    """The bands in reading order, each page's header and footer first, less the page numbers."""

    def key(band: _Band) -> tuple[str, int]:
        return re.sub(r"\d+", "", band.text), round(band.top / 4)

    repeats = Counter(key(band) for page in pages for band in page[:1] + page[1:][-1:])
    before: _Band | None = None
    for page, height in zip(pages, heights, strict=True):
        for band in page[:1] + page[1:][-1:]:
            if not _MARGIN < band.top / height < 1 - _MARGIN:
                is_footer = len(page) > 1 and band.top < page[-2].foot - 4 * band.cells[0].size
                band.running = repeats[key(band)] > 1 or is_footer
                band.running &= not _FINISHED.search(band.text)
                if _PAGE_NUMBER.fullmatch(band.text):
                    band.cells = []
        yield from (band for band in page if band.running and band.cells)
        for band in (band for band in page if band.cells and not band.running):
            size = band.cells[0].size
            if before and before.page == band.page:
                band.gap = Gap(not 0 < before.foot - band.top < 2 * size)
            elif before and before.foot > height / 4:
                band.gap = Gap.NEW_PAGE
            elif before and not _FINISHED.search(before.text) and band.text[0].islower():
                _join(before.cells[-1], band.cells[0])
                before = band
                if len(band.cells) == 1:
                    continue
                band.cells = band.cells[1:]
            before = band
            yield band


def _blocks(bands: list[_Band], pieces: list[_Piece]) -> Iterator[Block]:
    sizes: Counter[int] = Counter()
    for piece in pieces:
        sizes[round(piece.size)] += len(piece.text)
    usual = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > 1.15 * usual), reverse=True)
    wide = [len(band.cells) > 1 and not band.running for band in bands]
    tables = 0

    def in_table(at: int) -> bool:  # A pupil who wrote nothing has a row of one cell.
        between = 0 < at < len(bands) - 1 and wide[at - 1] and wide[at + 1]
        return wide[at] or (between and not _FINISHED.search(bands[at].text))

    for is_table, group in groupby(range(len(bands)), in_table):
        places = list(group)
        if is_table and len(places) > 1:
            tables += 1
            yield _table(f"Table {tables}", {at + 1: bands[at] for at in places})
            continue
        for at in places:
            band, size = bands[at], round(bands[at].cells[0].size)
            plain = Paragraph(at + 1, closed_up(band.text), gap=band.gap, page=band.page)
            if band.running:
                yield replace(plain, style="page_header")
            elif size in larger and not _FINISHED.search(band.text):
                yield replace(plain, style="heading", level=larger.index(size))
            else:
                yield replace(plain, style="bold") if band.cells[0].bold else plain


def _table(name: str, bands: dict[int, _Band]) -> Sheet:
    fullest = max(reversed(bands.values()), key=lambda band: len(band.cells)).cells
    rows, maker = [], Allowance()
    for line, band in bands.items():
        texts = [closed_up(cell.text) for cell in band.cells]
        if len(texts) < len(fullest):  # An empty cell leaves no trace, so go by the places.
            placed = [""] * len(fullest)
            for cell, text in zip(band.cells, texts, strict=True):
                at = min((abs(other.left - cell.left), at) for at, other in enumerate(fullest))[1]
                placed[at] = f"{placed[at]} {text}".strip()
            texts = placed
        rows.append(maker.row(line, texts))
    return Sheet(name, tuple(filter(None, rows)), page=next(iter(bands.values())).page)
