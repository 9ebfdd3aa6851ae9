"""The rooms of one worker: each call loads a room, changes it, saves it and tells its streams.

Workers share nothing but the store, which takes a room only on top of the version before it. The
loser of a clash starts again. Within a worker, changes to a room queue in their order of arrival.
"""

import asyncio
import logging
import time
import traceback
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar
from weakref import WeakValueDictionary

import orjson

from judge import limits
from judge.decks import Shelf, find_deck, find_picture_deck
from judge.games import GameName, Level, is_slow_to_open, start_game
from judge.languages import Language
from judge.rooms import clock, keys, seating
from judge.rooms.allowance import Allowance
from judge.rooms.errors import BadTokenError, NoRoomError, UnavailableError
from judge.rooms.moves import take_move
from judge.rooms.room import HOST, Overruling, Room, Seat, read_room, write_room
from judge.rooms.stores.base import Store
from judge.rooms.streams import Stream, Streams
from judge.rooms.view import RoomView, view_room

Result = TypeVar("Result")
DeckChoice = str | dict[str, Any] | None

_QUIET_SECONDS = 15
_RETRY_SECONDS = 2
_SWEEP_SECONDS = 60
# The judge may have to read a new card, or load a language.
_SLOW_MOVES = ("sentence", "word")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Caller:
    """The code and the token that a call gives, and the address that it comes from."""

    code: str
    token: str
    address: str


@dataclass(frozen=True)
class Ticket:
    """A new seat. Its token is given only this once, and a bot has none."""

    code: str
    seat: int
    token: str | None


