"""Runs every check on a sentence deck."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from judge.authoring.card_types import check_type
from judge.authoring.casing import is_styled, plain_case
from judge.authoring.dealing import Dealer
from judge.authoring.mix import type_shares
from judge.authoring.playing import simulate
from judge.authoring.results import DeckStats, Progress
from judge.authoring.structure import check_structure
from judge.authoring.wording import check_articles, check_manners, check_words
from judge.decks import Card, CardType, DeckProblem, Entry, SentenceDraft
from judge.plays import ReadCard, read

_BATCH = 250


def check_sentence_deck(
    draft: SentenceDraft, dealer: Dealer, progress: Progress
) -> tuple[list[DeckProblem], DeckStats]:
    cards = _read({entry: card.played() for entry, card in draft.cards.items()}, progress)
    kinds = {entry: card.type for entry, card in draft.cards.items()}
    styled = is_styled(draft.texts.values())
    plain = {e: plain_case(text, kinds.get(e), styled=styled) for e, text in draft.texts.items()}
    recased = {
        entry: replace(card.card, text=plain[entry])
        for entry, card in cards.items()
        if plain.get(entry, card.text) != card.text
    }
    # A card whose type could not be read still has its words checked.
    untyped = {entry: Card(text) for entry, text in plain.items() if entry not in cards}
    worded = cards | _read(recased | untyped, progress)
    misread = {
        entry: list(check_type(entry, worded[entry], card.text)) for entry, card in cards.items()
    }
    problems = [problem for found in misread.values() for problem in found]
    # A card of the wrong type, or an unfinished one, has had its warning.
    sound = {entry: card for entry, card in cards.items() if not misread[entry]}
    problems += check_structure(draft.cards)
    for entry, text in draft.texts.items():
        problems += check_articles(entry, text)
        problems += check_manners(entry, text)
    problems += check_words({entry: worded[entry] for entry in draft.texts}, draft.words)

    counts: Counter[CardType] = Counter()
    pile: list[ReadCard] = []
    for entry, card in draft.cards.items():
        counts[card.type] += card.count
        pile += [cards[entry]] * card.count
    if not pile:
        return problems, DeckStats(0)
    play, faults = simulate(
        sound, pile, dealer, lambda dealt: progress("Dealing hands", dealt, dealer.count)
    )
    problems += faults
    return problems, DeckStats(len(pile), type_shares(counts), play)


def _read(cards: Mapping[Entry, Card], progress: Progress) -> dict[Entry, ReadCard]:
    waiting = list(cards.values())
    done: list[ReadCard] = []
    for start in range(0, len(waiting), _BATCH):
        progress("Reading cards", start, len(waiting))
        done += read(waiting[start : start + _BATCH])
    return dict(zip(cards, done, strict=True))
