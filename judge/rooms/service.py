"""The calls of a room, with who may make them and how often."""

import time
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson

from judge import limits
from judge.decks import AnyDeck, Image, PictureDeck, Shelf, find_game_deck, match_images, read_image
from judge.errors import InputError
from judge.games import GameName, Level, start_game
from judge.languages import Language
from judge.rooms import clock, keys, seating
from judge.rooms.allowance import Allowance
from judge.rooms.errors import BadTokenError, NoRoomError
from judge.rooms.keeper import Keeper
from judge.rooms.moves import take_move
from judge.rooms.room import HOST, Overruling, Room, Seat, write_room
from judge.rooms.stores.base import Store
from judge.rooms.streams import Stream
from judge.rooms.view import RoomView, view_room

DeckChoice = str | dict[str, Any] | None

_QUIET_SECONDS = 15
# The judge may have to read a new card, or load a language.
_SLOW_MOVES = ("sentence", "word")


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
    """The rooms of one worker. `pace` multiplies the bots' pauses.

    `folder` has the images of the shelf's decks.
    """

    def __init__(
        self, store: Store, shelf: Shelf | None = None, pace: float = 1, folder: Path | None = None
    ) -> None:
        self._store, self._shelf, self._folder = store, shelf, folder
        self._keeper = Keeper(store, pace)
        self._guesses = Allowance(
            limits.WRONG_CODES_A_MINUTE, 60, "Too many wrong codes. Wait a minute and try again."
        )
        self._openings = Allowance(
            limits.NEW_ROOMS_AN_HOUR, 3600, "Too many rooms have been opened from here. Try later."
        )

    def running(self) -> AbstractAsyncContextManager[None]:
        return self._keeper.running()

    def stop_streams(self) -> None:
        self._keeper.stop_streams()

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
        host = Seat(await self._keeper.aside(lambda: seating.nickname(name)), keys.hashed(token))
        self._openings.spend(address)
        # A trial deal finds a wrong deck or language now, before the others have joined.
        await self._keeper.aside(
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
        name = await self._keeper.aside(lambda: seating.nickname(name))
        with self._counting_guesses(address):
            room = await self._keeper.change(
                code, lambda room: seating.seat_person(room, name, token)
            )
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
        deck = await self._deck_of(await self._enter(caller))
        room = await self._act(caller, lambda room, by: seating.start(room, by, deck), is_slow=True)
        return _view(room, caller.token)

    async def keep_images(self, caller: Caller, files: Iterable[tuple[str | None, bytes]]) -> None:
        """Keep the host's files for the pictures that name them, in place of any earlier ones."""
        room = await self._enter(caller)
        seating.check_host(keys.seat_of(room, caller.token))
        deck = await self._deck_of(room)
        if not isinstance(deck, PictureDeck):
            raise InputError("This room has no picture deck of its own to take images.", "file")
        images = await self._keeper.aside(match_images, deck, files, limits.ROOM_IMAGE_BYTES)
        packed = {key: b"%s %s" % (kind.encode(), data) for key, (kind, data) in images.items()}
        await self._store.keep_images(room.code, packed)

    async def image(self, caller: Caller, picture: str) -> Image | None:
        """The image that the host sent for a picture, or else a served deck's."""
        room = await self._enter(caller)
        if kept := await self._store.image(room.code, picture):
            kind, _, data = kept.partition(b" ")
            return Image(kind.decode(), data)
        choice = await self._choice(room)
        deck = self._deck(room.game_name, choice) if isinstance(choice, str) else None
        if isinstance(deck, PictureDeck) and self._folder:
            return await self._keeper.aside(read_image, self._folder, deck.picture(picture))
        return None

    async def back_to_lobby(self, caller: Caller) -> RoomView:
        return _view(await self._act(caller, seating.back_to_lobby), caller.token)

    async def hurry(self, caller: Caller) -> RoomView:
        room = await self._act(caller, lambda room, by: clock.hurry(room, by, time.time()))
        return _view(room, caller.token)

    async def close(self, caller: Caller) -> None:
        room = await self._enter(caller)
        seating.check_host(keys.seat_of(room, caller.token))
        await self._keeper.delete(room.code)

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
        async with self._keeper.stream(code, caller.token) as stream:
            yield _views(stream)

    async def _enter(self, caller: Caller) -> Room:
        with self._counting_guesses(caller.address):
            room = await self._keeper.load(caller.code)
            keys.seat_of(room, caller.token)
        self._keeper.set_alarm(room)
        return room

    async def _act(
        self, caller: Caller, act: Callable[[Room, int], None], *, is_slow: bool = False
    ) -> Room:
        def edit(room: Room) -> None:
            act(room, keys.seat_of(room, caller.token))

        with self._counting_guesses(caller.address):
            return await self._keeper.change(caller.code, edit, is_slow=is_slow)

    @contextmanager
    def _counting_guesses(self, address: str) -> Iterator[None]:
        """A wrong token counts too, since its refusal shows that the code was right."""
        try:
            yield
        except (NoRoomError, BadTokenError):
            self._guesses.spend(address)
            raise

    def _deck(self, game: GameName, choice: DeckChoice) -> AnyDeck | None:
        return find_game_deck(game, choice, self._shelf)

    async def _choice(self, room: Room) -> DeckChoice:
        choice: DeckChoice = orjson.loads(await self._store.deck(room.code) or b"null")
        return choice

    async def _deck_of(self, room: Room) -> AnyDeck | None:
        return await self._keeper.aside(self._deck, room.game_name, await self._choice(room))


def _view(room: Room, token: str) -> RoomView:
    return view_room(room, keys.seat_of(room, token), time.time())


async def _views(stream: Stream) -> AsyncIterator[RoomView | None]:
    while True:
        room = await stream.next(_QUIET_SECONDS)
        yield _view(room, stream.token) if room else None
