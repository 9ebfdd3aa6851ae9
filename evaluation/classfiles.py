"""Whether each pupil in a teacher's file gets their own sentences, and no one else's."""

import json
from collections.abc import Iterator, Mapping
from pathlib import Path

from evaluation.sets import DATA, Row
from evaluation.tables import Figure, Outcome, Table
from judge import JudgeError, check_file

_FOLDER = DATA / "classfiles"


def _is_named(pupil: str | None, name: str | None) -> bool:
    """Namesakes are told apart by what follows the name, as in "Sam (3B)"."""
    return pupil == name or bool(pupil and name and pupil.lower().startswith(f"{name.lower()} ("))


def has_the_pupils(read: Mapping[str | None, list[str]], pupils: list[Row]) -> bool:
    """Whether `read` holds just these pupils, each with just their sentences."""
    return len(read) == len(pupils) and all(
        any(
            _is_named(who, pupil["name"]) and sorted(texts) == sorted(pupil["sentences"])
            for who, texts in read.items()
        )
        for pupil in pupils
    )


def _read(file: Path, expected: Row) -> Outcome:
    try:
        results = check_file(file).results
    except JudgeError as error:
        return Outcome(False, f"{file.name}: {error}")
    read: dict[str | None, list[str]] = {}
    blamed = []
    for result in results:
        # A title or a date may be listed, so long as it is not held against anyone.
        if result.text not in expected["optional"]:
            read.setdefault(result.pupil, []).append(result.text)
        elif result.verdict == "invalid":
            blamed.append(result.text)
    right = has_the_pupils(read, expected["pupils"]) and not blamed
    return Outcome(right, f"{file.name}: {read}, wrongly marked: {blamed}")


def teachers_files() -> Iterator[Figure]:
    expected = json.loads((_FOLDER / "expected.json").read_bytes())
    outcomes = [_read(_FOLDER / name, labels) for name, labels in expected.items()]
    yield Figure("Every pupil in the file gets exactly their own sentences", 95, outcomes)


TABLES = (Table("Files in awkward layouts and formats", teachers_files, tuned=True),)
