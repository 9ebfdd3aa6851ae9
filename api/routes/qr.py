"""QR codes, for links that a child should not have to type."""

from io import BytesIO

import segno
from fastapi import Response
from pydantic import Field

from api.routing import Body, example, job_router
from api.work import briefly_off_loop
from judge.errors import LimitError

router = job_router("qr")

_SVG = "image/svg+xml"
_MOST_BYTES = 2_000


class QrRequest(Body):
    text: str = Field(min_length=1, description=f"At most {_MOST_BYTES:,} bytes, as UTF-8.")


@router.post(
    "/v1/qr",
    response_class=Response,
    responses={200: {"content": {_SVG: {"schema": {"type": "string"}}}}},
    openapi_extra=example(body={"text": "https://judge.example/#play"}),
)
async def draw_qr_code(body: QrRequest) -> Response:
    """Draw a text as a QR code. It is a POST, so that the text stays out of proxies' logs."""
    if (size := len(body.text.encode())) > _MOST_BYTES:
        raise LimitError(f"Should have at most {_MOST_BYTES:,} bytes, not {size:,}.", "text")
    return Response(await briefly_off_loop(_draw, body.text), media_type=_SVG)


def _draw(text: str) -> bytes:
    drawing = BytesIO()
    code = segno.make_qr(text, encoding="utf-8")
    code.save(drawing, kind="svg", light="white", omitsize=True, xmldecl=False)
    return drawing.getvalue()
