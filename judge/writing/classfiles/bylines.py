"""Finding the lines that name a writer.

A name may be declared ("Name: Ava"), stand in a page header, label a line ("Ava: We ran."), have a
line to itself, or sign a letter. A line to itself may as well be a title, so it is judged by its
words and by whether the file's other pieces have a name in the same place.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby

from judge.files import Gap
from judge.writing.classfiles.fields import is_instruction, read_fields, without_leaders
from judge.writing.classfiles.lines import Line, after
from judge.writing.classfiles.names import Likeness, Named, group_in, likeness, name_in, name_words
from judge.writing.titles import LineKind, has_clause, is_finished, line_kinds, runs_on, signature

_LABEL = re.compile(r"\s*+([^:\t]{1,60}?)\s?(?::(?!\d|//)|\t| [-–—] |[–—])(.*)")
_SIGNED = re.compile(
    r"(.*[.!?][\"”]?)\s*(?:[-–—~] ?|\(|by )([^.!?()]{1,40}\.?)\)?\s*", re.IGNORECASE
)
_SAYS_OWN_NAME = re.compile(r"(?:name is|i am|i['’]m|called) \w+", re.IGNORECASE)


@dataclass
class Reading:
    """A file's lines, each with its kind. `unsure` has lines that may or may not be names."""

    lines: list[Line]
    unsure: list[Line] = field(default_factory=list)
    is_script: bool = False

    @property
    def names(self) -> list[Line]:
        return [line for line in self.lines if line.named]


def read_lines(lines: list[Line], *, named: bool) -> Reading:
    reading = Reading(list(_with_fields(lines)))
    lone = _lone_names(reading.lines) if named else {}
    declared = any(line.declared for line in reading.lines)
    if named and not declared and _take_labels(reading, lone):
        lone, declared = _lone_names(reading.lines), True
    _find_kinds(reading.lines, lone)
    if not named:
        for line in reading.lines:
            line.named = None
        return reading
    heads = _heads(reading.lines, lone)
    if declared:
        _add_stray_names(reading, heads)
    else:
        _choose_names(reading, heads)
    _take_page_headers(reading)
    if not reading.names:
        _take_signatures(reading.lines)
    return reading


def _with_fields(lines: list[Line]) -> Iterator[Line]:
    blank: Line | None = None
    for line in lines:
        fields = None if line.kind else read_fields(line.text)
        if blank and not fields and likeness(line.text) >= Likeness.WORD and not line.gap:
            blank.named = Named(line.text.strip(), Likeness.GIVEN, blank.group)  # On the next line.
            blank.text, blank = f"{blank.text} {line.text}", None
            continue
        blank = line if fields and fields.named and not fields.named.name else None
        if fields:
            line.kind, line.named, line.group = fields.kind, fields.named, fields.group
            line.declared = bool(fields.named)
            if fields.writing:
                line.text = line.text.rpartition(fields.writing)[0] or line.text
            if fields.kind != "label" or not fields.writing:
                yield line
            if fields.writing:
                yield after(line, fields.writing)
        elif line.style == "page_header":
            line.kind = "page_header"
            yield line
        elif (text := without_leaders(line.text)).strip():
            line.text = text
            yield line


def _lone_names(lines: list[Line]) -> dict[int, Named]:
    """By place, the lines that could be a name and nothing more."""
    found = {}
    for at, line in enumerate(lines):
        if line.kind or not (named := name_in(line.text)):
            continue
        above = lines[at - 1].text.strip() if line.joined and at and not lines[at - 1].kind else ""
        wrapped = len(above) > 40 and not is_finished(above) and named.likeness < Likeness.GIVEN
        shaped = line.text.strip()[0].islower() and named.likeness < Likeness.GIVEN
        if not (wrapped or shaped or runs_on(above)):
            found[at] = named
    return found