class Rooms:
    """`pace` multiplies the bots' pauses."""

    def __init__(self, store: Store, shelf: Shelf | None = None, pace: float = 1) -> None:
        self._store, self._shelf, self._pace = store, shelf, pace
        self._streams = Streams()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._follower: asyncio.Task[None] | None = None
        self._is_stopping = False
        self._threads = ThreadPoolExecutor(2, thread_name_prefix="judge-rooms")
        self._guesses = Allowance(
            limits.WRONG_CODES_A_MINUTE, 60, "Too many wrong codes. Wait a minute and try again."
        )
        self._openings = Allowance(
            limits.NEW_ROOMS_AN_HOUR, 3600, "Too many rooms have been opened from here. Try later."
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._is_stopping = False
        self._spawn(self._sweep())
        try:
            yield
        finally:
            self.stop_streams()
            for alarm in self._alarms.values():
                alarm.cancel()
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            await self._store.close()

    def stop_streams(self) -> None:
        """Send every screen off to another worker. A stream would keep this one from stopping."""
        self._is_stopping = True
        self._streams.end_all(_restarting())

    async def open(
        self,
        game: GameName,
        name: str,
        *,
        deck: DeckChoice = None,
        language: Language = "en",
        overruling: Overruling = "vote",
        address: str = "",
    ) -> Ticket:
        token = keys.new_token()
        host = Seat(await self._aside(lambda: seating.nickname(name)), keys.hashed(token))
        self._openings.spend(address)
        # A trial deal finds a wrong deck or language now, before the others have joined.
        await self._aside(
            lambda: start_game(game, ["A", "B"], deck=self._deck(game, deck), language=language)
        )
        while True:
            code = keys.new_code()
            room = Room(
                code=code, game_name=game, language=language, overruling=overruling, seats=[host]
            )
            if await self._store.add(code, write_room(room), orjson.dumps(deck)):
                return Ticket(code, HOST, token)

    async def join(self, code: str, name: str, address: str = "") -> Ticket:
        self._guesses.check(address)
        token = keys.new_token()
        name = await self._aside(lambda: seating.nickname(name))
        try:
            room = await self._change(code, lambda room: seating.seat_person(room, name, token))
        except NoRoomError:
            self._guesses.spend(address)
            raise
        return Ticket(room.code, len(room.seats) - 1, token)

    async def add_bot(self, caller: Caller, name: str | None, level: Level) -> Ticket:
        room = await self._act(caller, lambda room, by: seating.seat_bot(room, by, name, level))
        return Ticket(room.code, len(room.seats) - 1, None)

    async def remove(self, caller: Caller, seat: int, name: str | None = None) -> None:
        await self._act(caller, lambda room, by: seating.remove(room, by, seat, name))

    async def hand_over(self, caller: Caller, seat: int, level: Level | None) -> RoomView:
        room = await self._act(caller, lambda room, by: seating.hand_over(room, by, seat, level))
        return _view(room, caller.token)

    async def start(self, caller: Caller) -> RoomView:
        deck = await self._store.deck((await self._enter(caller)).code)

        def deal(room: Room, by: int) -> None:
            seating.start(room, by, self._deck(room.game_name, orjson.loads(deck or b"null")))

        return _view(await self._act(caller, deal, is_slow=True), caller.token)

    async def back_to_lobby(self, caller: Caller) -> RoomView:
        return _view(await self._act(caller, seating.back_to_lobby), caller.token)

    async def hurry(self, caller: Caller) -> RoomView:
        room = await self._act(caller, lambda room, by: clock.hurry(room, by, time.time()))
        return _view(room, caller.token)

    async def close(self, caller: Caller) -> None:
        room = await self._enter(caller)
        seating.check_host(keys.seat_of(room, caller.token))
        await self._store.delete(room.code)
        self._streams.end(room.code)

    async def look(self, caller: Caller) -> RoomView:
        return _view(await self._enter(caller), caller.token)

    async def move(
        self, caller: Caller, move_id: str, move: Mapping[str, object], seen: int | None = None
    ) -> RoomView:
        room = await self._act(
            caller,
            lambda room, by: take_move(room, by, move_id, move, seen, time.time()),
            is_slow=move.get("type") in _SLOW_MOVES,
        )
        return _view(room, caller.token)

    @asynccontextmanager
    async def watch(self, caller: Caller) -> AsyncIterator[AsyncIterator[RoomView | None]]:
        """The room now and after each change, with None after a quiet spell."""
        code = (await self._enter(caller)).code
        if self._is_stopping:
            raise _restarting()
        with self._streams.open(code, caller.token) as stream:
            if self._follower is None or self._follower.done():
                self._follower = self._spawn(self._follow())
            # Loaded again, since a change may have come before the stream was listed.
            stream.put(await self._enter(caller))
            yield _views(stream)

    async def _enter(self, caller: Caller) -> Room:
        try:
            room = await self._load(caller.code)
            keys.seat_of(room, caller.token)
        except (NoRoomError, BadTokenError):
            self._guesses.spend(caller.address)
            raise
        self._set_alarm(room)
        return room

    async def _act(
        self, caller: Caller, act: Callable[[Room, int], None], *, is_slow: bool = False
    ) -> Room:
        try:
            return await self._change(
                caller.code,
                lambda room: act(room, keys.seat_of(room, caller.token)),
                is_slow=is_slow,
            )
        except (NoRoomError, BadTokenError):
            self._guesses.spend(caller.address)
            raise

    async def _change(
        self, code: str, edit: Callable[[Room], None], *, is_slow: bool = False
    ) -> Room:
        def apply(room: Room) -> bool:
            before = write_room(room)
            edit(room)
            clock.wind(room, time.time(), self._pace)
            return write_room(room) != before

        async with self._queues.setdefault(keys.read_code(code), asyncio.Lock()):
            while True:
                room = await self._load(code)
                if not (await self._aside(apply, room) if is_slow else apply(room)):
                    break
                room.version += 1
                if await self._store.replace(room.code, room.version, write_room(room)):
                    break
            self._streams.send(room)
            self._set_alarm(room)
            return room

    async def _load(self, typed: str) -> Room:
        code = keys.read_code(typed)
        data = await self._store.load(code) if code else None
        if data is None:
            raise NoRoomError("No room has that code. Check it, and try again.")
        room = read_room(data)
        if room.state and is_slow_to_open(room.state):
            await self._aside(lambda: room.game)
        return room

    def _deck(self, game: GameName, deck: DeckChoice) -> Any:
        find = find_deck if game == "sentences" else find_picture_deck
        return None if deck is None else find(deck, self._shelf)

    def _set_alarm(self, room: Room) -> None:
        """Every worker that sees a room sets one. The store lets only the first of them act."""
        if (due := clock.next_due(room)) is not None:
            self._wake_in(room.code, due - time.time())

    def _wake_in(self, code: str, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if alarm := self._alarms.get(code):
            if loop.time() < alarm.when() <= loop.time() + seconds:
                return  # An early alarm does no harm: it sets the next.
            alarm.cancel()
        self._alarms[code] = loop.call_later(max(seconds, 0), lambda: self._spawn(self._wake(code)))

    async def _wake(self, code: str) -> None:
        self._alarms.pop(code, None)
        try:
            await self._change(code, lambda room: clock.move_bot(room, time.time()), is_slow=True)
        except NoRoomError:
            pass
        except UnavailableError:
            self._wake_in(code, _RETRY_SECONDS)

    async def _follow(self) -> None:
        """Pass on what other workers change, for as long as there are streams."""
        try:
            async with self._store.news() as news:
                async for heard in news:
                    if not self._streams.codes:
                        self._follower = None
                        return
                    versions = heard or await self._store.versions(self._streams.codes)
                    for code, version in versions.items():
                        if self._streams.are_behind(code, version):
                            await self._pass_on(code)
        except Exception as error:
            self._follower = None
            self._streams.end_all(_restarting())  # They would never hear another thing.
            if not isinstance(error, UnavailableError):
                raise

    async def _pass_on(self, code: str) -> None:
        try:
            room = await self._load(code)
        except NoRoomError:
            self._streams.end(code)
        except UnavailableError as error:
            self._streams.end(code, error)
        else:
            self._streams.send(room)
            self._set_alarm(room)

    async def _sweep(self) -> None:
        while True:
            with suppress(UnavailableError):
                await self._store.sweep()
            await asyncio.sleep(_SWEEP_SECONDS)

    async def _aside(self, work: Callable[..., Result], *args: object) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work, *args)

    def _spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(_log_bug)
        return task


def _view(room: Room, token: str) -> RoomView:
    return view_room(room, keys.seat_of(room, token), time.time())


async def _views(stream: Stream) -> AsyncIterator[RoomView | None]:
    while True:
        room = await stream.next(_QUIET_SECONDS)
        yield _view(room, stream.token) if room else None


def _restarting() -> UnavailableError:
    return UnavailableError("The connection to the room was broken. Try again.", 1)


def _log_bug(task: asyncio.Task[None]) -> None:
    """By its place and without its message, which may quote a player."""
    if not task.cancelled() and (error := task.exception()):
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("%s in a room\n%s", type(error).__name__, frames)
