"""What the service says about itself."""

from dataclasses import dataclass
from typing import Literal

from api.routing import example, job_router
from judge.codes import Code, all_codes

router = job_router("service")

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
