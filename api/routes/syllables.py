"""Counting and splitting syllables."""

from pydantic import Field

from api.routing import Body, example, job_router
from api.work import briefly_off_loop, off_loop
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
async def count_syllables(body: WordsRequest) -> SyllableCounts:
    """Count and split words. One that cannot be counted gets a problem; the rest are counted."""
    lane = briefly_off_loop if len(body.words) <= _QUICK_WORDS else off_loop
    return await lane(syllables.count_syllables, body.words, language=body.language)
