"""Rules on a play, by the phrase grammar alone wherever that is enough."""

from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter

from judge.decks import Card
from judge.english import parse_text
from judge.plays.classifier import BLANK, ReadCard, read, recall
from judge.plays.language import is_foreign, may_be_foreign
from judge.plays.manners import rude_cards
from judge.plays.outline import outline
from judge.plays.refusal import explain_phrases, refusal, refuse, without_roles
from judge.plays.results import PlayProblem, SentenceRuling, ruled_card
from judge.plays.routing import Route
from judge.plays.sentence import exclaimed, place_commas, write
from judge.plays.stand_ins import blanks_stand_for
from judge.plays.words.parts import has_wrong_article, route
from judge.plays.words.ruling import rule_by_words
from judge.plays.words.settling import as_printed, is_settled, look_at_blanks
from judge.plays.words.weighing import weigh

_is_plain, _rudeness, _seems_foreign = map(attrgetter, ("is_plain", "rudeness", "seems_foreign"))


def rule(
    cards: Sequence[Card],
    *,
    oxford_comma: bool = True,
    explain: bool = False,
    manners: bool = False,
) -> SentenceRuling:
    """The ruling on cards that have been checked."""
    play = read(cards)
    if not (ruling := _quickly(play, oxford=oxford_comma, manners=manners)):
        look_at_blanks(play)
        ruling = _quickly(play, oxford=oxford_comma, manners=manners) or _with_warnings(
            play, _by_both_grammars(play, oxford=oxford_comma)
        )
    if explain and ruling.sentence:
        return replace(ruling, explain=parse_text(ruling.sentence))
    return ruling


def quick_ruling(
    cards: Sequence[Card], *, oxford_comma: bool = True, manners: bool = False
) -> SentenceRuling | None:
    """The same ruling, if it can be had without spaCy, the encoder or a search for word repairs."""
    play = recall(cards)
    return None if play is None else _quickly(play, oxford=oxford_comma, manners=manners)


def is_quick(cards: Sequence[Card]) -> bool:
    """Whether there is a `quick_ruling`."""
    play = recall(cards)
    return play is not None and (all(map(_is_plain, play)) or quick_ruling(cards) is not None)


def _quickly(play: Sequence[ReadCard], *, oxford: bool, manners: bool) -> SentenceRuling | None:
    if all(map(_is_plain, play)):
        return _accepted(play, oxford=oxford) or refuse(play, oxford=oxford)
    if not any(map(_rudeness, play)) and not any(map(_seems_foreign, play)):
        return _if_settled(play, oxford=oxford)
    if manners and (rude := rude_cards(play, manners=True)):
        return SentenceRuling("invalid", None, 0, (), without_roles(play), rude, None)
    ruling = _in_another_language(play) if is_foreign(play) else _if_settled(play, oxford=oxford)
    return ruling and _with_warnings(play, ruling)


def _with_warnings(play: Sequence[ReadCard], ruling: SentenceRuling) -> SentenceRuling:
    if ruling.suggestion and may_be_foreign(play) and is_foreign(read(ruling.suggestion.cards)):
        ruling = replace(ruling, suggestion=None)
    rude = rude_cards(play, manners=False)
    return replace(ruling, problems=ruling.problems + rude) if rude else ruling


def _in_another_language(play: Sequence[ReadCard]) -> SentenceRuling:
    message = "These cards do not look like English, so the table must decide."
    problem = PlayProblem("not_english", "warning", message, tuple(range(len(play))))
    return SentenceRuling("unsure", None, 0, (), without_roles(play), (problem,), None)


def _if_settled(play: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling | None:
    """The phrase grammar's ruling, if that grammar settles the play and its suggestion too."""
    play = as_printed(play)
    row = [card for card in play if not card.is_outside]
    if not is_settled(row):
        return None
    if accepted := _accepted(play, oxford=oxford):
        return accepted
    faults, remedy = explain_phrases(row, oxford=oxford)
    return None if remedy and not is_settled(remedy.cards) else refusal(play, faults, remedy)


def _by_both_grammars(play: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling:
    row = [card for card in play if not card.is_outside]
    (weighed,) = weigh([row], oxford=oxford)
    if weighed.verdict == "invalid" and route(row) != Route.WORDS:
        # The phrase grammar's reasons are the better ones, but it cannot tell "a" from "an".
        ruling = refuse(play, oxford=oxford)
        offered = ruling.suggestion.cards if ruling.suggestion else ()
        if not any(has_wrong_article([c.text or "" for c in each]) for each in (row, offered)):
            return ruling
    return rule_by_words(play, weighed, oxford=oxford)


def _accepted(play: Sequence[ReadCard], *, oxford: bool) -> SentenceRuling | None:
    exclamation = play[-1] if play and play[-1].type == "exclamation" else None
    row = play[:-1] if exclamation else play
    found = outline(tuple([card.shape for card in row]))
    if found is None:
        return None
    commas = place_commas(row, found, oxford=oxford)
    sentence = write([card.text for card in row], commas)
    if "blank" in [card.card.type for card in row]:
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
    rule([Card("is", "verb"), Card("the twins", "noun")])
