"""How often one address may do a thing. Addresses stay in a worker's memory, and are not stored."""

import time
from collections import Counter
from math import ceil

from judge.rooms.errors import TooManyError


class Allowance:
    """At most `most` times in a period of `seconds`. Then all counts are forgotten."""

    def __init__(self, most: int, seconds: int, refusal: str) -> None:
        self._most, self._seconds, self._refusal = most, seconds, refusal
        self._used: Counter[str] = Counter()
        self._ends = 0.0

    def spend(self, address: str) -> None:
        now = time.monotonic()
        if now >= self._ends:
            self._used, self._ends = Counter(), now + self._seconds
        if self._used[address] >= self._most:
            raise TooManyError(self._refusal, ceil(self._ends - now))
        self._used[address] += 1

    def check(self, address: str) -> None:
        self.spend(address)
        self._used[address] -= 1