def _take_labels(reading: Reading, lone: dict[int, Named]) -> bool:
    """Split lines such as "Ava: We ran." or "We ran. (Ava)", if that is this text's habit."""
    lines = reading.lines
    body = [at for at, line in enumerate(lines) if not line.kind]
    labels = {at: found for at in body if (found := _label(lines[at].text, at in lone))}
    likely = [at for at, (named, _) in labels.items() if named.likeness >= Likeness.UNUSUAL]
    if not likely or len(likely) < len(labels) / 2:
        return False
    # Names over scenes of a play.
    over = [
        at for at, named in lone.items() if named.likeness == Likeness.GIVEN and at not in labels
    ]
    speakers = Counter(named.name for named, _ in labels.values())
    if len(over) > 1 and over[0] < likely[0] and len(speakers) < len(labels):
        return False
    dense = len(labels) >= 0.7 * len(body)
    opens = (
        len(labels) > 1 and sum(is_finished(lines[at].text) for at in body if at < likely[0]) < 3
    )
    if not (opens or len(labels) >= len(body) / 2):
        return False
    reading.is_script = len(speakers) < min(len(labels) / 1.5, 6)
    reading.lines = []
    for at, line in enumerate(lines):
        named, rest = labels.get(at, (None, ""))
        if named and named.likeness < Likeness.UNUSUAL:
            reading.unsure.append(line)
        if named and (dense or line.gap or named.likeness > Likeness.SHAPE):
            writing = after(line, rest)
            line.text, line.kind, line.named, line.declared = named.name, "name", named, True
            reading.lines += [line, writing] if rest.strip() else [line]
            continue
        is_new = at > likely[0] and not line.kind and is_finished(reading.lines[-1].text)
        is_new = is_new and not (line.joined and len(reading.lines[-1].text) > 55)
        if dense and is_new and not named and at not in lone:
            reading.unsure.append(line)  # Its label may have been forgotten.
        reading.lines.append(line)
    return True


def _label(text: str, is_lone: bool) -> tuple[Named, str] | None:
    if (found := _LABEL.match(text)) and (named := name_in(found[1])) and named.alone:
        rest = found[2]
        # "Ava - My Weekend" is a name and a title.
        return None if is_lone and rest.strip() and ":" not in text else (named, rest)
    found = _SIGNED.fullmatch(text) if len(text) < 2_000 else None
    if found and (named := name_in(found[2])) and named.likeness >= Likeness.WORD:
        return named, found[1]
    return None


def _find_kinds(lines: list[Line], lone: dict[int, Named]) -> None:
    """Settle which lines are writing. Each that could be a name is a title for now."""
    texts: list[str] = []
    known: dict[int, LineKind] = {}
    places = []
    all_bold = all(line.style != "plain" for line in lines if not line.kind)
    for at, line in enumerate(lines):
        texts += [""] * bool(line.gap)
        places.append(len(texts))
        stands_out = line.style == "heading" or (line.style == "bold" and not all_bold)
        if line.kind:
            known[len(texts)] = "writing" if line.kind == "writing" else "title"
        elif stands_out and is_finished(line.text) and is_instruction(line.text):
            line.kind, known[len(texts)] = "prompt", "title"
        elif (stands_out and _is_heading(line)) or (at in lone and not _is_set_form(lines, at)):
            known[len(texts)] = "title"
        texts.append(line.text)
    kinds = line_kinds(texts, known)
    for line, place in zip(lines, places, strict=True):
        line.kind = line.kind or kinds[place]
        if line.kind == "title" and not line.group and len(line.text) < 60:
            line.group = group_in(line.text)


def _is_heading(line: Line) -> bool:
    """A child may type a whole story in a heading's style."""
    words = len(line.text.split())
    if line.style == "bold":
        return words <= 10 and not is_finished(line.text) and not runs_on(line.text)
    return words <= 20 and not (line.text.rstrip().endswith(".") and has_clause(line.text))


def _is_set_form(lines: list[Line], at: int) -> bool:
    """Whether a line is a greeting, a sign-off or the signature under one, for all its capitals."""
    texts = [line.text for line in lines[max(at - 1, 0) : at + 2]]
    return line_kinds(["", "We ran.", *texts], {})[2 + bool(at)] in ("greeting", "sign_off", "date")


