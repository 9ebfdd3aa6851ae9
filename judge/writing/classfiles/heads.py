"""Choosing the names among lines that stand alone, any of which may as well be a title.

A head is the lines between two pieces of writing. A line in one is judged by its words, and by
whether the file's other heads have a name in the same slot.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from judge.english import is_mostly, listed
from judge.files import Gap
from judge.writing.classfiles.lines import Line, Reading
from judge.writing.classfiles.names import Likeness, Named, reads_as_words
from judge.writing.titles import is_part

_SAYS_OWN_NAME = re.compile(r"(?:name is|i am|i['’]m) \w+|['’]s\b", re.IGNORECASE)
# Being in the usual slot outweighs two steps of likeness.
_IN_SLOT = 2.5


class _Slot(NamedTuple):
    """A line's style, and unless it is a heading, how many titles follow it in its head."""

    style: str
    level: int
    titles_after: int


class _Candidate(NamedTuple):
    line: Line
    named: Named
    slot: _Slot
    # Whether a gap parts it from the last of its head's titles.
    cut_off: bool
    # Whether it is the first title of its head, or follows a gap.
    opens: bool


@dataclass
class _Head:
    titles: list[Line]
    slots: list[_Slot]
    candidates: list[_Candidate]
    gap: Gap
    is_first: bool
    has_writing: bool
    has_name: bool


def choose_names(reading: Reading, lone: dict[int, Named]) -> None:
    """`lone` has, by their places, the lines that could be a name and nothing more."""
    heads = _heads(reading.lines, lone)
    if reading.names:
        _add_strays(reading, heads)
    elif habit := _find_habit(heads):
        for head in heads:
            habit.apply(reading, head)
        _doubt_odd_names(reading, heads)
    else:
        _choose_one(reading, heads)


def _heads(lines: list[Line], lone: dict[int, Named]) -> list[_Head]:
    places = groupby(range(len(lines)), lambda at: lines[at].kind == "writing")
    runs = [list(run) for _, run in places]
    heads = []
    for run, following in pairwise([*runs, []]):
        if not (titles := [at for at in run if lines[at].kind == "title"]):
            continue
        text = " ".join(lines[at].text[:2000] for at in following[:20])
        words = set(re.findall(r"\w+", _SAYS_OWN_NAME.sub("", text)))
        slots = [
            _Slot(line.style, line.level, (len(titles) - place) * (line.style != "heading"))
            for place, line in enumerate((lines[at] for at in titles), 1)
        ]
        last_gap = max((at for at in titles if lines[at].gap), default=-1)
        candidates = [
            _Candidate(
                lines[at],
                _beside(lone[at], words),
                slot,
                at < last_gap,
                at == max(last_gap, titles[0]),
            )
            for at, slot in zip(titles, slots, strict=True)
            if at in lone
        ]
        heads.append(
            _Head(
                [lines[at] for at in titles],
                slots,
                candidates,
                max(lines[at].gap for at in run),
                is_first=run[0] == 0,
                has_writing=bool(following),
                has_name=any(lines[at].named for at in run),
            )
        )
    return heads


def _beside(named: Named, writing: set[str]) -> Named:
    """Children write about their titles, and seldom about themselves by name."""
    words = [word for word in re.findall(r"\w+", named.name.title()) if len(word) > 2]
    if named.likeness < Likeness.GIVEN:  # "Ava Brown" may have brown eyes.
        words += map(str.lower, words[:1])
    if writing.isdisjoint(words):
        return named
    lower = Likeness.UNUSUAL if named.likeness == Likeness.GIVEN else Likeness.SHAPE
    return named._replace(likeness=min(named.likeness, lower), alone=False)


