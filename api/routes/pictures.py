"""The picture cards of the syllable game."""

from fastapi import HTTPException, Response

from api.routing import example, job_router
from judge import pictures
from judge.errors import InputError
from judge.pictures import PictureDescription, PictureList, draw_picture, find_scene

router = job_router("pictures")

_SVG = "image/svg+xml"
_ART = {"schema": {"type": "string"}, "example": '<svg viewBox="0 0 400 300">...</svg>'}
_DESCRIBED = {"id": "city-workshop", "language": "en", "description": "Setting: workshop, ..."}


def _known(picture: str) -> str:
    try:
        return find_scene(picture).id
    except InputError as error:
        raise HTTPException(404, error.message) from None


@router.get(
    "/v1/pictures",
    openapi_extra=example(answer={"pictures": [{"id": "city-workshop", "area": "city"}]}),
)
async def list_pictures() -> PictureList:
    """List the built-in picture cards."""
    return pictures.list_pictures()


@router.get(
    "/v1/pictures/{id}.svg", response_class=Response, responses={200: {"content": {_SVG: _ART}}}
)
async def get_picture(id: str) -> Response:  # noqa: A002
    """A card's art. It names nothing that it shows. Credit OpenMoji (CC BY-SA 4.0) beside it."""
    headers = {"Cache-Control": "public, max-age=3600"}
    return Response(draw_picture(_known(id)), media_type=_SVG, headers=headers)


@router.get("/v1/pictures/{id}/description", openapi_extra=example(answer=_DESCRIBED))
def describe_picture(id: str, language: str = "en") -> PictureDescription:  # noqa: A002
    """A card in words, for a screen reader, in en, de, fr or nl. It gives answers away."""
    return pictures.describe_picture(_known(id), language=language)
