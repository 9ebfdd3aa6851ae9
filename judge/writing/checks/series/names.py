"""Whether two capitalised words are one name or two."""

from judge.english import spelling
from judge.english.lexicon import can_be, is_compound
from judge.writing.checks.series.kinds import kinds, name_kinds
from judge.writing.reading.words import Word

_PARTS_OF_PLACES = ("north", "south", "east", "west", "new", "central")


def is_name(word: Word) -> bool:
    """The first word has its capital anyway."""
    return word.is_name and (bool(word.before) or not can_be(word.lower, "NNS"))


def are_two_names(first: Word, second: Word, final: Word) -> bool:
    if first.is_in("family") and second.is_in("family"):
        return True
    if first.is_in("titles") or first.lower.endswith(".") or first.lower in _PARTS_OF_PLACES:
        return False
    if second.is_in("titles", "first_names") and first.before.is_name and second.after.is_name:
        return final.is_name  # "Harry Potter | Tom Riddle and…"
    if are_strange(first, second, second.after) and second.after.is_name and final.is_name:
        return not final.before.is_name or second.after.after.is_name
    if first.is_in("first_names", "proper_words") and second.is_in("first_names", "proper_words"):
        return True
    if all("animal" in kinds(word) for word in (first, second, final)):
        return True  # as they are called in fables
    if name_kinds(first) and not first.is_in("first_names") and final.is_name:
        begins_name = is_compound(second.lower, second.after.lower)
        if begins_name or name_kinds(first) & name_kinds(second):
            return True  # "Iran | North Korea and China"
    # "Harry Potter and Ron", "Jane Goodall and Tim Berners".
    if first.is_in("first_names") or final.before.is_name or final.after.is_name:
        return False
    is_someone = final.is_name or final.lower in ("i", "me") or final.is_in("family")
    return is_someone and are_strange(first, second)


def are_strange(*names: Word) -> bool:
    return not any(spelling.is_common(word.lower) for word in names)
