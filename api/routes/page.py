"""The web page. Its files are in api/web."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import HTTPException, Request, Response

from api.routing import job_router
from judge.authoring import print_style_sources
from judge.writing import report_sources

router = job_router("page")

_FOLDER = Path(__file__).parent.parent / "web"
# Named here, because Windows' own table may call a script plain text.
_MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".csv": "text/csv",
}
# A report or a deck opened for printing inherits this policy, and carries its own styles or script.
_SOURCES = dict(report_sources())
_SOURCES["style-src"] += f" {print_style_sources()}"
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; "
        + "; ".join(f"{name} 'self' {source}" for name, source in _SOURCES.items())
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}


@router.get("/", include_in_schema=False)
async def get_page(request: Request) -> Response:
    return await get_page_file("index.html", request)


@router.get("/web/{path:path}", include_in_schema=False)
async def get_page_file(path: str, request: Request) -> Response:
    file = _files().get(path)
    if file is None:
        raise HTTPException(404, "The page has no such file.")
    content = file.read_bytes()
    headers = {**_HEADERS, "ETag": f'"{sha256(content).hexdigest()[:20]}"'}
    # A proxy that compresses a file marks its tag as weak, and a cache may list several.
    held = ",".join(request.headers.getlist("if-none-match")).split(",")
    if {headers["ETag"], "*"} & {tag.strip().removeprefix("W/") for tag in held}:
        return Response(status_code=304, headers=headers)
    return Response(content, headers=headers, media_type=_MEDIA_TYPES[file.suffix])


@cache
def _files() -> dict[str, Path]:
    """Only what is listed is served, so no path can lead out of the folder."""
    files = (file for file in _FOLDER.rglob("*") if file.suffix in _MEDIA_TYPES)
    return {file.relative_to(_FOLDER).as_posix(): file for file in files}
