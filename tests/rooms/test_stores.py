"""One suite for both stores. Each `Rooms` here stands for a worker, with its own connection."""

import asyncio
from contextlib import AsyncExitStack, ExitStack

import orjson
import pytest
from redis import Redis

from judge import limits
from judge.errors import IllegalMoveError, InputError
from judge.rooms import service
from judge.rooms.errors import BadTokenError, NoRoomError, TooManyError, UnavailableError
from judge.rooms.service import Caller, Rooms
from judge.rooms.stores.opening import open_store

pytestmark = pytest.mark.anyio

END_TURN = {"type": "end_turn"}


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="module")
def redis_url(run_redis):
    with run_redis() as url:
        yield url


@pytest.fixture(params=["sqlite", "redis"])
def place(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "rooms.sqlite")
    url = request.getfixturevalue("redis_url")
    with Redis.from_url(url) as redis:
        redis.flushall()
    return url


@pytest.fixture
async def store(place):
    store = open_store(place)
    yield store
    await store.close()


@pytest.fixture
async def workers(place):
    both = [Rooms(open_store(place), pace=0) for _ in range(2)]
    async with AsyncExitStack() as stack:
        for each in both:
            await stack.enter_async_context(each.running())
        yield both


async def seated(rooms, people=2):
    tickets = [host := await rooms.open("sentences", "Ann")]
    tickets += [await rooms.join(host.code, "Ben") for _ in range(people - 1)]
    return [Caller(host.code, ticket.token, "") for ticket in tickets]


async def until(views, holds):
    async with asyncio.timeout(30):
        async for view in views:
            if view and holds(view):
                return view
    pytest.fail("The stream ended.")


async def test_a_version_is_saved_only_on_top_of_the_one_before(store):
    assert await store.add("1", b"first", b"deck")
    assert not await store.add("1", b"other", b"other")
    assert [await store.replace("1", n, b"%d" % n) for n in (3, 2, 2)] == [False, True, False]
    assert (await store.load("1"), await store.deck("1")) == (b"2", b"deck")
    assert await store.versions(["1", "2"]) == {"1": 2, "2": None}
    await store.delete("1")
    assert not await store.replace("1", 3, b"back")
    assert (await store.load("1"), await store.deck("1")) == (None, None)


async def test_a_room_lasts_from_its_last_change_and_then_frees_its_place(store, tmp_path):
    store.most_rooms = 2
    await store.add("1", b"Zorblax", b"Zorblax")
    await store.add("2", b"kept", b"")
    with pytest.raises(UnavailableError, match="All 2 rooms"):
        await store.add("3", b"", b"")
    store.lifetime = 0.001
    await store.replace("1", 2, b"Zorblax")
    await asyncio.sleep(0.05)
    assert (await store.load("1"), await store.load("2")) == (None, b"kept")
    await store.sweep()
    assert await store.deck("1") is None
    assert not any(b"Zorblax" in file.read_bytes() for file in tmp_path.iterdir())
    assert await store.add("3", b"", b"")


async def test_players_who_join_at_once_each_get_a_seat_until_it_is_full(workers):
    (host,) = await seated(workers[0], 1)
    joins = (workers[n % 2].join(host.code, "Sam") for n in range(8))
    results = await asyncio.gather(*joins, return_exceptions=True)
    tickets = [each for each in results if not isinstance(each, IllegalMoveError)]
    assert sorted(ticket.seat for ticket in tickets) == [1, 2, 3]
    for ticket in tickets:
        assert (await workers[1].look(Caller(host.code, ticket.token, ""))).seat == ticket.seat


async def test_a_move_sent_to_both_workers_at_once_counts_once(workers):
    players = await seated(workers[0])
    start = await workers[1].start(players[0])
    for turn in range(10):
        sends = (workers[n % 2].move(players[turn % 2], str(turn), END_TURN) for n in range(4))
        assert {room.version for room in await asyncio.gather(*sends)} == {start.version + turn + 1}


async def test_a_worker_takes_moves_in_their_order_of_arrival(workers):
    players = await seated(workers[0], 4)
    await workers[0].start(players[0])
    moves = (workers[0].move(players[turn % 4], str(turn), END_TURN) for turn in range(8))
    assert [room.view.turn for room in await asyncio.gather(*moves)] == [1, 2, 3, 0] * 2


