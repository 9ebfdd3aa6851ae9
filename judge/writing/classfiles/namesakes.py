"""Deciding whether writers with one name are one pupil or two."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import takewhile

from judge.errors import LimitError
from judge.writing.classfiles.names import group_in
from judge.writing.classfiles.owners import stem
from judge.writing.classfiles.writing import MOST_PUPILS, ClassWriting, Found, Writer, quote

_MOST_QUESTIONS = 100
_OCCASION = re.compile(
    r"\b(?:week|wk|day|term|task|lesson|draft|question|page|autumn|fall|winter|spring|summer|\w+day"
    r"|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)",
    re.IGNORECASE,
)
_MOODLE_ID = re.compile(r"_(\d+)_assignsubmission")
_COMPANY = re.compile(r"group|club")

_Source = tuple[str | None, str | None]


def settle_pupils(writing: ClassWriting) -> None:
    """Give each writer the name that results show: "Sam", or "Sam (3B)" beside another Sam."""
    by_name: dict[str, list[Writer]] = defaultdict(list)
    for writer in writing.writers:
        by_name[unicodedata.normalize("NFKC", writer.name).casefold().rstrip(".,")].append(writer)
    roll = _Roll(writing, by_name)
    pupils = sum(roll.settle(writers) for writers in by_name.values())
    if pupils > MOST_PUPILS:
        raise LimitError(f"Should have at most {MOST_PUPILS:,} pupils. Split it up.", "file")


def _source(writer: Writer) -> _Source:
    return writer.place.file, writer.place.sheet


def _label(source: _Source) -> str:
    return "/".join(filter(None, (stem(source[0]), source[1])))


class _Roll:
    def __init__(self, writing: ClassWriting, by_name: dict[str, list[Writer]]) -> None:
        self.writing = writing
        self.lists: dict[_Source, set[str]] = defaultdict(set)
        for name, writers in by_name.items():
            for writer in writers:
                self.lists[_source(writer)].add(name)
        levels = zip(*(_label(source).split("/") for source in self.lists), strict=False)
        self.shared = list(takewhile(lambda names: len(set(names)) == 1, levels))
        counts = Counter(map(len, by_name.values()))
        # Where pupils have a row or a piece each, one who has two stands out.
        self.usual = min(counts, key=lambda turns: (-counts[turns], turns), default=1)
        self.is_even = counts[self.usual] >= len(by_name) / 2
        self.written: dict[Writer | None, list[Found]] = defaultdict(list)
        for passage in writing.passages:
            self.written[passage.writer].append(passage)
        self.questions = 0

    def settle(self, writers: list[Writer]) -> int:
        name = writers[0].name
        pupils: dict[tuple[str, ...], list[Writer]] = {(): writers}
        if len(writers) > 1:
            for mark in (self._group, _account):
                pupils = _split(pupils, mark)
            pupils = {
                (*marks, *more): some
                for marks, all_of_them in pupils.items()
                for more, some in self._by_source(name, all_of_them).items()
            }
        for marks, some in pupils.items():
            for writer in some:
                writer.pupil = f"{name} ({', '.join(marks)})" if marks else name
            if len(some) > self.usual and self.is_even:
                message = (
                    f"{quote(name)} is there {len(some)} times, and was taken for one pupil. "
                    "Are there two pupils with this name?"
                )
                self._ask(message, some)
        if len(pupils) > 1:
            listed = " and ".join(str(some[0].pupil) for some in list(pupils.values())[:6])
            message = f"{listed} were kept apart, as different pupils."
            self.writing.note(
                "namesakes", message, writers[0].place._replace(file=None, sheet=None)
            )
        return len(pupils)

    def _own_part(self, source: _Source) -> str:
        return "/".join(_label(source).split("/")[len(self.shared) :])

    def _group(self, writer: Writer) -> tuple[str, str]:
        group = writer.group or group_in(self._own_part(_source(writer)))
        return re.sub(r"\W|class|year|grade", "", group.casefold()), group

    def _by_source(self, name: str, writers: list[Writer]) -> dict[tuple[str, ...], list[Writer]]:
        """Two files or sheets may be two weeks of one class, or two classes."""
        sources: dict[_Source, list[Writer]] = defaultdict(list)
        for writer in writers:
            sources[_source(writer)].append(writer)
        if len(sources) == 1 or all(writer.account for writer in writers):
            return {(): writers}
        firsts: dict[_Source, list[Writer]] = {}
        for source, some in sources.items():
            same = (first for first in firsts if self._same_class(name, first, source))
            firsts.setdefault(next(same, source), []).extend(some)
        if len(firsts) == 1:
            return {(): writers}
        places = " and ".join(quote(self._own_part(source)) for source in list(firsts)[:4])
        self._ask(f"{quote(name)} is in {places}. Are these different pupils?", writers)
        return {(self._own_part(source) or "first",): some for source, some in firsts.items()}

    def _same_class(self, name: str, one: _Source, other: _Source) -> bool:
        first, second = self.lists[one], self.lists[other]
        labels = [self._own_part(source).lower() for source in (one, other)]
        if all(_OCCASION.search(label) and not _COMPANY.search(label) for label in labels):
            return True
        if len(first) == len(second) == 1:  # A file for each pupil.
            if len({number for label in labels for number in _MOODLE_ID.findall(label)}) > 1:
                return False
            folders = {self._own_part(source).partition("/")[0] for source in (one, other)}
            in_own_folder = (
                all(name.casefold() in folder.casefold() for folder in folders)
                and len(folders) == 1
            )
            return " " in name or in_own_folder or self.usual > 1 or one[0] == other[0]
        return len(first & second) > min(len(first), len(second)) / 2

    def _ask(self, message: str, writers: Sequence[Writer]) -> None:
        self.questions += 1
        if self.questions <= _MOST_QUESTIONS:
            passages = [passage for writer in writers for passage in self.written[writer]]
            if len({passage.writer for passage in passages if passage.kind == "writing"}) > 1:
                self.writing.ask("same_name", message, passages)


def _account(writer: Writer) -> tuple[str, str]:
    return writer.account.casefold(), writer.account


def _split(
    pupils: dict[tuple[str, ...], list[Writer]], mark: Callable[[Writer], tuple[str, str]]
) -> dict[tuple[str, ...], list[Writer]]:
    """Part writers whose marks differ. `mark` gives one to compare, and one to show."""
    parted: dict[tuple[str, ...], list[Writer]] = {}
    for marks, writers in pupils.items():
        keys = [mark(writer) for writer in writers]
        shown = {key: text for key, text in reversed(keys) if key}
        if len(shown) < 2:
            parted[marks] = writers
            continue
        for writer, (key, _) in zip(writers, keys, strict=True):
            told = shown.get(key) or f"row {writer.place.line}"
            parted.setdefault((*marks, told), []).append(writer)
    return parted
