"""PDFs that hold text. A PDF has only letters in places, so its blocks are rebuilt from them."""

import base64
import json
import re
import subprocess
import sys
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise, zip_longest
from pathlib import Path
from typing import Any

from judge.errors import InputError, LimitError
from judge.files.blocks import Allowance, Block, Document, Gap, Paragraph, Remark, Sheet
from judge.files.flow import LEFT_OUT, closed_up, unseen_remark
from judge.files.office import damaged

_SECONDS = 120
_FINISHED = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bDr)(?<!\bMrs)[.!?…][\"'”’)]*$")
_BULLET = re.compile(r"[^\w\s]|\(?(?:\d{1,3}|[a-z])[.)]")
_PAGE_NUMBER = re.compile(r"\W*(?:page )?\d+(?: ?(?:of|/) ?\d+)?\W*", re.IGNORECASE)
_LIGATURE = re.compile("[\ufb00-\ufb06]")
_MARGIN = 0.12
_INDENT = 36
_CELL_LINES = 40


@dataclass
class _Piece:
    """Text with no wide space in it. `y` is the height of its last line above the page's foot."""

    text: str
    left: float
    right: float
    y: float
    size: float
    points: int
    bold: bool
    # Of its last line: how wide it is, and whether the next word would not have fitted.
    last_width: float = 0
    full: bool = False

    @property
    def first_word(self) -> float:
        """About how wide its first word is."""
        letters = len(self.text[:30].partition(" ")[0])
        return min(letters * 0.55 * self.size, self.right - self.left)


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
        _bands(found, number, max(right, page["width"] - left), page["height"])
        for number, (page, found) in enumerate(zip(pages, pieces, strict=True), 1)
    ]
    jumbled = [str(number) for number, page in enumerate(bands, 1) if _is_jumbled(page)]
    flowing = list(_flow(bands, [page["height"] for page in pages]))
    remarks = [unseen_remark(at for at, band in enumerate(flowing, 1) if LEFT_OUT in band.text)]
    scans = [str(at) for at, page in enumerate(pages, 1) if page["pictured"] and not page["pieces"]]
    if scans:
        message = f"These pages are pictures with no text, and were not read: {', '.join(scans)}."
        remarks.append(Remark("scan", message, doubt=True))
    if jumbled:
        message = (
            f"Texts stand side by side on page {', '.join(jumbled[:20])}, and may have been "
            "read in the wrong order. Check who wrote what, or use the file that it was made from."
        )
        remarks.append(Remark("layout", message, doubt=True))
    return Document("pdf", tuple(_blocks(flowing, everything)), remarks=tuple(remarks))


def _piece(given: dict[str, Any]) -> _Piece:
    text = given["text"].strip().encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return replace(_Piece(**given), text=re.sub(r"\0[\0 ]*\0", LEFT_OUT, text))


def _bands(pieces: list[_Piece], page: int, margin: float, height: float) -> list[_Band]:
    """A page's paragraphs and rows. A table is drawn cell by cell, whatever lines they share."""
    _mark_full_lines(pieces, margin)
    bands: list[_Band] = []
    for piece in pieces:
        if not bands:
            bands.append(_Band([piece], piece.y, page))
            continue
        band, last = bands[-1], bands[-1].cells[-1]
        to_the_right = piece.left > last.right - 1
        if to_the_right and _BULLET.fullmatch(band.text[:9]) and _is_beside(band, piece):
            band.cells = [replace(piece, text=f"{last.text} {piece.text}", left=last.left)]
        elif to_the_right and (_gather_cell(bands, piece, height) or _is_beside(band, piece)):
            bands[-1].cells.append(piece)
            bands[-1].top = max(bands[-1].top, piece.y)
        elif 0 < last.y - piece.y < 3.2 * last.size and _wraps(band, piece):
            _join(last, piece)
        else:
            next_column = to_the_right and piece.y > band.top + height / 4
            bands.append(_Band([piece], piece.y, page, band.column + next_column))
    return sorted(bands, key=lambda band: (band.column, -band.top))


def _mark_full_lines(pieces: list[_Piece], margin: float) -> None:
    """A column of text shows its own right margin once a line of it is seen to wrap."""
    widest: dict[int, float] = defaultdict(float)
    wrapped = set()
    pairs = list(zip_longest(pieces, pieces[1:]))
    for piece, following in pairs:
        column = round(piece.left / _INDENT)
        widest[column] = max(widest[column], piece.right)
        if following and _runs_on(piece, following) and following.y < piece.y:
            wrapped.add(column)
    for piece, following in pairs:
        near = [round(piece.left / _INDENT) + step for step in (-1, 0, 1)]
        wraps = not wrapped.isdisjoint(near)
        edge = max(widest[column] for column in near) if wraps else margin
        word = following.first_word if following else 4 * piece.size
        # A short line that reaches the margin was set against it, as a letter's date is.
        piece.full = edge - piece.right < word + 1.5 * piece.size and (
            wraps or len(piece.text) > 35
        )
        piece.last_width = piece.right - piece.left