@dataclass
class _Head:
    """The lines between two pieces of writing. `names` counts each one's place from the last."""

    lines: list[Line]
    names: list[tuple[int, Line, Named]]
    has_writing: bool

    @property
    def gap(self) -> Gap:
        return max(line.gap for line in self.lines)


def _heads(lines: list[Line], lone: dict[int, Named]) -> list[_Head]:
    runs = [
        list(run) for _, run in groupby(range(len(lines)), lambda at: lines[at].kind == "writing")
    ]
    heads = []
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        titles = [at for at in run if lines[at].kind == "title"]
        if not titles:
            continue
        text = " ".join(lines[at].text[:2000] for at in following[:20])
        words = set(name_words(_SAYS_OWN_NAME.sub("", text).replace("’s", "").replace("'s", "")))
        names = []
        for place, at in enumerate(titles):
            if named := lone.get(at):
                # Children write about their titles, and seldom about themselves by name.
                if words & {word for word in name_words(named.name) if len(word) > 2}:
                    lower = Likeness.UNUSUAL if named.likeness == Likeness.GIVEN else Likeness.SHAPE
                    named = named._replace(likeness=min(named.likeness, lower), alone=False)
                names.append((len(titles) - 1 - place, lines[at], named))
        heads.append(_Head([lines[at] for at in run], names, bool(following)))
    return heads


def _take(line: Line, named: Named) -> None:
    line.kind, line.named = "name", named


def _add_stray_names(reading: Reading, heads: list[_Head]) -> None:
    """Where most names have a label, one pupil may have left it out."""
    several = len(reading.names) > 1
    for head in heads:
        if not any(line.named for line in head.lines):
            for _, line, named in head.names:
                if several and named.likeness == Likeness.GIVEN and named.alone:
                    _take(line, named)
                if named.likeness >= Likeness.UNUSUAL and named.alone and head.has_writing:
                    reading.unsure.append(line)


def _choose_names(reading: Reading, heads: list[_Head]) -> None:
    """Find where in a head this file keeps its names, and take the line in that place."""
    votes: Counter[tuple[str, int, int | None]] = Counter()
    for head in heads:
        for place, line, named in head.names:
            if named.likeness >= Likeness.UNUSUAL:
                votes[_slot(place, line)] += named.likeness + named.alone
    if not votes:
        return
    slot = max(votes, key=lambda one: (votes[one], -one[1], one[2] or 0))
    best = [
        max(
            head.names,
            key=lambda one: (one[2].likeness + 1.5 * (_slot(*one[:2]) == slot), one[2].alone),
        )
        if head.names
        else None
        for head in heads
    ]
    found = [one[2] for one in best if one and one[2].likeness >= Likeness.UNUSUAL]
    given = sum(named.likeness == Likeness.GIVEN for named in found)
    peers = sum(_slot(place, line) == slot for head in heads for place, line, _ in head.names)
    if len(found) < 2 and not (given and peers == 2):
        _choose_one_name(reading, heads)
        return
    if given < 2 and len(found) < peers / 2:  # A report with headings.
        reading.unsure += (one[1] for one in best if one and one[2].likeness == Likeness.GIVEN)
        return
    sure = [
        head
        for head, one in zip(heads, best, strict=True)
        if one and one[2].likeness > Likeness.WORD
    ]
    habit = _Habit(slot, min(head.gap for head in sure[1:] or sure), sure[-1], known=given > 0)
    for head, one in zip(heads, best, strict=True):
        habit.apply(reading, head, one)


def _slot(place: int, line: Line) -> tuple[str, int, int | None]:
    return line.style, line.level, None if line.style == "heading" else place


