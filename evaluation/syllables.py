"""Syllable counts and splits, against dictionaries."""

from collections.abc import Iterator
from pathlib import Path

from evaluation.sets import read_rows
from evaluation.tables import Figure, Outcome, PublicTable
from judge import count_syllables

_LANGUAGES = {"en": "English", "de": "German", "fr": "French", "nl": "Dutch"}


def dictionary_words(folder: Path) -> Iterator[Figure]:
    consistent = []
    for code, language in _LANGUAGES.items():
        counts: dict[str, list[Outcome]] = {"common": [], "rare": []}
        splits = []
        for row in read_rows(folder / f"{code}.jsonl"):
            [got] = count_syllables([row["word"]], language=code).results
            split = "-".join(got.split)
            case = f"{split} ({code}): {got.count}, labelled {row['counts']} {row['splits']}"
            counts[row["band"]].append(Outcome(got.count in row["counts"], case))
            whole = len(got.split) == got.count and "".join(got.split) == row["word"]
            consistent.append(Outcome(whole, case))
            if any("-" in labelled for labelled in row["splits"]):
                splits.append(Outcome(split.lower() in map(str.lower, row["splits"]), case))
        yield Figure(f"A common {language} word is counted rightly", 99.5, counts["common"])
        yield Figure(f"A rare {language} word is counted rightly", 99, counts["rare"])
        if splits:
            yield Figure(f"A word is split as the {language} dictionary splits it", 85, splits)
    yield Figure("The split spells the word and has as many parts as the count", 100, consistent)


TABLES = (PublicTable("Dictionary words", "syllables", dictionary_words, tuned=True),)
