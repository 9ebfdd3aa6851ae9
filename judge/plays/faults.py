"""Names what is wrong with a row of cards, most helpful reason first, and how to repair it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from judge.decks import CardType
from judge.english import COMPLETE, Frame, is_word, listed
from judge.plays import automaton
from judge.plays.categories import Category
from judge.plays.classifier import AND, BLANK, ReadCard
from judge.plays.outline import sentence_outline
from judge.plays.repairs import Attempt, Change
from judge.plays.stand_ins import STAND_INS


@dataclass(slots=True)
class Fault:
    """A reason to refuse. `cards` indexes the row."""

    code: str
    message: str
    cards: tuple[int, ...]


def diagnose(attempt: Attempt) -> tuple[list[Fault], list[Change]]:
    """A row's faults, and the smallest changes that repair it."""
    types = [card.type for card in attempt.cards]
    faults = [] if "noun" in types and "verb" in types else [*_missing_types(attempt.cards, types)]
    if "connector" in types:
        faults += dangling(attempt.cards)
    faults += _unfinished(attempt)
    if not faults:
        for find in (
            _agreement,
            _missing_object,
            _missing_place,
            _missing_connector,
            _extra_object,
        ):
            if found := find(attempt):
                return [found[0]], found[1]
        faults = [_word_order(attempt)]
    if faults[0].code == "word_order":
        change = attempt.swap() or attempt.move() or attempt.drop() or attempt.addition(BLANK)
    elif faults[0].code == "dangling_connector":
        change = attempt.move() or attempt.drop() or attempt.addition(BLANK)
    else:
        change = attempt.addition(BLANK) or attempt.drop() or attempt.move()
    change = change or attempt.replacement()
    return faults, [change] if change else attempt.fewest_changes()


def _missing_types(cards: Sequence[ReadCard], types: Sequence[CardType | None]) -> Iterator[Fault]:
    blanks = sum(kind == "blank" and not _is_joined(types, at) for at, kind in enumerate(types))
    missing = [kind for kind in ("noun", "verb") if kind not in types][blanks:]
    if "noun" in missing:
        verbs = tuple(at for at, kind in enumerate(types) if kind == "verb")
        who = f'who "{cards[verbs[0]].text}"' if verbs else "who it is about"
        yield Fault("no_noun", f"Your sentence needs a noun card to say {who}.", verbs)
    if "verb" in missing:
        nouns = tuple(at for at, kind in enumerate(types) if kind == "noun")
        what = f'what "{cards[nouns[0]].text}" did' if nouns else "what happened"
        yield Fault("no_verb", f"Your sentence needs a verb card to say {what}.", nouns)


def _is_joined(types: Sequence[CardType | None], at: int) -> bool:
    """A blank that "and" joins to a noun or a verb is one more of those, not the missing card."""
    sides = (types[at + 1 : at + 3], types[max(at - 2, 0) : at][::-1])
    return any(side in (["connector", "noun"], ["connector", "verb"]) for side in sides)


def dangling(cards: Sequence[ReadCard]) -> Iterator[Fault]:
    for at, card in enumerate(cards):
        if card.type != "connector":
            continue
        if at == 0 and card.text.lower() in listed("and", "or", "but"):
            message = f'"{card.text}" joins two things, so it cannot come first.'
            yield Fault("dangling_connector", message, (at,))
        elif at == len(cards) - 1:
            yield Fault("dangling_connector", f'"{card.text}" needs something after it.', (at,))
        elif cards[at + 1].type == "connector" and "fragment" not in cards[at + 1].types:
            message = (
                f'"{card.text}" and "{cards[at + 1].text}" both join things, and you need only one.'
            )
            yield Fault("dangling_connector", message, (at, at + 1))


def _unfinished(attempt: Attempt) -> list[Fault]:
    cards, faults = attempt.cards, []
    for at, card in enumerate(cards):
        if wanted := card.shape.wanted:
            following = cards[at + 1].shape.readings if at + 1 < len(cards) else ()
            if not any(reading.finishes(slot) for reading, _ in following for slot in wanted):
                message = f'"{card.text}" is not finished yet: {card.text} what?'
                faults.append(Fault("incomplete", message, (at,)))
    if attempt.ahead[-1].states & automaton.dependent_ends():
        message = f'After "{cards[0].text}" and its part, we still need to hear what happened.'
        faults.append(Fault("incomplete", message, tuple(range(len(cards)))))
    return faults


_Found = tuple[Fault, list[Change]] | None


