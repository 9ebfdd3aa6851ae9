"""Who wrote each part of a running text, once the lines that hold names are known."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from judge.files import Gap
from judge.writing.classfiles.bylines import read_lines
from judge.writing.classfiles.fields import is_instruction
from judge.writing.classfiles.lines import Line, Reading, unnamed_among
from judge.writing.classfiles.names import Likeness, Named, name_words, reads_as_words
from judge.writing.classfiles.writing import ClassWriting, Found, Writer, one_line, quote

_OWN_NAME = re.compile(r"my name is (\w+)", re.IGNORECASE)


def read_prose(
    writing: ClassWriting,
    lines: list[Line],
    owner: Named | None,
    *,
    named: bool,
    one_of_many: bool = False,
) -> list[Found]:
    """Add the passages of some lines. Their file or sheet may be called after a pupil, `owner`.

    If that file is `one_of_many` such, names inside it are more likely a story's than its writers'.
    """
    reading = read_lines(lines, named=named)
    lines = reading.lines
    asks: list[tuple[str, str, Sequence[Line]]] = []
    if owner and _goes_to_owner(reading, owner, one_of_many, asks):
        starts = {0: owner}
    else:
        starts = _starts(reading, asks)
        for box in _unnamed_boxes(lines):
            message = f"A text box with no name begins {quote(box[0].text)}. Whose is it?"
            asks.append(("unnamed_page", message, box))
    if reading.is_script and reading.names:
        message = "The same few names take turns. Are they pupils, or the parts in a play?"
        asks.append(("script", message, reading.names))

    found: dict[int, Found] = {}
    writer, group = None, ""
    sections = sorted({0, *starts, len(lines)})
    for start, end in pairwise(sections):
        section = lines[start:end]
        labelled = next((line.group for line in section if line.kind == "label" and line.group), "")
        if who := starts.get(start):
            place = next((line.place for line in section if line.named), section[0].place)
            writer = writing.enrol(who.name, place, group=who.group or labelled or group)
        found |= _add(writing, section, writer)
        group = next(
            (one.group for one in section[::-1] if one.kind == "title" and one.group), group
        )

    def passages(about: Sequence[Line]) -> list[Found]:
        return [found[id(line)] for line in about if id(line) in found]

    taken = [line for line in reading.unsure if line.named]
    writing.ask_if_names((line.named.name for line in taken if line.named), passages(taken))
    for line in [line for line in reading.unsure if not line.named][:50]:
        message = f"{quote(line.text)} was not read as a name. Does a pupil's work begin there?"
        asks.append(("unsure_name", message, [line]))
    for line in lines if len(starts) > 1 else ():
        said = line.kind == "writing" and _OWN_NAME.match(line.text)
        if said and (by := found[id(line)].writer) and said[1].lower() not in by.name.lower():
            message = f"{quote(line.text)} is in {by.name}'s work. Does another's begin there?"
            asks.append(("unsure_name", message, [line]))
    for code, message, about in asks:
        writing.ask(code, message, passages(about))
    return list({id(one): one for one in found.values()}.values())


def _goes_to_owner(
    reading: Reading, owner: Named, one_of_many: bool, asks: list[tuple[str, str, Sequence[Line]]]
) -> bool:
    """Weigh the names inside a file against its own name. Those that lose are taken off."""
    names = reading.names
    inside = {line.named.name: line.named for line in names if line.named and line.named.name}
    declared = any(line.declared and line.text != line.named.name for line in names if line.named)
    own = set(name_words(owner.name))
    agrees = [named for named in inside.values() if own & set(name_words(named.name)[:1])]
    if len(inside) > 1 and (declared or not one_of_many):
        return False
    if len(inside) == 1 and (agrees or declared):
        (named,) = inside.values()
        if not agrees:
            if one_of_many:
                message = f"{quote(named.name)} is the name in {owner.name}'s file. Whose is it?"
                asks.append(("two_names", message, reading.lines))
            if named.likeness >= Likeness.UNUSUAL or not one_of_many:
                return False
        elif len(name_words(named.name)) >= len(own):
            return False
    elif len(inside) == 1 and one_of_many:
        (named,) = inside.values()
        # The file may be called after its title, or come from another pupil's account.
        is_signed = any(line.kind == "sign_off" for line in names)
        is_title = reads_as_words(named.name) and not reads_as_words(owner.name)
        if named.likeness == Likeness.GIVEN and not (is_signed or is_title):
            message = f"{quote(named.name)} is the name in {owner.name}'s file. Whose is it?"
            asks.append(("two_names", message, reading.lines))
    elif len(inside) > 1 and not reading.is_script:
        message = f"{owner.name}'s file has several names in it. Is it all {owner.name}'s work?"
        asks.append(("two_names", message, reading.lines))
    for line in names:
        line.named = None
    reading.unsure.clear()
    return True


def _starts(reading: Reading, asks: list[tuple[str, str, Sequence[Line]]]) -> dict[int, Named]:
    """By the place of its first line, who wrote each piece."""
    lines = reading.lines
    names = {at: line.named for at, line in enumerate(lines) if line.named}
    if not names:
        return {}
    if by_letter := _signed_letters(lines, names):
        return by_letter
    first, last = min(names), max(names)
    above = [line for line in lines[:first] if line.kind == "writing"]
    if above and not is_instruction(above[0].text) and (by_page := _names_on_pages(lines, names)):
        return by_page
    ends_with_name = not any(line.kind == "writing" for line in lines[last:])
    if above and not ends_with_name and is_instruction(above[0].text):
        for line in above:
            line.kind = "prompt"
        above = []
    if len({named.name for named in names.values()}) == 1 and (not above or ends_with_name):
        return {0: names[first]} if len(names) == 1 or above else {0: names[first]} | names
    if above and ends_with_name and _names_follow(lines, list(names), asks):
        return dict(zip([0, *(at + 1 for at in names)], names.values(), strict=False))
    starts = {_top(lines, at): named for at, named in names.items()}
    pages = [at for at, line in enumerate(lines) if line.gap == Gap.NEW_PAGE]
    named_pages = {_top(lines, at) for at in pages} & {*starts} | {*pages} & {*starts}
    for top, end in pairwise([*pages, len(lines)]) if named_pages else ():
        if _top(lines, top) not in starts and not any(line.named for line in lines[top:end]):
            message = f"A new page with no name begins {quote(lines[top].text)}. Whose is it?"
            asks.append(("unnamed_page", message, lines[top:end]))
    return starts


def _unnamed_boxes(lines: list[Line]) -> list[list[Line]]:
    """The boxes of writing that have no name, where other such boxes have one."""
    boxes = [list(box) for number, box in groupby(lines, lambda line: line.box) if number]
    unnamed, written = unnamed_among(boxes)
    return unnamed[:50] if len(unnamed) < written else []


def _signed_letters(lines: list[Line], names: dict[int, Named]) -> dict[int, Named]:
    """A letter runs from its greeting to the next one, and may be unsigned or have a P.S."""
    greetings = [at for at, line in enumerate(lines) if line.kind == "greeting"]
    if len({*names.values()}) < 2 or any(lines[at].kind != "sign_off" for at in names):
        return {}
    tops = [0, *(_top(lines, at) for at in greetings[1:])]
    signers = {tops[bisect_right(tops, at) - 1]: named for at, named in names.items()}
    if len(signers) < len(names):  # Some letter has no greeting.
        return {}
    return {top: signers.get(top, Named("", Likeness.NO)) for top in tops}


def _names_on_pages(lines: list[Line], names: dict[int, Named]) -> dict[int, Named]:
    """Where every page has one name, it is that page's writer wherever on it it stands."""
    tops = [at for at, line in enumerate(lines) if not at or line.gap == Gap.NEW_PAGE]
    if not 1 < len(tops) == len(names) or any(line.style == "page_header" for line in lines):
        return {}
    pages = list(zip(pairwise([*tops, len(lines)]), names, strict=True))
    if not all(top <= at < end for (top, end), at in pages):
        return {}
    late = sum(any(line.kind == "writing" for line in lines[top:at]) for (top, _), at in pages)
    return dict(zip(tops, names.values(), strict=True)) if late > len(pages) / 2 else {}


