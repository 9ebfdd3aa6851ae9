"""A class's writing in a file, answered as JSON or as a report."""

import asyncio
from collections.abc import Callable, Iterable
from dataclasses import asdict
from pathlib import PurePath
from threading import Event
from typing import Annotated, Any, Literal

import orjson
from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.requests import ClientDisconnect

from api import errors
from api.routing import job_router
from api.uploads import UPLOAD_BYTES, Upload, read_upload, upload_example
from api.validation import field_error
from api.work import off_loop
from judge.text import check_choice
from judge.writing import (
    MEDIA_TYPES,
    ColumnError,
    FileChecks,
    Offsets,
    check_file,
    parse_overrules,
    write_report,
)

router = job_router("checks")


class FileOptions(BaseModel):
    """Each is a form field or a query parameter. Names belong in the form: proxies log queries."""

    model_config = ConfigDict(extra="forbid")

    format: Literal["json", "html", "xlsx", "csv"] = "json"
    title: str = Field(default="", description="A report's title. The default is the file's name.")
    name_column: str = Field(default="", description="The names' heading or letter, or `none`.")
    text_columns: list[str] = Field(default=[], description="The writing's headings or letters.")
    sheet: str = Field(default="", description="The one sheet to read. The default is all of them.")
    overrule: list[str] = Field(
        [], description="`3:valid`, `3:invalid`, or `3:CODE` to drop a hint."
    )
    ignore: list[str] = Field(default=[], description="The codes of checks to switch off.")
    require: list[str] = Field(default=[], description="The codes of warnings to treat as errors.")
    words: list[str] = Field(default=[], description="Spellings to allow.")
    oxford_comma: bool = True
    offsets: Offsets = "codepoints"


_SCHEMAS = FileOptions.model_json_schema()["properties"]
_DESCRIPTION = {
    **upload_example("Name,Sentence\nAva,The dogs barks.\nBen,We went to the park.\n", **_SCHEMAS),
    "parameters": [
        {"name": name, "in": "query", "required": False, "schema": schema}
        for name, schema in _SCHEMAS.items()
    ],
    "responses": {
        "200": {
            "content": {
                media: {"schema": {"type": "string", "format": "binary"}}
                for media in MEDIA_TYPES.values()
            }
        }
    },
}


@router.post(
    "/v1/checks/file",
    response_model=FileChecks,
    openapi_extra=_DESCRIPTION,
    max_body_size=UPLOAD_BYTES,
)
async def check_class_file(
    upload: Annotated[Upload, Depends(read_upload)], request: Request
) -> Response:
    """Check a class's writing in a .txt, .csv, .tsv, .xlsx or .docx file. Nothing is stored.

    Options are form fields or query parameters. A list is repeated, or but for `text_columns`
    joined by commas. Where the columns are ambiguous, the 422 lists them in `columns`.
    """
    options = _options([*request.query_params.multi_items(), *upload.fields])
    gone = Event()

    def stop_if_gone(*_: int) -> None:
        if gone.is_set():
            raise ClientDisconnect

    # The page asks again at each click, and hangs up on the answer that it no longer wants.
    listening = asyncio.create_task(_hear_hang_up(request, gone))
    try:
        return await off_loop(_answer, upload, options, stop_if_gone)
    except ColumnError as error:
        details = asdict(errors.details(422, error.message, error.field))
        content = orjson.dumps({**details, "columns": error.columns})
        return Response(content, 422, media_type=errors.MEDIA_TYPE)
    finally:
        listening.cancel()


async def _hear_hang_up(request: Request, gone: Event) -> None:
    if (await request.receive())["type"] == "http.disconnect":
        gone.set()


def _options(pairs: Iterable[tuple[str, str]]) -> FileOptions:
    given: dict[str, Any] = {}
    for name, value in pairs:
        if _SCHEMAS[check_choice(name, "option", _SCHEMAS)].get("type") != "array":
            given[name] = value
        else:
            items = [value] if name == "text_columns" else value.split(",")
            given.setdefault(name, []).extend(filter(None, map(str.strip, items)))
    try:
        return FileOptions.model_validate(given)
    except ValidationError as error:
        raise field_error(error, given) from None


def _answer(upload: Upload, options: FileOptions, progress: Callable[[int, int], None]) -> Response:
    progress(0, 0)
    checks = check_file(
        upload.data,
        file_name=upload.name,
        overrule=parse_overrules(options.overrule),
        offsets=options.offsets if options.format == "json" else "codepoints",
        progress=progress,
        **options.model_dump(exclude={"format", "title", "overrule", "offsets"}),
    )
    headers = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
    if options.format == "json":
        return Response(orjson.dumps(checks), headers=headers, media_type="application/json")
    title = options.title or PurePath(upload.name or "").stem
    headers["Content-Disposition"] = f'attachment; filename="writing-report.{options.format}"'
    report = write_report(checks, options.format, title=title)
    return Response(report, headers=headers, media_type=MEDIA_TYPES[options.format])
