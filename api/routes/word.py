"""Rulings and hints for the syllable game."""

from pydantic import Field

from api.routing import Body, example, job_router
from api.work import off_loop
from judge import limits
from judge.pictures import hints, ruling
from judge.pictures.hints import WordHints
from judge.pictures.picture import Picture
from judge.pictures.ruling import TOP_FACE, WordRuling
from judge.syllables.languages import Language

router = job_router("word")

# A longer list of new words would hold up the event loop.
_QUICK_WORDS = 32
_loaded: set[str] = set()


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


class WordHintRequest(PictureRequest):
    limit: int = Field(default=10, ge=1, le=limits.LIST_ITEMS)


@router.post(
    "/v1/rulings/word",
    openapi_extra=example(body={"word": "trousers", "picture": "city-workshop", "sounded": 3}),
)
async def rule_word(body: WordRequest) -> WordRuling:
    """Rule on a word said about a picture. A wrong word is a 200 with the verdict `invalid`."""
    card, language = body.card(), body.language
    if language not in _loaded:
        await off_loop(ruling.load_language, language)
        _loaded.add(language)

    def rule() -> WordRuling:
        return ruling.rule_word(
            body.word, picture=card, language=language, sounded=body.sounded, die=body.die
        )

    if isinstance(card, str) or len(card.words) <= _QUICK_WORDS:
        return rule()
    return await off_loop(rule)


@router.post("/v1/hints/word", openapi_extra=example(body={"picture": "city-workshop", "die": 3}))
async def hint_word(body: WordHintRequest) -> WordHints:
    """Find words that fit a picture, and the die if it is given."""
    return await off_loop(
        hints.hint_word, body.card(), language=body.language, die=body.die, limit=body.limit
    )
