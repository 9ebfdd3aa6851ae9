"""Answering with a user's image. An SVG may hold script, which must never run as this service."""

from collections.abc import Awaitable
from typing import Annotated, Any

from fastapi import HTTPException, Query, Response

from judge import limits
from judge.decks import Image
from judge.errors import InputError

PictureId = Annotated[
    str, Query(max_length=limits.CARD_CHARACTERS, description="The picture's id in its deck.")
]
IMAGE_RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {
        "content": {"image/*": {"schema": {"type": "string", "format": "binary"}, "example": "..."}}
    }
}
# In an <img> nothing runs. These are for someone who opens the address itself.
_HARMLESS = {
    "Content-Security-Policy": (
        "sandbox; default-src 'none'; img-src data:; style-src 'unsafe-inline'"
    ),
    "X-Content-Type-Options": "nosniff",
}


async def image_response(finding: Awaitable[Image | None], caching: str) -> Response:
    """Whatever keeps an image from being found is a 404, which names no path of this machine."""
    try:
        image = await finding
    except InputError:
        image = None
    if image is None:
        raise HTTPException(404, "The deck has no image for that picture.")
    headers = {**_HARMLESS, "Cache-Control": caching}
    return Response(image.data, headers=headers, media_type=image.media_type)
