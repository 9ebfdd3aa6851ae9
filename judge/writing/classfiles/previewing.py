"""What was found in a class's files, with the teacher's corrections made."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from judge.errors import InputError
from judge.text import check_text, counted, quoted
from judge.writing.classfiles.results import FileProblem, FoundPupil, Passage, PassageKind, Preview
from judge.writing.classfiles.writing import (
    NAME_CHARACTERS,
    ClassWriting,
    Found,
    Note,
    Place,
    one_line,
    quote,
)

_NAMED = 8
_TITLE = ("title", "Not checked, as a title or header")
_PASSED_OVER: dict[PassageKind, tuple[str, str]] = {
    "title": _TITLE,
    "page_header": _TITLE,
    "label": _TITLE,
    "date": ("not_sentence", "Not checked, as a date, greeting or sign-off"),
    "greeting": ("not_sentence", "Not checked, as a date, greeting or sign-off"),
    "sign_off": ("not_sentence", "Not checked, as a date, greeting or sign-off"),
    "prompt": ("prompt", "Not checked, as the worksheet's own words"),
    "short_answer": ("short_answer", "Not checked, as an answer of a word or two"),
    "choice": ("choice", "Not checked, as a multiple-choice answer"),
    "outside_table": ("outside_table", "Not checked, as it is outside the table"),
    "hidden": ("hidden_row", "Not checked, as its row is hidden"),
    "copy": ("copy", "Not checked again, as the same pupil has it in another file"),
}


@dataclass(frozen=True, kw_only=True)
class Corrections:
    """New names for pupils, and by passage id: other pupils, and what is checked after all."""

    rename: Mapping[str, str] = field(default_factory=dict)
    assign: Mapping[int, str] = field(default_factory=dict)
    include: Collection[int] = ()
    exclude: Collection[int] = ()


def preview(writing: ClassWriting, corrections: Corrections) -> Preview:
    found = writing.passages
    names = _Names(writing, corrections.rename)
    _check_ids(corrections.assign, "assign", len(found), Mapping)
    assigned = {number: names.given(name, "assign") for number, name in corrections.assign.items()}
    included = _check_ids(corrections.include, "include", len(found), Collection)
    excluded = _check_ids(corrections.exclude, "exclude", len(found), Collection)
    if both := included & excluded:
        raise InputError(f"Cannot both include and exclude passage {min(both)}.", "exclude")

    passages, corrected = [], {*assigned, *included, *excluded}
    for number, one in enumerate(found, 1):
        written = (one.writer and one.writer.pupil) or ""
        if written in corrections.rename:
            corrected.add(number)
        pupil = assigned[number] if number in assigned else names.renamed(written)
        checked = number in included or (one.kind == "writing" and number not in excluded)
        passages.append(
            Passage(number, one.text, one.sentences, pupil, checked, one.kind, *one.place)
        )
    counts = Counter({names.renamed(writer.pupil or ""): 0 for writer in writing.writers})
    for passage in passages:
        if passage.checked:
            counts[passage.pupil] += len(passage.sentences)
    # One whose every passage went to others was never a pupil.
    gave = {names.renamed(one.writer.pupil or "") for n in assigned if (one := found[n - 1]).writer}
    gone = gave - {
        passage.pupil for passage in passages if passage.kind != "name" or passage.checked
    }
    pupils = tuple(FoundPupil(*pair) for pair in counts.items() if pair[0] not in gone)
    notes = [*writing.notes, *_unnamed(found, passages), *_passed_over(found, passages)]
    return Preview(
        pupils, tuple(passages), tuple(writing.columns), _problems(notes, found, corrected)
    )


class _Names:
    """A name that the teacher types is an existing pupil's, whatever its capitals."""

    def __init__(self, writing: ClassWriting, rename: Mapping[str, str]) -> None:
        found = {writer.pupil or "" for writer in writing.writers}
        if not isinstance(rename, Mapping):
            raise InputError(f"Should map names to names, not {quoted(rename)}.", "rename")
        self.known = {name.casefold(): name for name in found if name not in rename}
        self.new = {}
        for old, new in rename.items():
            if old != "" and old not in found:
                raise InputError(f"No pupil is called {quoted(old)}.", "rename")
            self.new[old] = self.given(new, "rename")

    def given(self, name: object, field: str) -> str | None:
        shown = one_line(check_text(name, field, 4 * NAME_CHARACTERS), 4 * NAME_CHARACTERS)
        return self.known.setdefault(shown.casefold(), shown) or None

    def renamed(self, name: str) -> str | None:
        return self.new.get(name, name or None)


