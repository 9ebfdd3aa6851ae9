import pytest

from judge.english.frames import Frame, verb_frames
from judge.english.number import Person, noun_number
from judge.english.verbs import agreeing


@pytest.mark.parametrize(
    ("nouns", "person"),
    [
        ("geese oxen people firemen wumbles pajamas", Person.PLURAL),
        ("goose bus news walrus snizzle homework", Person.SINGULAR),
        ("sheep jellyfish team", Person.EITHER),
    ],
)
def test_number(nouns, person):
    assert {noun_number(noun) for noun in nouns.split()} == {person}


@pytest.mark.parametrize(
    ("singular", "plural"),
    [
        ("is", "are"),
        ("was", "were"),
        ("has", "have"),
        ("doesn't", "don't"),
        ("flies", "fly"),
        ("tap-dances", "tap-dance"),
        ("glorps", "glorp"),
        ("ran", "ran"),
    ],
)
def test_agreeing(singular, plural):
    assert agreeing(singular, Person.PLURAL) == plural
    assert agreeing(plural, Person.SINGULAR) == singular


@pytest.mark.parametrize(
    ("phrase", "expected"),
    [
        ("blast off", {Frame.NOTHING}),
        ("bump into", {Frame.OBJECT}),
        ("fall off", {Frame.NOTHING, Frame.OPTIONAL_OBJECT}),
        ("eat a pizza", {Frame.OBJECT_INSIDE}),
        ("go bananas", {Frame.NOTHING}),
        ("try to devour", {Frame.OBJECT}),
        ("be chasing", {Frame.OBJECT}),
    ],
)
def test_frames(phrase, expected):
    lemma, *rest = phrase.split()
    assert verb_frames(lemma, rest) == expected
