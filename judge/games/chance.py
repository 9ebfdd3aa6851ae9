"""Luck that is the same on every machine and in every version of Python.

All of it is one short key. Each use hashes the key into numbers and a new key, so a saved game
holds its own future. Saved games depend on every step here: none of it may change.
"""

from collections.abc import Sequence
from hashlib import shake_256
from typing import TypeVar

Item = TypeVar("Item")

_KEY_BYTES = 16
_NUMBER_BYTES = 8


class Chance:
    """A stream of luck, which `key` resumes."""

    def __init__(self, key: str) -> None:
        self.key = key

    @classmethod
    def seeded(cls, seed: object) -> "Chance":
        return cls(shake_256(str(seed).encode()).hexdigest(_KEY_BYTES))

    def below(self, limit: int) -> int:
        stream = shake_256(self.key.encode()).digest(_KEY_BYTES + _NUMBER_BYTES)
        self.key = stream[:_KEY_BYTES].hex()
        return int.from_bytes(stream[_KEY_BYTES:], "big") % limit

    def one_in(self, times: int) -> bool:
        return self.below(times) == 0

    def choice(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffled(self, items: Sequence[Item]) -> list[Item]:
        mixed = list(items)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed
