"""Finding the lines that name a writer.

A name may be declared ("Name: Ava"), stand in a page header, label a line ("Ava: We ran."), have a
line to itself, or sign a letter.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, pairwise

from judge.english import listed
from judge.writing.classfiles.fields import is_instruction, read_fields, without_leaders
from judge.writing.classfiles.heads import choose_names
from judge.writing.classfiles.lines import Line, Reading, after, unnamed_among
from judge.writing.classfiles.names import (
    Likeness,
    Named,
    group_in,
    likeness,
    name_in,
    name_words,
    without_stamp,
)
from judge.writing.titles import LineKind, has_clause, is_finished, line_kinds, runs_on, signature

_LABEL = re.compile(
    r"\s*+((?:[^:\t]|:(?=\d)){1,60}?)\s?(?::(?!\d|//)|：|\t| [-–—] |[–—]|\]:? )(.*)"
)
_SIGNED = re.compile(
    r"(.*[.!?][\"”]?)\s*(?:[-–—~] ?|\(|by )([^.!?()]{1,40}\.?)\)?\s*", re.IGNORECASE
)
_ASIDE = re.compile(r" (?:\([^()]*\)|wrote|writes)$")
_LIKE_LABEL = re.compile(r"\s*[^\s:]+(?: [^\s:]+){0,5}: +[^a-z\s]")
_INNER_LABEL = re.compile(r"[.!?] +([A-Z]\w+(?: [A-Z]\w*)?): ")
_PS = re.compile(r"\s*p\.? ?s\b", re.IGNORECASE)
_NAME_AND_MORE = re.compile(
    r"\W*(?P<first>[^\W\d_]+)(?:\W*|[._@]\S+| ?[(\[].*[)\]]| [-–—] [^.!?]*| \d[^a-z]*)"
    r"|this (?:\w+ )?(?:is|was) (?:written )?by (?P<by>\w+)(?: \w+)?\.?",
    re.IGNORECASE,
)
_STOPPED_TITLE = re.compile(
    r"[A-Z][a-z]+(?:!+|(?: [A-Z][\w’']+){1,4}\.)|(?:The|An?|My|Our)(?: [\w’']+){1,4}!+"
)


def read_lines(lines: list[Line], *, named: bool) -> Reading:
    reading = Reading(list(_with_fields(lines)))
    lone = _lone_names(reading.lines) if named else {}
    declared = any(line.declared for line in reading.lines)
    if named and not declared and _take_labels(reading, lone):
        lone = _lone_names(reading.lines)
    _find_kinds(reading.lines, lone)
    if not named:
        for line in reading.lines:
            line.named = None
        return reading
    choose_names(reading, lone)
    _take_page_headers(reading)
    if not reading.names:
        _take_signatures(reading.lines)
    _doubt_missed_names(reading)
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
        apart = (line.gap or line.style != "plain") and " " not in named.name
        shaped = line.text.strip()[0].islower() and not (named.is_likely or apart)
        if not (wrapped or shaped or runs_on(above)):
            found[at] = named
    # One "Ben." may be a sentence, but several that head writing are the class's habit.
    stopped = {
        at: named._replace(likeness=Likeness.UNUSUAL)
        for at, named in found.items()
        if lines[at].text.strip() == f"{named.name}."
    }
    plain = sum(named.is_likely for named in found.values())
    return found | stopped if len(stopped) > max(1, plain) else found


def _take_labels(reading: Reading, lone: dict[int, Named]) -> bool:
    """Split lines such as "Ava: We ran." or "We ran. (Ava)", if that is this text's habit."""
    lines = reading.lines
    body = [at for at, line in enumerate(lines) if not line.kind]
    labels = {at: found for at in body if (found := _label(lines[at].text, at in lone))}
    likely = [at for at, (named, _) in labels.items() if named.is_likely]
    possible = sum(named.likeness >= Likeness.WORD for named, _ in labels.values())
    if not likely or possible < len(labels) / 2:
        return False
    if (
        labels.keys() <= lone.keys()
        and len(body) >= 2 * len(labels)
        and all(rest.strip() for _, rest in labels.values())
    ):
        return False  # "Ava: My Weekend", over the writing.
    # Names over scenes of a play.
    over = [
        at for at, named in lone.items() if named.likeness == Likeness.GIVEN and at not in labels
    ]
    speakers = Counter(named.name for named, _ in labels.values())
    if len(over) > 1 and over[0] < likely[0] and len(speakers) < len(labels):
        return False
    first = min(labels)
    dense = len(labels) >= 0.7 * len(body)
    usual = len(labels) >= len(body) / 3
    opens = len(labels) > 1 and sum(is_finished(lines[at].text) for at in body if at < first) < 3
    if not (opens or len(labels) >= len(body) / 2):
        return False
    reading.is_script = len(speakers) < min(len(labels) / 1.5, 6)
    reading.lines = []
    for at, line in enumerate(lines):
        named, rest = labels.get(at, (None, ""))
        if named and named.likeness < Likeness.UNUSUAL:
            reading.unsure.append(line)
        if named and (usual or line.gap or named.likeness > Likeness.SHAPE):
            writing = after(line, rest)
            line.text, line.kind, line.named, line.declared = named.name, "name", named, True
            reading.lines += [line, writing] if rest.strip() else [line]
            continue
        is_new = at > likely[0] and not line.kind and is_finished(reading.lines[-1].text)
        is_new = is_new and not (line.joined and len(reading.lines[-1].text) > 55)
        if is_new and not named and at not in lone and (dense or _LIKE_LABEL.match(line.text)):
            reading.unsure.append(line)  # Its label was forgotten, or is no name that we know.
        reading.lines.append(line)
    return True


