"""Whether the phrase grammar has the last word on a row, so that the encoder need not read it."""

from collections.abc import Sequence
from itertools import pairwise
from weakref import WeakKeyDictionary

from judge.plays.automaton import is_sentence
from judge.plays.classifier import BLANK, ReadCard
from judge.plays.routing import Route
from judge.plays.words.blanks import awaits_a_path, sound_alikes
from judge.plays.words.parser import NARROW, PLAIN, parse
from judge.plays.words.parts import has_wrong_article, is_filled, parts_of, piece_for, route
from judge.plays.words.phrase_blanks import PhraseBlank, as_phrase, is_faultless
from judge.plays.words.search import is_plain_sentence

# None for a blank that the encoder doubts. An entry lasts while the classifier remembers its card.
_printed: WeakKeyDictionary[ReadCard, PhraseBlank | None] = WeakKeyDictionary()


def look_at_blanks(play: Sequence[ReadCard]) -> None:
    """Have the encoder read each new blank by itself, if that could settle the row."""
    row = [card for card in play if not card.is_outside]
    new = {card: as_phrase(card) for card in row if is_filled(card) and card not in _printed}
    if new and is_settled([new.get(card) or card for card in as_printed(row)]):
        _printed.update({card: new[card] if is_faultless(card) else None for card in new})


def as_printed(play: Sequence[ReadCard]) -> list[ReadCard]:
    """The play, with a printed card for each blank that is known to hold a faultless phrase."""
    return [(card.card.type == "blank" and _printed.get(card)) or card for card in play]


def is_settled(row: Sequence[ReadCard]) -> bool:
    """The row's blanks must have been through `as_printed`."""
    way, blanks = route(row), [card for card in row if isinstance(card, PhraseBlank)]
    if way == Route.PHRASES and not blanks:
        return True
    if way == Route.WORDS or has_wrong_article([card.text for card in row]):
        return False
    if is_sentence([card.shape for card in row]):
        return not any(_may_be_wrong(blank, row) for blank in blanks)
    if way == Route.EITHER:
        pieces = (part.piece for part in parts_of(row))
        return not (blanks or BLANK in row or parse(pieces, widths=(PLAIN, NARROW)))
    # A card with no type may be any stretch of a sentence, as a blank may.
    if _may_be_mended(row) or any(card.card.type is None for card in row):
        return False
    # An empty blank is as wild here as among printed cards, and no wilder.
    return BLANK in row or not is_plain_sentence(map(piece_for, row))


def _may_be_wrong(blank: PhraseBlank, row: Sequence[ReadCard]) -> bool:
    """Only its sentence shows what is wrong with "one of | my tooth" or "ate | a juicy pair"."""
    finishes_a_card = any(before.wanted and card is blank for before, card in pairwise(row))
    return finishes_a_card or is_sentence([blank.heard if c is blank else c.shape for c in row])


def _may_be_mended(row: Sequence[ReadCard]) -> bool:
    """Whether another ending or spelling on a blank could make a sentence."""
    shapes = [card.mended if isinstance(card, PhraseBlank) else card.shape for card in row]
    return is_sentence(shapes) or any(
        sound_alikes(card.text.partition(" ")[0]) and awaits_a_path(before.text)
        for before, card in pairwise(row)
        if isinstance(card, PhraseBlank)
    )
