"""How a sentence deck plays, and the faults that only playing shows."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random

from judge.authoring.clashes import count_clashes, persons
from judge.authoring.dealing import HAND_SIZE, Dealer, mean, share
from judge.authoring.hands import as_own_type, usable_states
from judge.authoring.mix import advise
from judge.authoring.results import Playability
from judge.authoring.word_hands import WordHands
from judge.decks import WHOLE_DECK, DeckProblem, Entry
from judge.plays import (
    BLANK,
    ReadCard,
    Shape,
    best_plays,
    end_states,
    has_word_card,
    plain_orders,
    states_after,
)

# Two players' hands, and one turn's draw.
_FEWEST_CARDS = 12
_DULL = 0.6
# A sentence takes more word cards than phrases, so players gather them over a few turns.
_DULL_WITH_WORDS = 0.3
_MOST_SEARCHED = 60
_MOST_CLASHES = 0.6
# A card is hardly playable if it fits fewer than this many of the hands dealt around it.
_FITS, _TRIES = 10, 200
# In a deck that seldom plays at all, that is no fault of any one card.
_SELDOM = 0.25


def simulate(
    cards: Mapping[Entry, ReadCard],
    pile: Sequence[ReadCard],
    dealer: Dealer,
    advance: Callable[[int], None],
) -> tuple[Playability, list[DeckProblem]]:
    """How the pile plays, and the faults that this shows in the deck and in these cards."""
    if has_word_card(pile):
        hands = WordHands(pile, dealer, advance)
        play = _playability(pile, hands.lengths, dealer)
        return play, [*_check_words(pile, play), *hands.stranded(cards)]
    play = _playability(pile, dealer.longest_plays(pile, advance), dealer)
    play = replace(play, advice=advise(pile, play.playable, dealer))
    return play, [*_check_phrases(cards, pile, play, dealer)]


def _playability(pile: Sequence[ReadCard], lengths: Sequence[int], dealer: Dealer) -> Playability:
    counts = Counter(lengths)
    hand_size = min(HAND_SIZE, len(pile))
    return Playability(
        hands=len(lengths),
        hand_size=hand_size,
        seed=dealer.seed,
        playable=share(len(lengths) - counts[0], len(lengths)),
        longest_play=mean(lengths),
        lengths=tuple(round(counts[size] / len(lengths), 4) for size in range(hand_size + 1)),
        clashes=count_clashes(pile),
        advice=(),
    )


def _check_words(pile: Sequence[ReadCard], play: Playability) -> Iterator[DeckProblem]:
    advice = "Add more copies of “the”, of pronouns such as “I”, and of verbs in the past tense."
    if not play.playable.value and not plain_orders(list(dict.fromkeys(pile))[:_MOST_SEARCHED]):
        yield WHOLE_DECK.problem("no_sentence", "error", "This deck can make no sentence.", advice)
        return
    yield from _check_size(pile)
    yield from _check_dullness(play, _DULL_WITH_WORDS, advice)


def _check_size(pile: Sequence[ReadCard]) -> Iterator[DeckProblem]:
    if len(pile) < _FEWEST_CARDS:
        message = f"Two players need {_FEWEST_CARDS} cards to begin, and the deck has {len(pile)}."
        yield WHOLE_DECK.problem("small_deck", "warning", message, "Add cards, or raise counts.")


def _check_dullness(play: Playability, least: float, advice: str) -> Iterator[DeckProblem]:
    if play.playable.value + play.playable.margin < least:
        message = f"Only {play.playable.value:.0%} of hands hold a sentence."
        yield WHOLE_DECK.problem("few_sentences", "warning", message, advice)


def _check_phrases(
    cards: Mapping[Entry, ReadCard], pile: Sequence[ReadCard], play: Playability, dealer: Dealer
) -> Iterator[DeckProblem]:
    types = {card.type for card in pile}
    missing = " or ".join(f"{kind}s" for kind in ("noun", "verb") if kind not in types)
    advice = play.advice[0].message if play.advice else "Add nouns and verbs that agree."
    if not _has_sentence(pile, play):
        why = f"It has no {missing}." if missing else "No noun and verb of it fit together."
        message = f"This deck can make no sentence. {why}"
        yield WHOLE_DECK.problem("no_sentence", "error", message, advice)
        return
    yield from _check_size(pile)
    if missing:
        message = f"The deck has no {missing}, so every sentence needs a blank."
        yield WHOLE_DECK.problem("missing_type", "warning", message, advice)
        return
    yield from _check_dullness(play, _DULL, advice)
    clashes = play.clashes
    if clashes.count > clashes.pairs * _MOST_CLASHES:
        message = (
            f"{clashes.count / clashes.pairs:.0%} of the pairs of a noun and a verb do not agree, "
            f"as in “{clashes.examples[0]}”."
        )
        advice = "Put verbs in the past tense, which agrees with every noun."
        yield WHOLE_DECK.problem("many_clashes", "warning", message, advice)
    yield from _stranded(cards, pile, dealer)


def _has_sentence(pile: Sequence[ReadCard], play: Playability) -> bool:
    """With each card as its own type: "waves" among the nouns does not save a deck of no verbs."""
    distinct = Counter(pile)
    if not usable_states(map(as_own_type, distinct))[0] & end_states():
        return False
    if play.playable.value:
        return True
    # Chance may miss the one verb in a large deck, so search a few cards of each shape.
    few: dict[Shape, list[ReadCard]] = {}
    for card in pile:
        few.setdefault(card.shape, []).append(card)
    return bool(best_plays([card for like in few.values() for card in like[:3]], 1).plays)


def _stranded(
    cards: Mapping[Entry, ReadCard], pile: Sequence[ReadCard], dealer: Dealer
) -> Iterator[DeckProblem]:
    """Cards that never or hardly ever play as their own type. A blank would hide every one."""
    own = {card: as_own_type(card) for card in dict.fromkeys(pile)}
    others = [dealer.hands.unit(own[card]) for card in pile if card is not BLANK]
    reached, finishing = usable_states(shape for card, shape in own.items() if card is not BLANK)
    fits: dict[Shape, int] = {}
    for card, shape in own.items():
        if shape.readings and card is not BLANK and shape not in fits:
            possible = states_after(reached, shape) & finishing
            fits[shape] = _fits(dealer, dealer.hands.unit(shape), others) if possible else -1
    if all(count >= _FITS for count in fits.values()):
        return
    agreeing: Counter[str | None] = Counter()
    for card in own:
        agreeing[card.type] |= persons(card)
    plays_often = dealer.playable([card for card in pile if card is not BLANK]).value >= _SELDOM
    for entry, card in cards.items():
        count = fits.get(own[card], _FITS)
        if count >= _FITS or (count >= 0 and not plays_often):
            continue
        advice = _what_it_lacks(card, agreeing)
        if count < 0:
            unless = " without a blank" if BLANK in own else ""
            message = f"“{card.text}” can never be played as a {card.type}{unless}."
            yield entry.problem("never_playable", "warning", message, advice)
        else:
            message = f"Blanks aside, “{card.text}” fit only {count} of {_TRIES} hands."
            yield entry.problem("hardly_playable", "warning", message, advice)


def _fits(dealer: Dealer, card: int, pile: Sequence[int]) -> int:
    """How many hands with this card can play it. The dealing stops once that is enough."""
    others = list(pile)
    others.remove(card)
    random = Random(dealer.seed)
    count = 0
    for _ in range(_TRIES):
        hand = sum(random.sample(others, min(HAND_SIZE - 1, len(others))))
        count += dealer.hands.can_use(card, hand)
        if count == _FITS:
            break
    return count


def _what_it_lacks(card: ReadCard, agreeing: Mapping[str | None, int]) -> str:
    who = persons(card)
    if card.type == "verb" and not who:
        return "It needs a helper such as “was” before it. Add one, or put it in the past tense."
    if card.type == "verb" and not who & agreeing["noun"]:
        return "It agrees with none of the nouns. Add some that do, or put it in the past tense."
    if card.type == "noun" and not who:
        return "It can only be an object. Add verbs that take one, such as “chased”."
    if card.type == "noun" and not who & agreeing["verb"]:
        return "It agrees with none of the verbs. Add some in the past tense."
    return "Add cards that go with it, or reword it so that it needs fewer."
