"""Rulings and hints for the syllable game."""

from dataclasses import dataclass

from pydantic import Field

from api import languages
from api.batches import Batch, each_ruled
from api.errors import ProblemDetails
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, off_loop
from judge import limits
from judge.pictures import hints, ruling
from judge.pictures.hints import WordHints
from judge.pictures.picture import Picture
from judge.pictures.ruling import TOP_FACE, WordRuling
from judge.syllables.languages import Language

router = job_router("word")

# A longer list of new words would hold up the event loop.
_QUICK_WORDS = 32


class OwnPicture(Body):
    words: list[str] = Field(description="What the picture shows, in the language of the game.")
    splits: dict[str, str] | None = Field(default=None, description='As in {"fire": "fi-re"}.')


class PictureRequest(Body):
    picture: str | OwnPicture = Field(description="A built-in card's id, or your own card.")
    language: Language = "en"
    die: int | None = Field(default=None, ge=1, le=TOP_FACE, description='4 is the face "4+".')

    def card(self) -> str | Picture:
        if isinstance(self.picture, str):
            return self.picture
        return Picture(self.picture.words, self.picture.splits or {})


class WordRequest(PictureRequest):
    word: str
    sounded: int | str | None = Field(default=None, description='A count, or as in "me-chan-ic".')


class WordBatch(Body):
    words: Batch[WordRequest]


@dataclass(frozen=True)
class BatchedWord:
    """A word's ruling, or else the error that its request would have got alone."""

    ruling: WordRuling | None
    error: ProblemDetails | None


@dataclass(frozen=True)
class WordRulings:
    results: tuple[BatchedWord, ...]


class WordHintRequest(PictureRequest):
    limit: int = Field(default=10, ge=1, le=limits.LIST_ITEMS)


@router.post(
    "/v1/rulings/word",
    openapi_extra=example(body={"word": "trousers", "picture": "city-workshop", "sounded": 3}),
)
async def rule_word(body: WordRequest) -> WordRuling:
    """Rule on a word said about a picture. A wrong word is a 200 with the verdict `invalid`."""
    await languages.load(body.language)
    if isinstance(body.picture, str) or len(body.picture.words) <= _QUICK_WORDS:
        return _rule(body)
    return await briefly_off_loop(_rule, body)


@router.post(
    "/v1/rulings/word/batch",
    openapi_extra=example(body={"words": [{"word": "car", "picture": "city-workshop"}]}),
)
async def rule_words(body: WordBatch) -> WordRulings:
    """Rule on many words, in order. A bad one gets its own error, and the rest are ruled on."""
    outcomes = await off_loop(list, each_ruled("words", body.words, _rule))
    return WordRulings(tuple(BatchedWord(*outcome) for outcome in outcomes))


@router.post("/v1/hints/word", openapi_extra=example(body={"picture": "city-workshop", "die": 3}))
async def hint_word(body: WordHintRequest) -> WordHints:
    """Find words that fit a picture, and the die if it is given."""
    return await off_loop(
        hints.hint_word, body.card(), language=body.language, die=body.die, limit=body.limit
    )


def _rule(body: WordRequest) -> WordRuling:
    return ruling.rule_word(
        body.word, picture=body.card(), language=body.language, sounded=body.sounded, die=body.die
    )
