"""The names that people give to a deck's columns and values."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from rapidfuzz.distance import OSA

from judge.decks.card import CARD_TYPES, Action, CardType
from judge.decks.deck import ACTION_TEXTS, TOKENS, TYPE_ANSWERING
from judge.decks.fields import Game
from judge.english import is_word
from judge.files import heading_key
from judge.languages import LANGUAGES, language_names

Value = TypeVar("Value")

COLUMNS: dict[Game, dict[str, tuple[str, ...]]] = {
    "sentences": {
        "text": ("card", "card text", "phrase", "wording"),
        "type": ("card type", "kind", "colour", "color", "category", "part of speech"),
        "count": ("copies", "quantity", "qty", "how many", "amount", "number of copies"),
        "id": ("card id",),
        "number": (),
        "needs_object": ("needsobject", "needs an object"),
        "action": (),
        "token": (),
        "words": ("word", "allowed words"),
    },
    "syllables": {
        "picture": ("picture id", "card", "scene"),
        "word": ("words",),
        "area": (),
        "language": ("lang",),
        "split": (),
        "image": ("image file",),
    },
}


def _by_name(names: Mapping[Value, Iterable[str]]) -> dict[str, Value]:
    return {
        heading_key(name): value
        for value, others in names.items()
        for name in (str(value), *others)
    }


_OTHER_TYPE_NAMES = {
    "noun": ("blue",),
    "verb": ("yellow",),
    "fragment": ("green",),
    "connector": ("pink", "and", "conjunction", "connective"),
    "blank": ("purple", "wild"),
    "determiner": ("article",),
    "adjective": ("describing word",),
    "word": ("sight word", "tricky word"),
}
TYPES: dict[str, CardType] = _by_name(
    {kind: (f"{kind}s", *_OTHER_TYPE_NAMES.get(kind, ())) for kind in CARD_TYPES}
) | {**TYPE_ANSWERING, "what doing": "verb"}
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
    near = [name for name in names if len(name) > 3 and OSA.distance(key, name) == 1]
    return near[0] if len(near) == 1 and key[-1:].isalpha() and not is_word(key) else None
