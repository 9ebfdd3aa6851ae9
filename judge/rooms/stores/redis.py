"""Rooms in Redis, which replicas on several machines share.

A room is a hash that Redis itself deletes when it runs out. A sorted set lists the rooms by that
time, so that they can be counted. Each change is published, for the other replicas' streams.
"""

import time
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from redis import RedisError
from redis.asyncio import BlockingConnectionPool, Redis

from judge.rooms.stores.base import RECHECK_SECONDS, Store, Versions

_ROOM = "judge:room:"
_IMAGE = "image:"
_INDEX = "judge:rooms"
_CHANNEL = "judge:changes"
_TIMEOUT_SECONDS = 3
_FULL = -1

# A script runs whole, with nothing in between. KEYS: room, index. ARGV: as in `_save`.
_SAVE = f"""
local code, version, now, lifetime = ARGV[1], tonumber(ARGV[2]), ARGV[3], ARGV[4]
if tonumber(redis.call('HGET', KEYS[1], 'version') or 0) ~= version - 1 then return 0 end
if version == 1 then
    redis.call('ZREMRANGEBYSCORE', KEYS[2], '-inf', now)
    if redis.call('ZCARD', KEYS[2]) >= tonumber(ARGV[5]) then return {_FULL} end
    redis.call('HSET', KEYS[1], 'deck', ARGV[7])
end
redis.call('HSET', KEYS[1], 'version', ARGV[2], 'room', ARGV[6])
redis.call('PEXPIRE', KEYS[1], lifetime)
redis.call('ZADD', KEYS[2], now + lifetime, code)
redis.call('PUBLISH', '{_CHANNEL}', code .. ' ' .. ARGV[2])
return 1
"""
# KEYS: room. ARGV: a field and an image, for each image.
_KEEP_IMAGES = f"""
if redis.call('EXISTS', KEYS[1]) == 0 then return end
for _, field in ipairs(redis.call('HKEYS', KEYS[1])) do
    if field:find('^{_IMAGE}') then redis.call('HDEL', KEYS[1], field) end
end
for at = 1, #ARGV, 2 do redis.call('HSET', KEYS[1], ARGV[at], ARGV[at + 1]) end
"""


class RedisStore(Store):
    def __init__(self, url: str, **limits: Any) -> None:
        super().__init__(**limits)
        # A pool's connections do not retry, which is right: a lost answer may have been a save.
        pool = BlockingConnectionPool.from_url(
            url,
            timeout=_TIMEOUT_SECONDS,
            socket_timeout=_TIMEOUT_SECONDS,
            socket_connect_timeout=_TIMEOUT_SECONDS,
        )
        self._redis: Any = Redis.from_pool(pool)
        self._script = self._redis.register_script(_SAVE)

    async def add(self, code: str, room: bytes, deck: bytes) -> bool:
        return await self._save(code, 1, room, deck)

    async def replace(self, code: str, version: int, room: bytes) -> bool:
        return await self._save(code, version, room, b"")

    async def load(self, code: str) -> bytes | None:
        return await self._field(code, "room")

    async def deck(self, code: str) -> bytes | None:
        return await self._field(code, "deck")

    async def keep_images(self, code: str, images: Mapping[str, bytes]) -> None:
        fields = [part for picture, image in images.items() for part in (_IMAGE + picture, image)]
        with self._reaching():
            await self._redis.eval(_KEEP_IMAGES, 1, _ROOM + code, *fields)

    async def image(self, code: str, picture: str) -> bytes | None:
        return await self._field(code, _IMAGE + picture)

    async def versions(self, codes: Sequence[str]) -> Versions:
        batch = self._redis.pipeline(transaction=False)
        for code in codes:
            batch.hget(_ROOM + code, "version")
        with self._reaching():
            found = await batch.execute()
        return {code: each and int(each) for code, each in zip(codes, found, strict=True)}

    async def delete(self, code: str) -> None:
        batch = self._redis.pipeline().delete(_ROOM + code).zrem(_INDEX, code)
        with self._reaching():
            await batch.publish(_CHANNEL, code).execute()

    async def sweep(self) -> None:
        with self._reaching():
            await self._redis.zremrangebyscore(_INDEX, "-inf", time.time() * 1000)

    async def close(self) -> None:
        await self._redis.aclose()

    async def _news(self) -> AsyncGenerator[Versions]:
        with self._reaching():
            async with self._redis.pubsub() as listener:
                await listener.subscribe(_CHANNEL)
                recheck = time.monotonic() + RECHECK_SECONDS
                while True:
                    heard = await listener.get_message(timeout=RECHECK_SECONDS)
                    if heard and heard["type"] == "message":
                        code, _, version = heard["data"].decode().partition(" ")
                        yield {code: int(version) if version else None}
                        if time.monotonic() < recheck:
                            continue
                    recheck = time.monotonic() + RECHECK_SECONDS
                    yield {}

    async def _save(self, code: str, version: int, room: bytes, deck: bytes) -> bool:
        times = (int(time.time() * 1000), int(self.lifetime * 1000))
        with self._reaching():
            saved = await self._script(
                [_ROOM + code, _INDEX], [code, version, *times, self.most_rooms, room, deck]
            )
        if saved == _FULL:
            raise self._full()
        return bool(saved)

    async def _field(self, code: str, name: str) -> bytes | None:
        with self._reaching():
            value: bytes | None = await self._redis.hget(_ROOM + code, name)
        return value

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except (RedisError, OSError) as error:
            raise self._down(error) from None