def _check_ids(given: Collection[int], field: str, count: int, kind: type) -> set[int]:
    if not isinstance(given, kind):
        raise InputError(f"Should hold passages' ids, not {quoted(given)}.", field)
    for number in given:
        if type(number) is not int or not 1 <= number <= count:
            message = f"Should name a passage from 1 to {count:,}, not {quoted(number)}."
            raise InputError(message, field)
    return set(given)


def _unnamed(found: Sequence[Found], passages: Sequence[Passage]) -> Iterator[Note]:
    """Writing with no name needs one where other writing has one, or where there are many files."""
    checked = [
        (one, passage) for one, passage in zip(found, passages, strict=True) if passage.checked
    ]
    if any(passage.pupil for passage in passages) or len({one.place.file for one in found}) > 1:
        nameless = [one for one, passage in checked if passage.pupil is None]
        for source, some in _by_source(nameless).items():
            lines = tuple(dict.fromkeys(one.place.line for one in some))
            message = "Checked, but with no pupil's name"
            yield Note("no_name", "warning", message, source, lines, some, question=True)


def _passed_over(found: Sequence[Found], passages: Sequence[Passage]) -> Iterator[Note]:
    by_reason: dict[tuple[str, str], list[Found]] = defaultdict(list)
    for one, passage in zip(found, passages, strict=True):
        if not passage.checked and one.kind != "name":
            by_reason[_PASSED_OVER.get(one.kind, ("excluded", "Left out by you"))].append(one)
    for (code, message), all_of_them in by_reason.items():
        sources = _by_source(all_of_them)
        if len(sources) > 3 or all_of_them[0].place.page:
            texts = list(dict.fromkeys(quote(one.text) for one in all_of_them[:1000]))
            more = f", {counted(len(all_of_them), 'passage')} in all" * (len(all_of_them) > _NAMED)
            said = f"{message}: {', '.join(texts[:_NAMED])}{more}."
            yield Note(code, "note", said, Place(), (), all_of_them)
            continue
        for source, some in sources.items():
            lines = tuple(dict.fromkeys(one.place.line for one in some))
            yield Note(
                code, "warning" if code == "hidden_row" else "note", message, source, lines, some
            )


def _by_source(found: Sequence[Found]) -> dict[Place, list[Found]]:
    sources = defaultdict(list)
    for one in found:
        sources[Place(one.place.file, one.place.sheet)].append(one)
    return sources


def _problems(
    notes: Sequence[Note], found: Sequence[Found], corrected: set[int]
) -> tuple[FileProblem, ...]:
    ids = {one: number for number, one in enumerate(found, 1)}
    files = {note.place.file for note in notes} | {one.place.file for one in found}
    merged: dict[tuple[object, ...], tuple[Note, list[int]]] = {}
    for number, note in enumerate(notes):
        key = (note.message, note.place[:2]) if note.lines and not note.passages else (number,)
        merged.setdefault(key, (note, []))[1].extend(note.lines)
    problems = []
    for note, lines in merged.values():
        message, (file, sheet, *_) = note.message, note.place
        if lines:
            more = len(lines) - _NAMED
            named = ", ".join(map(str, lines[:_NAMED])) + f" and {more:,} more" * (more > 0)
            message += f": line{'s' * (len(lines) > 1)} {named}{f' of “{sheet}”' if sheet else ''}."
        if file and len(files - {None}) > 1 and note.code != "same_name":
            message = f"{one_line(file, 200)}: {message}"
        about = tuple(ids[one] for one in note.passages)
        if note.question and not lines:
            lines.extend(dict.fromkeys(one.place.line for one in note.passages))
        is_open = note.question and (note.code == "no_name" or corrected.isdisjoint(about))
        problems.append(
            FileProblem(
                note.code, note.severity, message, sheet, tuple(lines), file, about, is_open
            )
        )
    return tuple(problems)
