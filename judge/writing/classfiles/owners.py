"""Whose a file or a sheet is, going by what it is called.

The pupil's name is the part of a path that is most like a name, once the words that all the paths
share are gone: "Volcanoes/Ava Brown/Report.docx", "Ava Brown - Volcanoes.docx", "ava_brown.txt".
"""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import pairwise

from judge.english import is_name, listed
from judge.writing.classfiles.names import LETTER, Likeness, Named, group_in, likeness, name_words

_BETWEEN = re.compile(
    r"\s[-–—]\s?|[-–—]\s|[()\[\]]|\s+by\s+|__+|(?<!\w)v?\d+\w*|\d+", re.IGNORECASE
)
_CAMEL = re.compile(r"(?<=[a-z]{2})(?<!\bMac)(?=[A-Z])")
_WORD = re.compile(rf"(?:\w\.){{2,}}|{LETTER}+(?:['’-]{LETTER}+)*(?:,|(?<=\b\w)\.)?")

# Where some words are in a path: how many folders deep, and after how many other runs of words.
_Slot = tuple[int, int]


def stem(path: str | None) -> str:
    """A path without its ending."""
    return re.sub(r"\.\w{1,5}$", "", path or "")


def find_owners(labels: Sequence[str]) -> list[Named | None]:
    """For each path without its ending, or each sheet's name, the pupil that it names."""
    labels = [unicodedata.normalize("NFC", label) for label in labels]  # A Mac parts the accents.
    # A hyphen in a few paths is part of a name: "Seo-yeon".
    dashed = sum(bool(re.search(r"\w-\w", label)) for label in labels) > len(labels) / 2
    pieces = [_pieces(label, "_.-" if dashed else "_.") for label in labels]
    spread = Counter(
        word for path in pieces for word in {w.lower() for _, piece in path for w in piece}
    )
    shared = {word for word, count in spread.items() if count > max(1, 0.6 * len(labels))}
    # A surname follows one given name, or those of twins. A title follows everyone's.
    follows = defaultdict(set)
    for path in pieces:
        for _, piece in path:
            for before, word in pairwise(["", *map(str.lower, piece)]):
                follows[word].add(before)
    shared -= {
        word for word in shared if _is_surname(word, follows[word], spread[word] < len(labels))
    }
    found = [
        [(slot, named) for slot, piece in path if (named := _name(piece, shared))]
        for path in pieces
    ]
    # A name that every path holds is the teacher's, or the hero's, if they also hold others.
    times = Counter(name for path in found for name in {named.name for _, named in path})
    if any(count < len(labels) and likeness(name) > Likeness.WORD for name, count in times.items()):
        found = [[one for one in path if times[one[1].name] < len(labels)] for path in found]
    votes: dict[tuple[int, ...], float] = defaultdict(float)
    for candidates in found:
        for slot, named in candidates:
            for place in slot, slot[:1]:
                votes[place] += named.is_likely * (1 + named.alone) / len(labels)

    def worth(one: tuple[_Slot, Named]) -> float:
        return votes[one[0]] + votes[one[0][:1]] + one[1].likeness / 2

    def choose(path: list[tuple[_Slot, Named]]) -> Named:
        slot, named = max(path, key=worth)
        # Something else stands where the others have their names, so this may be a title.
        astray = any(votes[other] > votes[slot] for other, _ in path)
        return named._replace(alone=False) if astray else named

    best = _with_numbers([choose(path) if path else None for path in found], labels)
    names = {one.name: one for one in best if one}.values()
    count = len(names) + best.count(None)
    sure = sum(one.likeness == Likeness.GIVEN for one in names)
    likely = sum(one.is_likely for one in names)
    possible = sum(one.likeness >= Likeness.WORD for one in names)
    if len(labels) == 1:  # Alone, "mark scheme" and "Vesuvius" name nobody.
        least = Likeness.GIVEN
        if best[0] and best[0].name.split()[0] not in labels[0]:
            return [None]
    elif possible >= count / 2 and (sure or likely > max(count / 2, 1)):
        least = Likeness.SHAPE
    else:
        least = Likeness.GIVEN
    return [
        _as_typed(one, label) if one and one.likeness >= least else None
        for one, label in zip(best, labels, strict=True)
    ]


