"""A class's writing in a file, answered as JSON or as a report."""

from collections.abc import Iterable
from dataclasses import asdict
from pathlib import PurePath
from typing import Annotated, Any, Literal

import orjson
from fastapi import Depends, Request, Response
from pydantic import ConfigDict, Field, Json, ValidationError

from api import errors
from api.heavy import class_files, errands
from api.routing import Body, job_router
from api.uploads import UPLOADS_BYTES, Uploads, read_uploads, upload_example
from api.validation import field_error
from judge.text import check_choice
from judge.writing import (
    MEDIA_TYPES,
    ColumnError,
    FileChecks,
    Offsets,
    Preview,
    check_file,
    parse_overrules,
    preview_file,
    write_report,
)

router = job_router("checks")


class FileOptions(Body):
    """Each is a form field or a query parameter. Names belong in the form: proxies log queries."""

    model_config = ConfigDict(strict=False)

    format: Literal["json", "html", "xlsx", "csv"] = "json"
    title: str = Field(default="", description="A report's title. The default is the file's name.")
    name_column: str = Field(default="", description="The names' heading or letter, or `none`.")
    text_columns: list[str] = Field(default=[], description="The writing's headings or letters.")
    sheet: str = Field(default="", description="The one sheet to read. The default is all of them.")
    rename: Json[dict[str, str]] = Field(
        default={}, description='New names for pupils, as JSON: `{"Sam (3B)": "Sam Archer"}`.'
    )
    assign: Json[dict[int, str]] = Field(
        default={}, description='Other pupils for passages, as JSON: `{"4": "Ben"}`.'
    )
    include: list[int] = Field(default=[], description="The ids of passages to check after all.")
    exclude: list[int] = Field(default=[], description="The ids of passages to leave out.")
    overrule: list[str] = Field(
        [], description="`3:valid`, `3:invalid`, or `3:CODE` to drop a hint."
    )
    ignore: list[str] = Field(default=[], description="The codes of checks to switch off.")
    require: list[str] = Field(default=[], description="The codes of warnings to treat as errors.")
    words: list[str] = Field(default=[], description="Spellings to allow.")
    oxford_comma: bool = True
    offsets: Offsets = "codepoints"


_SCHEMAS = FileOptions.model_json_schema()["properties"]
_READING = {"name_column", "text_columns", "sheet", "rename", "assign", "include", "exclude"}
_PRIVATE = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_REQUEST = {
    **upload_example("Name,Sentence\nAva,The dogs barks.\nBen,We went to the park.\n", **_SCHEMAS),
    "parameters": [
        {"name": name, "in": "query", "required": False, "schema": schema}
        for name, schema in _SCHEMAS.items()
    ],
}
_REPORTS = {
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
    openapi_extra=_REQUEST | _REPORTS,
    max_body_size=UPLOADS_BYTES,
)
async def check_class_file(
    upload: Annotated[Uploads, Depends(read_uploads)], request: Request
) -> Response:
    """Check a class's writing in one or more files, or a zip of them. Nothing is stored.

    A file is .txt, .csv, .tsv, .xlsx, .xls, .ods, .docx, .odt or .pdf. Repeat `file` for several.
    Options are form fields or query parameters. A list is repeated, or but for `text_columns`
    joined by commas. Where the columns are ambiguous, the 422 lists them in `columns`.
    """
    options = _options([*request.query_params.multi_items(), *upload.fields])
    try:
        return await class_files(request, _answer, upload, options)
    except ColumnError as error:
        return _choose_columns(error)


@router.post(
    "/v1/checks/file/preview",
    response_model=Preview,
    openapi_extra=_REQUEST,
    max_body_size=UPLOADS_BYTES,
)
async def preview_class_file(
    upload: Annotated[Uploads, Depends(read_uploads)], request: Request
) -> Response:
    """Say who wrote what, what would be checked, and what was passed over or guessed.

    It takes the same request as `/v1/checks/file`, and judges nothing.
    """
    options = _options([*request.query_params.multi_items(), *upload.fields])
    reading = {name: getattr(options, name) for name in _READING}
    try:
        answer = await errands.answer(request, preview_file, upload.files, **reading)
    except ColumnError as error:
        return _choose_columns(error)
    answer.headers.update(_PRIVATE)
    return answer


def _choose_columns(error: ColumnError) -> Response:
    details = asdict(errors.details(422, error.message, error.field))
    content = orjson.dumps({**details, "columns": error.columns})
    return Response(content, 422, media_type=errors.MEDIA_TYPE)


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


def _answer(upload: Uploads, options: FileOptions) -> Response:
    checks = check_file(
        upload.files,
        overrule=parse_overrules(options.overrule),
        offsets=options.offsets if options.format == "json" else "codepoints",
        **options.model_dump(exclude={"format", "title", "overrule", "offsets"}),
    )
    headers = dict(_PRIVATE)
    if options.format == "json":
        return Response(orjson.dumps(checks), headers=headers, media_type="application/json")
    # Several files are called after their folder, if they share one.
    tops = {(name or "").partition("/")[0] for name, _ in upload.files}
    only = PurePath(upload.files[0][0] or "").stem if len(upload.files) == 1 else None
    title = options.title or only or (tops.pop() if len(tops) == 1 else "")
    headers["Content-Disposition"] = f'attachment; filename="writing-report.{options.format}"'
    report = write_report(checks, options.format, title=title)
    return Response(report, headers=headers, media_type=MEDIA_TYPES[options.format])
