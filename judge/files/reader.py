"""Telling what a file is by its contents, since names mislead."""

import re
from pathlib import Path, PurePath
from typing import BinaryIO

from judge import limits
from judge.errors import InputError, LimitError
from judge.files.blocks import Allowance, Document, Gap, Paragraph, Sheet
from judge.files.decoding import SAVE_AS, Decoded, decode_text
from judge.files.delimited import find_separator, read_rows
from judge.files.docx import read_document
from judge.files.office import Package
from judge.files.xlsx import read_workbook
from judge.text import quoted

ZIP_STARTS = (b"PK\x03\x04", b"PK\x05\x06")

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_NEVER_TEXT = (".xlsx", ".xlsm", ".docx", ".odt", ".ods", ".pdf", ".zip")
_LINE = re.compile(r"([^\r\n\v\f\x1c-\x1e\x85\u2028\u2029]++)")


def read_path(path: Path) -> bytes:
    """A file's bytes, if it is within the size limit."""
    try:
        with path.open("rb") as stream:
            return read_stream(stream)
    except OSError as error:
        why = "it is a folder" if path.is_dir() else (error.strerror or "unknown fault").lower()
        raise InputError(f"Cannot read {path}: {why}.", "file") from None


def read_stream(stream: BinaryIO) -> bytes:
    """The same for an open file or a pipe, which is read no further than the limit."""
    return within_limit(stream.read(limits.FILE_BYTES + 1))


def read_table(data: bytes, name: str | None = None) -> Document:
    """Read a text table, a workbook or a document's tables. Empty rows are left out."""
    content = read_content(data, name, allowance := Allowance())
    return text_table(content.text, name, allowance) if isinstance(content, Decoded) else content


def read_content(data: bytes, name: str | None, allowance: Allowance) -> Document | Decoded:
    """A file's blocks, or its text, which may be either lines or a table."""
    if not within_limit(data):
        raise InputError("This file is empty.", "file")
    if data.startswith(ZIP_STARTS):
        return _read_zipped(Package(data, allowance))
    if data.startswith(_OLD_OFFICE):
        from judge.files.xls import read_old_workbook

        return Document("workbook", read_old_workbook(data, allowance))
    decoded = decode_text(data)
    if (suffix := PurePath(name or "").suffix.lower()) in _NEVER_TEXT:
        raise InputError(
            f"{quoted(name)} is named {suffix} but holds plain text. If that is right, rename it "
            "to end in .csv or .txt. If not, it is damaged: save it again.",
            "file",
        )
    if decoded.text[:200].lstrip().lower().startswith(("<!doctype html", "<html", "<?xml")):
        raise InputError(f"This is a web page or XML, which cannot be read. {SAVE_AS}", "file")
    return decoded


def text_table(text: str, name: str | None, allowance: Allowance) -> Document:
    """The rows of a text file, split at the separator that it seems to use."""
    suffix = PurePath(name or "").suffix.lower()
    separator = "\t" if suffix in (".tsv", ".tab") and "\t" in text else find_separator(text)
    return Document("text", (Sheet("", read_rows(text, separator, allowance)),), separator)


def text_lines(text: str, allowance: Allowance) -> Document:
    """The lines of a text that are not blank."""
    lines: list[Paragraph] = []
    number, place, new_page = 1, 0, False
    for line in _LINE.finditer(text):
        between, place = text[place : line.start()], line.end()
        number += len(between) - between.count("\r\n")
        new_page |= "\f" in between
        if line[0].strip():
            allowance.spend(rows=1, characters=len(line[0]))
            apart = Gap.BLANK_LINE if lines and number > lines[-1].line + 1 else Gap.NONE
            lines.append(Paragraph(number, line[0], gap=Gap.NEW_PAGE if new_page else apart))
            new_page = False
    return Document("text", tuple(lines))


def holds_one_document(package: Package) -> bool:
    """Whether a zip is a workbook, a document or the like, and not a folder of files."""
    marks = ("_rels/.rels", "xl/workbook.xml", "word/document.xml", "Index/Document.iwa")
    return any(mark in package for mark in (*marks, "content.xml"))


def _read_zipped(package: Package) -> Document:
    if "content.xml" in package:
        from judge.files.opendocument import read_opendocument

        return read_opendocument(package)
    main = dict(package.links("").values()).get("officeDocument", "")
    if not main:
        main = next((p for p in ("xl/workbook.xml", "word/document.xml") if p in package), "")
    kind = "a zip archive with no workbook or document in it"
    if "Index/Document.iwa" in package:
        kind = "a Numbers or Pages file"
    elif main.startswith("ppt/"):
        kind = "a slide show"
    elif main.endswith(".bin"):
        kind = "a binary workbook (.xlsb)"
    elif any(link.endswith("sheet") for link, _ in package.links(main).values()):
        return Document("workbook", read_workbook(package, main))
    elif main and not main.startswith("xl/"):
        return read_document(package, main)
    raise InputError(f"This is {kind}, which cannot be read. {SAVE_AS}", "file")


def within_limit(data: bytes) -> bytes:
    if len(data) > (limit := limits.FILE_BYTES):
        raise LimitError(f"Should be at most {limit >> 20} MB ({limit:,} bytes).", "file")
    return data
