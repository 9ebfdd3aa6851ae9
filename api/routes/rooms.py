"""Rooms: the service holds the game, and each seat is sent only its own view."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from typing import Annotated, Any

import orjson
from fastapi import Depends, HTTPException, Request, Response
from fastapi.responses import StreamingResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import Field

from api import errors
from api.cards import GameDeckField
from api.images import IMAGE_RESPONSES, PictureId, image_response
from api.routing import Body, example, job_router
from api.uploads import UPLOADS_BYTES, read_uploads, upload_example
from judge import limits
from judge.games import GameName, Level
from judge.languages import Language
from judge.rooms import (
    BadTokenError,
    Caller,
    Overruling,
    RoomError,
    Rooms,
    RoomView,
    Ticket,
    UnavailableError,
)

router = job_router("rooms")

_EVENTS = "text/event-stream"
# Hands are secret, and a proxy that buffered a stream would hold back its events.
_PRIVATE = {"Cache-Control": "no-store"}
_LIVE = {**_PRIVATE, "X-Accel-Buffering": "no"}
_STREAM = {"schema": {"type": "string"}, "example": 'id: 1\ndata: {"code": "482719", ...}\n\n'}
_BEARER = HTTPBearer(scheme_name="seat", description="A seat's token.", auto_error=False)


class OpenRoomRequest(Body):
    game: GameName
    name: str
    deck: GameDeckField = None
    language: Language = "en"
    overruling: Overruling = "vote"


class SeatRequest(Body):
    name: str | None = Field(None, description="Only a bot may go without one.")
    bot: Level | None = None


class RemoveRequest(Body):
    name: str | None = Field(None, description="If given, the seat must still be this player's.")


class HandOverRequest(Body):
    bot: Level | None = Field(description="Null gives the seat back to its person.")


class RoomMoveRequest(Body):
    id: Annotated[str, Field(min_length=1, max_length=limits.CARD_CHARACTERS)] | int
    move: dict[str, Any] = Field(
        description="A move of the game, whose `seat` may be left out, or "
        '`{"type": "vote", "agree": true}`.'
    )
    seen: int | None = Field(None, description="The `event_count` of the view on the screen.")


@dataclass(frozen=True)
class RoomService:
    enabled: bool


def _rooms(request: Request) -> Rooms:
    rooms: Rooms | None = request.app.state.rooms
    if rooms is None:
        raise HTTPException(404, "Rooms are turned off on this service.")
    return rooms


def _address(request: Request) -> str:
    return request.client.host if request.client else ""


Token = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]


def _caller(code: str, token: Token, request: Request) -> Caller:
    if token is None:
        raise BadTokenError("Send your seat's token, as `Authorization: Bearer TOKEN`.")
    return Caller(code, token.credentials, _address(request))


def _shown(room: RoomView) -> Response:
    return Response(orjson.dumps(room), headers=_PRIVATE, media_type="application/json")


@router.post(
    "/v1/rooms/{code}/moves",
    response_model=RoomView,
    openapi_extra=example(body={"id": "m1", "move": {"type": "end_turn"}}),
)
async def move_in_room(
    code: str, body: RoomMoveRequest, token: Token, request: Request
) -> Response:
    """Make a move, or vote. An `id` that this seat has used before changes nothing."""
    rooms = _rooms(request)
    return _shown(
        await rooms.move(_caller(code, token, request), str(body.id), body.move, body.seen)
    )


@router.get("/v1/rooms", openapi_extra=example(answer={"enabled": True}))
async def describe_rooms(request: Request) -> RoomService:
    """Say whether this service has rooms."""
    return RoomService(request.app.state.rooms is not None)


@router.post(
    "/v1/rooms",
    status_code=201,
    openapi_extra=example(body={"game": "sentences", "name": "Amelia"}),
)
async def open_room(body: OpenRoomRequest, request: Request) -> Ticket:
    """Open a room, and take seat 0 as its host."""
    return await _rooms(request).open(**dict(body), address=_address(request))


@router.post("/v1/rooms/{code}/seats", status_code=201, openapi_extra=example(body={"name": "Ben"}))
async def take_seat(code: str, body: SeatRequest, token: Token, request: Request) -> Ticket:
    """Join a room that has not started. With `bot` and the host's token, add a bot."""
    rooms = _rooms(request)
    if body.bot:
        return await rooms.add_bot(_caller(code, token, request), body.name, body.bot)
    return await rooms.join(code, body.name or "", _address(request))


