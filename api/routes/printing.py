"""Decks as pages to print."""

from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query, Request, Response

from api.cards import shelf_of
from api.heavy import errands
from api.routing import job_router
from api.uploads import UPLOADS_BYTES, read_uploads, upload_example
from judge.authoring import Paper, PrintOptions, print_files, print_served, print_style_sources
from judge.decks import BUILT_IN_PICTURES
from judge.languages import Language

router = job_router("decks")

_PAGE = {"schema": {"type": "string"}, "example": "<!doctype html>..."}
_RESPONSES: dict[int | str, dict[str, Any]] = {200: {"content": {"text/html": _PAGE}}}


async def _options(
    paper: Paper = "a4",
    language: Annotated[Language, Query(description="For a picture deck.")] = "en",
    whole_game: Annotated[
        bool, Query(description="Add the syllable game's rules, board, chips, die and card backs.")
    ] = False,
) -> PrintOptions:
    return PrintOptions(paper, language, whole_game)


Options = Annotated[PrintOptions, Depends(_options)]


@router.get("/v1/decks/{name}/print", response_class=Response, responses=_RESPONSES)
async def print_deck(name: str, options: Options, request: Request) -> Response:
    """A served deck, or the built-in `pictures`, as one HTML file to print."""
    shelf = shelf_of(request)
    if name not in (names := [*shelf, BUILT_IN_PICTURES]):
        raise HTTPException(404, f"No deck has that name. The decks are {', '.join(names)}.")
    folder = request.app.state.deck_folder
    return _page(await errands(request, print_served, shelf.get(name), folder, options))


@router.post(
    "/v1/decks/print/file",
    response_class=Response,
    responses=_RESPONSES,
    openapi_extra=upload_example("text,type\nPip,noun\nsneezed,verb\n"),
    max_body_size=UPLOADS_BYTES,
)
async def print_deck_file(options: Options, request: Request) -> Response:
    """The same for a deck's file. Each of its images may come as another `file` field."""
    return _page(await errands(request, print_files, (await read_uploads(request)).files, options))


def _page(html: str) -> Response:
    headers = {
        "Content-Security-Policy": (
            f"default-src 'none'; img-src data:; style-src {print_style_sources()}"
        ),
        "X-Content-Type-Options": "nosniff",
    }
    return Response(html, headers=headers, media_type="text/html")
