"""Faults in how a sentence deck's cards stand together, and in what fits on one."""

from collections.abc import Iterator, Mapping

from judge.decks import TOKENS, DeckCard, DeckProblem, Entry

Cards = Mapping[Entry, DeckCard]

# What a printed card holds in letters that a young reader can follow.
_FITS = 60
_LONGEST_WORD = 24
# Everyone lists "and" and "Take 2" once for each copy.
_MADE_TO_REPEAT = ("connector", "blank", "action", "determiner", "pronoun", "preposition", "word")


def check_structure(cards: Cards) -> Iterator[DeckProblem]:
    yield from _duplicates(cards)
    yield from _exclamations(cards)
    for entry, card in cards.items():
        if card.text:
            yield from _text(entry, card, card.text)


def same_words(text: str) -> str:
    """Equal for texts that differ only in case, spaces, apostrophes or a last full stop."""
    return "".join(text.casefold().replace("’", "'").split()).rstrip(".!")


def _duplicates(cards: Cards) -> Iterator[DeckProblem]:
    seen: dict[object, Entry] = {}
    for entry, card in cards.items():
        key = same_words(card.text or ""), card.type, card.number, card.needs_object, card.action
        first = seen.setdefault(key, entry)
        is_exact = cards[first].text == card.text
        if first is entry or (is_exact and card.type in _MADE_TO_REPEAT):
            continue
        how = "repeats" if is_exact else f"is almost the same as “{cards[first].text}” on"
        message = f"“{card.text}” {how} {first.seen_from(entry)}."
        advice = "Remove one of them. For more copies, raise the other's count."
        yield entry.problem("duplicate", "warning", message, advice, column="text")


def _exclamations(cards: Cards) -> Iterator[DeckProblem]:
    exclamations = {entry: card for entry, card in cards.items() if card.type == "exclamation"}
    total = sum(card.count for card in exclamations.values())
    owners: dict[str, Entry] = {}
    so_far = 0
    for entry, card in exclamations.items():
        so_far += card.count
        if so_far > len(TOKENS):
            message = f"The deck has {total} exclamations, but only {len(TOKENS)} tokens."
            advice = f"Keep {len(TOKENS)}, so that each has a token of its own."
            yield entry.problem("too_many_exclamations", "warning", message, advice)
        elif card.token and (first := owners.setdefault(card.token, entry)) is not entry:
            message = f"The {card.token} token already belongs to {first.seen_from(entry)}."
            advice = "Name another, or leave it empty to be given a free one."
            yield entry.problem("shared_token", "warning", message, advice, column="token")


def _text(entry: Entry, card: DeckCard, text: str) -> Iterator[DeckProblem]:
    longest = max(text.replace("-", "- ").split(), key=len)
    if len(text) > _FITS:
        message = f"“{text[:24]}…” has {len(text)} characters, too many to read on a card."
        advice = f"Shorten it to {_FITS}."
        yield entry.problem("long_text", "warning", message, advice, column="text")
    elif len(longest) > _LONGEST_WORD:
        message = f"“{longest}” is too long for one line of a card."
        advice = "Shorten it, or put in a hyphen."
        yield entry.problem("long_text", "warning", message, advice, column="text")
    if card.type == "blank":
        message = f"This blank already says “{text}”, so it is not wild."
        advice = "Leave its text empty, or change its type."
        yield entry.problem("blank_with_text", "warning", message, advice, column="text")
