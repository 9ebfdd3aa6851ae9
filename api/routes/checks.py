"""Checks on pupils' sentences."""

from dataclasses import asdict, dataclass
from typing import Annotated, Required

from fastapi import Request, Response
from pydantic import ConfigDict, Field, with_config
from typing_extensions import TypedDict

from api.heavy import class_files, stories
from api.routing import Body, example, job_router
from judge import limits
from judge.errors import InputError
from judge.writing import CHECKED_SKILLS, Checks, Offsets, Skill, check_sentences, check_text

router = job_router("writing")

# About 2,500 words.
_STORY_BYTES = 16_000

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
    "/v1/checks",
    response_model=Checks,
    openapi_extra=example(body={"sentences": ["After lunch the dogs barks."]}),
)
async def check_writing(body: ChecksRequest, request: Request) -> Response:
    """Check pupils' sentences. A wrong sentence is a 200 with the verdict `invalid`."""
    options = body.model_dump(exclude={"sentences", "text"})
    lane = stories if len(await request.body()) <= _STORY_BYTES else class_files
    if body.sentences is not None and body.text is None:
        return await lane.answer(request, check_sentences, body.sentences, **options)
    if body.text is not None and body.sentences is None:
        return await lane.answer(request, check_text, body.text, **options)
    raise InputError("Should have either sentences or text, and not both.", "body")


@dataclass(frozen=True)
class SkillList:
    skills: tuple[Skill, ...]


@router.get("/v1/skills", openapi_extra=example(answer={"skills": [asdict(CHECKED_SKILLS[0])]}))
async def list_skills() -> SkillList:
    """List the skills that the checks are gathered into, each with its codes. Expect new ones."""
    return SkillList(CHECKED_SKILLS)
