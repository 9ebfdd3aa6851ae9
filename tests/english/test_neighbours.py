import random

import pytest
from rapidfuzz.distance import OSA

from judge.english.neighbours import Neighbours


@pytest.mark.parametrize("edits", range(4))
def test_no_word_within_reach_is_ruled_out(edits):
    chance = random.Random(edits)
    words = ["".join(chance.choices("abcdeAé'", k=chance.randrange(8))) for _ in range(400)]
    neighbours = Neighbours(words)
    for word in words[:40]:
        near = [other for other in words if OSA.distance(word, other) <= edits]
        assert sorted(neighbours.within(edits, word)) == sorted(near)
