"""Makes a sentence deck's cards from its entries."""

import re
from dataclasses import dataclass, field

from judge.decks.card import CARD_TYPES
from judge.decks.deck import ACTION_TEXTS, ALLOWED_WORDS, COPIES, Deck, DeckCard, broken_card_rules
from judge.decks.drafts.draft import Draft
from judge.decks.drafts.values import Values
from judge.decks.fields import FORMAT, Limit, taken_id, validate
from judge.decks.readers import names
from judge.decks.readers.entries import MOST_ROWS, Entry, RawDeck

_ROWS = Limit(MOST_ROWS["sentences"], "rows")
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
        return validate(Deck, {"format": FORMAT, **about, "cards": cards})


def draft_sentences(raw: RawDeck) -> SentenceDraft:
    draft = SentenceDraft(raw)
    _allow_words(draft, raw.about, raw.about.values.get("words") or [])
    ids: dict[str, Entry] = {}
    size = 0
    for number, entry in enumerate(raw.entries, start=1):
        if not draft.is_whole or draft.stops(_ROWS, number, entry):
            break
        values = Values(entry, DeckCard, draft.problems)
        if not entry.path and values.has("words"):
            _allow_words(draft, entry, re.findall(r"[^\s,;]+", str(entry.values["words"])))
            if len(entry.values) == 1:
                continue
        count = values.count()
        size += count
        if draft.stops(COPIES, size, entry):
            break
        card_id = values.text("id") or ""
        if card_id and (first := ids.setdefault(card_id, entry)) is not entry:
            draft.problems.append(entry.broken(taken_id(card_id, first.seen_from(entry))))
        if card := _card(draft, values, card_id, count):
            draft.cards[entry] = card
    return draft


def _card(draft: SentenceDraft, values: Values, card_id: str, count: int) -> DeckCard | None:
    entry = values.entry
    values.check_names()
    text = values.text("text")
    kind = values.choice("type")
    if not values.has("type"):
        advice = f"Give it one of {', '.join(CARD_TYPES)}."
        values.report("unknown_type", "type", "This card has no type.", advice)
    number, needs_object, token = map(values.choice, ("number", "needs_object", "token"))
    action = values.choice("action") if kind in ("action", None) else None
    if kind == "action" and text and not values.has("action"):
        action = names.ACTIONS.get(names.key_of(text))
    if not entry.path and text is not None:
        if kind == "blank" and names.key_of(text) in _NO_WORDS:
            text = ""
        elif action and not text:
            text = ACTION_TEXTS[action]
    if text and not text.strip("_ "):
        text = ""
    for error in broken_card_rules(text, kind, action or values.has("action"), token):
        # An unknown action that was read from the text is a fault of the text.
        draft.problems.append(
            entry.broken(error, "text" if error.code == "unknown_action" else None)
        )
    if text:
        draft.texts[entry] = text
    if not kind or text is None or (not text and kind != "blank"):
        return None
    return DeckCard(card_id, text or None, kind, count, number, needs_object, action, token)


def _allow_words(draft: SentenceDraft, entry: Entry, given: object) -> None:
    values = Values(entry, Deck, draft.problems)
    if not isinstance(given, list | tuple):
        advice = 'Write them as in ["Zorp", "wibbly"].'
        values.report("bad_value", "words", "“words” should be a list.", advice)
    elif not draft.stops(ALLOWED_WORDS, len(draft.words) + len(given), entry):
        for word in given:
            draft.words.update(dict.fromkeys(filter(None, values.checked([word], "words") or ())))
