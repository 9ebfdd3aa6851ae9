"""Splitting a text into sentences, at the ends that its writer marked.

The parser has no say. Where it guessed an end, it would hide a run-on.
"""

import re
from collections.abc import Iterator, Sequence

from judge.english import is_common, is_name, listed

_BULLET = re.compile(r"(?:[-*–—]\s+|[•‣◦▪●·]\s*|\(?(?:\d{1,3}|[a-z])[.)]\s+|\d{1,3}[.)](?=[A-Z]))")
_CLOSERS = "\"'”’»)]"
_EMOJI = "\u2600-\u27bf\u2b50\U0001f000-\U0001faff\u200d\ufe0f"
# Children leave out the space: "I ran.Then I fell."
_END = re.compile(
    rf"(?<![.!?…])(?P<mark>[.!?…]++(?: \.(?!\w)){{0,8}}+)(?P<closers>[\"'”’»)\]]*+)"
    rf"(?:(?: ?[{_EMOJI}])*+ "
    r"|(?:(?<=[a-z]{2}[.!?])|(?<=[a-z] [.!?])(?![a-z]))(?=[A-Z][a-z]|[Ii] |[a-z]))|[。！？]++ ?"
)
_NEXT_WORD = re.compile(r"[\"'“‘«(\[]*([\w’']*)")
_DOTTED = re.compile(r"(?:[a-z]{1,2}\.)+[a-z]")
_WRAPPED_WIDTH, _RAGGED = 40, 2
_REACH = 40


def split_sentences(text: str) -> list[str]:
    """The sentences of a text, without list bullets, and with single spaces."""
    return [sentence for block in _blocks(text) for sentence in _sentences(block)]


def _blocks(text: str) -> Iterator[str]:
    """Paragraphs and list items, with hard-wrapped lines joined again."""
    block: list[str] = []
    for raw in text.splitlines():
        line = " ".join(raw.replace("\ufeff", "").split())
        bullet = _BULLET.match(line)
        if block and (not line or bullet or not _runs_into(block, line)):
            yield " ".join(block)
            block = []
        if line := line[bullet.end() :] if bullet else line:
            block.append(line)
    if block:
        yield " ".join(block)


def _runs_into(block: Sequence[str], following: str) -> bool:
    """Whether the last line was broken by the margin, and not by a writer who had finished."""
    line = block[-1]
    written = line.rpartition(" ")[2]
    last = written.lower()
    if last.rstrip(_CLOSERS).endswith((".", "!", "?", "…")):
        # A mark is judged as it would be inside a line, unless a new pupil may be starting.
        return last[:-1] in listed("title_abbreviations") or last[-1] in _CLOSERS
    if last.endswith((",", ";")) or last in listed("never_last"):
        return True
    first = _first_word(following, 0)
    if len(block) > 1 and _WRAPPED_WIDTH <= len(block[-2]) <= len(f"{line} {first}") + _RAGGED:
        return True  # the line before shows where the margin is
    if first[:1].islower():
        # Lines that all begin in lower case are a young writer's sentences, one to a line.
        starts_alike = line[0].islower() and first in listed("sentence_starters")
        return not (starts_alike and "." not in line + following)
    # "…said Little Joe | Otter" breaks a name in two.
    is_name_cut = written.istitle() and first.lower() not in listed("sentence_starters")
    is_no_start = first != "I" and (is_name_cut or not _is_plain_word(first))
    return len(line) >= _WRAPPED_WIDTH and is_no_start


def _sentences(block: str) -> Iterator[str]:
    start = 0
    for end in _END.finditer(block):
        if end.end() < len(block) and _ends_sentence(block, start, end):
            yield block[start : end.end()].strip()
            start = end.end()
    yield block[start:]


def _ends_sentence(block: str, start: int, end: re.Match[str]) -> bool:
    mark, following = end["mark"], _first_word(block, end.end())
    if mark is None:
        return True
    if not end[0].endswith(" ") and following.islower() and not _is_run_together(block, end):
        return False
    if end["closers"] and (mark != "." or following[:1].islower()):
        return not _continues_speech(block[end.end() : end.end() + _REACH])
    if mark.count(".") > 1 or "…" in mark:
        return following[:1].isupper() and following != "I"
    if mark != ".":
        return True
    before = block[max(start, end.start() - _REACH) : end.start()].split(" ")
    word = before[-1].lstrip("\"'“‘([")
    if word.isdigit() and len(before) == 1:
        return False
    return _full_stop_ends(word, following, first=len(before) == 1)


def _is_run_together(block: str, end: re.Match[str]) -> bool:
    """Whether a mark with a small letter straight after it parts two words, outside an address."""
    before = block[max(end.start() - _REACH, 0) : end.start()].rpartition(" ")[2]
    after = block[end.end() : end.end() + _REACH].partition(" ")[0]
    following = _first_word(after, 0)
    is_address = re.search(r"[/@]|www|\.(?:com|org|net|co|gov|edu)\b", f"{before}.{after}")
    return not is_address and (following in listed("sentence_starters") or is_common(following))


def _full_stop_ends(word: str, following: str, *, first: bool) -> bool:
    lower = word.lower()
    starts_afresh = following[:1].isupper() and following.lower() in listed("sentence_starters")
    if lower in listed("title_abbreviations"):
        return lower in ("st", "dr") and starts_afresh
    if lower in ("no", "fig", "p", "vol"):
        return not following[:1].isdigit()
    if len(word) == 1 and word.isupper():
        # "So do I. We", "the big X. Start", but "J. K. Rowling", "Michael B. Jordan".
        is_initial = len(following) == 1 and following not in "IA"
        return not (first or is_initial) and (word == "I" or _is_plain_word(following))
    if lower in listed("abbreviations") or _DOTTED.fullmatch(lower):
        is_time = lower in ("a.m", "p.m", "etc") and following.lower() not in listed("times")
        return starts_afresh or (is_time and following[:1].isupper())
    return True


def _continues_speech(rest: str) -> bool:
    """Whether a speaker follows a quotation: '"Run!" said Pip', '"Why?" Mum asked.'"""
    if rest[0].islower():
        return True
    words = re.findall(r"[\w’']+|[^\w\s]", rest.replace(". ", " ", rest[:4].count(". ")))[:5]
    for index, word in enumerate(words):
        if word in listed("speech_verbs"):
            after = words[index + 1 : index + 3]
            return index > 0 and not ("“" in after or '"' in after or after[:1] == ["that"])
        if not word[0].isalpha():
            break
    return False


def _first_word(text: str, start: int) -> str:
    found = _NEXT_WORD.match(text, start)
    return found[1] if found else ""


def _is_plain_word(word: str) -> bool:
    """Whether a word owes its capital to a new sentence, and is not a name."""
    lower = word.lower()
    return lower in listed("sentence_starters") or (is_common(lower) and not is_name(word))
