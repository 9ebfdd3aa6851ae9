"""The lines of a piece of writing that are not sentences: titles, dates, greetings and sign-offs.

A title and a fragment can have the same words, so a title is told by its capitals and its place.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Literal

from judge.english import can_be, is_mostly, listed, thing

LineKind = Literal["writing", "title", "date", "greeting", "sign_off"]

_LONGEST = 90
_TITLE_WORDS = 12
_DAY = (
    r"(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|(?:mon|tues?|wed|thu(?:rs?)?|fri|sat|sun)\b\.?)"
)
_MONTH = (
    r"(?:(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|oct(?:ober)?"
    r"|sept?(?:ember)?|(?:nov|dec)(?:ember)?)\b\.?"
)
_NTH = r"(?:the )?\d{1,2}(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?:date ?:? ?)?(?:(?:{_DAY},? )?(?:(?:{_NTH} (?:of )?{_MONTH}|{_MONTH} {_NTH})"
    rf"(?:,? \d{{2,4}})?|{_MONTH},? \d{{4}}|\d{{1,4}}[-/.]\d{{1,2}}[-/.]\d{{1,4}})"
    rf"|{_DAY}(?: {_NTH}| morning| afternoon| evening| night)?)"
    r"(?:,? (?:at )?\d{1,2}[:.]\d\d(?::\d\d)? ?(?:[ap]m)?)?[.,:]?",
    re.IGNORECASE,
)
_GREETING = re.compile(
    r"(dear(?:est)?|my dear(?:est)?|hi|hello|hey|hiya|greetings|good (?:morning|afternoon|evening)"
    r"|to)\b,? ?([\w’'./&, -]{0,50}?)([,!:.]?)",
    re.IGNORECASE,
)
_SIGN_OFF = re.compile(
    r"(?:(?P<sure>yours? (?:sin[cs]\w+|faith\w+|truly|respectfully|hopefully)"
    r"|sin[cs]erely(?: yours)?|(?:with )?(?:(?:kind(?:est)?|best|warm(?:est)?) )?(?:regards|wishes)"
    r"(?: from)?"
    r"|(?:with |(?:with )?(?:lots of|all my|much) )love(?: from)?|love from|all the best"
    r"|(?:from )?your (?:\w+ )?(?:friend|son|daughter|grand\w+|niece|nephew|pal|pupil|student"
    r"|brother|sister|cousin|neighbou?r))"
    r"|(?P<bare>love|from|yours|signed|best|cheers|(?:many )?thanks|thank you"
    r"|(?:good)?bye(?: for now)?|see you(?: soon)?|take care|write (?:back )?soon))"
    r"\b(?P<mark>[,.!:]?) ?(?P<who>.*)",
    re.IGNORECASE,
)
_NUMBER = r"(?:\d{1,3}|[ivx]{1,5}|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
_PART = re.compile(
    rf"(?:chapter|part|scene|act|verse|page|day|week|paragraph|step) {_NUMBER}"
    r"(?:[.:]?|(?: ?[:.,]| [-–—]) (?P<rest>.+))",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"\d{1,2}[.)] (\w+(?: [\w’']+)+)")
_CLOSE = re.compile(r"\W*(?:the end|to be continued|fin)\W*", re.IGNORECASE)
_BYLINE = re.compile(r"(?:[Ww]ritten by|[Bb]y):? (?:[A-ZÀ-Þ][\w’'.-]*,? ?){1,4}")
_RULE = re.compile(r"(?:[-*_=~#•–—] ?){3,}")
_BULLET = re.compile(r"[-*–—•‣◦▪●·] |\(?(?:\d{1,3}|[a-z])[.)] ")
_FINISHED = re.compile(r"[.!?…][\"'”’»)\]]*\W{0,6}$")
_WORD = re.compile(r"[^\W_][\w’'-]*")
# "How to make a kite", "The day I got lost": these have verbs, and still name a topic.
_TOPIC = re.compile(
    r"(?:how to|(?:how|why|what|when|where|if) (?!(?:is|are|was|were|do|does|did|can|will|would)\b)"
    r"|the (?:\w+ )?(?:day|night|time) (?:that |when )?(?:i|we|my|the|it)\b"
    r"|(?:the|a) \w+ (?:who|that) )",
    re.IGNORECASE,
)
_EXCLAIMED = re.compile(r"(?:What|How)(?: [\w’'-]+){1,4}!+")


def is_finished(text: str) -> bool:
    """Whether text ends as a sentence does."""
    return bool(_FINISHED.search(text.rstrip()[-12:]))


def is_date(text: str) -> bool:
    return bool(_DATE.fullmatch(text))


def is_part(text: str) -> bool:
    """Whether text heads a part of a piece, as "Chapter 1" does."""
    return bool(_PART.fullmatch(text.strip()))


def has_clause(text: str) -> bool:
    """Whether words seem to say that someone did something. This is quick, and needs no parse."""
    words = _WORD.findall(text[:300].lower().replace("’", "'"))
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        if word.partition("'")[0] in listed("subject_pronouns") and after:
            return True
        if word in ("it's", "there's", "that's") or word.endswith("n't"):
            return True
        if before in ("", "to", "and") or before in listed("leading_determiners"):
            continue
        if word in listed("helpers", "modals") and not word.endswith("ing") and word != "may":
            return True
        # "My school play" is a title, and "My friends play football" is not.
        acts = after or not can_be(word, "NN") or can_be(before, "NNS")
        if acts and is_mostly(word, "VB") and not word.endswith("ing"):
            return True
        if can_be(word, "VBZ", "VBD") and after in listed("leading_determiners"):
            return True
    # "The lion roars".
    return (
        len(words) > 2
        and words[0] in listed("leading_determiners")
        and thing(words[-2]) in ("person", "animal")
        and can_be(words[-1], "VBZ")
    )


def signature(line: str) -> str | None:
    """Who signs: "Ava" in "Love from Ava", or "" for nobody. None if the line is no sign-off."""
    if not (found := _SIGN_OFF.fullmatch(line)):
        return None
    who = re.sub(r"(?:\b[xo]+\b|[\s.!])+$", "", found["who"], flags=re.IGNORECASE)
    if not who:  # "Thank you." may be a sentence.
        return "" if found["sure"] or found["mark"] in ("", ",", ":") else None
    named = len(who.split()) <= 5 and not has_clause(who) and not who.islower()
    if found["bare"] and not found["mark"]:
        named &= found["bare"].lower() in ("love", "from", "signed") and who[0].isupper()
    return who if named or who in listed("given_names") else None


def without_titles(text: str) -> str:
    """A text whose titles, dates, greetings and sign-offs are blank lines."""
    lines = text.splitlines()
    kinds = line_kinds(lines, {})
    return "\n".join(line * (kind == "writing") for line, kind in zip(lines, kinds, strict=True))


def line_kinds(raw: Sequence[str], known: Mapping[int, LineKind]) -> list[LineKind]:
    """What each line is. Lines may be blank, and `known` has those that the caller has settled."""
    lines = [" ".join(line.replace("\ufeff", "").split()) for line in raw]
    filled = [at for at, line in enumerate(lines) if line]
    kinds: list[LineKind] = ["writing"] * len(lines)
    for place, at in enumerate(filled):
        before = filled[place - 1] if place else None
        line, signed = lines[at], before is not None and kinds[before] == "sign_off"
        if at in known:
            kinds[at] = known[at]
        elif len(line) > _LONGEST or (
            before == at - 1 and kinds[at - 1] == "writing" and runs_on(lines[at - 1])
        ):
            continue
        elif (signed and _awaits_name(lines[before or 0]) and _is_signature(line)) or (
            before is not None
            and place + 1 < len(filled)
            and _closes(lines[before], line, lines[filled[place + 1]])
        ):
            kinds[at] = "sign_off"
        else:
            kinds[at] = _fixed_form(line, lines[at + 1] if at + 1 < len(lines) else "", place > 0)
    _find_titles(lines, filled, kinds, known)
    return kinds


def runs_on(line: str) -> bool:
    """Whether a line stops where no sentence could."""
    last = line.rstrip().rpartition(" ")[2].lower()
    return last in listed("never_last", "prepositions") or last in ("in", "on", "called", "named")


def _awaits_name(sign_off: str) -> bool:
    return sign_off.endswith(",") or signature(sign_off) == ""


def _closes(above: str, line: str, below: str) -> bool:
    """Whether a line is a sign-off in any words: "Hugs and kisses," between a letter and a name."""
    signs = below[0].isupper() and not is_finished(below) and _is_signature(below)
    return line.endswith(",") and len(line.split()) <= 5 and is_finished(above) and signs


def _is_signature(line: str) -> bool:
    words = line.split()
    return len(words) <= 7 and not has_clause(line) and not line.lower().startswith(("p.s", "ps"))


def _fixed_form(line: str, following: str, has_text_above: bool) -> LineKind:
    """The lines that are known by their words."""
    goes_on = following[:1].islower() and not is_finished(line)
    if is_date(line) and not (goes_on and line.endswith(",")):
        return "date"
    if _CLOSE.fullmatch(line) and not (goes_on and line[-1].isalpha()):
        return "sign_off"
    if (numbered := _NUMBERED.fullmatch(line)) and _has_capitals(numbered[1]):
        return "title" if is_finished(following) and not _BULLET.match(following) else "writing"
    if _RULE.fullmatch(line) or (_BYLINE.fullmatch(line) and not (goes_on or line[-1] == ",")):
        return "title"
    if (part := _PART.fullmatch(line)) and not (part["rest"] or "").endswith("."):
        return "title" if line[0] in "Cc" or not has_clause(part["rest"] or "") else "writing"
    if found := _GREETING.fullmatch(line):
        word, who, mark = found[1].lower(), found[2], found[3]
        named = len(who.split()) <= 6 and not has_clause(who) and not runs_on(who)
        if word == "to":
            last = who.rpartition(" ")[2]
            someone = last[:1].isupper() or last in listed("family") or thing(last) == "person"
            named &= someone and mark != "."
        elif not word.startswith("dear"):
            named &= len(who.split()) <= 3 and bool(following or mark == "," or not has_text_above)
        if named or who.lower() == "whom it may concern":
            return "greeting"
    if has_text_above and (who := signature(line)) is not None:
        return "writing" if goes_on and who and line.endswith(",") else "sign_off"
    return "writing"


def _find_titles(
    lines: list[str], filled: list[int], kinds: list[LineKind], known: Mapping[int, LineKind]
) -> None:
    sample = [lines[at] for at in filled[:500] if kinds[at] == "writing"]
    unstopped = [line for line in sample if not re.search(r"[.!?]", line) and len(line) < 40]
    # Where most sentences have no full stop, the lack of one says nothing.
    stops = sum(map(has_clause, unstopped)) <= len(sample) - len(unstopped)
    # From the bottom up, so that each line knows the first line of writing beneath it.
    below, addressed = "", False
    for place in range(len(filled) - 1, -1, -1):
        at, before = filled[place], filled[place - 1] if place else None
        line, next_line = lines[at], lines[at + 1] if at + 1 < len(lines) else ""
        over_title = bool(next_line) and kinds[at + 1] == "title"
        if kinds[at] == "writing" and at not in known and len(line) <= _LONGEST:
            above = lines[before] if before is not None and kinds[before] == "writing" else ""
            opens = not above or _has_capitals(above)
            apart = before is None or before < at - 1
            if (
                addressed
                and len(line.split()) <= 6
                and not has_clause(line)
                and line[-1] not in "!?"
            ):
                kinds[at] = "title"  # The address at the top of a letter.
            elif _could_be_title(
                line, "" if apart or opens else above, next_line * (not over_title)
            ):
                among_writing = bool(below) or is_finished(above)
                by_capitals = among_writing and _has_capitals(line) and not is_finished(line)
                opens |= over_title and is_finished(above)
                if by_capitals or _heads(line, below, opens=opens, apart=apart, stops=stops):
                    kinds[at] = "title"
        if kinds[at] == "writing":
            below, addressed = line, False
        addressed |= kinds[at] == "greeting"


def _could_be_title(line: str, above: str, next_line: str) -> bool:
    if _BULLET.match(line) or line.endswith((",", ";")) or not _WORD.search(line):
        return False
    wrapped_into = (
        above.endswith(",") or runs_on(above) or (len(above) > 40 and not is_finished(above))
    )
    wraps = next_line[:1].islower() and (len(line) > 40 or not _has_capitals(line))
    return len(line.split()) <= _TITLE_WORDS and not (wrapped_into or wraps or runs_on(line))


def _has_capitals(line: str) -> bool:
    """Whether a line is written Like The Title Of A Book."""
    words = _WORD.findall(line[:_LONGEST])
    major = [word for word in words[1:] if word not in listed("minor_words") and word != "I"]
    if not words or words[0][0].islower() or any(word[0].islower() for word in major):
        return False
    if line.isupper() or len(major) < 2:  # "I LIKE DOGS", "He is Tom".
        return not has_clause(line) and not line.endswith(".")
    return not line.endswith(".")


def _heads(line: str, below: str, *, opens: bool, apart: bool, stops: bool) -> bool:
    """Whether a line's place makes it a title, though its capitals do not."""
    if not below or below[0].islower():
        return False
    if is_finished(line):  # "The Best Day Ever!" and "What a day!", but not "Help!"
        if _EXCLAIMED.fullmatch(line) and not has_clause(line):
            return opens and not _EXCLAIMED.fullmatch(below)
        if line.endswith("."):
            return opens and has_clause(below) and _is_stopped_topic(line[:-1])
        shouted = line.isupper() or line[0] in "\"“'‘"
        return opens and _has_capitals(line) and len(line.split()) > 1 and not shouted
    if not stops or not (is_finished(below) or len(below) > 40) or re.search(r"[.!?] ", line):
        return False
    if opens:
        return len(line.split()) <= 9 and (bool(_TOPIC.match(line)) or not has_clause(line))
    is_paragraph = len(below) > 60 or bool(re.search(r"[.!?] ", below))
    return (apart or is_paragraph) and len(line.split()) <= 6 and not has_clause(line)


def _is_stopped_topic(text: str) -> bool:
    """Whether words are a title with a stop out of habit: "Dragons", but not "Run" or "In May"."""
    first, *rest = text.lower().split()
    if not text[0].isalpha() or re.search(r"[.,!?:]", text) or has_clause(text):
        return False
    if rest:
        # A capital that a name would have anyway, as in "My friend Tom", shows nothing.
        opener = first in listed("prepositions", "sentence_starters") or first in ("in", "on")
        return _has_capitals(text) and (first in listed("leading_determiners") or not opener)
    is_thing = can_be(first, "NNS") or (can_be(first, "NN") and not is_mostly(first, "VB"))
    return text[0].isupper() and is_thing