async def test_a_stream_hears_the_other_worker_until_its_seat_or_room_is_gone(workers):
    here, there = workers
    ann, ben = await seated(here)
    async with there.watch(ann) as anns, there.watch(ben) as bens:
        assert (await anext(bens)).stage == "lobby"
        await here.start(ann)
        assert await until(bens, lambda room: room.view) == await here.look(ben)
        await here.remove(ann, 1)
        with pytest.raises(BadTokenError):
            await until(bens, lambda _: False)
        await here.close(ann)
        with pytest.raises(NoRoomError):
            await until(anns, lambda _: False)


async def test_another_worker_moves_a_stopped_workers_bot(place, workers):
    async with (first := Rooms(open_store(place), pace=0.2)).running():
        (ann,) = await seated(first, 1)
        await first.add_bot(ann, None, "easy")
        await first.start(ann)
        assert (await first.move(ann, "1", END_TURN)).view.waiting_for == (1,)
    async with workers[0].watch(ann) as views:
        await until(views, lambda room: 0 in room.view.waiting_for)


async def test_a_quiet_stream_says_so(workers, monkeypatch):
    monkeypatch.setattr(service, "_QUIET_SECONDS", 0.01)
    async with workers[0].watch((await seated(workers[0]))[0]) as views:
        assert [bool(await anext(views)) for _ in range(2)] == [True, False]


async def test_streams_are_limited_for_a_seat_and_for_a_worker(workers, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS_OF_SEAT", 2)
    monkeypatch.setattr(limits, "STREAMS", 3)
    ann, ben = await seated(rooms := workers[0])
    for _ in range(2):  # Closed streams give their places back.
        async with AsyncExitStack() as stack, rooms.watch(ann), rooms.watch(ann):
            with pytest.raises(TooManyError, match="2 screens"):
                await stack.enter_async_context(rooms.watch(ann))
            await stack.enter_async_context(rooms.watch(ben))
            with pytest.raises(UnavailableError, match="Too many players"):
                await stack.enter_async_context(rooms.watch(ben))


async def test_a_room_from_a_later_release_is_refused_and_left_whole(store, workers):
    (ann,) = await seated(workers[0], 1)
    stored = orjson.loads(await store.load(ann.code))
    assert stored["format"] == 1
    await store.replace(ann.code, 2, later := orjson.dumps(stored | {"format": 2}))
    with pytest.raises(UnavailableError, match="Upgrade"):
        await workers[0].join(ann.code, "Ben")
    assert await store.load(ann.code) == later


async def test_when_redis_goes_down_streams_end_and_when_it_is_back_rooms_work(run_redis):
    with ExitStack() as redis:
        url = redis.enter_context(run_redis())
        async with (rooms := Rooms(open_store(url))).running():
            ann, _ = await seated(rooms)
            async with rooms.watch(ann) as views:
                redis.close()
                with pytest.raises(UnavailableError):
                    await until(views, lambda _: False)
            with pytest.raises(UnavailableError, match="can't be reached"):
                await rooms.start(ann)
            redis.enter_context(run_redis(int(url.rpartition(":")[2])))
            ann, _ = await seated(rooms)
            async with rooms.watch(ann) as views, (other := Rooms(open_store(url))).running():
                await other.start(ann)
                await until(views, lambda room: room.view)


@pytest.mark.parametrize("named", ["postgres://me:secret@localhost", "redis://:secret@x:port", "."])
def test_a_store_that_cannot_be_one_is_refused_without_quoting_it(named):
    with pytest.raises(InputError, match="store: Should be a SQLite file") as refused:
        open_store(named)
    assert "secret" not in str(refused.value)


async def test_images_are_replaced_together_and_go_with_their_room(store):
    await store.add("111111", b"room", b"deck")
    await store.keep_images("111111", {"barn": b"\x00old", "shed": b"old"})
    await store.keep_images("111111", {"barn": b"\x00new", "deck": b"new"})
    assert [await store.image("111111", each) for each in ("barn", "shed")] == [b"\x00new", None]
    assert await store.deck("111111") == b"deck"
    await store.delete("111111")
    await store.keep_images("111111", {"shed": b"late"})
    await store.add("111111", b"another room", b"deck")
    assert [await store.image("111111", each) for each in ("barn", "shed")] == [None, None]
