"""Whether some words are a pupil's name, and finding the name in a line that holds little else."""

import re
import unicodedata
from enum import IntEnum
from typing import NamedTuple

from judge import english
from judge.english import kinds, listed
from judge.writing.titles import has_clause, is_date, is_finished

_LONGEST = 60
_ADULTS = {"mr", "mrs", "ms", "miss", "mx", "dr", "sir"}
# With the vowel marks of the scripts of India, Thailand and Arabic, which are not \w.
LETTER = r"(?:[^\W\d_]|[\u0300-\u036f\u064b-\u065f\u0900-\u0963\u0980-\u0e4e])"
_NAME_WORD = re.compile(rf"{LETTER}(?:{LETTER}|[\w'’・·-])*+|(?:{LETTER}\.)+|[JS]r\.|\d{{1,3}}")
_PAIR = re.compile(r"(\w+) (?:and|&) (\w+)")
_NUMBERED = re.compile(r"(?:pupil|student|child|learner) ?(?:\d{1,4}|[a-z])", re.IGNORECASE)
_GROUP = re.compile(
    r"\b(?:(?:class|year|yr|grade|room|period|form|set|group) ?(?:\d{1,2} ?[a-z]{0,2}|[a-z])"
    r"|\d(?:st|nd|rd|th) grade|class [a-z]+|[a-z]+ class|[yp]\d{1,2}[a-z]{0,2}"
    r"|\d{1,2}(?!st|nd|rd|th|am|pm)[a-z]{1,2})\b",
    re.IGNORECASE,
)
_TIME = r"\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m\b)?"
# A chat puts the time before a name: "[3/5/25, 09:01] Ava".
_STAMP = re.compile(rf"\s*+\[?(?:[\d/.-]{{6,10}},? )?{_TIME}\]?(?: -)?\s+", re.IGNORECASE)
_SENDER = re.compile(r"From +(.+?) +[Tt]o +Everyone")
# An age, a mark or an address beside a name.
_DETAIL = re.compile(r"\baged? \d+\b|(?<= )\d{1,3}/\d{1,3}$|<\S+@\S+>", re.IGNORECASE)
_LAST_TIME = re.compile(rf",? {_TIME}$", re.IGNORECASE)
_EMOJI = r"\u2600-\u27bf\ufe0f\U0001f300-\U0001faff"
_ORNAMENT = re.compile(rf"^(?:\d{{1,3}}[.)] ?|[\s#*=_~•\[–—-]+)+|[\s#*=_~\]:–—{_EMOJI}-]+$")
_BETWEEN = re.compile(r"\t| {3,}|\s[-–—|/·•](?:\s|$)|[();]|: ")
_BYLINE = re.compile(r"(?:(.*?),? )??(?:written )?by:? (.+?)\.?", re.IGNORECASE)
_OWN_WORK = re.compile(
    r"(.+)['’]s (?:story|writing|work|homework|sentences?|answers?)", re.IGNORECASE
)


class Likeness(IntEnum):
    """How like a child's name some words are."""

    NO = 0
    SHAPE = 1  # Only their capitals suggest it: "River", "Habitat".
    WORD = 2  # A name that is also a word: "Summer", "Snow Day".
    UNUSUAL = 3  # No English word, as most names are not: "Oluwaseun".
    GIVEN = 4  # A well-known given name.


class Named(NamedTuple):
    """A name, and the class that was written beside it. `alone` if no title shared its line."""

    name: str
    likeness: Likeness
    group: str = ""
    alone: bool = True

    @property
    def is_likely(self) -> bool:
        """Whether a few like it would be a class. Titles are seldom "Summer Hill" or "keisha"."""
        if self.likeness == Likeness.WORD:
            lower = self.name.lower()
            if _is_occasion(name_words(lower)):
                return False
            return " " in lower or lower == self.name or lower in listed("word_names")
        return self.likeness > Likeness.WORD


def has_name_shape(text: str) -> bool:
    """Whether text could be a name: "ava", "Ava B.", "Jan de Wit", "Chen, Li", "Pupil 3"."""
    words = unicodedata.normalize("NFC", text[:_LONGEST]).replace(",", " ").split()
    count = sum(word.lower() not in listed("name_particles") for word in words[1:])
    if not (words and count < 4 and words[0][0].isalpha() and len(text.strip()) < _LONGEST):
        return False
    capitals = len(words) == 1 or all(_is_particle(word) or not word[0].islower() for word in words)
    return capitals and all(_NAME_WORD.fullmatch(word) for word in words)


