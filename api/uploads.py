"""Uploads, held wholly in memory.

A route that calls `read_upload` gives `max_body_size=UPLOAD_BYTES` and an `upload_example`.
"""

import asyncio
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from typing import Any

from fastapi import HTTPException, Request
from python_multipart.multipart import parse_options_header
from starlette.formparsers import MultiPartException, MultiPartParser

from judge import limits
from judge.errors import InputError, LimitError
from judge.text import printable

# A file, with room for the multipart wrapping and the options that come with it.
UPLOAD_BYTES = limits.FILE_BYTES + 64 * 1024
# Many files, each with its wrapping, and a teacher's corrections.
UPLOADS_BYTES = limits.FILE_BYTES + 512 * 1024
_SLICE_BYTES = 16 * 1024
_MOST_PARTS = limits.FILES + 200


@dataclass(frozen=True)
class Uploads:
    """Each file's name, with its folders, and its bytes; and the form's other fields in order."""

    files: tuple[tuple[str | None, bytes], ...]
    fields: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Upload:
    """A file, its name if it came with one, and the form's other fields in their order."""

    data: bytes
    name: str | None
    fields: tuple[tuple[str, str], ...] = ()


async def read_upload(request: Request) -> Upload:
    """Read the field `file` of a multipart form, or else the whole body as the file."""
    uploads = await read_uploads(request)
    if len(uploads.files) != 1:
        raise InputError(f"Should be in the form once, not {len(uploads.files)} times.", "file")
    ((path, data),) = uploads.files
    return Upload(data, path and path.rpartition("/")[2][-255:], uploads.fields)


async def read_uploads(request: Request) -> Uploads:
    """The same for a route that takes several `file` fields."""
    body = await request.body()
    kind, _ = parse_options_header(request.headers.get("content-type"))
    if kind.lower() == b"multipart/form-data":
        uploads = await _from_form(request, body)
    else:
        _, options = parse_options_header(request.headers.get("content-disposition"))
        name = _file_name(options.get(b"filename", b"").decode(errors="replace"))
        uploads = Uploads(((name, body),))
    size = sum(len(data) for _, data in uploads.files)
    if size > limits.FILE_BYTES:
        raise HTTPException(413)
    if not size and any(name for name, _ in uploads.files):
        raise InputError("This file is empty.", "file")
    if not size:
        raise InputError("Is empty. Send a file as the body, or as the form field `file`.", "file")
    return uploads


def upload_example(text: str, **fields: dict[str, Any]) -> dict[str, Any]:
    """A route's `openapi_extra`: an example file, and the schemas of any other form fields."""
    file = {"type": "string", "format": "binary"}
    form = {"type": "object", "properties": {"file": file, **fields}, "required": ["file"]}
    return {
        "requestBody": {
            "required": True,
            "description": "A file of at most 10 MB: the form field `file`, or the whole body.",
            "content": {
                "multipart/form-data": {"schema": form},
                "application/octet-stream": {"schema": file, "example": text},
            },
        }
    }


def _file_name(path: str) -> str | None:
    return printable(path.replace("\\", "/")[-1000:].strip("/")) or None


class _FormParser(MultiPartParser):
    """Starlette's parser, which by itself spools to disk and accepts a form that is cut short."""

    spool_max_size = UPLOADS_BYTES
    is_whole = False

    def on_part_begin(self) -> None:
        if len(self.items) == _MOST_PARTS:
            message = f"Should be a form of at most {limits.FILES:,} files and 200 other fields."
            raise InputError(message, "body")
        super().on_part_begin()

    def on_end(self) -> None:
        self.is_whole = True


async def _in_turns(body: bytes) -> AsyncGenerator[bytes, None]:
    """The parser runs on the event loop, so play gets a turn after each slice."""
    for start in range(0, len(body), _SLICE_BYTES):
        yield body[start : start + _SLICE_BYTES]
        await asyncio.sleep(0)


async def _from_form(request: Request, body: bytes) -> Uploads:
    parser = _FormParser(
        request.headers,
        _in_turns(body),
        max_part_size=UPLOADS_BYTES,
        max_files=_MOST_PARTS,
        max_fields=_MOST_PARTS,
    )
    broken = InputError("Is not a whole multipart form. Send the file again.", "body")
    try:
        form = await parser.parse()
    except MultiPartException:
        raise broken from None
    files, fields = [], []
    for name, part in form.multi_items():
        if isinstance(part, str):
            # Starlette has decoded a part that has no file name: as UTF-8, or else as Latin-1.
            data, path = part.encode(), ""
            if name == "file" and data not in body:
                data = part.encode("latin-1")
        else:
            data, path = await part.read(), part.filename or ""
            await part.close()
        if name == "file":
            files.append((_file_name(path), data))
        else:
            fields.append((name, data.decode(errors="replace")))
    if not parser.is_whole:
        raise broken
    if sum(len(value) for _, value in fields) > limits.JSON_BYTES:
        raise LimitError("Should have at most 1 MB in its fields other than `file`.", "body")
    return Uploads(tuple(files), tuple(fields))
