"""The readings of an empty blank: whatever any noun, verb, fragment or connector could be."""

from collections.abc import Iterator

from judge.english import Frame, Person
from judge.plays.readings import Kind, Piece, Reading, describing, nouns, person_of

_HEADS = (Piece.ONE, Piece.MANY)
_FRAGMENTS = [kind for kind in Kind if Kind.INFINITIVE < kind < Kind.AND]
_PLAIN = {Kind.SUBJECT, Kind.OBJECT, Kind.VERB, Kind.PHRASE, Kind.AND}


def _readings() -> Iterator[Reading]:
    yield from nouns(Person.ANY)
    yield Reading(Kind.RECIPIENT)
    yield from nouns(Person.EITHER, wants=Piece.NOUN)
    yield from describing(*_HEADS, Piece.NAME)
    for piece in (*_HEADS, Piece.NAME):
        yield Reading(Kind.OBJECT, offers=piece)
    for piece in _HEADS:
        yield from nouns(person_of(piece), wants=piece)
        yield from nouns(Person.EITHER, wants=piece)
    for kind in (Kind.VERB, Kind.BASE, Kind.PERFECT, Kind.PARTICIPLE, Kind.INFINITIVE):
        yield from (Reading(kind, frame=frame) for frame in Frame)
        yield from (Reading(kind, frame=Frame.OBJECT_INSIDE, wants=piece) for piece in _HEADS)
    for kind in _FRAGMENTS:
        yield from (Reading(kind, wants=piece) for piece in (Piece.NONE, Piece.NOUN, *_HEADS))
    for kind, piece in ((Kind.ADJECTIVE, Piece.ADJECTIVE), (Kind.ADVERB, Piece.ADVERB)):
        yield Reading(kind, offers=piece)
        yield Reading(kind, wants=piece, offers=piece)
    yield Reading(Kind.ASIDE, wants=Piece.DOING)
    for piece in (Piece.NONE, Piece.NOUN, *_HEADS):
        yield Reading(Kind.ASIDE, wants=piece, offers=Piece.DOING)
    # Wherever "so" or "then" fits, another connector or a fragment does.
    yield from map(Reading, (Kind.AND, Kind.OR, Kind.BUT, Kind.THAT, Kind.BECAUSE))


def _cost(reading: Reading) -> int:
    """A blank is shown as the plainest card that fits."""
    unusual = reading.kind not in _PLAIN or reading.wants != Piece.NONE
    return 3 * unusual + (reading.frame != Frame.NOTHING)


WILD_READINGS = {reading: _cost(reading) for reading in _readings()}