def _is_particle(word: str) -> bool:
    """Whether a word is, or begins with, a small part of a surname: "van", "al-Rahman"."""
    return re.split(r"['’-]", word)[0] in listed("name_particles")


def name_words(name: str) -> list[str]:
    """A name's words, in lower case and without accents."""
    letters = (c for c in unicodedata.normalize("NFD", name) if not unicodedata.combining(c))
    return re.findall(r"[^\W_][\w'’-]*", "".join(letters).lower())


def likeness(text: str) -> Likeness:
    if len(text := text.strip()) >= _LONGEST:
        return Likeness.NO
    if _NUMBERED.fullmatch(text):
        return Likeness.GIVEN
    if pair := _PAIR.fullmatch(text):  # Partners, or "Jack and Jill".
        return Likeness(min(map(likeness, pair.groups())) >= Likeness.UNUSUAL)
    if not has_name_shape(text.title()) or not (words := name_words(text)):
        return Likeness.NO
    if "," in text:  # "Brown, Ava".
        words = [*name_words(text.partition(",")[2]), *name_words(text.partition(",")[0])]
    first, rest = _first_word(words[0]), [word for word in words[1:] if len(word) > 1]
    if first < Likeness.GIVEN and words[-1].isdigit():
        return Likeness.NO
    if not first or any(map(_is_never_a_name, rest)):
        return Likeness.WORD if _only_sounds_english(text, words) else Likeness.NO
    if not all(map(_could_be_surname, rest)):  # "Martha Quill", but also "Ruby Slippers".
        lower = Likeness.WORD if english.is_lower_case_word(words[0]) else Likeness.UNUSUAL
        first = lower if first == Likeness.GIVEN else min(first, Likeness.SHAPE)
    elif first and rest and words[0] not in listed("titles") and not _is_occasion(words):
        if rest[-1] in listed("given_names"):  # "Brown Ava".
            first = max(first, Likeness.UNUSUAL)
        elif not english.is_word(rest[-1]):  # "River Okafor".
            first = max(first, Likeness.WORD)
    if first < Likeness.GIVEN and (not has_name_shape(text) or text[0].islower()):
        # With no capital, a word that English lacks may as well be a misspelling.
        is_word = english.is_lower_case_word(words[0]) and text not in listed("word_names")
        if first == Likeness.UNUSUAL or (first == Likeness.WORD and not is_word):
            return Likeness.WORD
        return min(first, Likeness.SHAPE if text.islower() else Likeness.NO)  # "Read me".
    return first


def _is_occasion(words: list[str]) -> bool:
    """Whether words name a time, as "Snow Day" and "Christmas Eve" do."""
    if len(words) < 2 or words[0] in listed("word_names") or not english.is_word(words[0]):
        return False
    return words[-1] in ("day", "night", "eve")


def _only_sounds_english(text: str, words: list[str]) -> bool:
    """Whether a small word may be part of a name, as in "An Nguyen", "He Wei" or "A. Smith"."""
    small = [word for word in words if _is_never_a_name(word) or is_date(word)]
    others = [word for word in words if word not in small and not _is_particle(word)]
    if len(small) != 1 or not others or not has_name_shape(text) or small[0].endswith("s"):
        return False
    if small[0] in ("the", "by", "from", "to") or small[0] in listed("paperwork"):
        return False
    is_initial = text[1] == "."
    return is_initial or not any(map(english.is_lower_case_word, others))


def _first_word(word: str) -> Likeness:
    if word.partition("-")[0] in listed("given_names"):
        return Likeness.GIVEN
    if word in listed("word_names"):
        return Likeness.WORD
    if word in _ADULTS or word in listed("family") or _is_never_a_name(word) or is_date(word):
        return Likeness.NO
    if word in listed("titles"):  # "Captain Zog", but also "Prince Addo".
        return Likeness.SHAPE
    if word in listed("times", "proper_words") or "place" in kinds(word):
        return Likeness.WORD if not word.endswith("day") else Likeness.NO
    if word.endswith("s") and english.can_be(word, "NNS"):
        return Likeness.SHAPE
    if english.is_common(word):
        return Likeness.WORD if english.is_name(word) else Likeness.SHAPE
    is_rare_word = english.is_lower_case_word(word) and not english.is_name(word)
    return Likeness.WORD if is_rare_word else Likeness.UNUSUAL