def _add_strays(reading: Reading, heads: list[_Head]) -> None:
    """Where most names have a label, one pupil may have left it out."""
    pupils = len(reading.names)
    nameless = [head for head in heads if not head.has_name]
    # Where few pieces have a heading inside them, one may be a mistyped label.
    rare = sum(not head.is_first for head in nameless) <= max(pupils / 3, pupils > 1)
    for head in nameless:
        doubts = head.titles[:1] if rare and not head.is_first else []
        for line, named, *_ in head.candidates:
            if pupils > 1 and named.likeness == Likeness.GIVEN and named.alone:
                line.name(named)
            if named.likeness >= Likeness.UNUSUAL and named.alone:
                doubts = [line]
        reading.unsure += [
            line for line in doubts if head.has_writing and (line.named or not line.group)
        ]


def _doubt_odd_names(reading: Reading, heads: list[_Head]) -> None:
    """The title of a pupil's second piece may be "Ruby Red", or "Matilda" among full names."""
    names = [line.named.name for line in reading.names if line.named]
    short = [name for name in names if " " not in name]
    odd = short if len(short) == 1 and len(names) > 3 else []
    for head in heads[1:]:
        line, *others = head.titles
        if others or not line.named or line.style != "plain" or head.gap == Gap.NEW_PAGE:
            continue
        if line.text.strip() in odd or _ends_in_adjective(line.text):
            reading.unsure.append(line)


def _ends_in_adjective(name: str) -> bool:
    """Whether words are like "Ruby Red". Too many pupils are a "Holly Marsh" to doubt them all."""
    last = name.rsplit(maxsplit=1)[-1].lower()
    return reads_as_words(name) and is_mostly(last, "JJ") and last not in listed("plain_surnames")


def _choose_one(reading: Reading, heads: list[_Head]) -> None:
    """One name, at the top or the foot of one piece."""
    found = False
    for head in heads:
        # Of "Ruby Red" and "Ava Brown", the first is the title.
        for line, named, *_ in sorted(head.candidates, key=lambda c: reads_as_words(c.named.name)):
            at_an_end = head.is_first or not head.has_writing
            if named.likeness == Likeness.GIVEN and at_an_end and not found:
                line.name(named)
                found = True
                # With no title beside it, it may be the title: plain words, or over "Chapter 1".
                parts = sum(is_part(title.text) for title in head.titles)
                untitled = len(head.titles) - parts == 1
                is_title = parts or len(line.text.split()) == 1 or reads_as_words(line.text)
                rivals = sum(one.named.likeness == Likeness.GIVEN for one in head.candidates) > 1
                if not named.alone or rivals or (untitled and is_title):
                    reading.unsure.append(line)
            elif named.is_likely and named.alone and not line.text.isupper():
                reading.unsure += [] if found and head.is_first else [line]


