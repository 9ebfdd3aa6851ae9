"""What a column holds, going by its heading or by its cells."""

import re
from collections.abc import Sequence
from typing import Literal

from judge.files import heading_key
from judge.writing.classfiles.names import has_name_shape

ColumnKind = Literal[
    "name", "first", "last", "account", "group", "stamp", "text", "question", "other", "unknown"
]
NAME_KINDS: tuple[ColumnKind, ...] = ("name", "first", "last", "account")

_PUPIL = r"(?:pupil|student|child|learner|kid|author|writer|respondent)(?:s|ren)?(?: s)?"
_ASKED = (
    r"(?:(?:please|what is|what s|whats|enter|type|write|select|choose|pick|find|put|give|tell us"
    rf"|tell me|in|down) )*(?:your |the |my )?(?:{_PUPIL} ?)?"
)
_POLITE = r"(?: (?:here|below|please|in the box|from the list|is))*"
_WRITING = r"(?:sentence|text|answer|response|writing|work|story|paragraph|essay|submission)s?"
_GROUP = (
    r"(?:class(?:room)?|form|group|year|yr|school|campus|house|set|period|section|(?:home ?)?room"
    r"|teacher(?: s)?|tutor|reg(?:istration)?|div(?:ision)?|cohort|stream|block|team)"
)
_KINDS: dict[ColumnKind, re.Pattern[str]] = {
    "name": re.compile(
        rf"{_ASKED}(?:full ?|whole |first (?:name )?(?:and )?last )?names?"
        rf"(?: of (?:the )?{_PUPIL}| first (?:and )?last| last first| ?\d"
        rf"| and (?:surname|last initial|class))?{_POLITE}"
        rf"|{_PUPIL}|who|who are you|written by|what are you called"
        r"|who (?:is (?:writing|answering|filling|completing)|wrote)(?: (?:this|in|out|form))*"
        rf"|who is this (?:\w+ )?by|(?:\w+ ){{0,4}}(?:your|{_PUPIL}) (?:full |first )?name"
        r" (?:and (?:surname|last name|family name)|in|so|as|before|on)\b.*"
        rf"|{_ASKED}first name and (?:surname|last name|family name)"
    ),
    "first": re.compile(rf"{_ASKED}(?:first ?|given |fore|preferred )names?{_POLITE}"),
    "last": re.compile(rf"{_ASKED}(?:last ?|family |sur|second )names?{_POLITE}|last initial"),
    "account": re.compile(
        rf"{_ASKED}(?:e ?mail(?: address)?|user ?name|initials|login)|{_PUPIL} ?(?:id|number|no)"
        r"|(?:admission|roll|register|id) (?:number|no)|upn|date of birth|dob"
    ),
    "group": re.compile(
        rf"(?:{_ASKED}|what |which ){_GROUP}(?: {_GROUP}| name| level| number)?(?: are you in)?"
        r"|grade level|(?:what|which) grade are you in|who is your teacher"
    ),
    "stamp": re.compile(
        r"time ?stamp|(?:start|completion|last modified) time|submitted(?: at| on)?"
        r"|(?:submission|start|end) date|date submitted"
    ),
    "text": re.compile(
        rf"(?:{_PUPIL} ?|my |your |open ended )?{_WRITING}(?: text)?(?: ?\d+| [a-e])?"
        r"|q(?:uestion)? ?\d+|what (?:i|we|they) wrote"
    ),
    "other": re.compile(
        r"id|no|number|date|day|week|time|grade|age|level|title|topic|prompt|task|word|picture"
        r"|(?:total )?(?:score|mark|point)s?|(?:points|feedback) .*|.* (?:score|feedback)"
        r"|(?:teacher(?:s| s)? |my |quiz )?(?:comment|note|remark|feedback|correction)s?"
        r"|corrected|verdict|hints?|question"
    ),
    "question": re.compile(
        r"(?:q? ?\d+ )?(?:write|describe|tell|explain|finish|complete|use|make|what|why|how|where"
        r"|when|which|who)\b.+|.*\bsentences?\b.*"
    ),
}
_NUMBER = re.compile(r"^(?:q|question)? ?\d+[a-z]? ")
_HINT = re.compile(r"\([^()]*\)|(?<=\?) .*")
_WORDS = re.compile(r"[^\W\d_][^\s]{0,40}\s+\S{0,40}?[^\W\d_]")


def heading_kind(heading: str) -> ColumnKind:
    key = heading_key(heading[:300])
    # A form numbers its questions, and may add a hint in brackets.
    bare = _NUMBER.sub("", heading_key(_HINT.sub("", heading[:300])))
    for kind, pattern in _KINDS.items():
        if pattern.fullmatch(key) or pattern.fullmatch(bare):
            return kind
    return "question" if heading.rstrip(" *").endswith("?") else "unknown"


def is_prose(text: str) -> bool:
    return bool(_WORDS.search(text[:300])) and not has_name_shape(text)


def holds_names(cells: Sequence[str]) -> bool:
    return bool(cells) and sum(map(has_name_shape, cells)) >= 0.7 * len(cells)


def holds_prose(cells: Sequence[str]) -> bool:
    return bool(cells) and sum(map(is_prose, cells)) >= 0.4 * len(cells)
