"""Rulings and hints for the sentence game."""

from dataclasses import dataclass
from functools import partial

from fastapi import Request, Response
from pydantic import Field

from api.batches import Batch, answer_batch, each_ruled
from api.cards import Cards, DeckField, Manners, requested_deck, shelf_of
from api.errors import ProblemDetails
from api.heavy import errands
from api.metrics import measured
from api.routing import Body, example, job_router
from api.work import briefly_off_loop, give_way, off_loop
from judge import limits, plays
from judge.decks import Shelf, find_deck
from judge.plays import SentenceHints, SentenceRuling, check_cards, quick_ruling, rule

router = job_router("sentence")

# Mending a longer play can take tens of milliseconds.
_QUICK_CARDS = 16
# More than a player usually holds. The search among more cards is heavy work.
_LARGEST_HAND = 24

_CASTLE = {"text": "at a castle", "type": "fragment"}
_BLASTED = {"text": "blasted off", "type": "verb"}


class PlayRequest(Body):
    cards: Cards
    deck: DeckField = None
    oxford_comma: bool = True
    explain: bool = Field(default=False, description="Add spaCy's parse of the sentence.")
    manners: Manners = False


class PlayBatch(Body):
    plays: Batch[PlayRequest]


@dataclass(frozen=True)
class BatchedSentence:
    """A play's ruling, or else the error that its request would have got alone."""

    ruling: SentenceRuling | None
    error: ProblemDetails | None


@dataclass(frozen=True)
class SentenceRulings:
    results: tuple[BatchedSentence, ...]


class HandRequest(Body):
    cards: Cards
    deck: DeckField = None
    limit: int = Field(default=3, ge=1, le=limits.HINTS)
    oxford_comma: bool = True


@router.post(
    "/v1/rulings/sentence",
    openapi_extra=example(body={"cards": [_CASTLE, {"type": "blank"}, _BLASTED]}),
)
async def rule_sentence(body: PlayRequest, request: Request) -> SentenceRuling:
    """Rule on a play. A wrong play is a 200 with the verdict `invalid`."""
    deck = await requested_deck(body.deck, request)
    cards = check_cards(body.cards, deck)
    ruling = None
    if not body.explain and len(cards) <= _QUICK_CARDS:
        await give_way()
        ruling = quick_ruling(cards, oxford_comma=body.oxford_comma, manners=body.manners)
    ruling = ruling or await briefly_off_loop(
        rule, cards, oxford_comma=body.oxford_comma, explain=body.explain, manners=body.manners
    )
    return measured(request, ruling)


@router.post(
    "/v1/rulings/sentence/batch",
    response_model=SentenceRulings,
    openapi_extra=example(body={"plays": [{"cards": ["Pip", _BLASTED]}, {"cards": [_CASTLE]}]}),
)
async def rule_sentences(body: PlayBatch, request: Request) -> SentenceRulings | Response:
    """Rule on many plays, in order. A bad one gets its own error, and the rest are ruled on."""
    return await answer_batch(request, partial(_rule_all, body, dict(shelf_of(request))))


def _rule_all(body: PlayBatch, shelf: Shelf) -> SentenceRulings:
    def rule_one(item: PlayRequest) -> SentenceRuling:
        deck = None if item.deck is None else find_deck(item.deck, shelf)
        return plays.rule_sentence(
            item.cards,
            deck=deck,
            oxford_comma=item.oxford_comma,
            explain=item.explain,
            manners=item.manners,
        )

    outcomes = each_ruled("plays", body.plays, rule_one)
    return SentenceRulings(tuple(BatchedSentence(*each) for each in outcomes))


@router.post(
    "/v1/hints/sentence",
    openapi_extra=example(body={"cards": [_BLASTED, "Pip", _CASTLE, "and", "an alien"]}),
)
async def hint_sentence(body: HandRequest, request: Request) -> SentenceHints:
    """Find the longest valid plays in a hand."""
    deck = await requested_deck(body.deck, request)
    hint = partial(
        plays.hint_sentence, body.cards, deck=deck, limit=body.limit, oxford_comma=body.oxford_comma
    )
    return await (off_loop(hint) if len(body.cards) <= _LARGEST_HAND else errands(request, hint))
