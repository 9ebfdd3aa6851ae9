"""The names that people give to a deck's columns and values."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from judge.decks.card import Action, CardType
from judge.decks.deck import ACTION_TEXTS, TOKENS
from judge.english import is_word
from judge.files import heading_key
from judge.languages import LANGUAGES, language_names

Value = TypeVar("Value")

SENTENCE_COLUMNS = {
    "text": ("card", "card text", "phrase", "wording"),
    "type": ("card type", "kind", "colour", "color", "category", "part of speech"),
    "count": ("copies", "quantity", "qty", "how many", "amount", "number of copies"),
    "id": ("card id",),
    "number": (),
    "needs_object": ("needsobject", "needs an object"),
    "action": (),
    "token": (),
    "words": ("word", "allowed words"),
}
PICTURE_COLUMNS = {
    "picture": ("picture id", "card", "scene"),
    "word": ("words",),
    "area": (),
    "language": ("lang",),
    "split": (),
    "image": ("image file",),
}


def _by_name(names: Mapping[Value, Iterable[str]]) -> dict[str, Value]:
    return {
        heading_key(name): value
        for value, others in names.items()
        for name in (str(value), *others)
    }


TYPES: dict[str, CardType] = _by_name(
    {
        "noun": ("nouns", "blue"),
        "verb": ("verbs", "yellow"),
        "fragment": ("fragments", "green"),
        "connector": ("connectors", "pink", "and", "conjunction", "connective"),
        "blank": ("blanks", "purple", "wild"),
        "exclamation": ("exclamations",),
        "action": ("actions",),
    }
)
ACTIONS: dict[str, Action] = _by_name(
    {
        action: (text.replace("2", "two").replace("3", "three"), text.replace(" ", ""))
        for action, text in ACTION_TEXTS.items()
    }
)
# For each field that holds a choice: its values by their names, and the code of an unknown one.
CHOICES: dict[str, tuple[Mapping[str, object], str]] = {
    "type": (TYPES, "unknown_type"),
    "action": (ACTIONS, "unknown_action"),
    "language": (_by_name({code: language_names(code) for code in LANGUAGES}), "unknown_language"),
    "number": (_by_name({"singular": ("sg",), "plural": ("pl",)}), "bad_value"),
    "needs_object": (
        _by_name({True: ("yes", "y", "1", "x"), False: ("no", "n", "0")}),
        "bad_value",
    ),
    "token": (_by_name(dict.fromkeys(TOKENS, ())), "bad_value"),
}


def key_of(value: str) -> str:
    """A value without its case and punctuation, and without "card" after it."""
    return heading_key(value[:200]).removesuffix(" card").removesuffix(" cards")


def mistyped(key: str, names: Iterable[str]) -> str | None:
    """The one name that is a single slip away. A real word is no slip: "black" is not "blank"."""
    near = [name for name in names if len(name) > 3 and _one_slip(key, name)]
    return near[0] if len(near) == 1 and key[-1:].isalpha() and not is_word(key) else None


def _one_slip(typed: str, name: str) -> bool:
    pairs = enumerate(zip(typed, name, strict=False))
    at = next((at for at, (one, other) in pairs if one != other), min(len(typed), len(name)))
    one, other = typed[at:], name[at:]
    swapped = one[1::-1] + one[2:]
    return one != other and (other in (one[1:], swapped) or other[1:] in (one, one[1:]))
