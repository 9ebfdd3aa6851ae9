"""Several files at once, a folder of them or a zip of them, under one set of limits."""

import os
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from judge import limits
from judge.errors import InputError, LimitError
from judge.files.blocks import Allowance, Document
from judge.files.decoding import Decoded
from judge.files.office import ZIP_FAULTS, Package, check_packing, damaged, too_many_files
from judge.files.pdf import is_pdf, read_pdfs
from judge.files.reader import ZIP_STARTS, holds_one_document, read_content, read_path
from judge.text import printable

# What operating systems and open programs leave in a folder.
_LITTER = (".", "~$", "__macosx", "thumbs.db", "desktop.ini")
_UTF8_NAME = 0x800


class File(NamedTuple):
    """A file's name, with its folders and `/` between them, and its bytes."""

    name: str | None
    data: bytes


class Opened(NamedTuple):
    """A file's blocks or text, or the reason that it cannot be read."""

    name: str | None
    content: Document | Decoded | InputError


def read_paths(path: Path) -> Iterator[File]:
    """A file, or all the files in a folder and below it."""
    if not path.is_dir():
        yield File(path.name, read_path(path))
        return
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not _is_litter(name))
        for name in sorted(names):
            if not _is_litter(name) and (file := Path(folder, name)).is_file():
                inside = file.relative_to(path).as_posix()
                yield File(f"{path.resolve().name}/{inside}", read_path(file))


def open_files(given: Iterable[File], allowance: Allowance) -> list[Opened]:
    """Read each file, and each file in a zip. A limit that is passed stops them all."""
    loose: list[File] = []
    size = 0
    for file in given:
        loose.append(file)
        size += len(file.data)
        if size > (most := limits.FILE_BYTES):
            raise LimitError(f"Should be at most {most >> 20} MB ({most:,} bytes) in all.", "file")
        if len(loose) > limits.FILES:
            raise too_many_files()
    files: list[File] = []
    for file in loose:
        if folder := _zipped_folder(file.data, allowance):
            inside = f"{PurePosixPath(file.name).stem}/" if file.name and len(loose) > 1 else ""
            files += _unzipped(folder, inside, limits.FILES - len(files))
        elif len(loose) == 1 or not _is_litter(file.name or ""):
            files.append(file)
    pdfs = iter(read_pdfs([file.data for file in files if is_pdf(file.data)], allowance))
    return [
        Opened(
            file.name and printable(file.name),
            next(pdfs) if is_pdf(file.data) else _content(file, allowance),
        )
        for file in files
    ]


def _content(file: File, allowance: Allowance) -> Document | Decoded | InputError:
    try:
        return read_content(file.data, file.name, allowance)
    except LimitError:
        raise
    except InputError as error:
        return error


def _is_litter(path: str) -> bool:
    return any(part.lower().startswith(_LITTER) for part in path.split("/") if part.strip("."))


def _zipped_folder(data: bytes, allowance: Allowance) -> Package | None:
    try:
        package = Package(data, allowance) if data.startswith(ZIP_STARTS) else None
    except LimitError:
        raise
    except InputError:  # It is reported when the file is read.
        return None
    return package if package and not holds_one_document(package) else None


def _unzipped(folder: Package, inside: str, room: int) -> Iterator[File]:
    named = ((_name(part), part) for part in folder.zip.infolist() if not part.is_dir())
    parts = [(name, part) for name, part in named if not _is_litter(name)]
    if len(parts) > room:
        raise too_many_files()
    folder.allowance.unzip(sum(part.file_size for _, part in parts))
    for name, part in sorted(parts, key=lambda pair: pair[0].casefold()):
        check_packing(part)
        if part.file_size > limits.FILE_BYTES:
            message = f"Should hold no file of more than {limits.FILE_BYTES >> 20} MB."
            raise LimitError(message, "file")
        try:
            with folder.zip.open(part) as stream:
                data = stream.read(part.file_size + 1)
        except ZIP_FAULTS:
            raise damaged("its contents cannot be unzipped") from None
        if _zipped_folder(data, folder.allowance):
            message = f"This zip holds another zip, “{printable(name[-80:])}”. Unzip them first."
            raise InputError(message, "file")
        yield File(inside + name, data)


def _name(part: zipfile.ZipInfo) -> str:
    name = part.filename
    if not part.flag_bits & _UTF8_NAME:  # A Mac writes UTF-8 without saying so.
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")[-1000:]