def _is_never_a_name(word: str) -> bool:
    small = listed("sentence_starters", "minor_words", "prepositions", "paperwork")
    return word.endswith(("'s", "’s")) or (word in small and word not in ("page", "key"))


def _could_be_surname(word: str) -> bool:
    return _is_particle(word) or english.is_name(word) or not english.is_common(word)


def reads_as_words(name: str) -> bool:
    """Whether a full name is as good a title, as "Ruby Red" and "Jack Frost" are."""
    words = name_words(name)
    return len(words) > 1 and all(len(w) > 2 and english.is_lower_case_word(w) for w in words)


def is_briefing(label: str) -> bool:
    """Whether a file or a row is the teacher's, as "Instructions" or "Example answer" is."""
    words = set(name_words(label[:_LONGEST]))
    return not words.isdisjoint(listed("briefings")) and words <= listed("briefings", "paperwork")


def group_in(text: str) -> str:
    """The class that a text names, as in "3B" or "Year 4"."""
    found = _GROUP.finditer(text[:300].replace("_", " "))
    return next((one[0] for one in found if not _is_paperwork(one[0])), "")


def _is_paperwork(group: str) -> bool:  # "Class writing", "my class".
    words = group.lower().split()
    others = (word for word in words if word != "class" and len(word) > 1)
    return "class" in words and any(map(_is_never_a_name, others))


def without_stamp(line: str) -> str:
    """A line without the time that a chat puts before it."""
    return line[stamp.end() :] if (stamp := _STAMP.match(line)) else line


def name_in(line: str) -> Named | None:
    """The name in "Ava Brown", "2. Ava (3B)", "Ava - My Weekend" or "My Weekend by Ava"."""
    if len(line) > 2 * _LONGEST or (line.endswith(".") and len(line.split()) > 6):
        return None
    line = _LAST_TIME.sub("", _ORNAMENT.sub("", without_stamp(line).strip()))
    if sender := _SENDER.fullmatch(line):
        line = sender[1]
    if _NUMBERED.fullmatch(line):
        return Named(line, Likeness.GIVEN)
    group = group_in(line)
    rest = _DETAIL.sub("\t", line.replace(group, "\t", 1) if group else line)
    parts = [" ".join(part.strip(" ,").split()) for part in _BETWEEN.split(rest)]
    parts = [part for part in parts if part and not is_date(part)]
    found = [_name_part(part) for part in parts]
    best = max(filter(None, found), key=lambda one: (one.likeness, one.alone), default=None)
    others = [part for part, one in zip(parts, found, strict=True) if one is not best]
    if not best or any(
        part.endswith(".") or part[0].islower() or has_clause(part) for part in others
    ):
        return None
    return best._replace(group=group, alone=best.alone and not others)


def _undated(part: str) -> str:
    """The name in "Ava 3 May" or "3 May 2025 Ava"."""
    words = part.split()
    places = range(1, len(words)) if re.search(r"\d|day$", part) else range(0)
    for at in places[:4]:
        if is_date(" ".join(words[at:])):
            return " ".join(words[:at]).rstrip(",")
    for at in reversed(places[:5]):
        if is_date(" ".join(words[:at])) and likeness(" ".join(words[at:])) >= Likeness.UNUSUAL:
            return " ".join(words[at:])
    return part


def _name_part(part: str) -> Named | None:
    part = _undated(part)
    if found := likeness(part):
        return Named(part, found)
    if part.endswith(".") and likeness(part[:-1]) == Likeness.GIVEN and part.istitle():
        return Named(part[:-1], Likeness.SHAPE)  # A stop out of habit, or a one-word sentence.
    if (own := _OWN_WORK.fullmatch(part)) and (found := likeness(own[1])) >= Likeness.UNUSUAL:
        return Named(own[1], found)
    if by := _BYLINE.fullmatch(part):
        title, found = by[1] or "", likeness(by[2])
        if (
            not title
            and found >= Likeness.WORD
            and (found > Likeness.WORD or not is_finished(part))
        ):
            return Named(by[2], Likeness.GIVEN)
        if not title and found and by[2][0].isupper() and not is_finished(part):
            return Named(by[2], Likeness.UNUSUAL)
        named = Named(by[2], found, alone=False)
        if named.is_likely and not is_finished(part) and not has_clause(title):
            return named
    return None
