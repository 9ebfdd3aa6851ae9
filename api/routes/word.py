"""Rulings and hints for the syllable game."""

from dataclasses import dataclass
from functools import partial

from fastapi import Request, Response
from pydantic import Field

from api import languages
from api.batches import Batch, answer_batch, each_ruled
from api.cards import PictureDeckField, shelf_of
from api.errors import ProblemDetails
from api.metrics import measured
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, give_way, off_loop
from judge import limits, pictures
from judge.decks import Shelf, find_picture_deck
from judge.errors import InputError
from judge.languages import Language
from judge.pictures import TOP_FACE, Picture, WordHints, WordRuling, deck_picture
from judge.pictures import rule_word as rule_on_word

router = job_router("word")

# A longer list of new words would hold up the event loop.
_QUICK_WORDS = 32


class OwnPicture(Body):
    words: list[str] = Field(description="What the picture shows, in the language of the game.")
    splits: dict[str, str] | None = Field(default=None, description='As in {"fire": "fi-re"}.')


class PictureRequest(Body):
    picture: str | OwnPicture = Field(description="A built-in card's id, or your own card.")
    deck: PictureDeckField = None
    language: Language = "en"
    die: int | None = Field(default=None, ge=1, le=TOP_FACE, description='4 is the face "4+".')

    def card(self, shelf: Shelf) -> str | Picture:
        if self.deck is not None:
            if not isinstance(self.picture, str):
                raise InputError("Should be an id in the deck, since one is given.", "picture")
            deck = find_picture_deck(self.deck, shelf)
            return deck_picture(deck, self.picture, language=self.language)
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
async def rule_word(body: WordRequest, request: Request) -> WordRuling:
    """Rule on a word said about a picture. A wrong word is a 200 with the verdict `invalid`."""
    await languages.load(body.language)
    is_quick = isinstance(body.picture, str) or len(body.picture.words) <= _QUICK_WORDS
    if is_quick and body.deck is None:
        await give_way()
        return measured(request, _rule(shelf_of(request), body))
    return measured(request, await briefly_off_loop(_rule, shelf_of(request), body))


@router.post(
    "/v1/rulings/word/batch",
    response_model=WordRulings,
    openapi_extra=example(body={"words": [{"word": "car", "picture": "city-workshop"}]}),
)
async def rule_words(body: WordBatch, request: Request) -> WordRulings | Response:
    """Rule on many words, in order. A bad one gets its own error, and the rest are ruled on."""
    return await answer_batch(request, partial(_rule_all, body, dict(shelf_of(request))))


@router.post("/v1/hints/word", openapi_extra=example(body={"picture": "city-workshop", "die": 3}))
async def hint_word(body: WordHintRequest, request: Request) -> WordHints:
    """Find words that fit a picture, and the die if it is given."""

    def hint() -> WordHints:
        card = body.card(shelf_of(request))
        return pictures.hint_word(card, language=body.language, die=body.die, limit=body.limit)

    return await off_loop(hint)


def _rule_all(body: WordBatch, shelf: Shelf) -> WordRulings:
    outcomes = each_ruled("words", body.words, partial(_rule, shelf))
    return WordRulings(tuple(BatchedWord(*each) for each in outcomes))


def _rule(shelf: Shelf, body: WordRequest) -> WordRuling:
    card = body.card(shelf)
    return rule_on_word(
        body.word, picture=card, language=body.language, sounded=body.sounded, die=body.die
    )
