"""Bytes into text, in the encodings that editors and spreadsheets save."""

import codecs
import re
from dataclasses import dataclass

from judge.errors import InputError

# UTF-32's mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_KINDS = (
    (b"%PDF-", "a PDF"),
    (b"\xd0\xcf\x11\xe0", "an old Office file (.xls or .doc), or one locked with a password"),
    (b"{\\rtf", "a rich text file (.rtf)"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"PK\x03\x04", "a zip archive"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2\x80[\x80-\xbf]|\xf0\x9f[\x80-\xbf]{2}")
# Excel on a Mac writes an apostrophe as D5 and é as 8E: on Windows, capitals inside a word.
_MAC_ROMAN = re.compile(rb"[a-z][\xd5\x8e]|[\x81\x8d\x8f\x90\x9d]")

SAVE_AS = "Save it as .xlsx, .docx, .csv or .txt."


@dataclass(frozen=True, slots=True)
class Decoded:
    """A file's text, with its own line ends and without its byte-order mark."""

    text: str
    encoding: str
    bom: bool = False

    def encode(self, text: str) -> bytes:
        """Other text, saved as this was. Raises UnicodeEncodeError where it cannot be."""
        return ("\ufeff" + text if self.bom else text).encode(self.encoding)


def decode_text(data: bytes) -> Decoded:
    """Read UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, or say what else the file is."""
    for start, kind in _OTHER_KINDS:
        if data.startswith(start):
            raise InputError(f"This is {kind}, which cannot be read. {SAVE_AS}", "file")
    mark, encoding = next((pair for pair in _MARKS if data.startswith(pair[0])), (b"", ""))
    body = data[len(mark) :]
    encoding = encoding or _guess(body)
    try:
        text = body.decode(encoding)
    except UnicodeDecodeError as error:
        before = body[: error.start].decode(encoding, "replace")
        _refuse_binary(body[:4096].decode(encoding, "replace"))
        line = before.count("\n") + 1
        raise InputError(
            f"Line {line} is damaged, or is not in {encoding.upper()} like the rest. "
            "Save the file again as UTF-8.",
            "file",
        ) from None
    _refuse_binary(text[:4096])
    return Decoded(text, encoding, bool(mark))


def _guess(data: bytes) -> str:
    start = data[:4096]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 4 and min(even, odd) < len(start) / 16:
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode()
    except UnicodeDecodeError:
        if not _UTF8_LETTER.search(data):
            return "mac-roman" if _MAC_ROMAN.search(data) else "cp1252"
    return "utf-8"


def _refuse_binary(start: str) -> None:
    # A stray control character is a fault of its own row, and not of the file.
    if len(_CONTROLS.findall(start)) > 2 + len(start) / 25:
        raise InputError(f"This is not text, a spreadsheet or a Word document. {SAVE_AS}", "file")
