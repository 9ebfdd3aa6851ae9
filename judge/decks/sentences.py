"""Runs every check on a sentence deck."""

from collections import Counter

from judge.cards.card import CardType
from judge.cards.files.sentences import SentenceDraft
from judge.cards.files.source import DeckProblem
from judge.cards.reader import ReadCard, read
from judge.decks.card_types import check_type
from judge.decks.dealing import Dealer
from judge.decks.mix import type_shares
from judge.decks.playing import check_play, simulate
from judge.decks.results import DeckStats, Progress
from judge.decks.structure import check_structure
from judge.decks.wording import Speller, check_articles

_BATCH = 250


def check_sentences(
    draft: SentenceDraft, dealer: Dealer, progress: Progress
) -> tuple[list[DeckProblem], DeckStats]:
    played = [card.played() for card in draft.cards.values()]
    read_cards: list[ReadCard] = []
    for start in range(0, len(played), _BATCH):
        progress("Reading cards", start, len(played))
        read_cards += read(played[start : start + _BATCH])
    cards = dict(zip(draft.cards, read_cards, strict=True))

    misread = {entry: list(check_type(entry, card)) for entry, card in cards.items()}
    problems = [problem for found in misread.values() for problem in found]
    # A card of the wrong type, or an unfinished one, has had its warning.
    sound = {entry: card for entry, card in cards.items() if not misread[entry]}
    problems += check_structure(draft.cards)
    speller = Speller(draft.words)
    for entry, text in draft.texts.items():
        kind = draft.cards[entry].type if entry in draft.cards else None
        problems += check_articles(entry, text)
        problems += speller.check(entry, text, kind) if kind != "action" else ()

    counts: Counter[CardType] = Counter()
    pile: list[ReadCard] = []
    for entry, card in draft.cards.items():
        counts[card.type] += card.count
        pile += [cards[entry]] * card.count
    if not pile:
        return problems, DeckStats(0)
    play = simulate(pile, dealer, lambda dealt: progress("Dealing hands", dealt, dealer.count))
    problems += check_play(sound, pile, play, dealer)
    return problems, DeckStats(len(pile), type_shares(counts), play)
