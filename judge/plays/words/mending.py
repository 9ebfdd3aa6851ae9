"""Finds the one change that makes a row a sentence. The kind of change is the reason to refuse it.

A change is tried by running the word grammar on from the beam before it, so most die at once. It
is offered only when the mended row has itself been weighed, and found valid.
"""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from typing import NamedTuple

from judge import limits
from judge.decks import Card
from judge.english import can_be, is_mostly, is_small_word, listed
from judge.plays.classifier import AND, BLANK, ReadCard, read
from judge.plays.words.parser import (
    LOOSE,
    PLAIN,
    Beam,
    Piece,
    Width,
    advance,
    costs_in,
    finish,
    run,
    start,
)
from judge.plays.words.parts import (
    Part,
    has_wrong_article,
    piece_for,
    types_that_fit,
    written_parts,
    wrong_article,
)
from judge.plays.words.pieces import WORD, piece_of_word
from judge.plays.words.rules import RARE, UNUSUAL
from judge.plays.words.variants import other_forms

# A fault is seldom further back than this from where the sentence breaks down.
_REACH = 6
# The search stops after reading this many words. An empty blank is many words at once.
_STEPS, _STEPS_FOR_BLANK = 2_000, 8
_USUAL = LOOSE._replace(ceiling=RARE + UNUSUAL - 1)
_NEARLY_PLAIN = LOOSE._replace(ceiling=2 * UNUSUAL - 1)
_HELPERS = ("to", "do", "does", "did", "don't", "doesn't", "didn't")
_SMALL_WORDS = ("to", "the", "a", "is", "are")


class Repair(NamedTuple):
    """`parts` are the row after a change of this `kind` at `at`, which brought in `new`."""

    kind: str
    at: int
    parts: Sequence[Part]
    advice: str
    new: str = ""


