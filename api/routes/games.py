"""Both games, refereed. The service keeps nothing: each call brings the state."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, cast

from fastapi import Request
from pydantic import Field

from api import languages
from api.cards import DeckField, requested_deck
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, off_loop
from corpora import ROOT
from judge.games import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    GameName,
    GameStep,
    Level,
    PlaySentence,
    SayWord,
    SentenceEvent,
    SentenceMove,
    SentenceView,
    SyllableEvent,
    SyllableMove,
    SyllableView,
    referee,
    saved,
)
from judge.games.sentences import plays
from judge.games.sentences import state as sentence_state
from judge.games.syllables import state as syllable_state
from judge.languages import Language
from judge.text import check_choice

router = job_router("games")

_STATES = json.loads((ROOT / "games" / "examples.json").read_bytes())
_START = example(body={"players": ["Amelia", "Ben"], "seed": 1})
# A longer deck may take more than a moment to open.
_SMALL_DECK_CHARACTERS = 20_000

State = Annotated[dict[str, Any], Field(description="A saved game, opaque but for its `format`.")]


class StartRequest(Body):
    players: list[str] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    seed: int | str | None = None
    deck: DeckField = None
    language: Language = "en"


class SentenceMoveRequest(Body):
    state: State
    move: SentenceMove


class SyllableMoveRequest(Body):
    state: State
    move: SyllableMove


class ViewRequest(Body):
    state: State
    seat: int


class BotRequest(ViewRequest):
    level: Level = "easy"


@dataclass(frozen=True)
class SentenceStep(GameStep):
    events: tuple[SentenceEvent, ...]


@dataclass(frozen=True)
class SyllableStep(GameStep):
    events: tuple[SyllableEvent, ...]


@dataclass(frozen=True)
class SentenceBotMove:
    move: SentenceMove


@dataclass(frozen=True)
class SyllableBotMove:
    move: SyllableMove


def _example(game: GameName, **fields: object) -> dict[str, Any]:
    return example(body={"state": _STATES[game], **fields})


@router.post(
    "/v1/games/sentences/moves",
    response_model=SentenceStep,
    openapi_extra=_example("sentences", move={"seat": 0, "type": "end_turn"}),
)
async def move_in_sentences(body: SentenceMoveRequest) -> GameStep:
    """Make a move. An illegal one is a 409 that says why."""
    game, move = await _open_sentences(body.state), body.move
    if (
        isinstance(move, PlaySentence)
        and move.seat == game.turn
        and plays.needs_reading(game, move)
    ):
        return await briefly_off_loop(referee.play_sentences, game, move)
    return referee.play_sentences(game, move)


@router.post(
    "/v1/games/syllables/moves",
    response_model=SyllableStep,
    openapi_extra=_example("syllables", move={"seat": 0, "type": "draw", "area": "city"}),
)
async def move_in_syllables(body: SyllableMoveRequest) -> GameStep:
    """Make a move. An illegal one is a 409 that says why, in the game's language."""
    game = _open_syllables(body.state)
    if isinstance(body.move, SayWord):
        await languages.load(game.language)
    return referee.play_syllables(game, body.move)


@router.post("/v1/games/sentences/view", openapi_extra=_example("sentences", seat=0))
async def view_sentences(body: ViewRequest) -> SentenceView:
    """What a seat may see, and the moves open to it."""
    return cast(SentenceView, referee.view_of(await _open_sentences(body.state), body.seat))


@router.post("/v1/games/syllables/view", openapi_extra=_example("syllables", seat=0))
async def view_syllables(body: ViewRequest) -> SyllableView:
    """What a seat may see, and the moves open to it."""
    return cast(SyllableView, referee.view_of(_open_syllables(body.state), body.seat))


@router.post("/v1/games/sentences/bot", openapi_extra=_example("sentences", seat=0))
async def bot_in_sentences(body: BotRequest) -> SentenceBotMove:
    """A bot's move for a seat in `waiting_for`, chosen from that seat's view alone."""
    move = await off_loop(referee.choose_move, await view_sentences(body), body.level)
    return SentenceBotMove(cast(SentenceMove, move))


@router.post("/v1/games/syllables/bot", openapi_extra=_example("syllables", seat=0))
async def bot_in_syllables(body: BotRequest) -> SyllableBotMove:
    """A bot's move for a seat in `waiting_for`, chosen from that seat's view alone."""
    move = await briefly_off_loop(referee.choose_move, await view_syllables(body), body.level)
    return SyllableBotMove(cast(SyllableMove, move))


@router.post("/v1/games/sentences", response_model=SentenceStep, openapi_extra=_START)
async def start_sentences(body: StartRequest, request: Request) -> GameStep:
    """Deal a sentence game, from the starter deck unless another is given."""
    return await _start("sentences", body, request)


@router.post("/v1/games/syllables", response_model=SyllableStep, openapi_extra=_START)
async def start_syllables(body: StartRequest, request: Request) -> GameStep:
    """Set up a syllable game."""
    return await _start("syllables", body, request)


async def _start(game: GameName, body: StartRequest, request: Request) -> GameStep:
    deck = None if body.deck is None else await requested_deck(body.deck, request)
    return await briefly_off_loop(
        referee.start_game, game, body.players, seed=body.seed, deck=deck, language=body.language
    )


async def _open_sentences(state: saved.State) -> sentence_state.SentenceGame:
    check_choice(saved.game_of(state), "state.game", ["sentences"])
    deck = state.get("deck")
    if isinstance(deck, str) and len(deck) > _SMALL_DECK_CHARACTERS:
        return await off_loop(sentence_state.load, state)
    return sentence_state.load(state)


def _open_syllables(state: saved.State) -> syllable_state.SyllableGame:
    check_choice(saved.game_of(state), "state.game", ["syllables"])
    return syllable_state.load(state)
