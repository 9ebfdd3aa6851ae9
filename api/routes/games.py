"""Both games, refereed. These routes keep nothing: each call brings the state."""

import json
from dataclasses import dataclass
from typing import Annotated, Any, cast

from fastapi import Request
from pydantic import Field

from api import languages
from api.cards import GameDeckField, Manners, shelf_of
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, off_loop
from corpora import ROOT
from judge.decks import find_game_deck
from judge.games import (
    FEWEST_PLAYERS,
    MOST_PLAYERS,
    GameName,
    GameStep,
    Level,
    SayWord,
    SentenceEvent,
    SentenceGame,
    SentenceMove,
    SentenceView,
    SyllableEvent,
    SyllableGame,
    SyllableMove,
    SyllableView,
    choose_move,
    is_slow_move,
    is_slow_to_open,
    open_sentences,
    open_syllables,
    play_sentences,
    play_syllables,
    start_game,
    view_of,
)
from judge.languages import Language

router = job_router("games")

_STATES = json.loads((ROOT / "games" / "examples.json").read_bytes())
_START = example(body={"players": ["Amelia", "Ben"], "seed": 1})

State = Annotated[dict[str, Any], Field(description="A saved game, opaque but for its `format`.")]


class StartRequest(Body):
    players: list[str] = Field(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)
    seed: int | str | None = None
    deck: GameDeckField = None
    language: Language = "en"
    manners: Manners = False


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
    openapi_extra=_example("sentences", move={"seat": 0, "type": "end_turn"}),
)
async def move_in_sentences(body: SentenceMoveRequest) -> SentenceStep:
    """Make a move. An illegal one is a 409 that says why."""
    game, move = await _open_sentences(body.state), body.move
    if is_slow_move(game, move):
        return SentenceStep(**vars(await briefly_off_loop(play_sentences, game, move)))
    return SentenceStep(**vars(play_sentences(game, move)))


@router.post(
    "/v1/games/syllables/moves",
    openapi_extra=_example("syllables", move={"seat": 0, "type": "draw", "area": "city"}),
)
async def move_in_syllables(body: SyllableMoveRequest) -> SyllableStep:
    """Make a move. An illegal one is a 409 that says why, in the game's language."""
    game = await _open_syllables(body.state)
    if isinstance(body.move, SayWord):
        await languages.load(game.language)
        if game.deck:  # The judge may be meeting the picture's words for the first time.
            return SyllableStep(**vars(await briefly_off_loop(play_syllables, game, body.move)))
    return SyllableStep(**vars(play_syllables(game, body.move)))


@router.post("/v1/games/sentences/view", openapi_extra=_example("sentences", seat=0))
async def view_sentences(body: ViewRequest) -> SentenceView:
    """What a seat may see, and the moves open to it."""
    return cast(SentenceView, view_of(await _open_sentences(body.state), body.seat))


@router.post("/v1/games/syllables/view", openapi_extra=_example("syllables", seat=0))
async def view_syllables(body: ViewRequest) -> SyllableView:
    """What a seat may see, and the moves open to it."""
    return cast(SyllableView, view_of(await _open_syllables(body.state), body.seat))


@router.post("/v1/games/sentences/bot", openapi_extra=_example("sentences", seat=0))
async def bot_in_sentences(body: BotRequest) -> SentenceBotMove:
    """A bot's move for a seat in `waiting_for`, chosen from that seat's view alone."""
    move = await off_loop(choose_move, await view_sentences(body), body.level)
    return SentenceBotMove(cast(SentenceMove, move))


@router.post("/v1/games/syllables/bot", openapi_extra=_example("syllables", seat=0))
async def bot_in_syllables(body: BotRequest) -> SyllableBotMove:
    """A bot's move for a seat in `waiting_for`, chosen from that seat's view alone."""
    move = await briefly_off_loop(choose_move, await view_syllables(body), body.level)
    return SyllableBotMove(cast(SyllableMove, move))


@router.post("/v1/games/sentences", openapi_extra=_START)
async def start_sentences(body: StartRequest, request: Request) -> SentenceStep:
    """Deal a sentence game, from the starter deck unless another is given."""
    return SentenceStep(**vars(await _start("sentences", body, request)))


@router.post("/v1/games/syllables", openapi_extra=_START)
async def start_syllables(body: StartRequest, request: Request) -> SyllableStep:
    """Set up a syllable game, with the built-in pictures unless a picture deck is given."""
    return SyllableStep(**vars(await _start("syllables", body, request)))


async def _start(game: GameName, body: StartRequest, request: Request) -> GameStep:
    def start() -> GameStep:
        deck = find_game_deck(game, body.deck, shelf_of(request))
        return start_game(
            game,
            body.players,
            seed=body.seed,
            deck=deck,
            language=body.language,
            manners=body.manners,
        )

    return await briefly_off_loop(start)


async def _open_sentences(state: State) -> SentenceGame:
    if is_slow_to_open(state):
        return await briefly_off_loop(open_sentences, state)
    return open_sentences(state)


async def _open_syllables(state: State) -> SyllableGame:
    if is_slow_to_open(state):
        return await briefly_off_loop(open_syllables, state)
    return open_syllables(state)