@dataclass
class _Habit:
    """How a file's pieces begin: where the name is, and what gap comes first."""

    slot: tuple[str, int, int | None]
    gap: Gap
    example: _Head
    known: bool

    def apply(self, reading: Reading, head: _Head, best: tuple[int, Line, Named] | None) -> None:
        titles = [line for line in head.lines if line.kind == "title"]
        peers = [line for at, line in enumerate(reversed(titles)) if _slot(at, line) == self.slot]
        is_first = head.lines[0] is reading.lines[0]
        begins = (is_first or head.gap >= self.gap) and head.has_writing
        if best is None:
            # A title where a name should be may begin a piece that has none.
            if begins and (peers or self.gap) and not is_first:
                reading.unsure += [line for line in titles[:1] if not line.group]
            return
        place, line, named = best
        in_place = _slot(place, line) == self.slot
        shouted = line.text.isupper() and not self.example.names[0][1].text.isupper()
        if (
            named.likeness == Likeness.GIVEN
            or (in_place and begins and not shouted)
            or (in_place and named.likeness == Likeness.UNUSUAL and not shouted)
        ):
            _take(line, named)
        if line.named:
            astray = not in_place and (line.style, line.level) != self.slot[:2]
            if named.likeness < Likeness.UNUSUAL or astray or not self.known:
                reading.unsure.append(line)
        elif named.likeness >= Likeness.WORD and head.has_writing and not shouted:
            reading.unsure.append(line)
        for other_place, other, too in head.names:
            if other is line or too.likeness < Likeness.UNUSUAL or not too.alone:
                continue
            if other_place > place and (other.style, other.level) == self.slot[:2]:
                _take(other, too)  # A pupil who wrote nothing.
            elif too.likeness == Likeness.GIVEN and (other.style, other.level) == self.slot[:2]:
                reading.unsure.append(other)


def _choose_one_name(reading: Reading, heads: list[_Head]) -> None:
    """One name, at the top or the foot of one piece."""
    for head in heads:
        at_an_end = head.lines[0] is reading.lines[0] or not head.has_writing
        for _, line, named in head.names:
            if named.likeness == Likeness.GIVEN and at_an_end:
                _take(line, named)
                # With no surname, and no title beside it, it may be the title.
                titled = any(one.kind == "title" for one in head.lines)
                if not named.alone or not (titled or len(line.text.split()) > 1):
                    reading.unsure.append(line)
                return
            if named.likeness >= Likeness.UNUSUAL and named.alone and not line.text.isupper():
                reading.unsure.append(line)


def _take_page_headers(reading: Reading) -> None:
    headers = [
        list(run)
        for is_header, run in groupby(reading.lines, lambda line: line.style == "page_header")
        if is_header
    ]
    in_body = {
        line.named.name for line in reading.names if line.named and line.style != "page_header"
    }
    texts = Counter(text for header in headers for text in {line.text for line in header})
    found: list[tuple[Line, Named] | None] = []
    for header in headers:
        names = [(line, named) for line in header if (named := line.named or name_in(line.text))]
        for line in header:
            line.named, line.kind = None, "page_header"
        names = [
            (line, named)
            for line, named in names
            if line.declared
            or named.likeness == Likeness.GIVEN
            or (named.likeness >= Likeness.WORD and texts[line.text] < len(headers))
        ]
        found.append(max(names, key=lambda one: (one[0].declared, one[1].likeness), default=None))
    distinct = {one[1].name for one in found if one} - {""}
    # One name over a whole class's work is the teacher's.
    if not distinct or (len(distinct) == 1 and in_body - {""} and not distinct & in_body):
        if distinct and len(in_body) == 1 and not any(line.declared for line in reading.names):
            for line in reading.names:
                line.named, line.kind = None, "title"
        elif not (distinct and len(in_body) > 1 and len(headers) > 1 and headers[0][0].place.page):
            return
    for header, one in zip(headers, found, strict=True):
        if one:
            _take(*one)
        elif not in_body and len(distinct) > 1:
            header[0].named = Named("", Likeness.NO)


def _take_signatures(lines: list[Line]) -> None:
    signed = [
        (line, named)
        for line in lines
        if line.kind == "sign_off"
        if (named := name_in(signature(" ".join(line.text.split())) or line.text.rstrip(" x.")))
        if signature(" ".join(line.text.split())) != ""
    ]
    least = Likeness.UNUSUAL if len(signed) > 1 else Likeness.GIVEN
    if any(named.likeness == Likeness.GIVEN for _, named in signed):
        for line, named in signed:
            line.named = named if named.likeness >= least else named._replace(name="")
