"""What a column holds, going by its heading or by its cells."""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from judge.files import heading_key

ColumnKind = Literal[
    "name", "first", "last", "account", "stamp", "text", "question", "other", "unknown"
]

_PUPIL = r"(?:pupil|student|child|learner|kid|author|writer|respondent)(?:s|ren)?(?: s)?"
_ASKED = rf"(?:please )?(?:what is |what s |enter |type |write )?(?:your |the )?(?:{_PUPIL} ?)?"
_WRITING = r"(?:sentence|text|answer|response|writing|work|story|paragraph|essay|submission)s?"
_KINDS: dict[ColumnKind, re.Pattern[str]] = {
    "name": re.compile(
        rf"{_ASKED}(?:full ?|first and last )?names?(?: of (?:the )?{_PUPIL}| first and last| \d)?"
        rf"|{_PUPIL}|who|who are you|written by"
        r"|(?:please |type |write |enter |select |choose |put |in )+your (?:full )?name(?: here)?"
    ),
    "first": re.compile(rf"{_ASKED}(?:first ?|given |fore|preferred )names?"),
    "last": re.compile(rf"{_ASKED}(?:last ?|family |sur|second )names?|last initial"),
    "account": re.compile(
        rf"{_ASKED}(?:e ?mail(?: address)?|user ?name|initials)|{_PUPIL} ?(?:id|number|no)"
    ),
    "stamp": re.compile(r"time ?stamp|(?:start|completion|last modified) time|submitted(?: at)?"),
    "text": re.compile(
        rf"(?:{_PUPIL} ?|my |your )?{_WRITING}(?: text)?(?: ?\d+| [a-e])?|q(?:uestion)? ?\d+"
    ),
    "other": re.compile(
        r"id|no|number|date|time|class|group|year|grade|age|school|level|title|topic|prompt|task"
        r"|(?:total )?(?:score|mark|point)s?|(?:points|feedback) .*|.* (?:score|feedback)"
        r"|(?:teacher(?:s| s)? |my |quiz )?(?:comment|note|remark|feedback|correction)s?"
        r"|(?:teacher|class|school)(?: s)?(?: name)?|corrected|verdict|hints?|question"
    ),
    "question": re.compile(
        r"(?:q? ?\d+ )?(?:write|describe|tell|explain|finish|complete|use|make|what|why|how|where"
        r"|when|which|who)\b.+|.*\bsentences?\b.*"
    ),
}
_PARTICLES = {"de", "del", "van", "von", "der", "den", "da", "di", "la", "le", "bin", "al"}
_NAME_WORD = re.compile(r"[^\W\d_][\w'’-]*+|[^\W\d_]\.|\d{1,3}")
_WORDS = re.compile(r"[^\W\d_][^\s]{0,40}\s+\S{0,40}?[^\W\d_]")


def heading_kind(heading: str) -> ColumnKind:
    key = heading_key(heading[:300])
    kind = next((kind for kind, pattern in _KINDS.items() if pattern.fullmatch(key)), None)
    return kind or ("question" if heading.rstrip().endswith("?") else "unknown")


def is_name(text: str) -> bool:
    """Whether text could be a name: "ava", "Ava B.", "Jan de Wit", "Chen, Li", "Pupil 3"."""
    words = unicodedata.normalize("NFC", text[:60]).replace(",", " ").split()
    if not (0 < len(words) <= 4 and words[0][0].isalpha() and len(text.strip()) < 60):
        return False
    capitals = len(words) == 1 or not any(w[0].islower() and w not in _PARTICLES for w in words)
    return capitals and all(_NAME_WORD.fullmatch(word) for word in words)


def is_prose(text: str) -> bool:
    return bool(_WORDS.search(text[:300])) and not is_name(text)


def holds_names(cells: Sequence[str]) -> bool:
    return bool(cells) and sum(map(is_name, cells)) >= 0.7 * len(cells)


def holds_prose(cells: Sequence[str]) -> bool:
    return bool(cells) and sum(map(is_prose, cells)) >= 0.4 * len(cells)