def _label(text: str, is_lone: bool) -> tuple[Named, str] | None:
    if (found := _LABEL.match(without_stamp(text))) and (
        named := name_in(_ASIDE.sub("", found[1]))
    ):
        if not named.alone:
            return None
        rest, named = found[2], named._replace(group=group_in(found[1]))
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
        elif (
            (stands_out and _is_heading(line))
            or (at in lone and not _is_set_form(lines, at))
            or _is_stopped_title(lines, at, lone)
        ):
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
        cries = line.text.endswith(("!", "?")) and not has_clause(line.text)
        return words <= 10 and (cries or not is_finished(line.text)) and not runs_on(line.text)
    return words <= 20 and not (line.text.rstrip().endswith(".") and has_clause(line.text))


def _is_stopped_title(lines: list[Line], at: int, lone: dict[int, Named]) -> bool:
    """Whether a line is a title such as "Lost!" or "The Storm.", between a name and the writing."""
    text = lines[at].text.strip()
    if not (0 < at < len(lines) - 1 and _STOPPED_TITLE.fullmatch(text)) or has_clause(text):
        return False
    above, below = (place in lone or bool(lines[place].named) for place in (at - 1, at + 1))
    return above and not below


def _is_set_form(lines: list[Line], at: int) -> bool:
    """Whether a line is a greeting, a sign-off or the signature under one, for all its capitals."""
    texts = [line.text for line in lines[max(at - 1, 0) : at + 2]]
    return line_kinds(["", "We ran.", *texts], {})[2 + bool(at)] in ("greeting", "sign_off", "date")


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
    any_likely = any((named := name_in(text)) and named.is_likely for text in texts)
    least = Likeness.SHAPE if any_likely else Likeness.UNUSUAL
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
            or (named.likeness >= least and texts[line.text] < len(headers))
        ]
        found.append(max(names, key=lambda one: (one[0].declared, one[1].likeness), default=None))
    distinct = {one[1].name for one in found if one} - {""}
    if len(distinct) == 1 and in_body - {""} - distinct:
        on_every_page = sum(map(bool, found)) >= (reading.lines[-1].place.page or 0)
        declared = any(line.declared for line in reading.names)
        if len(in_body) == 1 and not declared:  # The other is a title, or the hero.
            for line in reading.names:
                line.named, line.kind = None, "title"
        elif on_every_page:  # One name over a whole class's work is the teacher's.
            return
    if len(distinct) > 1:
        _prefer_headers(reading, {id(one[0]): one[1] for one in found if one and one[1].name})
    for header, one in zip(headers, found, strict=True):
        if one and distinct:
            one[0].name(one[1])
        elif not in_body and len(distinct) > 1:
            header[0].named = Named("", Likeness.NO)


def _prefer_headers(reading: Reading, writers: dict[int, Named]) -> None:
    """Where page headers name the pupils, the one other name on a page is a title or the same."""
    writer, settled, doubts = None, set(), []
    for is_header, run in groupby(reading.lines, lambda line: line.style == "page_header"):
        if is_header:
            writer = next((writers[id(line)] for line in run if id(line) in writers), None)
            continue
        names = [(line, line.named) for line in run if line.named]
        if writer and len(names) == 1 and not names[0][0].declared:
            ((line, named),) = names
            line.named, line.kind = None, "title"
            settled.add(id(line))
            if not set(name_words(named.name)) <= set(name_words(writer.name)):
                doubts.append(line)
    reading.unsure = [line for line in reading.unsure if id(line) not in settled] + doubts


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


def _doubt_missed_names(reading: Reading) -> None:
    """A name in a form that we do not know must not give its work to the pupil above in silence."""
    lines, asked = reading.lines, set(map(id, reading.unsure))
    # A piece may begin at the top or after a sentence, if more writing follows.
    last = max((at for at, line in enumerate(lines) if line.kind == "writing"), default=0)
    missed, may_begin = [], True
    for line, below in pairwise(lines[: last + 1]):
        is_free = may_begin and line.kind in ("writing", "title") and not below.named
        # A signature with more writing under it may be the name over that writing.
        is_free |= line.kind == "sign_off" and below.kind == "writing" and not _PS.match(below.text)
        if is_free and not line.named and _may_hold_a_name(line.text):
            missed.append(line)
        may_begin = line.kind == "writing" and (is_finished(line.text) or has_clause(line.text))
    if any(line.declared for line in lines):
        missed += [line for line in lines if line.kind == "writing" and _has_inner_label(line.text)]
    missed += _unnamed_cells(lines)
    if len(reading.names) + len(missed) > 1:
        reading.unsure += [line for line in missed if id(line) not in asked]


def _has_inner_label(text: str) -> bool:
    """Whether a line break was lost before a label: "We ran. Ben: I hid."."""
    labels = _INNER_LABEL.findall(text)
    return any(label == "Name" or likeness(label) == Likeness.GIVEN for label in labels)


def _unnamed_cells(lines: list[Line]) -> list[Line]:
    """Where most cells of a table hold a name and its writing, the first lines of the others."""
    cells = (list(run) for place, run in groupby(lines, lambda line: line.place) if place.column)
    unnamed, written = unnamed_among(cells)
    return [cell[0] for cell in unnamed] if len(unnamed) < written / 2 else []


def _may_hold_a_name(line: str) -> bool:
    """Whether a line is like "Ben (at home)", "@ben" or "do van minh", and not "Ben's dog"."""
    text = line.strip()
    if len(text) > 60 or text[0] in "\"“'‘":
        return False
    if found := _NAME_AND_MORE.fullmatch(text):
        return likeness((found["by"] or found["first"]).title()) == Likeness.GIVEN
    words = text.split()
    return (
        1 < len(words) < 5
        and text.islower()
        and not (is_finished(text) or has_clause(text))
        and any(word in listed("name_particles") for word in words)
    )
