"""A player of the syllable game that is given a view, and nothing else.

Both levels head for the nearest clue that they have not seen, and then for the safe. The easy one
says short, easy words, is sometimes lost for one, and sometimes forgets a number.
"""

from collections.abc import Iterable
from functools import lru_cache

from judge.errors import IllegalMoveError
from judge.games.chance import Chance
from judge.games.syllables.board import AREAS, CLUES, HEADQUARTERS, distances, reachable
from judge.games.syllables.moves import (
    DrawPicture,
    LookAtChip,
    MayDraw,
    MayMove,
    MayNameNumber,
    MaySayWord,
    MovePiece,
    NameNumber,
    OverruleWord,
    SayWord,
    SyllableMove,
    ThrowDie,
    TrySafe,
)
from judge.games.syllables.rules import DIE
from judge.games.syllables.view import SyllableView
from judge.games.syllables.words import letters
from judge.games.table import EndTurn, Level
from judge.languages import Language
from judge.pictures import Picture, hint_word, is_easy, rule_word

_SHORT_WORD = 2


def choose(view: SyllableView, level: Level, whim: Chance) -> SyllableMove:
    if view.seat not in view.waiting_for:
        raise IllegalMoveError(view.prompt)
    seat, goals = view.seat, _goals(view)
    if view.phase == "unsure":
        return OverruleWord(seat, "valid" if view.said and view.said.count else "invalid")
    open_types = {offer.type for offer in view.moves}
    if "throw" in open_types and (view.phase == "throw" or view.players[seat].space in goals):
        return ThrowDie(seat)
    if "look" in open_types:
        return LookAtChip(seat)
    if "try_safe" in open_types and goals == [HEADQUARTERS]:
        return TrySafe(seat)
    match view.moves[0]:
        case MayDraw(areas=areas):
            return DrawPicture(seat, whim.choice(areas))
        case MaySayWord() as offer:
            word = _word(view, offer, level, whim)
            return SayWord(seat, word) if word else EndTurn(seat)
        case MayMove(destinations=destinations):
            ends = whim.shuffled([each.to for each in destinations])
            return MovePiece(seat, min(ends, key=lambda end: _gap([end], goals)))
        case MayNameNumber(area=area, numbers=numbers):
            known = [chip.number for chip in view.seen.chips if chip.area == area]
            forgets = not known or (level == "easy" and whim.one_in(6))
            return NameNumber(seat, whim.choice(numbers if forgets else known))
    return EndTurn(seat)


def _goals(view: SyllableView) -> list[str]:
    known = {chip.area for chip in view.seen.chips}
    return [CLUES[area] for area in AREAS if area not in known] or [HEADQUARTERS]


def _gap(spaces: Iterable[str], goals: list[str]) -> int:
    return min(distances(goal)[space] for space in spaces for goal in goals)


def _word(view: SyllableView, offer: MaySayWord, level: Level, whim: Chance) -> str | None:
    if level == "easy" and whim.one_in(3 if offer.die else 6):
        return None
    picture, barred = view.own_picture or view.picture or "", letters(offer.not_word or "")
    words = _words if view.own_picture else _words_on_built_in
    faces = [offer.die] if offer.die else sorted(set(DIE))
    found = [
        (word, spaces)
        for face in faces
        for word, spaces in words(picture, view.language, face, offer.die)
        if letters(word) != barred
    ]
    if level == "easy":
        found = [each for each in found if is_easy(each[0], picture, view.language)]
    if not found:
        return None
    if offer.die:
        return whim.choice(found)[0]
    if level == "easy":
        found = [each for each in found if each[1] <= _SHORT_WORD] or found
    here, goals = view.players[view.seat].space, _goals(view)
    gaps = {spaces: _gap(reachable(here, spaces), goals) for spaces in {n for _, n in found}}
    if level == "hard" or 0 in gaps.values():
        found = [each for each in found if gaps[each[1]] == min(gaps.values())]
    return whim.choice(found)[0]


def _words(
    picture: str | Picture, language: Language, face: int, die: int | None
) -> tuple[tuple[str, int], ...]:
    """The hints for a face of the die, each with what it would earn under `die`."""
    hints = hint_word(picture, language=language, die=face).words
    rulings = (
        (word, rule_word(word, picture=picture, language=language, die=die)) for word in hints
    )
    return tuple((word, ruling.spaces) for word, ruling in rulings if ruling.verdict == "valid")


_words_on_built_in = lru_cache(maxsize=4096)(_words)