def _names_follow(
    lines: list[Line], names: list[int], asks: list[tuple[str, str, Sequence[Line]]]
) -> bool:
    """Whether names stand under their writing, where writing comes first and a name last."""
    closer = sum(lines[at + 1].gap - lines[at].gap for at in names[:-1])
    signed = sum(
        lines[at].kind == "sign_off"
        or lines[at]
        .text.lstrip()
        .lower()
        .startswith(("by ", "written by", "-", "–", "—", "~", "("))
        for at in names
    )
    if closer > 0 or signed > len(names) / 2:
        return True
    follow = closer == 0 and not any(
        lines[at].declared or lines[at].style != "plain" for at in names
    )
    side = "above" if follow else "below"
    message = f"Each name was taken to be the writer of the work {side} it. Is that right?"
    asks.append(("name_order", message, [lines[at] for at in names]))
    return follow


def _top(lines: list[Line], at: int) -> int:
    """Where a piece begins: its title or date may stand above its name."""
    while at and not lines[at].gap and lines[at].style != "page_header":
        above = lines[at - 1]
        if above.named or above.kind not in ("title", "date") or above.group:
            break
        at -= 1
    while at and lines[at - 1].style == "page_header" and not lines[at - 1].named:
        at -= 1
    return at


def _add(writing: ClassWriting, lines: list[Line], writer: Writer | None) -> dict[int, Found]:
    """Add a piece's passages, and return each by the identity of its lines."""
    found: dict[int, Found] = {}
    for run in _runs(lines):
        first = run[0]
        text = "\n".join(line.text for line in run)
        if one_line(text[:200], 10):
            numbers = [line.place.line for line in run]
            passage = writing.add(text, first.kind or "writing", writer, first.place, numbers)
            found |= {id(line): passage for line in run}
    if writer and not any(line.kind == "writing" for line in lines) and found:
        writing.note_unanswered(writer)
    return found


def _runs(lines: list[Line]) -> Iterator[list[Line]]:
    """Lines that a sentence may run through are one passage."""
    number, keys = 0, []
    for above, line in zip([None, *lines], lines, strict=False):
        goes_on = above and line.joined and line.kind == above.kind == "writing"
        number += not (goes_on and above and not _ends_passage(above.text, line.text))
        keys.append(number)
    for _, run in groupby(zip(keys, lines, strict=True), lambda pair: pair[0]):
        yield [line for _, line in run]


def _ends_passage(line: str, following: str) -> bool:
    """Whether a sentence surely ends with a line, so that the next can go to another pupil."""
    last = line.rstrip().rpartition(" ")[2]
    abbreviated = last.endswith(".") and (last[:1].isupper() or "." in last[:-1]) and len(last) < 7
    return (
        last.endswith((".", "!", "?")) and not abbreviated and not following.lstrip()[0].islower()
    )