@dataclass
class _Habit:
    """How a file's pieces begin. It is `known` if a usual name, or three full ones, bear it out."""

    slot: _Slot
    has_inner_gaps: bool
    gap: Gap = Gap.NONE
    in_capitals: bool = False
    known: bool = False
    # Whether the name always comes first, with a title or without one.
    opens: bool = False

    def fits(self, one: _Candidate) -> bool:
        if self.opens and one.opens and one.slot[:2] == self.slot[:2]:
            return True
        return one.slot == self.slot and (self.has_inner_gaps or not one.cut_off)

    def best(self, head: _Head) -> _Candidate | None:
        def worth(one: _Candidate) -> tuple[float, bool, bool]:
            return one.named.likeness + _IN_SLOT * self.fits(one), one.named.alone, not one.cut_off

        # A heading under one that stands where the names do is its title, even "Rosie".
        titled = any(map(self.fits, head.candidates))
        rivals = [one for one in head.candidates if not (titled and self._is_lower(one))]
        return max(rivals, key=worth, default=None)

    def _is_lower(self, one: _Candidate) -> bool:
        return self.slot.style == one.slot.style and one.slot.level > self.slot.level

    def apply(self, reading: Reading, head: _Head) -> None:
        begins = (head.is_first or head.gap >= self.gap) and head.has_writing
        best = self.best(head)
        if best and self._is_name(best, begins=begins):
            best.line.name(best.named)
            astray = best.slot[:2] != self.slot[:2]
            if best.named.likeness < Likeness.UNUSUAL or astray or not self.known:
                reading.unsure.append(best.line)
            self._take_others(reading, head, best)
        elif best and best.named.likeness >= Likeness.WORD and not best.line.text.isupper():
            reading.unsure += [best.line] * head.has_writing
        elif begins and not head.is_first and (self.gap or self.slot in head.slots):
            # A title where a name should be may begin a piece that has none.
            reading.unsure += [line for line in head.titles[:1] if not line.group]

    def _is_name(self, one: _Candidate, *, begins: bool) -> bool:
        if one.named.likeness == Likeness.GIVEN:  # But "Matilda" may head a part of a piece.
            return not self._is_lower(one)
        text = one.line.text  # "CRASH" is a noise, and "TJ" a name.
        is_noise = text.isupper() and len(text) > 2 and not self.in_capitals
        return self.fits(one) and not is_noise and (begins or one.named.likeness > Likeness.WORD)

    def _take_others(self, reading: Reading, head: _Head, best: _Candidate) -> None:
        above = True
        for other in head.candidates:
            above &= other is not best
            alike = other.slot[:2] == self.slot[:2] and other.named.alone and other is not best
            if alike and above and other.named.likeness >= Likeness.UNUSUAL:
                if other.cut_off or other.named.likeness == Likeness.GIVEN:
                    other.line.name(other.named)  # A pupil who wrote nothing.
            elif alike and other.named.likeness == Likeness.GIVEN:
                reading.unsure.append(other.line)


def _may_head_a_part(name: str) -> bool:
    """Whether a doubtful name is as good a heading: "Storm", "Winter Holiday", "In Narnia"."""
    first, *rest = name.split()
    return (first.istitle() and not rest) or first.lower() in listed("times", "minor_words")


def _find_habit(heads: list[_Head]) -> _Habit | None:
    """Where this file keeps its names, if it has those of several pupils."""
    likely = [one for head in heads for one in head.candidates if one.named.is_likely]
    votes: Counter[_Slot] = Counter()
    for slot, named in {(one.slot, one.named): None for one in likely}:
        votes[slot] += named.likeness + named.alone
    if not votes:
        return None
    slot = max(votes, key=lambda one: (votes[one], -one.level, one.titles_after))
    peers = [one for head in heads for one in head.candidates if one.slot == slot]
    habit = _Habit(slot, sum(one.cut_off for one in peers) > len(peers) / 2)
    sized = {len(head.titles) for head in heads if head.has_writing}
    leaders = [one.opens for one in likely if one.named.likeness >= Likeness.UNUSUAL]
    habit.opens = len(sized) > 1 and sum(leaders) > 0.7 * len(leaders)
    chosen = [(head, best) for head in heads if (best := habit.best(head))]
    sure = [(head, best) for head, best in chosen if best.named.is_likely]
    strong = sum(best.named.likeness >= Likeness.UNUSUAL for _, best in sure)
    given = sum(best.named.likeness == Likeness.GIVEN for _, best in sure)
    possible = sum(best.named.likeness >= Likeness.WORD for _, best in chosen)
    # Where every piece begins alike, one good name speaks for the rest.
    regular = 1 < len(peers) == sum(head.has_writing for head in heads) <= 2 * possible
    is_report = given < 2 and possible < len(peers) / 2
    weak = sum(bool(strong) or not _may_head_a_part(best.named.name) for _, best in sure)
    enough = strong >= (1 if regular else 2) or weak > max(1, len(chosen) / 2)
    if not enough or is_report:
        return None
    habit.gap = min(head.gap for head, _ in sure[1:] or sure)
    habit.in_capitals = sum(one.line.text.isupper() for one in peers) > len(peers) / 2
    habit.known = given > 0 or (strong > 2 and all(" " in best.named.name for _, best in sure))
    rivals = (count for other, count in votes.items() if other[:2] != slot[:2])
    habit.known &= max(rivals, default=0) < 0.7 * votes[slot]
    return habit