def _with_numbers(names: list[Named | None], labels: Sequence[str]) -> list[Named | None]:
    """Where few have a number, "Sam 2" is a second Sam. Where most do, it counts their pieces."""
    numbered = {
        at: one._replace(name=found[0], alone=False)
        for at, (one, label) in enumerate(zip(names, labels, strict=True))
        if one and " " not in one.name
        if (found := re.search(rf"{re.escape(one.name)} \d(?=$|/| [-–—] )", label))
    }
    pupils = {one.name for one in names if one}
    if len({one.name.split()[0] for one in numbered.values()}) > len(pupils) / 2:
        return names
    return [numbered.get(at, one) for at, one in enumerate(names)]


def _as_typed(named: Named, label: str) -> Named:
    """A name has capitals only if it was typed with them, or is rebuilt, as from "ava_brown"."""
    lower = named.name.lower()
    return named._replace(name=lower) if named.name not in label and lower in label else named


def _is_surname(word: str, follows: set[str], some_lack_it: bool) -> bool:
    if some_lack_it and is_name(word) and len(follows) <= 2:  # "Ava Day", "Ben Day", "Cara Hill".
        return all(likeness(before.title()) >= Likeness.WORD for before in follows)
    after_names = all(likeness(before.title()) >= Likeness.UNUSUAL for before in follows)
    return after_names and len(follows) <= (2 if likeness(word.title()) >= Likeness.WORD else 1)


def _pieces(label: str, spaces: str) -> list[tuple[_Slot, list[str]]]:
    """The runs of words in a path, each with its slot."""
    pieces = []
    for depth, name in enumerate(label[-400:].split("/")):
        part = name.replace(group_in(name) or "\t", " - ")
        if " " in part.replace(" - ", "").strip():
            part = part.replace("_", " - ")
        else:  # With no spaces, other marks stand for them.
            part = _CAMEL.sub(" ", re.sub(rf"(?<! )[{spaces}]", " ", part))
        runs = filter(None, map(_WORD.findall, _BETWEEN.split(part)))
        pieces += [((depth, number), words) for number, words in enumerate(runs)]
    return pieces


def _name(words: list[str], shared: set[str]) -> Named | None:
    """The name among some words: "Ava Brown" in "Copy of Ava Brown weekend story"."""
    best = None
    for start, word in enumerate(words[:12]):
        first = likeness(_tidy([word]))
        if not first or (word.lower() in shared and first < Likeness.GIVEN):
            continue
        end = start + 1
        while end < len(words) and _goes_on(words[start:end], words[end], shared):
            end += 1
        name = _tidy(words[start:end])
        whole = all(word.lower() in shared for word in (*words[:start], *words[end:]))
        found = Named(name, likeness(name), alone=whole)
        if (whole or found.likeness > Likeness.WORD) and (
            not best or found.likeness > best.likeness
        ):
            best = found
        if best and end - start > 1:
            break
    whole_name = _tidy([word for word in words if word.lower() not in shared])
    if not (best and (best.alone or best.likeness == Likeness.GIVEN)) and likeness(whole_name):
        return Named(whole_name, likeness(whole_name))  # "An Nguyen".
    return best if best and best.likeness else None


def _goes_on(name: list[str], word: str, shared: set[str]) -> bool:
    if name[-1].endswith(("'s", "’s")) or (
        word.islower() and not name[0].islower() and len(word) > 3
    ):
        return False
    before, after = likeness(_tidy(name)), likeness(_tidy([*name, word]))
    if word.lower() in shared:
        return False
    is_time = (key := name_words(word)[0]) in listed("times") and key not in listed("word_names")
    surname = len(name) == 1 and not word.islower() and not is_time
    return after >= before or (bool(after) and surname)


def _tidy(words: list[str]) -> str:
    name = re.sub(r"['’]s$|,$", "", " ".join(words))
    return name.title() if name.islower() else name
