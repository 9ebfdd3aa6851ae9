"""The text of PDFs and where it lies, taken out by PDFium in a process of its own.

A PDF cannot be measured before it is read, since its streams may be packed in layers and may call
each other. So this module runs as a program, under limits on its memory and time. It reads a JSON
list of files in base 64, and writes for each its pages, or the reason that it cannot be read.
"""

import base64
import ctypes
import json
import math
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

_MEMORY_BYTES = 512 * 1024 * 1024
_CPU_SECONDS = 30
_BOLD = ("bold", "black", "heavy")
# PDFium's stand-ins for a hyphen at the end of a line.
_HYPHENS = {0x02: "-", 0xFFFE: "-"}

_Box = tuple[float, float, float, float]


def _file(data: bytes) -> list[dict[str, Any]] | str:
    try:
        document = pdfium.PdfDocument(data)
        document.init_forms()
        return [_page(document, number) for number in range(len(document))]
    except pdfium.PdfiumError as error:
        return "locked" if error.err_code == raw.FPDF_ERR_PASSWORD else "damaged"


def _page(document: pdfium.PdfDocument, number: int) -> dict[str, Any]:
    page = document[number]
    # Answers that were typed into a form, or on top of a worksheet, become part of the page.
    if raw.FPDFPage_GetAnnotCount(page):
        raw.FPDFPage_Flatten(page, raw.FLAT_NORMALDISPLAY)
        page.close()
        page = document[number]
    rules, pictured = [], False
    for thing in page.get_objects([raw.FPDF_PAGEOBJ_PATH, raw.FPDF_PAGEOBJ_IMAGE]):
        left, bottom, right, top = box = thing.get_bounds()
        pictured |= thing.type == raw.FPDF_PAGEOBJ_IMAGE
        if thing.type == raw.FPDF_PAGEOBJ_PATH and top - bottom < 2.5 < right - left:
            rules.append(box)
    _, _, width, height = page.get_bbox()
    # A rule right across the page is a line to write on.
    pieces = list(_pieces(page.get_textpage(), [r for r in rules if r[2] - r[0] < 0.9 * width]))
    page.close()
    return {"width": width, "height": height, "pictured": pictured, "pieces": pieces}


def _pieces(text: pdfium.PdfTextPage, rules: list[_Box]) -> Iterator[dict[str, Any]]:
    """Runs of letters along one line, with no wide space in them. Struck-out letters are NULs."""
    piece: dict[str, Any] | None = None
    x, y, font = ctypes.c_double(), ctypes.c_double(), ctypes.create_string_buffer(128)
    for index in range(text.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        letter = _HYPHENS.get(code) or chr(code if 0 < code <= sys.maxunicode else 0xFFFD)
        if letter.isspace():
            if piece and not piece["text"].endswith(" "):
                piece["text"] += " "
            continue
        mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(text, index))
        if mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE:  # A machine's reading of a scan.
            continue
        left, bottom, right, top = text.get_charbox(index, loose=True)
        raw.FPDFText_GetCharOrigin(text, index, x, y)
        raw.FPDFText_GetFontInfo(text, index, font, len(font), None)
        size, middle = top - bottom, (left + right) / 2
        if any(
            start < middle < end and 0.15 * size < (low + high) / 2 - y.value < 0.4 * size
            for start, low, end, high in rules
        ):
            letter = "\0"
        if piece and (
            abs(piece["y"] - y.value) > 0.6 * size
            or not -2 * size
            < left - piece["right"]
            < (0.9 if piece["text"][-1] != "." else 2) * size
        ):
            yield piece
            piece = None
        if not piece:
            piece = {"text": "", "left": left, "y": y.value, "size": size, "bold": True}
            piece["points"] = _points(text, index)
        piece["text"] += letter
        piece["right"] = right
        piece["bold"] &= any(word in font.value.decode("latin-1").lower() for word in _BOLD)
    if piece:
        yield piece


def _points(text: pdfium.PdfTextPage, index: int) -> int:
    """A letter's type size, which unlike the height of its box is the same for every letter."""
    scale = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, index, scale)
    return round(float(raw.FPDFText_GetFontSize(text, index)) * math.hypot(scale.c, scale.d))


def main() -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        for limit, most in (resource.RLIMIT_AS, _MEMORY_BYTES), (resource.RLIMIT_CPU, _CPU_SECONDS):
            with suppress(ValueError):  # A lower limit is in force, or the system has none.
                resource.setrlimit(limit, (most, most))
    json.dump([_file(base64.b64decode(file)) for file in json.load(sys.stdin)], sys.stdout)


if __name__ == "__main__":
    main()