@router.post(
    "/v1/rooms/{code}/seats/{seat}/remove",
    status_code=204,
    openapi_extra=example(body={"name": "Ben"}),
)
async def remove_player(
    code: str, seat: int, body: RemoveRequest, token: Token, request: Request
) -> None:
    """Leave, or as the host remove a player. In the lobby later seats move up; else a bot plays."""
    await _rooms(request).remove(_caller(code, token, request), seat, body.name)


@router.post(
    "/v1/rooms/{code}/seats/{seat}/bot",
    response_model=RoomView,
    openapi_extra=example(body={"bot": "easy"}),
)
async def hand_over_seat(
    code: str, seat: int, body: HandOverRequest, token: Token, request: Request
) -> Response:
    """Hand a seat to a bot, or back. The host may do so for any seat, and others for their own."""
    rooms = _rooms(request)
    return _shown(await rooms.hand_over(_caller(code, token, request), seat, body.bot))


@router.post("/v1/rooms/{code}/start", response_model=RoomView)
async def start_room(code: str, token: Token, request: Request) -> Response:
    """As the host, deal. Once a game is won, this plays again."""
    return _shown(await _rooms(request).start(_caller(code, token, request)))


@router.post(
    "/v1/rooms/{code}/images/file",
    status_code=204,
    openapi_extra=upload_example('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    max_body_size=UPLOADS_BYTES,
)
async def send_room_images(code: str, token: Token, request: Request) -> None:
    """As the host, send the images that the room's picture deck names: a `file` field for each."""
    rooms, caller = _rooms(request), _caller(code, token, request)
    await rooms.keep_images(caller, (await read_uploads(request)).files)


@router.get("/v1/rooms/{code}/image", response_class=Response, responses=IMAGE_RESPONSES)
async def get_room_image(code: str, picture: PictureId, token: Token, request: Request) -> Response:
    """The image of a picture in the room's own deck."""
    finding = _rooms(request).image(_caller(code, token, request), picture)
    return await image_response(finding, _PRIVATE["Cache-Control"])


@router.post("/v1/rooms/{code}/lobby", response_model=RoomView)
async def return_to_lobby(code: str, token: Token, request: Request) -> Response:
    """As the host, drop the game, so that players can join and leave."""
    return _shown(await _rooms(request).back_to_lobby(_caller(code, token, request)))


@router.post("/v1/rooms/{code}/hurry", response_model=RoomView)
async def hurry_bots(code: str, token: Token, request: Request) -> Response:
    """As the host, skip a bot's pause. It does nothing in a race or a vote."""
    return _shown(await _rooms(request).hurry(_caller(code, token, request)))


@router.post("/v1/rooms/{code}/close", status_code=204)
async def close_room(code: str, token: Token, request: Request) -> None:
    """As the host, delete the room now."""
    await _rooms(request).close(_caller(code, token, request))


@router.get("/v1/rooms/{code}", response_model=RoomView)
async def get_room(code: str, token: Token, request: Request) -> Response:
    """The room, as the token's seat sees it."""
    return _shown(await _rooms(request).look(_caller(code, token, request)))


async def _watched(
    code: str, token: Token, request: Request
) -> AsyncIterator[AsyncIterator[RoomView | None]]:
    async with _rooms(request).watch(_caller(code, token, request)) as views:
        yield views


@router.get(
    "/v1/rooms/{code}/events",
    response_class=StreamingResponse,
    responses={200: {"content": {_EVENTS: _STREAM}}},
)
async def watch_room(
    views: Annotated[AsyncIterator[RoomView | None], Depends(_watched)], request: Request
) -> StreamingResponse:
    """Server-sent events: the room now, unless Last-Event-ID is its version, and at each change."""
    events = _events(views, request.headers.get("last-event-id"))
    return StreamingResponse(events, headers=_LIVE, media_type=_EVENTS)


async def _events(views: AsyncIterator[RoomView | None], last: str | None) -> AsyncIterator[bytes]:
    yield b": connected\n\n"
    try:
        async for room in views:
            if room is None:
                yield b": still here\n\n"
            elif str(room.version) != last:
                yield b"id: %d\ndata: %s\n\n" % (room.version, orjson.dumps(room))
    except UnavailableError:
        return  # The client connects again, here or to another replica.
    except RoomError as error:
        why = errors.details(errors.ROOM_STATUSES[type(error)], str(error))
        yield b"event: closed\ndata: %s\n\n" % orjson.dumps(why)
