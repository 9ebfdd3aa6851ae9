"""Telling what a file is by its contents, since names mislead."""

from pathlib import Path, PurePath
from typing import BinaryIO

from judge import limits
from judge.errors import InputError, LimitError
from judge.files.decoding import SAVE_AS, decode_text
from judge.files.delimited import find_separator, read_rows
from judge.files.docx import read_document
from judge.files.office import Package
from judge.files.sheet import Document, Sheet
from judge.files.xlsx import read_workbook
from judge.text import quoted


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
    return _within_limit(stream.read(limits.FILE_BYTES + 1))


def read_table(data: bytes, name: str | None = None) -> Document:
    """Read a text table, a workbook or a Word document. Empty rows are left out."""
    text = read_text(data)
    return _read_zipped(Package(data)) if text is None else text_table(text, name)


def read_text(data: bytes) -> str | None:
    """A text file's text. None for a zipped file, such as a workbook or a Word document."""
    if not _within_limit(data):
        raise InputError("This file is empty.", "file")
    return None if data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else decode_text(data).text


def text_table(text: str, name: str | None) -> Document:
    """The rows of a text file, split at the separator that it seems to use."""
    suffix = PurePath(name or "").suffix.lower()
    if suffix in (".xlsx", ".xlsm", ".docx"):
        raise InputError(
            f"{quoted(name)} is named {suffix} but holds plain text. If that is right, rename it "
            "to end in .csv or .txt. If not, it is damaged: save it again.",
            "file",
        )
    if text[:200].lstrip().lower().startswith(("<!doctype html", "<html", "<?xml")):
        raise InputError(f"This is a web page or XML, which cannot be read. {SAVE_AS}", "file")
    separator = "\t" if suffix in (".tsv", ".tab") and "\t" in text else find_separator(text)
    return Document("text", (Sheet("", read_rows(text, separator)),), separator)


def _read_zipped(package: Package) -> Document:
    main = dict(package.links("").values()).get("officeDocument", "")
    if not main:
        main = next((p for p in ("xl/workbook.xml", "word/document.xml") if p in package), "")
    if main.startswith("word/"):
        return read_document(package, main)
    if main.startswith("xl/") and main.endswith(".xml"):
        return Document("xlsx", read_workbook(package, main))
    kind = "a zip archive with no workbook or Word document in it"
    if "content.xml" in package:
        kind = "an OpenDocument file (.ods or .odt)"
    elif "Index/Document.iwa" in package:
        kind = "a Numbers or Pages file"
    elif main.startswith("ppt/"):
        kind = "a slide show"
    raise InputError(f"This is {kind}, which cannot be read. {SAVE_AS}", "file")


def _within_limit(data: bytes) -> bytes:
    if len(data) > (limit := limits.FILE_BYTES):
        raise LimitError(f"Should be at most {limit >> 20} MB ({limit:,} bytes).", "file")
    return data
