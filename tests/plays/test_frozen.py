import inspect
import pickle
from dataclasses import FrozenInstanceError, dataclass, replace

import pytest

from judge.plays.frozen import quick_to_make


@dataclass(frozen=True)
class Usual:
    word: str
    points: int = 1


@quick_to_make
@dataclass(frozen=True)
class Quick:
    word: str
    points: int = 1


def test_it_takes_the_arguments_of_the_usual_dataclass():
    assert inspect.signature(Quick) == inspect.signature(Usual)
    assert vars(Quick("cat")) == vars(Usual("cat"))
    assert vars(Quick(points=2, word="cat")) == vars(Usual("cat", 2))
    with pytest.raises(TypeError, match="word"):
        Quick()


def test_it_is_still_a_frozen_value():
    made = Quick("cat")
    assert {made, pickle.loads(pickle.dumps(made)), replace(Quick("dog"), word="cat")} == {made}
    with pytest.raises(FrozenInstanceError):
        made.points = 2
