"""Rules on a play."""

from collections.abc import Sequence
from dataclasses import replace

from judge.decks import Card
from judge.english import parse_text
from judge.plays import automaton
from judge.plays.classifier import BLANK, ReadCard, read
from judge.plays.manners import rude_cards
from judge.plays.outline import outline
from judge.plays.refusal import refuse
from judge.plays.results import RuledCard, SentenceRuling, ruled_card
from judge.plays.sentence import place_commas, write
from judge.plays.stand_ins import stands_for


def rule(
    cards: Sequence[Card],
    *,
    oxford_comma: bool = True,
    explain: bool = False,
    manners: bool = False,
) -> SentenceRuling:
    """The ruling on cards that have been checked."""
    play = read(cards)
    rude = rude_cards(play, manners=manners)
    if rude and manners:
        ruled = tuple(ruled_card(card.text, None) for card in cards)
        return SentenceRuling("invalid", None, 0, (), ruled, rude, None)
    ruling = _rule(play, oxford_comma=oxford_comma, explain=explain)
    return replace(ruling, problems=ruling.problems + rude) if rude else ruling


def _rule(play: Sequence[ReadCard], *, oxford_comma: bool, explain: bool) -> SentenceRuling:
    exclamation = play[-1] if play and play[-1].type == "exclamation" else None
    row = play[:-1] if exclamation else play
    found = outline(tuple([card.shape for card in row]))
    if found is None:
        return refuse(play, oxford=oxford_comma)
    commas = place_commas(row, found.path, oxford=oxford_comma) if found.has_commas else []
    sentence = write(row, commas, exclamation)
    ruled = _ruled_cards(row, found.roles)
    if exclamation:
        blank = exclamation.card.type == "blank"
        ruled.append(ruled_card(exclamation.text, "exclamation", ("exclamation",) * blank))
    parse = parse_text(sentence) if explain else None
    return SentenceRuling(
        "valid", sentence, len(play), tuple(commas), tuple(ruled), (), None, parse, sentence
    )


def _ruled_cards(row: Sequence[ReadCard], roles: Sequence[str]) -> list[RuledCard]:
    ruled = [ruled_card(each.card.text, role) for each, role in zip(row, roles, strict=True)]
    if blanks := [at for at, each in enumerate(row) if each.card.type == "blank"]:
        shapes = [each.shape for each in row]
        reached, finishing = automaton.reached(shapes), automaton.finishing(shapes)
        for at in blanks:
            types = stands_for(reached[at], shapes[at], finishing[at + 1])
            ruled[at] = ruled_card(row[at].card.text, roles[at], types)
    return ruled


def warm_up() -> None:
    """Load the model, the lexicon and the grammar, so that the first ruling is as quick as any."""
    rule([Card("the twins"), BLANK.card, Card("like ducks")])
    rule([BLANK.card, Card("and")])
