"""Rules on a play, by the phrase grammar alone wherever that is enough."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from judge.decks import Card
from judge.english import parse_text
from judge.plays.classifier import BLANK, ReadCard, read, recall
from judge.plays.language import is_foreign
from judge.plays.manners import rude_cards
from judge.plays.outline import outline
from judge.plays.refusal import refuse
from judge.plays.results import PlayProblem, SentenceRuling, ruled_card
from judge.plays.routing import Route
from judge.plays.sentence import exclaimed, place_commas, write
from judge.plays.stand_ins import blanks_stand_for
from judge.plays.words.parts import has_wrong_article
from judge.plays.words.ruling import rule_by_words
from judge.plays.words.weighing import route, weigh

_is_plain = attrgetter("is_plain")


def rule(
    cards: Sequence[Card],
    *,
    oxford_comma: bool = True,
    explain: bool = False,
    manners: bool = False,
) -> SentenceRuling:
    """The ruling on cards that have been checked."""
    play = read(cards)
    if all(map(_is_plain, play)):
        ruling = _by_phrases(play, oxford=oxford_comma)
    else:
        ruling = _with_care(play, oxford=oxford_comma, manners=manners)
    if explain and ruling.sentence:
        return replace(ruling, explain=parse_text(ruling.sentence))
    return ruling


def is_quick(cards: Sequence[Card]) -> bool:
    """Whether the cards can be ruled on without spaCy, the word grammar or the encoder."""
    play = recall(cards)
    return play is not None and (all(map(_is_plain, play)) or route(play) == Route.PHRASES)


def _with_care(play: Sequence[ReadCard], *, oxford: bool, manners: bool) -> SentenceRuling:
    rude = rude_cards(play, manners=manners)
    if rude and manners:
        ruled = tuple(ruled_card(card.card.text, None) for card in play)
        return SentenceRuling("invalid", None, 0, (), ruled, rude, None)
    ruling = _in_another_language(play) if is_foreign(play) else _by_route(play, oxford=oxford)
    may_be_foreign = any(card.seems_foreign for card in play)
    if may_be_foreign and ruling.suggestion and is_foreign(read(ruling.suggestion.cards)):
        ruling = replace(ruling, suggestion=None)
    return replace(ruling, problems=ruling.problems + rude) if rude else ruling


def _in_another_language(play: Sequence[ReadCard]) -> SentenceRuling:
    message = "These cards do not look like English, so the table must decide."
    problem = PlayProblem("not_english", "warning", message, tuple(range(len(play))))
    ruled = tuple(ruled_card(card.card.text, None) for card in play)
    return SentenceRuling("unsure", None, 0, (), ruled, (problem,), None)


def _by_route(play: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling:
    row = [card for card in play if not card.is_outside]
    way = route(row)
    if way == Route.WORDS:
        return rule_by_words(play, oxford=oxford)
    ruling = _by_phrases(play, oxford=oxford)
    if way == Route.PHRASES:
        return ruling
    offered = [card.text or "" for card in ruling.suggestion.cards] if ruling.suggestion else []
    if has_wrong_article([card.text for card in row]) or has_wrong_article(offered):
        return rule_by_words(play, oxford=oxford)
    if ruling.verdict == "valid":
        return ruling
    # The phrase grammar's reasons are the better ones, unless the row is a sentence after all.
    (weighed,) = weigh([row], oxford=oxford)
    return (
        rule_by_words(play, oxford=oxford, weighed=weighed)
        if weighed.verdict != "invalid"
        else ruling
    )


def _by_phrases(play: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling:
    exclamation = play[-1] if play and play[-1].type == "exclamation" else None
    row = play[:-1] if exclamation else play
    found = outline(tuple([card.shape for card in row]))
    if found is None:
        return refuse(play, oxford=oxford)
    commas = place_commas(row, found.path, oxford=oxford) if found.has_commas else []
    sentence = write([card.text for card in row], commas)
    if BLANK in row:
        each = zip(row, found.roles, blanks_stand_for(row), strict=True)
        ruled = [ruled_card(card.card.text, role, types) for card, role, types in each]
    else:
        ruled = [ruled_card(card.text, role) for card, role in zip(row, found.roles, strict=True)]
    if exclamation:
        sentence = exclaimed(sentence, exclamation)
        blank = exclamation.card.type == "blank"
        ruled.append(ruled_card(exclamation.text, "exclamation", ("exclamation",) * blank))
    return SentenceRuling(
        "valid", sentence, len(play), tuple(commas), tuple(ruled), (), None, None, sentence
    )


def warm_up() -> None:
    """Load the model, the lexicon and the grammar, so that the first ruling is as quick as any.

    The encoder waits for the first play that needs it.
    """
    rule([Card("the twins", "noun"), BLANK.card, Card("like ducks", "fragment")])
    rule([BLANK.card, Card("and")])
