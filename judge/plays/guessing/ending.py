"""What the last word of a fragment still wants."""

from judge.english import is_determiner, is_preposition, listed
from judge.plays.categories import Category, Reading, Slot
from judge.plays.guessing.phrase import CardWords


def ending(phrase: CardWords, category: Category) -> list[Reading]:
    """The reading, with whatever the card's last word still wants."""
    if heads := phrase.wanted_heads():
        return [Reading(category, wants=head) for head in heads]
    words = phrase.words
    last = words[-1]
    whole, open_ended = Reading(category), Reading(category, wants=Slot.NOUN)
    if is_determiner(last):
        return [whole, Reading(category, wants=Slot.ONE), Reading(category, wants=Slot.MANY)]
    if not is_preposition(last) or "and" in words[-2:-1] or phrase.text in listed("adverbs"):
        return [whole]
    if words[-2:] == ("ever", "after") or (category == Category.RELATIVE and len(words) > 3):
        return [whole]
    short = len(words) <= 2
    if last in listed("prepositions") or (short and last in listed("leaning_prepositions")):
        return [open_ended]
    return [whole] if last in listed("slope_particles") and not short else [whole, open_ended]
