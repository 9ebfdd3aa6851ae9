"""Reads a sentence deck's cards from their source."""

import re
from dataclasses import dataclass, field

from judge import limits
from judge.decks.card import Action, CardType
from judge.decks.deck import FORMAT, Deck, DeckCard, read_deck
from judge.decks.readers import names
from judge.decks.readers.draft import Draft, begin, too_many
from judge.decks.readers.fields import Fields
from judge.decks.readers.source import MOST_ROWS, Entry, Source

_CARD_FIELDS = tuple(name for name in names.SENTENCE_COLUMNS if name != "words")
_COPIES = "cards, copies included"
# What people type on a card that is to stay empty.
_NO_WORDS = ("", "blank", "wild", "wildcard", "empty", "n a", "none")


@dataclass
class SentenceDraft(Draft):
    """`texts` holds every card's words, also where its type could not be read."""

    words: dict[str, None] = field(default_factory=dict)
    cards: dict[Entry, DeckCard] = field(default_factory=dict)
    texts: dict[Entry, str] = field(default_factory=dict)

    def deck(self) -> Deck:
        self.refuse_errors()
        cards = [vars(card) for card in self.cards.values()]
        about = {"name": self.name, "title": self.title, "words": list(self.words)}
        return read_deck({"format": FORMAT, **about, "cards": cards})


def draft_sentences(source: Source) -> SentenceDraft:
    draft = SentenceDraft(*begin(source))
    _allow_words(
        draft, Fields(source.about, draft.problems), source.about.values.get("words") or []
    )
    ids: dict[str, Entry] = {}
    size = 0
    for number, entry in enumerate(source.entries):
        if number == MOST_ROWS["sentences"] and draft.is_whole:
            draft.stop(entry, number, "rows")
        if not draft.is_whole:
            break
        fields = Fields(entry, draft.problems)
        if not entry.path and fields.has("words"):
            _allow_words(draft, fields, re.findall(r"[^\s,;]+", str(entry.values["words"])))
            if len(entry.values) == 1:
                continue
        count = fields.count()
        if count > limits.CARDS_IN_DECK:
            draft.problems.append(too_many(entry, limits.CARDS_IN_DECK, _COPIES))
            count = 1  # A slip in one count does not hide the rows below it.
        if size + count > limits.CARDS_IN_DECK:
            draft.stop(entry, limits.CARDS_IN_DECK, _COPIES)
            break
        size += count
        card_id = fields.text("id") or ""
        if card_id and (first := ids.setdefault(card_id, entry)) is not entry:
            message = f"The id “{card_id}” is already taken by {first.seen_from(entry)}."
            fields.report("duplicate_id", "id", message, "Change it, or leave it empty.")
        if card := _card(draft, fields, card_id, count):
            draft.cards[entry] = card
    return draft


def _card(draft: SentenceDraft, fields: Fields, card_id: str, count: int) -> DeckCard | None:
    fields.check_names(_CARD_FIELDS)
    text = fields.text("text")
    kind = fields.choice("type", names.TYPES, "unknown_type")
    if not fields.has("type"):
        advice = f"Give it one of {', '.join(dict.fromkeys(names.TYPES.values()))}."
        fields.report("unknown_type", "type", "This card has no type.", advice)
    number = fields.choice("number", names.NUMBERS, "bad_value")
    needs_object = fields.choice("needs_object", names.FLAGS, "bad_value")
    action = _action(fields, kind, text)
    token = fields.choice("token", names.TOKEN_NAMES, "bad_value")
    if token and kind and kind != "exclamation" and action != "treasure_hunt":
        message = "Only an exclamation or a Treasure Hunt has a token."
        fields.report("bad_value", "token", message, "Leave it empty.")
    if text is None:
        return None
    if not fields.entry.path:
        if kind == "blank" and names.key_of(text) in _NO_WORDS:
            text = ""
        elif action and not text:
            text = names.ACTION_TEXTS[action]
    if not text.strip("_ "):
        text = ""
    if text:
        draft.texts[fields.entry] = text
    elif kind != "blank":
        advice = "Write its words, or make it a blank."
        fields.report("no_text", "text", f"This {kind or 'card'} has no text.", advice)
        return None
    return kind and DeckCard(
        card_id, text or None, kind, count, number, needs_object, action, token
    )


def _action(fields: Fields, kind: CardType | None, text: str | None) -> Action | None:
    if fields.has("action"):
        if kind not in ("action", None):
            message = f"Only an action card has an action, and this is of the type {kind}."
            fields.report("bad_value", "action", message, "Leave it empty, or change the type.")
            return None
        return fields.choice("action", names.ACTIONS, "unknown_action")
    if kind != "action" or not text:
        return None
    action = names.ACTIONS.get(names.key_of(text))
    if action is None:
        known = ", ".join(names.ACTION_TEXTS.values())
        advice = f"Write one of {known}, or name one of them under “action”."
        fields.report("unknown_action", "text", f"“{text}” is no known action.", advice)
    return action


def _allow_words(draft: SentenceDraft, fields: Fields, given: object) -> None:
    if not isinstance(given, list | tuple):
        advice = 'Write them as in ["Zorp", "wibbly"].'
        fields.report("bad_value", "words", "“words” should be a list.", advice)
        return
    if len(draft.words) + len(given) > limits.CARDS_IN_DECK:
        draft.stop(fields.entry, limits.CARDS_IN_DECK, "allowed words")
        return
    cleaned = (fields.cleaned(word, "words", limits.WORD_CHARACTERS) for word in given)
    draft.words.update(dict.fromkeys(filter(None, cleaned)))
