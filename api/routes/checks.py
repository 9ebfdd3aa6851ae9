"""Checks on pupils' sentences."""

from dataclasses import asdict, dataclass
from typing import Annotated, Required

from fastapi import Request
from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from api.metrics import measured
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, off_loop
from judge import limits
from judge.errors import InputError
from judge.writing import CHECKED_SKILLS, Checks, Offsets, Skill, check_sentences, check_text

router = job_router("writing")

SentenceText = Annotated[str, Field(max_length=limits.SENTENCE_CHARACTERS)]
Names = Annotated[list[str], Field(max_length=limits.LIST_ITEMS)]


@with_config(ConfigDict(strict=True, extra="forbid"))
class LabelledSentence(TypedDict, total=False):
    """A sentence whose `id` comes back with its result."""

    id: str | int | None
    text: Required[SentenceText]


Sentences = Annotated[list[SentenceText | LabelledSentence], Field(max_length=limits.LIST_ITEMS)]


class ChecksRequest(Body):
    """Holds either `sentences` or `text`."""

    sentences: Sentences | None = Field(default=None, description="Each is judged as one sentence.")
    text: str | None = Field(default=None, description="Split into sentences first.")
    ignore: Names = Field(default=[], description="Codes to leave out.")
    require: Names = Field(default=[], description="Warnings to treat as errors.")
    words: Names = Field(default=[], description="Names and other spellings to allow.")
    oxford_comma: bool = True
    offsets: Offsets = "codepoints"


@router.post(
    "/v1/checks", openapi_extra=example(body={"sentences": ["After lunch the dogs barks."]})
)
async def check_writing(body: ChecksRequest, request: Request) -> Checks:
    """Check pupils' sentences. A wrong sentence is a 200 with the verdict `invalid`."""
    options = body.model_dump(exclude={"sentences", "text"})
    is_short = len(body.sentences or ()) <= 1 and len(body.text or "") <= limits.SENTENCE_CHARACTERS
    # A whole class may each send a sentence at once, and none should be turned away.
    lane = briefly_off_loop if is_short else off_loop
    if body.sentences is not None and body.text is None:
        return measured(request, await lane(check_sentences, body.sentences, **options))
    if body.text is not None and body.sentences is None:
        return measured(request, await lane(check_text, body.text, **options))
    raise InputError("Should have either sentences or text, and not both.", "body")


@dataclass(frozen=True)
class SkillList:
    skills: tuple[Skill, ...]


@router.get("/v1/skills", openapi_extra=example(answer={"skills": [asdict(CHECKED_SKILLS[0])]}))
async def list_skills() -> SkillList:
    """List the skills that the checks are gathered into, each with its codes. Expect new ones."""
    return SkillList(CHECKED_SKILLS)
