"""Refuses a play: its problems in the order of the rules, and a suggestion."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter

from judge import limits
from judge.plays.classifier import AND, BLANK, ReadCard
from judge.plays.faults import Fault, diagnose
from judge.plays.repairs import Attempt, Change, apply
from judge.plays.results import PlayProblem, RuledCard, SentenceRuling, Suggestion, ruled_card
from judge.plays.sentence import exclaimed, punctuate
from judge.plays.stand_ins import stands_for

_CHANGES_SPELT_OUT = 2
_is_outside = attrgetter("is_outside")


@dataclass(slots=True)
class Remedy:
    """A row that is a sentence: each card's old index, the cards, and the changes that led to it.

    An empty piece of `advice` stands for changes that are too many to spell out.
    """

    order: Sequence[int | None]
    cards: Sequence[ReadCard]
    advice: Sequence[str]
    sentence: str
    commas: Sequence[int]


def refuse(cards: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling:
    """The ruling on phrase cards that are not valid."""
    faults, remedy = explain_phrases([c for c in cards if not c.is_outside], oxford=oxford)
    return refusal(cards, faults, remedy)


def explain_phrases(row: Sequence[ReadCard], *, oxford: bool) -> tuple[list[Fault], Remedy | None]:
    attempt = Attempt(row)
    faults, changes = ([], []) if attempt.ahead[-1].is_whole else diagnose(attempt)
    if faults and not changes:
        return faults, None
    order, cards = apply(row, changes)
    advice = [_advise(attempt, change) for change in changes]
    sentence, commas = punctuate(cards, oxford=oxford)
    return faults, Remedy(order, cards, advice, sentence, commas)


def refusal(
    cards: Sequence[ReadCard], faults: Sequence[Fault], remedy: Remedy | None
) -> SentenceRuling:
    """The faults and the remedy are of the cards that are not outside the sentence."""
    problems: list[PlayProblem] = []
    if len(cards) <= 1 or any(map(_is_outside, cards)):
        inside = [at for at, card in enumerate(cards) if not card.is_outside]
        problems += _layout_problems(cards)
        faults = [Fault(f.code, f.message, tuple([inside[at] for at in f.cards])) for f in faults]
        remedy = remedy and _among_all(cards, inside, remedy)
    problems += [PlayProblem(fault.code, "error", fault.message, fault.cards) for fault in faults]
    suggestion = _suggest(remedy) if remedy else None
    return SentenceRuling("invalid", None, 0, (), without_roles(cards), tuple(problems), suggestion)


def without_roles(cards: Sequence[ReadCard]) -> tuple[RuledCard, ...]:
    return tuple([ruled_card(card.card.text, None) for card in cards])


def _layout_problems(cards: Sequence[ReadCard]) -> Iterator[PlayProblem]:
    if len(cards) <= 1:
        message = "A sentence needs at least two cards: a noun and a verb."
        yield PlayProblem("too_few_cards", "error", message, tuple(range(len(cards))))
    for at, card in enumerate(cards):
        if card.type == "action":
            message = f'"{card.text}" is an action card, so it cannot go in a sentence.'
            yield PlayProblem("action_card", "error", message, (at,))
    for at, card in enumerate(cards[:-1]):
        if card.type == "exclamation":
            message = f'"{card.text}" can only be the very last card.'
            yield PlayProblem("misplaced_exclamation", "error", message, (at,))


def _among_all(cards: Sequence[ReadCard], inside: list[int], remedy: Remedy) -> Remedy:
    """The remedy for the whole play, which keeps its last exclamation and no other outside card."""
    order, play = [at if at is None else inside[at] for at in remedy.order], [*remedy.cards]
    advice, sentence = list(remedy.advice), remedy.sentence
    exclamations = [at for at, card in enumerate(cards) if card.type == "exclamation"]
    kept = {*inside, *exclamations[-1:]}
    advice += (f'take out "{card.text}"' for at, card in enumerate(cards) if at not in kept)
    for at in exclamations[-1:]:
        order.append(at)
        play.append(cards[at])
        sentence = exclaimed(sentence, cards[at])
        if inside and at < inside[-1]:
            advice.append(f'move "{cards[at].text}" to the end')
    return Remedy(order, play, advice, sentence, remedy.commas)


def _suggest(remedy: Remedy) -> Suggestion | None:
    advice, sentence = remedy.advice, remedy.sentence
    if len(remedy.cards) > limits.CARDS_IN_PLAY:
        return None
    if len(advice) > _CHANGES_SPELT_OUT or "" in advice:
        message = f'Try it this way: "{sentence}"'
    else:
        message = ", and ".join(advice) + "."
        message = message[0].upper() + message[1:]
    cards = tuple([card.card for card in remedy.cards])
    return Suggestion(message, cards, sentence, tuple(remedy.order), tuple(remedy.commas))


def _advise(attempt: Attempt, change: Change) -> str:
    cards = attempt.cards
    kind, at, card = change.kind, change.at, change.card
    if kind == "move":
        return f'move "{cards[at].text}" {_where(cards, change.to)}'
    if card is None:
        return f'take out "{cards[at].text}"'
    if kind == "swap" and card is not BLANK:
        return f'change "{cards[at].text}" to "{card.text}"'
    name = 'an "and" card' if card is AND else _name_blank(attempt, change)
    if kind == "swap":
        return f'swap "{cards[at].text}" for {name}'
    return f"put {name} {_where(cards, at)}"


def _where(cards: Sequence[ReadCard], gap: int) -> str:
    if gap == len(cards):
        return f'after "{cards[-1].text}"' if cards else "down"
    return f'before "{cards[gap].text}"'


def _name_blank(attempt: Attempt, change: Change) -> str:
    """What to call the new card: "a noun card" where a noun alone would repair the play."""
    end = change.at + (change.kind == "swap")
    types = stands_for(attempt.ahead[change.at].states, BLANK.shape, attempt.back[end].states)
    old = attempt.cards[change.at].type if change.kind == "swap" else None
    for kind in types:
        if kind != old:
            return a_card(kind)
    return f"a different {old} card" if types else "a blank card"


def a_card(kind: str | None) -> str:
    """As in "a noun card", "an adverb card"."""
    return f"{'an' if kind in ('adjective', 'adverb') else 'a'} {kind} card"
