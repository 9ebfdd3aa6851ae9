"""Reads the objects of a deck file, or of its data, as a deck's entries."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import get_args

from judge.decks.deck import COPIES
from judge.decks.fields import Game, Limit, RuleError, check_format
from judge.decks.picture_deck import PICTURE_WORDS, PICTURES, WORDS, word_object
from judge.decks.readers.entries import DeckProblem, Entry, RawDeck
from judge.decks.readers.spans import JsonPlaces
from judge.errors import InputError
from judge.text import check_choice, quoted


def read_json(text: str, name: str) -> RawDeck:
    try:
        return read_data(json.loads(text), name, text)
    except json.JSONDecodeError as error:
        why = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
    except RecursionError:
        why = "It is nested too deeply"
    except InputError:
        raise
    except ValueError:
        why = "It holds a number that is too long"
    raise InputError(f"Should be JSON. {why}.", "file")


def read_data(data: object, name: str, text: str = "") -> RawDeck:
    """Entries have lines if the data comes with the `text` that it was read from."""
    if not isinstance(data, Mapping):
        raise InputError('A deck should be an object, as in {"format": 1, "cards": [...]}.')
    guessed = "syllables" if "pictures" in data and "cards" not in data else "sentences"
    game = check_choice(data.get("game") or guessed, "game", get_args(Game))
    reader = _Reader(text)
    about = Entry(data, reader.places.line(""))
    try:
        check_format(data.get("format"))
    except RuleError as error:
        reader.problems.append(about.broken(error))
    if game == "sentences":
        entries = reader.entries(about, "cards", COPIES)
    else:
        entries = tuple(
            replace(picture, parts=reader.entries(picture, "words", PICTURE_WORDS))
            for picture in reader.entries(about, "pictures", PICTURES)
        )
    return RawDeck(game, name, about, entries, tuple(reader.problems))


class _Reader:
    def __init__(self, text: str) -> None:
        self.places = JsonPlaces(text)
        self.problems: list[DeckProblem] = []
        self.items_read = 0

    def entries(self, owner: Entry, key: str, limit: Limit) -> tuple[Entry, ...]:
        """The objects in one of the owner's lists."""
        items = owner.values.get(key)
        if items is None:
            return ()
        if not isinstance(items, list | tuple):
            message = f"“{key}” should be a list, not {quoted(items)}."
            advice = "Put its items between [ and ]."
            self.problems.append(owner.problem("bad_value", "error", message, advice, column=key))
            return ()
        # One card too many is kept, so that the deck's own check can say so.
        items = items[: limit.most + 1]
        self.items_read += len(items)
        WORDS.check(self.items_read - PICTURES.most, "pictures")
        found = []
        for index, item in enumerate(items):
            path = f"{owner.path}.{key}[{index}]".lstrip(".")
            values = word_object(item) if key == "words" else item
            entry = Entry(line=self.places.line(path), path=path)
            if isinstance(values, Mapping):
                found.append(replace(entry, values=values))
            else:
                message = f"Each of the {key} should be an object, not {quoted(item)}."
                advice = "Put its fields between { and }."
                self.problems.append(entry.problem("bad_value", "error", message, advice))
        return tuple(found)
