"""Rules on a play that has word cards, or words on a blank."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.decks import CardType
from judge.plays.classifier import BLANK, ReadCard
from judge.plays.refusal import refusal
from judge.plays.results import PlayProblem, SentenceRuling, ruled_card
from judge.plays.sentence import exclaimed
from judge.plays.stand_ins import blanks_stand_for
from judge.plays.words.blanks import as_on_card
from judge.plays.words.names import with_capitals
from judge.plays.words.parts import (
    cost_alone,
    is_filled,
    parts_of,
    piece_for,
    type_of,
    types_that_fit,
)
from judge.plays.words.reasons import explain, forbidden
from judge.plays.words.rules import RARE
from judge.plays.words.weighing import Weighed, is_encoder_content

# The grammar knows every way to make a sentence of fewer words.
_FEWEST_BEYOND = 6
_NAMELESS = (["word_order"], ["missing_word"], ["extra_word"])
_TYPE_IN_ROLE: dict[str, CardType] = {
    "verb": "verb",
    "modifier": "adjective",
}


def rule_by_words(play: Sequence[ReadCard], weighed: Weighed, *, oxford: bool) -> SentenceRuling:
    inside = [at for at, card in enumerate(play) if not card.is_outside]
    row = [play[at] for at in inside]
    warnings = tuple(_spelling(weighed, inside))
    exclamation = play[-1] if play[-1].type == "exclamation" else None
    if weighed.verdict == "invalid" or len(row) + bool(exclamation) < len(play):
        ruling = refusal(play, *explain(weighed, oxford=oxford))
        if not _is_beyond_the_grammar(weighed, ruling):
            return replace(ruling, problems=ruling.problems + warnings)
        weighed.verdict = "unsure"
    roles: Sequence[str | None] = weighed.layout.roles if weighed.layout else [None] * len(row)
    commas = weighed.layout.commas if weighed.layout else ()
    ruled = [
        ruled_card(card.card.text, role, types)
        for card, role, types in zip(row, roles, _stands_for(weighed, roles), strict=True)
    ]
    if exclamation:
        types = ("exclamation",) * (exclamation.card.type == "blank")
        ruled.append(ruled_card(exclamation.text, "exclamation", types))
    sentence, corrected = (
        exclaimed(weighed.sentence(texts), exclamation)
        for texts in ([card.text for card in row], with_capitals(weighed.cards, is_mended=True))
    )
    if weighed.verdict == "unsure":
        message = "I am not sure about this one. Read it aloud, and let the table decide."
        warnings = (PlayProblem("unsure", "warning", message, tuple(inside)), *warnings)
    points = len(play) * (weighed.verdict == "valid")
    return SentenceRuling(
        weighed.verdict,
        sentence,
        points,
        tuple(commas),
        tuple(ruled),
        warnings,
        None,
        None,
        corrected,
    )


def _is_beyond_the_grammar(weighed: Weighed, ruling: SentenceRuling) -> bool:
    """Whether the encoder is content with a row that breaks no rule that has a name."""
    if weighed.is_printed:
        return False
    parts = parts_of(weighed.cards)
    if len(parts) < _FEWEST_BEYOND or BLANK in weighed.cards or not ruling.suggestion:
        return False
    # A row that needs a card moved, or several taken out, is a jumble.
    kept = [at for at in ruling.suggestion.order if at is not None]
    is_near = kept == sorted(kept) and len(kept) >= len(ruling.cards) - 1
    is_nameless = [problem.code for problem in ruling.problems] in _NAMELESS
    return is_near and is_nameless and not forbidden(parts) and is_encoder_content(weighed)


def _spelling(weighed: Weighed, inside: Sequence[int]) -> Iterator[PlayProblem]:
    """A capital is put right without a word about it."""
    nonsense = {word.lower() for _, word in weighed.mash}
    for at, start, end, edit in weighed.slips:
        written = weighed.tidy[at][start:end]
        if edit.code != "capital" and written.lower() not in nonsense:
            meant = tuple(as_on_card(written, edit, each) for each in edit.suggestions)
            message = f'I read "{written}" as "{meant[0]}". Spelling never costs a point.'
            yield PlayProblem("spelling", "warning", message, (inside[at],), meant)


def _stands_for(weighed: Weighed, roles: Sequence[str | None]) -> list[tuple[CardType, ...]]:
    row = weighed.cards
    terminals = weighed.layout.terminals if weighed.layout else ()
    if weighed.layout and not terminals:
        return blanks_stand_for(row)
    types = [_written_type(card, role) for card, role in zip(row, roles, strict=True)]
    blanks = [at for at, card in enumerate(row) if card is BLANK]
    for at in blanks if terminals else ():
        # What one of several blanks can be depends on the others, so they keep to one reading.
        every = types_that_fit([piece_for(card) for card in row], at) if len(blanks) == 1 else ()
        types[at] = every or (type_of(terminals[at]),)
    return types


def _written_type(card: ReadCard, role: str | None) -> tuple[CardType, ...]:
    if not is_filled(card):
        return ()
    if role == "connector" and card.type == "connector":
        return ("connector",)
    if role in ("subject", "object", "complement") and cost_alone(card, "noun") < RARE:
        return ("noun",)
    return (_TYPE_IN_ROLE.get(role or "", "fragment"),)
