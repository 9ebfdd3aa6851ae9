"""Whether a sentence begins with words that lead up to its main clause."""

from itertools import pairwise
from typing import NamedTuple

from judge.english.lexicon import is_mostly, listed
from judge.writing.reading.phrases import phrase_ending
from judge.writing.reading.words import EDGE, Word

_CLAUSE_LEADS = ("now that", "every time", "each time", "no matter", "by the time", "the moment")
_LONG_PHRASE = 4


class Opening(NamedTuple):
    """It runs from `start` at least as far as `least`, which is its verb if it has one."""

    start: Word
    least: Word
    is_clause: bool


def opening_of(start: Word) -> Opening | None:
    words = [start, *start.onwards()]
    said = " ".join(word.lower for word in words[:4])
    lead = start
    while lead.after and _only_leads_in(lead):
        lead = lead.after
    if lead.is_in("sure_subordinators") or said.startswith(_CLAUSE_LEADS):
        if lead.after.finite and lead.after.is_in("helpers", "modals"):
            return None  # "When did you come?"
        if lead.after.tag[:2] in ("VB", "JJ", "IN") and not lead.after.after.is_noun:
            return Opening(start, lead.after, is_clause=False)  # "while walking", "because of"
        return _clause(start, lead)
    if lead.lower in ("whatever", "whichever"):
        return _clause(start, lead) if lead.after.tag == "PRP" else None
    if said.startswith(("as soon as", "as long as", "as far as")):
        return _clause(start, words[2])
    if lead.is_in("maybe_subordinators") and _leads_clause(lead):
        return _clause(start, lead)
    is_described = lead.tag == "JJ" and lead.after.is_preposition and is_mostly(lead.lower, "JJ")
    if lead.is_in("subordinators") or lead.is_preposition or lead.tag in ("VBG", "VBN"):
        return Opening(start, lead.after, is_clause=False) if lead.after else None
    if len(words) <= _LONG_PHRASE:
        return None
    if is_described or lead.lower == "thanks" or lead.is_in("participle_adjectives"):
        is_phrase = lead.after.is_preposition or lead.after.tag == "CC"
        return Opening(start, words[_LONG_PHRASE - 1], is_clause=False) if is_phrase else None
    time = _long_time(words)
    return Opening(start, time, is_clause=False) if time else None


def _only_leads_in(word: Word) -> bool:
    """As in "even though", "just as", "deep in the forest"."""
    if word.is_in("subordinators") or word.tag == "WRB":
        return False
    return word.is_adverb or (word.is_in("lead_ins") and word.after.tag == "IN")


def _clause(start: Word, lead: Word) -> Opening | None:
    verb = next((word for word in lead.onwards() if word.finite), EDGE)
    return Opening(start, verb, is_clause=True) if verb else None


def _long_time(words: list[Word]) -> Word:
    """The end of a time of four words or more: "a few days later", "early the next morning"."""
    for before, word in pairwise(words[: _LONG_PHRASE + 2]):
        if word.finite or word.is_mark or words[0].lower == "one":
            break
        is_span = before.lower.removesuffix("s") in listed("times")
        is_set_off = words[0].lower in ("early", "late", "later") and word.is_in("times")
        if word.index - words[0].index >= _LONG_PHRASE - 1 and (
            is_set_off or (is_span and word.lower in ("later", "ago", "earlier"))
        ):
            return word
    return EDGE


def _leads_clause(lead: Word) -> bool:
    """Tells "after the dogs barked we hid" from "after lunch dogs bark"."""
    if lead.after.is_in("subject_pronouns"):
        return True
    verbs = [word for word in lead.onwards() if word.finite and word.previous.tag != "CC"]
    if len(verbs) < 2 or not verbs[0].previous.is_nominal:
        return False
    return phrase_ending(verbs[0].previous, lead.index).first is lead.after
