"""Rules on a play."""

from collections.abc import Sequence

from judge.cards import parser
from judge.cards.card import Card
from judge.cards.parser import Choice, States
from judge.cards.reader import BLANK, ReadCard, read
from judge.cards.refusal import refuse
from judge.cards.results import RuledCard, SentenceRuling, ruled_card
from judge.cards.sentence import place_commas, write
from judge.cards.stand_ins import stands_for
from judge.english import nlp


def rule(
    cards: Sequence[Card], *, oxford_comma: bool = True, explain: bool = False
) -> SentenceRuling:
    """The ruling on cards that have been checked."""
    play = read(cards)
    exclamation = play[-1] if play and play[-1].type == "exclamation" else None
    row = play[:-1] if exclamation else play
    shapes = [card.shape for card in row]
    finishing = parser.finishing(shapes)
    if not finishing[0] & parser.START:
        return refuse(play, oxford=oxford_comma)
    path = parser.cheapest_path(shapes, finishing)
    commas = place_commas(row, path, oxford=oxford_comma)
    sentence = write(row, commas, exclamation)
    ruled = _ruled_cards(row, path, finishing)
    if exclamation:
        blank = exclamation.card.type == "blank"
        ruled.append(ruled_card(exclamation.text, "exclamation", ("exclamation",) * blank))
    parse = nlp.parse(sentence) if explain else None
    return SentenceRuling(
        "valid", sentence, len(play), tuple(commas), tuple(ruled), (), None, parse
    )


def _ruled_cards(
    row: Sequence[ReadCard], path: Sequence[Choice], finishing: Sequence[States]
) -> list[RuledCard]:
    ruled = []
    reached: list[States] = []
    awaited = "object"
    for at, (reading, role, _) in enumerate(path):
        # In "Grumpy | Mimi" the first card opens the subject, and the second one is it.
        if reading.wants:
            if role is not None:
                awaited = (
                    role
                    if reading.kind.card_type == "noun" or reading.offers == reading.wants
                    else "object"
                )
            role = "modifier" if reading.offers == reading.wants else role  # noqa: PLW2901
        card = row[at].card
        if card.type == "blank":
            reached = reached or parser.reached(each.shape for each in row)
            types = stands_for(reached[at], row[at].shape, finishing[at + 1])
            ruled.append(ruled_card(card.text, role or awaited, types))
        else:
            ruled.append(ruled_card(card.text, role or awaited))
    return ruled


def warm_up() -> None:
    """Load the model, the lexicon and the grammar, so that the first ruling is as quick as any."""
    rule([Card("the twins"), BLANK.card, Card("like ducks")])
    rule([BLANK.card, Card("and")])
