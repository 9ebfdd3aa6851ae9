"""The labelled blanks of a worksheet: "Name: Ava   Date: 3 May", "Answer: We ran."."""

import re
from itertools import dropwhile
from typing import NamedTuple

from judge.english import listed
from judge.writing.classfiles.names import Likeness, Named, group_in, likeness, name_in
from judge.writing.classfiles.results import PassageKind
from judge.writing.titles import has_clause, is_finished

_PUPIL = r"(?:pupil|student|child|learner)"
# "LI" heads a lesson's aim, but "Li" is a name unless an aim follows it.
_NO_NAME = r"(?!(?-i:L[io]|Walt|Wilf)\b(?!\W+(?:to|i can|can i|we are|write|use|describe)\b))"
_LABELS = {
    "last": r"last name|surname|family name",
    "name": rf"(?:(?:{_PUPIL}(?:['’]?s)?|your|my|full|first) )?name(?: of {_PUPIL}|\(s\)|s(?=:))?"
    rf"|{_PUPIL}|author|writer|written by|my name is|from(?=: [^<]{{1,60}}<\S+@)",
    "group": r"class|year(?: group)?|grade|group|period|room|form|set|house",
    "date": r"(?:today['’]s |due )?date",
    "title": r"title|topic|subject",
    "label": r"(?:teacher(?:['’]?s)? )?(?:comments?|feedback)|teacher(?:['’]?s)?(?: name)?"
    r"|school|age|score|marks?(?=\W*\d)|word count"
    rf"|{_NO_NAME}(?:l\.?[oi]\.?|walt|wilf)|(?:learning )?(?:objective|intention)"
    r"|success criteria|next steps?|target|e-?mail|(?:self|peer)[ -]assessment",
    "prompt": r"task|prompt|instructions?|directions|example|word bank",
    "question": r"q(?:uestion)? ?\d{0,2}",
    "answer": r"(?:(?:my|your) )?(?:answer|response|sentence|story|writing)s? ?\d{0,2}"
    r"|a\d{0,2}(?=:)",
}
_ANY = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _LABELS.items())
_LABEL = re.compile(
    rf"(?<![\w'’])(?:{_ANY})(?: ?[:=]|\t| [-–—] | ?(?=_{{2}}|\.{{4}}|…{{2}})|(?<=l\.[oi]\.) )",
    re.IGNORECASE,
)
_LONE_LABEL = re.compile(rf"\s*(?:{_ANY})\s*:?\s*", re.IGNORECASE)
# "Name Ava   Date 3 May"
_BARE_NAME = re.compile(r"\s*name[;.]? +([^\W\d_]+)", re.IGNORECASE)
_BARE_LABEL = re.compile(r"\b(name|date|class)[;.]?(?= +\w)", re.IGNORECASE)
_LEADER = re.compile(r"_{2,}|\.{5,}|…{2,}\.*")
_NUMBER = re.compile(r"\s*(?:\d{1,3}[.)]\s*|[#*]+\s*)?")
_BLANK = re.compile(r"[\[<(].*\b(?:name|here)\b.*[\]>)]", re.IGNORECASE)
_PLACEHOLDER = re.compile(
    r"\W*(?:click (?:or tap )?(?:here )?to (?:enter|add) (?:text|a date)|choose an item"
    r"|(?:type|write|start (?:typing|writing))(?: your \w+)? here)\W*",
    re.IGNORECASE,
)
_SEARCHED = 200
_KINDS: dict[str, PassageKind] = {"date": "date", "title": "title", "prompt": "prompt"}


class Fields(NamedTuple):
    """A line of labels. `named` has an empty name where the blank was not filled in."""

    kind: PassageKind
    named: Named | None = None
    group: str = ""
    writing: str = ""


def without_leaders(text: str) -> str:
    """Text without the lines that are ruled for writing on."""
    return _LEADER.sub("  ", text)


def label_kind(cell: str) -> str | None:
    """What a cell asks for, if it is only a label."""
    found = _LONE_LABEL.fullmatch(cell) if len(cell) < 40 else None
    return found.lastgroup if found else None


def is_instruction(text: str) -> bool:
    """Whether text asks a question or sets a task."""
    words = re.findall(r"[a-z]+", text[:60].lower())
    words = words[words[:1] in (["q"], ["please"], ["now"], ["a"], ["b"], ["c"]) :]
    return text.rstrip().endswith(("?", ":")) or (bool(words) and words[0] in listed("task_verbs"))


def read_fields(line: str) -> Fields | None:
    if len(line) < 60 and _PLACEHOLDER.fullmatch(line):
        return Fields("prompt")
    if (bare := _BARE_NAME.match(line)) and likeness(bare[1]) and not is_finished(line):
        line = _BARE_LABEL.sub(r"\1:", line)
    labels = list(_LABEL.finditer(line, 0, _SEARCHED))
    if not labels:
        return None
    # A page header may have a title before its labels.
    if not _NUMBER.fullmatch(line[: labels[0].start()]):
        labels = list(dropwhile(lambda label: label.lastgroup != "name", labels))
        before = line[: labels[0].start()] if labels else ""
        apart = before.endswith(("\t", "  ", "- ", "– ", "— ", "| "))
        if not apart or is_finished(before) or has_clause(before):
            return None
    if labels[0][0].endswith(":"):  # Among colons, the word before a tab is a surname: "Ava House".
        labels = [one for one in labels if not one[0].endswith("\t") or _stands_apart(line, one)]
    values: dict[str, str] = {}
    for label, following in zip(labels, [*labels[1:], None], strict=True):
        kind = label.lastgroup or ""
        is_last = following is None or kind in ("answer", "prompt")
        value = line[label.end() : None if is_last or not following else following.start()]
        values.setdefault(kind, without_leaders(value).strip(" \t,;|/*–—-"))
        if is_last:
            break
    return _fields(values)


def _stands_apart(line: str, label: re.Match[str]) -> bool:
    return label.lastgroup == "date" or line[: label.start()].endswith(("\t", "  "))


def _fields(values: dict[str, str]) -> Fields | None:
    group, writing = values.get("group", ""), values.get("answer", "")
    if len(writing) < 60 and _PLACEHOLDER.fullmatch(writing):
        writing = ""
    if (asked := values.get("question")) is not None:
        if is_instruction(asked) or "answer" in values:
            return Fields("prompt", writing=writing)
        writing = asked
    if "name" not in values:
        if is_finished(group) and has_clause(group):  # "Class: we went out."
            return None
        return Fields(_KINDS.get(next(iter(values)), "label"), group=group, writing=writing)
    name = f"{values['name']} {values.get('last', '')}".strip()
    if _BLANK.fullmatch(name[:80]) or _PLACEHOLDER.fullmatch(name[:80]):
        name = ""
    head, *rest = re.split(r"\t| {2,}| [-–—] |(?<=\w\w)[.:] ", name, maxsplit=1)
    if rest and (has_clause(rest[0]) or is_finished(rest[0])):  # "Name: Ava - We ran."
        name, writing = head, rest[0]
    found = name_in(name)
    if not found or not name.startswith(found.name):
        if len(head.split()) > 5 or (has_clause(head) and not likeness(head.title())):
            return None
        found = Named(head.rstrip("."), Likeness.GIVEN, group_in("".join(rest)))
    return Fields("name", found._replace(group=group or found.group), group, writing)
