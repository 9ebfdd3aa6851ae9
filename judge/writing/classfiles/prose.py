"""Pupils' writing in running text, where a name is a label ("Ava: ...") or a line of its own."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from judge.files import Allowance, Paragraph
from judge.writing.classfiles.headings import heading_kind, is_name
from judge.writing.classfiles.writing import ClassWriting, Written, plain
from judge.writing.splitting import split_sentences

_LABEL = re.compile(
    r"\s*+(?:\d{1,3}[.)]\s++)?([^:\t\n]{1,60}?)\s?(?::(?!\d|//)|\t| [-–—] )(.*)", re.DOTALL
)
_LINE = re.compile(r"[^\n]+")
_ENDS = (".", "!", "?", '"', "”", "…")


def text_lines(text: str) -> list[Paragraph]:
    """The lines of a text that are not blank."""
    lines, number, place = [], 1, 0
    text, allowance = plain(text), Allowance()
    for line in _LINE.finditer(text):
        number += line.start() - place
        place = line.end()
        if line[0].strip():
            allowance.spend(rows=1)
            lines.append(Paragraph(number, line[0], heading=False))
    return lines


def read_prose(
    writing: ClassWriting, lines: Sequence[Paragraph], *, wrapped: bool, named: bool
) -> None:
    """Add the sentences of some lines. If they may be `wrapped`, a sentence can span several."""
    names = (_labels(lines) or _name_lines(lines, wrapped)) if named else {}
    passage: list[Paragraph] = []
    titles, name = [], ""
    first_name = min(names, default=0)
    for line in lines:
        if line.line in names:
            _add(writing, name, passage, wrapped)
            name, rest = names[line.line]
            passage = [Paragraph(line.line, rest, heading=False)]
        elif line.heading or _is_title(line, lines, first_name):
            titles.append(line.line)
        else:
            passage.append(line)
    _add(writing, name, passage, wrapped)
    writing.note("title", "Not checked, as a title or header", lines=titles)


def _is_title(line: Paragraph, lines: Sequence[Paragraph], first_name: int) -> bool:
    if line.text.rstrip().endswith(_ENDS):
        return False
    if line is not lines[0] or line.line < first_name:
        return line.line < first_name
    # "My Weekend", over a blank line.
    stands_apart = len(lines) > 1 and lines[1].line > line.line + 1
    return heading_kind(line.text) == "text" or (stands_apart and is_name(line.text))


def _labels(lines: Sequence[Paragraph]) -> dict[int, tuple[str, str]]:
    """The name and the rest of each line that opens with a name, if that is this text's habit."""
    labels, declared, uncapitalised = {}, {}, {}
    for line in lines:
        if found := _LABEL.match(line.text):
            label, rest = found[1], found[2]
            if heading_kind(label) == "name" and is_name(rest):
                declared[line.line] = (rest, "")
            elif is_name(label):
                labels[line.line] = (label, rest)
            elif is_name(label.title()):
                uncapitalised[line.line] = (label, rest)
    if declared:
        return declared
    if len(uncapitalised) < len(labels) == len(lines) - len(uncapitalised):
        return labels | uncapitalised  # Every line has a label, so "mary jane:" is one too.
    opens = len(labels) > 1 and any(line.line in labels for line in lines[:3])
    return labels if opens or len(labels) >= len(lines) / 2 else {}


def _name_lines(lines: Sequence[Paragraph], wrapped: bool) -> dict[int, tuple[str, str]]:
    """Headings, or else lone names, that stand over writing. One alone is a title."""
    over_text = [
        (before, line)
        for before, line, after in zip([None, *lines], lines, lines[1:], strict=False)
        if not after.heading and not is_name(after.text)
    ]
    names = [line for _, line in over_text if line.heading]
    if len(names) < 2:
        names = [
            line
            for before, line in over_text
            if is_name(line.text)
            and line.text.strip()[0].isupper()
            and not (wrapped and before and _runs_on_to(before, line))
        ]
    return {line.line: (line.text, "") for line in names} if len(names) > 1 else {}


def _runs_on_to(before: Paragraph, line: Paragraph) -> bool:
    return before.line == line.line - 1 and not before.text.rstrip().endswith(_ENDS)


def _add(writing: ClassWriting, name: str, passage: list[Paragraph], wrapped: bool) -> None:
    if not (name or passage):
        return
    pupil, before = writing.enrol(name), len(writing.sentences)
    # Lines that follow each other have the same gap between their number and their place.
    runs = groupby(enumerate(passage), lambda pair: pair[1].line - pair[0] if wrapped else pair[0])
    for _, run in runs:
        for text, line in _placed([line for _, line in run]):
            writing.add(Written(text, pupil, None, line, None))
    if len(writing.sentences) == before:
        writing.note("no_answer", "No writing to check", lines=[passage[0].line])


def _placed(lines: list[Paragraph]) -> Iterator[tuple[str, int]]:
    """Each sentence and its first line. Splitting changes the spaces, so they are not counted."""
    texts = [plain(line.text) for line in lines]
    squeezed = ["".join(text.split()) for text in texts]
    whole, ends, place = "".join(squeezed), list(accumulate(map(len, squeezed))), 0
    for sentence in split_sentences("\n".join(texts)):
        letters = "".join(sentence.split())
        start = max(place, whole.find(letters, place, place + len(letters) + 100))
        place = start + len(letters)
        yield sentence, lines[min(bisect_right(ends, start), len(lines) - 1)].line
