"""Refuses a play: its problems in the order of the rules, and a suggestion."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from judge import limits
from judge.plays.classifier import AND, BLANK, ReadCard
from judge.plays.faults import Fault, diagnose
from judge.plays.repairs import Attempt, Change, apply
from judge.plays.results import PlayProblem, SentenceRuling, Suggestion, ruled_card
from judge.plays.sentence import exclaimed, punctuate
from judge.plays.stand_ins import stands_for

_CHANGES_SPELT_OUT = 2


class Remedy(NamedTuple):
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
    inside = [at for at, card in enumerate(cards) if card.type not in ("action", "exclamation")]
    return refusal(cards, inside, *explain_phrases([cards[at] for at in inside], oxford=oxford))


def explain_phrases(row: Sequence[ReadCard], *, oxford: bool) -> tuple[list[Fault], Remedy | None]:
    attempt = Attempt(row)
    faults, changes = ([], []) if attempt.is_sentence else diagnose(attempt)
    if faults and not changes:
        return faults, None
    order, cards = apply(row, changes)
    advice = [_advise(attempt, change) for change in changes]
    return faults, Remedy(order, cards, advice, *punctuate(cards, oxford=oxford))


def refusal(
    cards: Sequence[ReadCard], inside: list[int], faults: Sequence[Fault], remedy: Remedy | None
) -> SentenceRuling:
    """The faults and the remedy are of the cards that are `inside` the sentence."""
    problems = [] if 1 < len(cards) == len(inside) else [*_layout_problems(cards)]
    for code, message, at_fault in faults:
        places = tuple(map(inside.__getitem__, at_fault))
        problems.append(PlayProblem(code, "error", message, places))
    suggestion = _suggest(cards, inside, remedy) if remedy else None
    ruled = tuple([ruled_card(card.card.text, None) for card in cards])
    return SentenceRuling("invalid", None, 0, (), ruled, tuple(problems), suggestion)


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


def _suggest(cards: Sequence[ReadCard], inside: list[int], remedy: Remedy) -> Suggestion | None:
    order, play = [*remedy.order], [*remedy.cards]
    advice, sentence = list(remedy.advice), remedy.sentence
    if len(inside) < len(cards):
        order = [at if at is None else inside[at] for at in order]
        exclamations = [at for at, card in enumerate(cards) if card.type == "exclamation"]
        kept = {*inside, *exclamations[-1:]}
        advice += (f'take out "{card.text}"' for at, card in enumerate(cards) if at not in kept)
        for at in exclamations[-1:]:
            order.append(at)
            play.append(cards[at])
            sentence = exclaimed(sentence, cards[at])
            if inside and at < inside[-1]:
                advice.append(f'move "{cards[at].text}" to the end')
    if len(play) > limits.CARDS_IN_PLAY:
        return None
    if len(advice) > _CHANGES_SPELT_OUT or "" in advice:
        message = f'Try it this way: "{sentence}"'
    else:
        message = ", and ".join(advice) + "."
    mended = tuple([card.card for card in play])
    return Suggestion(
        message[0].upper() + message[1:], mended, sentence, tuple(order), tuple(remedy.commas)
    )


def _advise(attempt: Attempt, change: Change) -> str:
    cards = attempt.cards
    kind, at, card, to = change
    if kind == "move":
        return f'move "{cards[at].text}" {_where(cards, to)}'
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
    types = stands_for(attempt.reached[change.at], BLANK.shape, attempt.finishing[end])
    old = attempt.cards[change.at].type if change.kind == "swap" else None
    name = next((kind for kind in types if kind != old), None)
    return a_card(name) if name else f"a different {old} card" if types else "a blank card"


def a_card(kind: str | None) -> str:
    """As in "a noun card", "an adverb card"."""
    return f"{'an' if kind in ('adjective', 'adverb') else 'a'} {kind} card"
