"""Bytes into text, in the encodings that editors and spreadsheets save."""

import re
from dataclasses import dataclass

from charset_normalizer import CharsetMatch, CharsetMatches, from_bytes

from judge.errors import InputError
from judge.files.blocks import Remark
from judge.text import printable

# Given every encoding to choose from, the library misreads short Windows files.
_ENCODINGS = [
    *("utf_8", "cp1252", "mac_roman"),
    *("utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
]
_OTHER_KINDS = (
    (b"%PDF-", "a PDF"),
    (b"\xd0\xcf\x11\xe0", "an old Office file"),
    (b"{\\rtf", "a rich text file (.rtf)"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"GIF87a", "a picture"),
    (b"GIF89a", "a picture"),
    (b"\x1f\x8b", "a gzip archive"),
    (b"PK\x03\x04", "a zip archive"),
)
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")

_NAMES = {"cp1252": "Windows-1252", "mac_roman": "Mac Roman"}
_ACCENTED_WORD = re.compile(r"\w{0,20}[^\x00-\x7f]\S{0,20}")
# The library itself calls two readings a tie when they are this close.
_TIE = 0.005

SAVE_AS = "Save it as .xlsx, .docx, .csv or .txt."


@dataclass(frozen=True, slots=True)
class Decoded:
    """A file's text, with its own line ends and without its byte-order mark."""

    text: str
    encoding: str
    bom: bool = False
    guess: Remark | None = None

    def encode(self, text: str) -> bytes:
        """Other text, saved as this was. Raises UnicodeEncodeError where it cannot be."""
        return ("\ufeff" + text if self.bom else text).encode(self.encoding)


def decode_text(data: bytes) -> Decoded:
    """Read UTF-8, UTF-16, UTF-32, Windows-1252 or Mac Roman, or say what else the file is."""
    for start, kind in _OTHER_KINDS:
        if data.startswith(start):
            raise InputError(f"This is {kind}, which cannot be read. {SAVE_AS}", "file")
    matches = from_bytes(data, cp_isolation=_ENCODINGS)
    # One name in Cyrillic looks messy to the library, but no older file is valid UTF-8 by chance.
    match = next((one for one in matches if one.encoding == "utf_8"), matches.best())
    # A stray control character is a fault of its own row, and not of the file.
    if match is None or len(_CONTROLS.findall(top := str(match)[:4096])) > 2 + len(top) / 25:
        message = f"This is not text, a spreadsheet or a Word document, or it is damaged. {SAVE_AS}"
        raise InputError(message, "file")
    encoding = match.encoding
    if encoding in ("utf_16", "utf_32"):  # Python would write these in this machine's byte order.
        encoding += "_le" if data.startswith(b"\xff") else "_be"
    return Decoded(str(match), encoding, match.bom, _guess(match, matches))


def _guess(best: CharsetMatch, matches: CharsetMatches) -> Remark | None:
    """Nothing in a file marks the older encodings, so the library's choice of one is a guess."""
    if best.encoding not in _NAMES or not (word := _ACCENTED_WORD.search(str(best))):
        return None
    rivals = (other for other in matches if other is not best and other.encoding in _NAMES)
    unsure = best.chaos > 0 or any(abs(other.chaos - best.chaos) < _TIE for other in rivals)
    message = (
        f"This file is not in UTF-8, so it was read as {_NAMES[best.encoding]}, which gives "
        f"“{printable(word[0])}”. If accents or apostrophes look wrong, save it as “CSV UTF-8” "
        "or as .xlsx."
    )
    return Remark("encoding", message, doubt=unsure)
