"""The decks that this service holds, and checking anyone's."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import HTTPException, Query, Request, Response
from pydantic import Field

from api.cards import shelf_of
from api.heavy import errands
from api.images import IMAGE_RESPONSES, PictureId, image_response
from api.metrics import measured
from api.routing import Body, example, job_router
from api.uploads import UPLOAD_BYTES, read_upload, upload_example
from api.work import briefly_off_loop
from corpora import ROOT
from judge import authoring
from judge.authoring import HANDS, DeckReport, DeckSource, check_ignored, fix_file, read_deck
from judge.decks import BUILT_IN_PICTURES, Deck, Image, PictureDeck, find_picture_deck, read_image
from judge.errors import InputError, LimitError, within
from judge.languages import Language
from judge.text import check_choice

router = job_router("decks")

_ABOUT = {"name": "pets", "title": "Our pets", "game": "sentences"}
_CARD = {"id": "a-cat", "text": "a cat", "type": "noun", "count": 1}
_VERB = {"text": "chased a elefant", "type": "verb"}
_A_FILE = upload_example("text,type\nPip,noun\nsneezed,verb\n")
_BYTES = "application/octet-stream"
_FIXED = {"schema": {"type": "string", "format": "binary"}, "example": "text,type\nan egg,noun\n"}
# A helper is held for as long as the dealing takes.
_MOST_HANDS = 10_000


class DeckCheckRequest(Body):
    deck: str | dict[str, Any] = Field(
        description="A served deck's name, or a whole deck of either game, faults and all."
    )
    ignore: list[str] = Field(default=[], max_length=100, description="Warnings to leave out.")
    hands: int = Field(default=HANDS, ge=100, le=_MOST_HANDS)
    seed: int = 0


@dataclass(frozen=True)
class DeckSummary:
    """`size` counts the cards, copies included. It can be played in its `languages`."""

    name: str
    title: str
    game: str
    size: int
    languages: tuple[Language, ...]


@dataclass(frozen=True)
class DeckList:
    decks: tuple[DeckSummary, ...]


@router.get(
    "/v1/decks",
    openapi_extra=example(answer={"decks": [{**_ABOUT, "size": 40, "languages": ["en"]}]}),
)
async def list_decks(request: Request) -> DeckList:
    """List the decks that a request may name."""
    return DeckList(tuple(map(_summary, shelf_of(request).values())))


@router.get(
    "/v1/decks/{name}",
    openapi_extra=example(answer={"format": 1, **_ABOUT, "words": [], "cards": [_CARD]}),
)
async def get_deck(name: str, request: Request) -> Deck | PictureDeck:
    """Get a deck with all its cards, in the form of a deck file."""
    shelf = shelf_of(request)
    if name not in shelf:
        raise HTTPException(404, f"No deck has that name. The decks are {', '.join(shelf)}.")
    return shelf[name]


@router.get("/v1/decks/{name}/image", response_class=Response, responses=IMAGE_RESPONSES)
async def get_deck_image(name: str, picture: PictureId, request: Request) -> Response:
    """The image of a picture in a served deck."""

    def find() -> Image | None:
        card = find_picture_deck(name, shelf_of(request)).picture(picture)
        return read_image(request.app.state.deck_folder, card)

    return await image_response(briefly_off_loop(find), "public, max-age=3600")


@router.post(
    "/v1/decks/check", openapi_extra=example(body={"deck": {"format": 1, "cards": [_CARD, _VERB]}})
)
async def check_deck(body: DeckCheckRequest, request: Request) -> DeckReport:
    """Say what is wrong with a deck, and how it will play. A faulty deck is a 200."""
    ignored = check_ignored(body.ignore)
    shelf = shelf_of(request)
    deck: DeckSource = body.deck
    if isinstance(deck, str):  # The library would take any other name for a path.
        name = check_choice(deck, "deck", [*shelf, BUILT_IN_PICTURES])
        deck = shelf.get(name, name)
    try:
        report = await errands(
            request, authoring.check_deck, deck, ignore=ignored, hands=body.hands, seed=body.seed
        )
    except InputError as error:
        raise within("deck", error) from None
    return measured(request, _within_limits(report, "deck"))


@router.post(
    "/v1/decks/check/file",
    openapi_extra=_A_FILE,
    max_body_size=UPLOAD_BYTES,
)
async def check_deck_file(
    request: Request,
    ignore: Annotated[list[str] | None, Query(description="Warnings to leave out.")] = None,
    hands: Annotated[int, Query(ge=100, le=_MOST_HANDS)] = HANDS,
    seed: int = 0,
) -> DeckReport:
    """Check a CSV, TSV, XLSX or deck file. Only one that cannot be read at all is a 422."""
    upload = await read_upload(request)
    in_form = [value for name, value in upload.fields if name == "ignore"]
    try:
        report = await errands(
            request,
            authoring.check_deck,
            upload.data,
            file=upload.name,
            ignore=[*(ignore or ()), *in_form],
            hands=hands,
            seed=seed,
        )
    except InputError as error:
        raise error if error.field in ("file", "ignore") else within("file", error) from None
    return _within_limits(report, "file")


@router.post("/v1/decks/read/file", openapi_extra=_A_FILE, max_body_size=UPLOAD_BYTES)
async def read_deck_file(request: Request) -> Deck | PictureDeck:
    """Turn a spreadsheet into the deck that games and rooms take. One with an error is a 422."""
    upload = await read_upload(request)
    return await errands(request, read_deck, upload.data, upload.name)


@router.post(
    "/v1/decks/fix/file",
    response_class=Response,
    responses={200: {"content": {_BYTES: _FIXED}}},
    openapi_extra=_A_FILE,
    max_body_size=UPLOAD_BYTES,
)
async def fix_deck_file(request: Request) -> Response:
    """A CSV, TSV or deck file with its safe fixes made. The header `Fixes` counts them."""
    upload = await read_upload(request)
    try:
        data, count = await errands(request, fix_file, upload.data, upload.name or "")
    except InputError as error:
        raise error if error.field == "file" else within("file", error) from None
    if count is None:
        raise InputError("Only CSV, TSV and deck files can be fixed. Save it as CSV.", "file")
    return Response(data, headers={"Fixes": str(count)}, media_type=_BYTES)


@router.get("/v1/schemas/deck.json", include_in_schema=False)
async def get_deck_schema() -> Response:
    schema = (ROOT / "schemas" / "deck.schema.json").read_bytes()
    return Response(schema, media_type="application/schema+json")


def _summary(deck: Deck | PictureDeck) -> DeckSummary:
    languages = deck.languages if isinstance(deck, PictureDeck) else ("en",)
    return DeckSummary(deck.name, deck.title, deck.game, deck.size, languages)


def _within_limits(report: DeckReport, field: str) -> DeckReport:
    for problem in report.problems:
        if problem.code == "too_many_cards":
            place = f"Line {problem.line}: " if problem.line else ""
            raise LimitError(place + problem.message, field)
    return report
