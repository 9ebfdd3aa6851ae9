"""A judge for children's language games.

Only the names in `__all__` are public. Each is imported on first use, so `import judge` is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Card",
    "Deck",
    "InputError",
    "JudgeError",
    "LimitError",
    "ModelError",
    "Problem",
    "SentenceHints",
    "SentenceRuling",
    "hint_sentence",
    "load_deck",
    "rule_sentence",
]

_HOMES = {
    "Card": "judge.cards.card",
    "Deck": "judge.cards.deck",
    "InputError": "judge.errors",
    "JudgeError": "judge.errors",
    "LimitError": "judge.errors",
    "ModelError": "judge.errors",
    "Problem": "judge.problems",
    "SentenceHints": "judge.cards.results",
    "SentenceRuling": "judge.cards.results",
    "hint_sentence": "judge.cards.play",
    "load_deck": "judge.cards.shelf",
    "rule_sentence": "judge.cards.play",
}

if TYPE_CHECKING:
    from judge.cards.card import Card
    from judge.cards.deck import Deck
    from judge.cards.play import hint_sentence, rule_sentence
    from judge.cards.results import SentenceHints, SentenceRuling
    from judge.cards.shelf import load_deck
    from judge.errors import InputError, JudgeError, LimitError, ModelError
    from judge.problems import Problem
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'judge' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
