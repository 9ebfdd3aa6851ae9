"""Counting and splitting syllables."""

from functools import partial

from fastapi import Request
from pydantic import Field

from api.heavy import errands
from api.routing import Body, example, job_router
from api.work import briefly_off_loop
from judge import limits, syllables
from judge.languages import Language
from judge.syllables import SyllableCounts

router = job_router("syllables")

_QUICK_WORDS = 50


class WordsRequest(Body):
    words: list[str] = Field(
        max_length=limits.LIST_ITEMS,
        description=f"Each of at most {limits.WORD_CHARACTERS} characters.",
    )
    language: Language = "en"


@router.post(
    "/v1/syllables",
    openapi_extra=example(body={"words": ["mechanic", "fire"], "language": "en"}),
)
async def count_syllables(body: WordsRequest, request: Request) -> SyllableCounts:
    """Count and split words. One that cannot be counted gets a problem; the rest are counted."""
    count = partial(syllables.count_syllables, body.words, language=body.language)
    if len(body.words) <= _QUICK_WORDS:
        return await briefly_off_loop(count)
    return await errands(request, count)
