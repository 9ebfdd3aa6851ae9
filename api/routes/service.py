"""What the service says about itself."""

from dataclasses import dataclass
from typing import Literal

from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST

from api.metrics import exposition
from api.routing import example, job_router
from judge.codes import Code, all_codes

router = job_router("service")

_METRIC = 'judge_request_seconds_count{route="/healthz",status="200",verdict=""} 1.0'
_CODE = {
    "code": "agreement",
    "job": "sentence",
    "severity": "error",
    "meaning": "The verb does not match its subject.",
    "example": "noun:the dogs | verb:barks",
}


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]


@dataclass(frozen=True)
class CodeList:
    codes: tuple[Code, ...]


@router.get("/healthz", openapi_extra=example(answer={"status": "ok"}))
async def get_health() -> Health:
    """Answer 200 once rulings are ready."""
    return Health("ok")


@router.get("/v1/codes", openapi_extra=example(answer={"codes": [_CODE]}))
async def list_codes() -> CodeList:
    """List every problem code, with an example. Expect new ones."""
    return CodeList(all_codes())


@router.get(
    "/metrics",
    response_class=PlainTextResponse,
    responses={200: {"content": {"text/plain": {"example": _METRIC}}}},
)
async def get_metrics() -> PlainTextResponse:
    """Give Prometheus the counts and latencies of every worker, by route and verdict."""
    return PlainTextResponse(exposition(), media_type=CONTENT_TYPE_LATEST)
