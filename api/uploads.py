"""Uploads, held wholly in memory. Starlette's own reader spools to disk above 1 MB.

@router.post("/v1/things/file", openapi_extra=upload_example("text,type\\nPip,noun\\n"))
async def check_things_file(upload: Annotated[Upload, Depends(read_upload)]) -> Things: ...
"""

from dataclasses import dataclass, field
from typing import Any

from fastapi import HTTPException, Request
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header

from judge import limits
from judge.errors import InputError
from judge.text import printable

_MOST_PARTS = 200


@dataclass(frozen=True)
class Upload:
    """A file, its name if it came with one, and the form's other fields in their order."""

    data: bytes
    name: str | None
    fields: tuple[tuple[str, bytes], ...] = ()


async def read_upload(request: Request) -> Upload:
    """Read the field `file` of a multipart form, or else the whole body as the file."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and int(declared) > 2 * limits.FILE_BYTES:
        raise _too_big()
    kind, options = parse_options_header(request.headers.get("content-type"))
    body = await request.body()  # BodyLimit stops one that has no length, or lies about it.
    if kind.lower() == b"multipart/form-data":
        upload = _from_form(body, options.get(b"boundary", b""))
    else:
        upload = Upload(body, _file_name(request.headers.get("content-disposition", "")))
    if len(upload.data) > limits.FILE_BYTES:
        raise _too_big()
    if not upload.data:
        raise InputError("Is empty. Send a file as the body, or as the form field `file`.", "file")
    return upload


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


def _too_big() -> HTTPException:
    limit = limits.FILE_BYTES
    return HTTPException(413, f"Should be at most {limit >> 20} MB ({limit:,} bytes).")


def _file_name(disposition: str | bytes) -> str | None:
    name = parse_options_header(disposition)[1].get(b"filename", b"").decode(errors="replace")
    return printable(name.replace("\\", "/").rpartition("/")[2][-255:]) or None


@dataclass
class _Form:
    """The parts of a form as the parser finds them: each one's disposition and contents."""

    parts: list[tuple[bytearray, bytearray]] = field(default_factory=list)
    header: bytes = b""
    whole: bool = False

    def begin_part(self) -> None:
        if len(self.parts) == _MOST_PARTS:
            raise InputError(f"Should be a form of at most {_MOST_PARTS} fields.", "body")
        self.parts.append((bytearray(), bytearray()))

    def name_header(self, data: bytes, start: int, end: int) -> None:
        self.header = data[start:end].lower()

    def fill_header(self, data: bytes, start: int, end: int) -> None:
        if self.header == b"content-disposition":
            self.parts[-1][0].extend(data[start : min(end, start + 2048)])

    def fill_part(self, data: bytes, start: int, end: int) -> None:
        self.parts[-1][1].extend(data[start:end])

    def finish(self) -> None:
        self.whole = True


def _from_form(body: bytes, boundary: bytes) -> Upload:
    form = _Form()
    broken = InputError("Is not a whole multipart form. Send the file again.", "body")
    try:
        MultipartParser(
            boundary,
            {
                "on_part_begin": form.begin_part,
                "on_header_field": form.name_header,
                "on_header_value": form.fill_header,
                "on_part_data": form.fill_part,
                "on_end": form.finish,
            },
        ).write(body)
    except FormParserError:
        raise broken from None
    if not form.whole:
        raise broken
    files, fields = [], []
    for disposition, contents in form.parts:
        name = parse_options_header(bytes(disposition))[1].get(b"name", b"")
        if name == b"file":
            files.append((bytes(contents), _file_name(bytes(disposition))))
        else:
            fields.append((name.decode(errors="replace"), bytes(contents)))
    if len(files) != 1:
        raise InputError(f"Should be in the form once, not {len(files)} times.", "file")
    return Upload(*files[0], tuple(fields))