def _agreement(attempt: Attempt) -> _Found:
    changes = attempt.agreeing_verbs()
    if not changes or changes[0].card is None:
        return None
    at, repaired = changes[0].at, list(attempt.shapes)
    for change in changes:
        repaired[change.at] = (change.card or BLANK).shape
    roles = [choice.role for choice in sentence_outline(tuple(repaired)).path]
    last = max(i for i in range(at) if roles[i] == "subject")
    first = last
    for i in range(last - 1, -1, -1):
        if roles[i] not in ("subject", "connector"):
            break
        first = i if roles[i] == "subject" else first
    while roles[last + 1] is None:
        last += 1
    subject = " ".join(card.text for card in attempt.cards[first : last + 1])
    message = f'"{subject}" goes with "{changes[0].card.text}", not "{attempt.cards[at].text}".'
    return Fault("agreement", message, (*range(first, last + 1), *(c.at for c in changes))), changes


def _missing_object(attempt: Attempt) -> _Found:
    for at, card in enumerate(attempt.cards[: attempt.stuck_at + 1]):
        frames = _needs(card.shape) if card.type == "verb" else None
        if not frames or not attempt.fits(BLANK.shape, at + 1, at + 1):
            continue
        if frames == {Frame.BASE}:
            fault = Fault(
                "incomplete", f'"{card.text}" is not finished yet: {card.text} do what?', (at,)
            )
        elif attempt.fits(STAND_INS["noun"], at + 1, at + 1) or Frame.ADJECTIVE in frames:
            message = f'"{card.text}" needs a card after it: {card.text} who, or what?'
            fault = Fault("missing_object", message, (at,))
        else:
            continue
        return fault, [Change("add", at + 1, BLANK)]
    return None


def _missing_place(attempt: Attempt) -> _Found:
    """A verb such as "put" needs a thing and a place, so it may lack both."""
    cards = attempt.cards
    for at in range(max(attempt.stuck_at - 2, 0), min(attempt.stuck_at + 1, len(cards))):
        if at and (frames := _needs(cards[at].shape)) and Frame.OBJECT_AND_PLACE in frames:
            has_object = at + 1 < len(cards) and cards[at + 1].type == "noun"
            if has_object and at + 2 < len(cards):
                continue
            verb = cards[at].text
            code = "incomplete" if has_object else "missing_object"
            fault = Fault(code, f'"{verb}" needs more after it: {verb} what, and where?', (at,))
            return fault, attempt.fewest_changes()
    return None


@lru_cache(maxsize=256)
def _needs(verb: automaton.Shape) -> frozenset[Frame]:
    """What may follow a verb that cannot stand alone. Empty for one that can."""
    frames = frozenset(
        reading.frame for reading, _ in verb.readings if reading.category == Category.VERB
    )
    return frozenset() if frames & COMPLETE else frames


def _missing_connector(attempt: Attempt) -> _Found:
    change = attempt.addition(AND)
    if change is None:
        return None
    left, right = attempt.cards[change.at - 1 : change.at + 1]
    # After "drank the lemonade", one more noun is a card too many rather than a list.
    if left.type == "verb" and right.type == "noun" and change.at in attempt.drops():
        return None
    message = f'"{left.text}" and "{right.text}" need an "and" card to join them.'
    return Fault("missing_connector", message, (change.at - 1, change.at)), [change]


def _extra_object(attempt: Attempt) -> _Found:
    cards = attempt.cards
    for at in attempt.drops():
        verbs = [before for before in range(at) if cards[before].type == "verb"]
        if cards[at].type == "noun" and verbs and cards[at - 1].type != "connector":
            message = f'There is no room for "{cards[at].text}" after "{cards[at - 1].text}".'
            return Fault("extra_object", message, (verbs[-1], at)), [Change("drop", at)]
    return None


def _is_made_up_verb(card: ReadCard) -> bool:
    first = card.text.partition(" ")[0]
    return card.type == "verb" and not first.endswith("ed") and not is_word(first)


def _word_order(attempt: Attempt) -> Fault:
    at = attempt.stuck_at
    card = attempt.cards[at]
    if card.type is None:
        message = f'"{card.text}" does not work as one noun, verb, fragment or connector card.'
    elif attempt.ahead[-1].states:
        message = f'The sentence cannot stop at "{card.text}".'
    elif at == 0:
        message = f'A sentence cannot begin with "{card.text}".'
    elif _is_made_up_verb(card) and attempt.cards[at - 1].type == "noun":
        # Its other form is no word either, so none is offered.
        message = f'"{attempt.cards[at - 1].text}" does not go with "{card.text}".'
        return Fault("agreement", message, (at - 1, at))
    else:
        message = f'"{card.text}" does not fit after "{attempt.cards[at - 1].text}".'
        return Fault("word_order", message, (at - 1, at))
    return Fault("word_order", message, (at,))