def _runs_on(piece: _Piece, following: _Piece) -> bool:
    unfinished = not _FINISHED.search(piece.text[-9:])
    return unfinished and len(piece.text) > 25 and following.text[0].islower()


def _is_beside(band: _Band, piece: _Piece) -> bool:
    # A name may sit halfway down its row, beside writing that begins higher up.
    first = band.cells[0].text
    is_label = len(band.cells) == 1 and len(first) < 40 and not _FINISHED.search(first)
    return band.foot - piece.size < piece.y < band.top + piece.size * (12 if is_label else 1)


def _gather_cell(bands: list[_Band], piece: _Piece, height: float) -> bool:
    """Make one cell of the last few paragraphs, if `piece` begins level with the first of them."""
    for back, band in enumerate(reversed(bands[-_CELL_LINES:]), 1):
        too_tall = band.top - bands[-1].foot > 0.45 * height
        if len(band.cells) > 1 or band.cells[0].right > piece.left or too_tall:
            break
        if abs(band.top - piece.y) < piece.size / 2:
            for below in bands[len(bands) - back + 1 :]:
                _join(band.cells[0], below.cells[0])
            del bands[len(bands) - back + 1 :]
            return True
    return False


def _wraps(band: _Band, piece: _Piece) -> bool:
    """Whether a piece goes on from the line before it."""
    last = band.cells[-1]
    if len(band.cells) > 1:
        return abs(piece.left - last.left) < last.size
    if abs(last.size - piece.size) > 0.1 * last.size:
        return False
    if piece.text[0].islower() and last.full:
        return True
    return last.full and last.bold == piece.bold and not _FINISHED.search(last.text[-9:])


def _join(last: _Piece, piece: _Piece) -> None:
    # A line that had room for the next word was ended by its writer.
    ended = last.last_width + piece.first_word + 2 * piece.size < piece.last_width and not last.full
    between = "" if re.fullmatch(r"\w-", last.text[-2:]) else "\n" if ended else " "
    last.text += between + piece.text
    last.y, last.right = piece.y, max(last.right, piece.right)
    last.full, last.last_width = piece.full, piece.last_width


def _is_jumbled(bands: list[_Band]) -> bool:
    """Whether texts stand side by side that were not seen to be a row."""
    return any(
        above.column == below.column and below.top > above.foot - 1 and LEFT_OUT not in below.text
        for above, below in pairwise(bands)
    )


def _flow(pages: list[list[_Band]], heights: list[float]) -> Iterator[_Band]:
    """The bands in reading order, each page's header and footer first, less the page numbers."""

    def key(band: _Band) -> tuple[str, int]:
        return re.sub(r"\d+", "", band.text), round(band.top / 4)

    repeats = Counter(key(band) for page in pages for band in page[:1] + page[1:][-1:])
    before: _Band | None = None
    open_band = before  # The last one given, which text from over the page may join.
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
            if before and (before.page, before.column) == (band.page, band.column):
                band.gap = Gap(not 0 < before.foot - band.top < 2 * size)
            elif before and before.foot > height / 4:
                band.gap = Gap.NEW_PAGE
            elif open_band and len(band.cells) == 1 and _wraps(open_band, band.cells[0]):
                _join(open_band.cells[-1], band.cells[0])
                before = band
                continue
            before = open_band = band
            yield band


def _blocks(bands: list[_Band], pieces: list[_Piece]) -> Iterator[Block]:
    sizes: Counter[int] = Counter()
    for piece in pieces:
        sizes[piece.points] += len(piece.text)
    usual = sizes.most_common(1)[0][0]
    larger = sorted((size for size in sizes if size > 1.15 * usual), reverse=True)
    wide = [len(band.cells) > 1 and not band.running for band in bands]
    tables = 0

    def in_table(at: int) -> bool:  # A pupil who wrote nothing has a row of one cell.
        between = 0 < at < len(bands) - 1 and wide[at - 1] and wide[at + 1]
        return wide[at] or (between and not _FINISHED.search(bands[at].text))

    for is_table, group in groupby(range(len(bands)), in_table):
        places = list(group)
        # One row is a line with tabs in it, unless a cell has lines of its own.
        if is_table and (len(places) > 1 or "\n" in bands[places[0]].text):
            tables += 1
            yield _table(f"Table {tables}", {at + 1: bands[at] for at in places})
            continue
        for at in places:
            band, size = bands[at], bands[at].cells[0].points
            plain = Paragraph(at + 1, closed_up(band.text), gap=band.gap, page=band.page)
            if band.running:
                yield replace(plain, style="page_header")
            elif size in larger and not band.text.endswith("."):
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