class Mender:
    """The parts of a refused row, and the beam before each."""

    def __init__(self, parts: Sequence[Part], symbol: str = "sentence") -> None:
        self.parts = parts
        self._steps_left = _STEPS
        self.beams = [start(symbol)]
        for part in parts:
            self.beams.append(advance(self.beams[-1], part.piece, LOOSE))
        least = [min((cost for _, cost in costs_in(beam)), default=None) for beam in self.beams]
        # The first part that cannot follow those before it, or else the end.
        self.stuck_at = least.index(None) - 1 if None in least else len(parts)
        strained = (at - 1 for at, cost in enumerate(least) if cost is None or cost >= RARE)
        self._first = max(next(strained, len(parts)) - _REACH, 0)

    def repairs(self) -> Iterator[Repair]:
        """The changes that give a sentence, likeliest first: plain ones before the others."""
        small = self._doubles, self._forms, self._endings, self._stray_to
        large = self._moves, self._additions, self._drops
        for kinds, width in (
            (small, PLAIN),
            # "She like chocolate milk" needs "likes", though another change is plainer English.
            ([self._concords], _NEARLY_PLAIN),
            (large, PLAIN),
            ((*small, *large), _USUAL),
        ):
            yield from self._fitting(*(changes() for changes in kinds), width=width)

    def wrong_word(self) -> Repair | None:
        """The word that is doubled or in the wrong form, if that is all that is wrong."""
        return next(self._fitting(self._doubles(), self._forms(), width=PLAIN), None)

    def wrong_form(self) -> Repair | None:
        """The word in the wrong form, even if the mended row is not of the plainest kind."""
        return self.wrong_word() or next(self._fitting(self._forms(), width=_USUAL), None)

    def _fitting(self, *changes: Iterator[tuple[Repair, int]], width: Width) -> Iterator[Repair]:
        """Each change comes with the index of the first part that it touches."""
        for repair, since in chain(*changes):
            if self._steps_left < 0:
                return
            found = finish(run(self.beams[since], map(self._count, repair.parts[since:]), width))
            is_within = found and found.cost <= width.ceiling
            if is_within and not has_wrong_article([part.text for part in repair.parts]):
                yield repair

    def _count(self, part: Part) -> Piece:
        self._steps_left -= _STEPS_FOR_BLANK if part.card is BLANK else 1
        return part.piece

    def salvage(self) -> Repair | None:
        """Mends or takes out each part that does not fit, and ends what is left with blanks."""
        kept: list[tuple[Part, Beam]] = []
        for at in range(len(self.parts)):
            for parts in self._ways_to_keep(at):
                beams = [kept[-1][1] if kept else start()]
                beams += (advance(beams[-1], part.piece, PLAIN) for part in parts)
                texts = [part.text for part in (*(part for part, _ in kept[-1:]), *parts)]
                if beams[-1] and not has_wrong_article(texts):
                    kept += zip(parts, beams[1:], strict=True)
                    break
        for size in range(len(kept), -1, -1):
            parts, beam = [part for part, _ in kept[:size]], kept[size - 1][1] if size else start()
            for _ in range(3):
                found = finish(beam)
                cards = len({id(part) if part.at is None else part.at for part in parts})
                if found and found.cost < UNUSUAL and cards > 1:
                    return Repair("salvage", min(self.stuck_at, len(self.parts) - 1), parts, "")
                parts.append(_new(BLANK))
                beam = advance(beam, parts[-1].piece, PLAIN)
        return None

    def _ways_to_keep(self, at: int) -> Iterator[list[Part]]:
        part = self.parts[at]
        # "A" before "owl" is mended, or else it would be kept and the owl lost.
        if not has_wrong_article([each.text for each in self.parts[at : at + 2]]):
            yield [part]
        else:
            yield from ([other] for other, _ in self._other_forms(at))
        if part.is_written:
            follows_verb = at and is_mostly(self.parts[at - 1].text, "VB")
            for word in ("to", "the", "a") if follows_verb else ("the", "a"):
                yield [*written_parts(part.at, part.card, [word]), part]
            yield from ([other] for other, _ in self._other_forms(at))

    def _near(self) -> range:
        """The parts that may be at fault, from the right."""
        return range(min(self.stuck_at, len(self.parts) - 1), self._first - 1, -1)

    def _with(self, at: int, end: int, *new: Part) -> list[Part]:
        return [*self.parts[:at], *new, *self.parts[end:]]

    def _forms(self) -> Iterator[tuple[Repair, int]]:
        found = [
            ("verb_form" if kind == "agreement" and self._is_helped(at) else kind, at, new)
            for at in self._near()
            for new, kind in self._other_forms(at)
        ]
        for kind, at, new in sorted(
            found, key=lambda each: each[0] not in ("article", "agreement")
        ):
            advice = f'change "{self.parts[at].text}" to "{new.text}"'
            yield Repair(kind, at, self._with(at, at + 1, new), advice, new.text), at

    def _concords(self) -> Iterator[tuple[Repair, int]]:
        return (each for each in self._forms() if each[0].kind in ("article", "agreement"))

    def _is_helped(self, at: int) -> bool:
        """Whether "can" or "did" comes just before, so that the verb's subject is not its fault."""
        before = (part.text.lower() for part in self.parts[max(at - 2, 0) : at])
        return any(word in listed("modals") or word in _HELPERS for word in before)

    def _other_forms(self, at: int) -> Iterator[tuple[Part, str]]:
        part = self.parts[at]
        following = self.parts[at + 1].text if at + 1 < len(self.parts) else ""
        words = WORD.findall(part.text)
        if article := wrong_article(part.text, following):
            yield part._replace(text=part.text[: -len(words[-1])] + article), "article"
        elif part.is_written:
            for text, kind in other_forms(part.text).items():
                is_first = not at or self.parts[at - 1].at != part.at
                yield written_parts(part.at, part.card, [text] * 2)[not is_first], kind
        elif not at and part.card.type == "noun" and _is_name(part.text):
            return  # There are no "Pips".
        elif len(words) == 1 and part.card is not BLANK:
            for text, kind in other_forms(words[0]).items():
                piece = piece_of_word(Card(text, part.card.card.type))
                yield part._replace(text=text, piece=piece), kind
        else:
            for card in part.card.variants:
                yield part._replace(text=card.text, piece=piece_for(card)), "agreement"

    def _doubles(self) -> Iterator[tuple[Repair, int]]:
        for at in self._near():
            if at and self.parts[at].text.lower() == self.parts[at - 1].text.lower():
                yield self._drop(at, "repeated_word")
            elif at and self._is_compared_twice(at):
                yield self._drop(at - 1, "comparative")

    def _is_compared_twice(self, at: int) -> bool:
        first, second = (part.text.lower() for part in self.parts[at - 1 : at + 1])
        return first in ("more", "most") and can_be(second, "JJR", "JJS")

    def _endings(self) -> Iterator[tuple[Repair, int]]:
        if (end := self.stuck_at) == len(self.parts):
            yield self._add(end, _new(BLANK), "ending")
            if end > 2 and self.parts[0].text.lower() in listed("subordinators"):
                yield Repair("dependent", 0, [*self.parts, _new(BLANK), _new(BLANK)], ""), end

    def _stray_to(self) -> Iterator[tuple[Repair, int]]:
        """As in "can to fly" and "let him to go"."""
        places = (at for at in self._near() if self.parts[at].text == "to")
        yield from (self._drop(at, "extra_word") for at in places if at < len(self.parts) - 1)

    def _moves(self) -> Iterator[tuple[Repair, int]]:
        size, near = len(self.parts), self._near()
        reach = range(self._first, min(self.stuck_at + _REACH, size))
        pairs = ((at, to) for at in reach for to in reach if at != to and min(at, to) in near)
        for at, to in sorted(pairs, key=lambda pair: abs(pair[0] - pair[1])):
            parts = [*self.parts]
            parts.insert(to, moved := parts.pop(at))
            # A word stays on its blank, and no card comes between a blank's words.
            if to != at - 1 and len([*groupby(p.at for p in parts)]) == len({p.at for p in parts}):
                advice = f'move "{moved.text}" {self._where(to + (to > at))}'
                yield Repair("word_order", at, parts, advice, moved.text), min(at, to)

    def _additions(self) -> Iterator[tuple[Repair, int]]:
        gaps = [at for at in self._near() if not self._is_inside(at)]
        yield from (self._add(at, _new(AND), "and") for at in gaps if at)
        for word in _SMALL_WORDS:
            for at in self._near():
                part = self.parts[at]
                if part.is_written:
                    (new,) = written_parts(part.at, part.card, [word])
                    yield self._add(at, new, "missing_word")
                elif word in _SMALL_WORDS[:2] and " " not in part.text:
                    yield self._add(at, _new(*read([Card(word, "word")])), "missing_word")
        yield from (self._add(at, _new(BLANK), "blank") for at in gaps)

    def _drops(self) -> Iterator[tuple[Repair, int]]:
        yield from (self._drop(at, "extra_word") for at in self._near())
        for at in (at for at in self._near() if not self.parts[at].is_written):
            parts = self._with(at, at + 1, _new(BLANK)._replace(at=self.parts[at].at))
            yield Repair("swap", at, parts, f'swap "{self.parts[at].text}" for {{}}'), at

    def _is_inside(self, gap: int) -> bool:
        return 0 < gap < len(self.parts) and self.parts[gap - 1].at == self.parts[gap].at

    def _add(self, at: int, new: Part, kind: str) -> tuple[Repair, int]:
        name = (
            "{}" if new.card is BLANK else 'an "and" card' if new.card is AND else f'"{new.text}"'
        )
        advice = f"put {name} {self._where(at)}"
        return Repair(kind, at, self._with(at, at, new), advice, new.text), at

    def _drop(self, at: int, kind: str) -> tuple[Repair, int]:
        return Repair(kind, at, self._with(at, at + 1), f'take out "{self.parts[at].text}"'), at

    def _where(self, gap: int) -> str:
        if gap == len(self.parts):
            return f'after "{self.parts[-1].text}"' if self.parts else "down"
        return f'before "{self.parts[gap].text}"'


def _is_name(text: str) -> bool:
    return text.istitle() and not is_small_word(text.lower())


def _new(card: ReadCard) -> Part:
    return Part(None, card, card.text, piece_for(card))


def blank_type(repair: Repair) -> str | None:
    """The likeliest type for the blank that a repair brings in."""
    if repair.kind not in ("ending", "blank", "swap"):
        return None
    return next(iter(types_that_fit([part.piece for part in repair.parts], repair.at)), "blank")


def cards_after(repair: Repair, before: Sequence[Part]) -> list[tuple[int | None, ReadCard]]:
    """The mended row: each card with its old index, or None for a new card."""
    cards: list[tuple[int | None, Card]] = []
    for at, group in groupby(repair.parts, key=lambda part: part.at):
        parts = list(group)
        if at is None or parts[0].card is BLANK:
            cards += [(at, part.card.card) for part in parts]
            continue
        old, words = parts[0].card.card, [part.text for part in parts]
        if words != [part.text for part in before if part.at == at]:
            old = Card(" ".join(words)[: limits.CARD_CHARACTERS], old.type)
        cards.append((at, old))
    return list(zip((at for at, _ in cards), read([card for _, card in cards]), strict=True))
