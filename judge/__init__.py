"""A judge for children's language games.

Only the names in `__all__` are public. Each is imported on first use, so `import judge` is quick.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Card",
    "Checks",
    "Deck",
    "DeckReport",
    "FileChecks",
    "GameStep",
    "IllegalMoveError",
    "InputError",
    "JudgeError",
    "LimitError",
    "ModelError",
    "Picture",
    "PictureDeck",
    "Problem",
    "SentenceHints",
    "SentenceRuling",
    "SentenceView",
    "SyllableCounts",
    "SyllableView",
    "WordHints",
    "WordRuling",
    "bot_move",
    "check_deck",
    "check_file",
    "check_sentences",
    "check_text",
    "count_syllables",
    "deck_picture",
    "describe_picture",
    "draw_picture",
    "hint_sentence",
    "hint_word",
    "list_pictures",
    "load_deck",
    "load_picture_deck",
    "make_move",
    "rule_sentence",
    "rule_word",
    "start_game",
    "view_game",
    "write_report",
]

_HOMES = {
    "Card": "judge.cards.card",
    "Checks": "judge.writing.results",
    "Deck": "judge.cards.deck",
    "DeckReport": "judge.decks.results",
    "FileChecks": "judge.writing.classfiles.results",
    "GameStep": "judge.games.referee",
    "IllegalMoveError": "judge.errors",
    "InputError": "judge.errors",
    "JudgeError": "judge.errors",
    "LimitError": "judge.errors",
    "ModelError": "judge.errors",
    "Picture": "judge.pictures.picture",
    "PictureDeck": "judge.cards.picture_deck",
    "Problem": "judge.problems",
    "SentenceHints": "judge.cards.results",
    "SentenceRuling": "judge.cards.results",
    "SentenceView": "judge.games.sentences.view",
    "SyllableCounts": "judge.syllables.results",
    "SyllableView": "judge.games.syllables.view",
    "WordHints": "judge.pictures.hints",
    "WordRuling": "judge.pictures.ruling",
    "bot_move": "judge.games.referee",
    "check_deck": "judge.decks.checking",
    "check_file": "judge.writing.classfiles.checking",
    "check_sentences": "judge.writing.checking",
    "check_text": "judge.writing.checking",
    "count_syllables": "judge.syllables.counting",
    "deck_picture": "judge.decks.lookup",
    "describe_picture": "judge.pictures.description",
    "draw_picture": "judge.pictures.drawing",
    "hint_sentence": "judge.cards.play",
    "hint_word": "judge.pictures.hints",
    "list_pictures": "judge.pictures.listing",
    "load_deck": "judge.cards.shelf",
    "load_picture_deck": "judge.cards.shelf",
    "make_move": "judge.games.referee",
    "rule_sentence": "judge.cards.play",
    "rule_word": "judge.pictures.ruling",
    "start_game": "judge.games.referee",
    "view_game": "judge.games.referee",
    "write_report": "judge.writing.reports",
}

if TYPE_CHECKING:
    from judge.cards.card import Card
    from judge.cards.deck import Deck
    from judge.cards.picture_deck import PictureDeck
    from judge.cards.play import hint_sentence, rule_sentence
    from judge.cards.results import SentenceHints, SentenceRuling
    from judge.cards.shelf import load_deck, load_picture_deck
    from judge.decks.checking import check_deck
    from judge.decks.lookup import deck_picture
    from judge.decks.results import DeckReport
    from judge.errors import IllegalMoveError, InputError, JudgeError, LimitError, ModelError
    from judge.games.referee import GameStep, bot_move, make_move, start_game, view_game
    from judge.games.sentences.view import SentenceView
    from judge.games.syllables.view import SyllableView
    from judge.pictures.description import describe_picture
    from judge.pictures.drawing import draw_picture
    from judge.pictures.hints import WordHints, hint_word
    from judge.pictures.listing import list_pictures
    from judge.pictures.picture import Picture
    from judge.pictures.ruling import WordRuling, rule_word
    from judge.problems import Problem
    from judge.syllables.counting import count_syllables
    from judge.syllables.results import SyllableCounts
    from judge.writing.checking import check_sentences, check_text
    from judge.writing.classfiles.checking import check_file
    from judge.writing.classfiles.results import FileChecks
    from judge.writing.reports import write_report
    from judge.writing.results import Checks
else:
    # Hidden from type checkers, which would otherwise accept any misspelt name.
    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'judge' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(_HOMES[name]), name)
        return value

    def __dir__() -> list[str]:
        return __all__
