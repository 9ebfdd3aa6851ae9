"""What the last word of a fragment still wants."""

from judge.english import is_determiner, is_preposition, listed
from judge.plays.reading.phrase import Phrase
from judge.plays.readings import Kind, Piece, Reading


def ending(phrase: Phrase, kind: Kind) -> list[Reading]:
    """The reading, with whatever the card's last word still wants."""
    if heads := phrase.wanted_heads():
        return [Reading(kind, wants=head) for head in heads]
    words = phrase.words
    last = words[-1]
    whole, open_ended = Reading(kind), Reading(kind, wants=Piece.NOUN)
    if is_determiner(last):
        return [whole, Reading(kind, wants=Piece.ONE), Reading(kind, wants=Piece.MANY)]
    if not is_preposition(last) or "and" in words[-2:-1] or phrase.text in listed("adverbs"):
        return [whole]
    if words[-2:] == ("ever", "after") or (kind == Kind.RELATIVE and len(words) > 3):
        return [whole]
    short = len(words) <= 2
    if last in listed("prepositions") or (short and last in listed("leaning_prepositions")):
        return [open_ended]
    return [whole] if last in listed("slope_particles") and not short else [whole, open_ended]
