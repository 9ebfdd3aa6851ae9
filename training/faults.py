"""Faults that children make, put into right sentences whose words have been tagged.

Each function looks at one place in a sentence, and gives the words that replace it, or None where
its fault cannot be made. A few of the results are right English by luck. They are rare beside the
sentences that were left alone, so the encoder learns to doubt them only a little.
"""

import random
import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from judge.english.labels import SMALL_WORDS
from judge.english.lexicon import conjugation, forms, listed
from judge.english.number import Person, is_count
from judge.english.spelling import is_common
from judge.english.verbs import agreeing, verb_forms
from training.misspelling import is_form_of, lookalikes, misspelt
from training.notation import Example, Written

_CONFUSIONS = tomllib.loads(Path(__file__).with_name("confusions.toml").read_text("utf-8"))
_SETS = {
    label: [line.split() for line in _CONFUSIONS[label].splitlines()]
    for label in ("spelling", "wrong_word")
}
_PAST_TIMES = {"yesterday", "ago", "last", "once"}
_SPLIT_OFF = {*SMALL_WORDS, "any", "some", "every", "no", "out", "up", "down", "him", "them", "can"}
_EDGE = Written("")


class Spot(NamedTuple):
    """One word of a sentence, in lower case, with what lies round it."""

    word: str
    tag: str
    earlier: Sequence[Written]
    later: Sequence[Written]
    chance: random.Random

    @property
    def before(self) -> Written:
        return self.earlier[-1] if self.earlier else _EDGE

    @property
    def after(self) -> Written:
        return self.later[0] if self.later else _EDGE

    @property
    def verb(self) -> dict[str, str]:
        """The forms of the verb that stands here."""
        known = verb_forms(self.word) if self.tag[:2] == "VB" and "'" not in self.word else ()
        return conjugation(known[0].lemma) if known else {}

    def written_as(self, text: str, label: str) -> list[Written] | None:
        return [Written(text, label, self.word)] if text and text != self.word else None


def _spelling(spot: Spot) -> list[Written] | None:
    if spot.tag[:3] == "NNP" or spot.chance.random() > (len(spot.word) - 1) / 6:
        return None
    slip = misspelt(spot.word, spot.chance)
    return None if is_form_of(spot.word, slip) else spot.written_as(slip, "spelling")


def _lookalike(spot: Spot) -> list[Written] | None:
    others = lookalikes(spot.word) if len(spot.word) > 2 and is_common(spot.word) else []
    return spot.written_as(spot.chance.choice(others), "spelling") if others else None


def _confused(label: str) -> "_Fault":
    def fault(spot: Spot) -> list[Written] | None:
        if label in _SETS:
            others = [other for group in _SETS[label] if spot.word in group for other in group]
        else:
            others = _CONFUSIONS[label].get("I" if spot.word == "i" else spot.word, "").split()
        is_negated = any(re.search("n't|^not$|^never$", word.text) for word in spot.earlier[-4:])
        if not others or (label == "double_negative" and not is_negated):
            return None
        # The commonest words would otherwise take every turn.
        is_skipped = spot.word in ("the", "a", "and") and spot.chance.random() < 0.75
        return None if is_skipped else spot.written_as(spot.chance.choice(others), label)

    return fault


def _split(spot: Spot) -> list[Written] | None:
    word = spot.word
    halves = [(word[:cut], word[cut:]) for cut in range(1, len(word) - 2)]
    real = [(a, b) for a, b in halves if is_common(a) and is_common(b) and (a == "a" or a[1:])]
    if not real or real[-1][1] in ("ing", "ting"):
        return None
    # Children mostly split off a small word: "a way", "my self", "any thing".
    if real[-1][0] not in _SPLIT_OFF and spot.chance.random() < 0.6:
        return None
    return [Written(real[-1][0], "split"), Written(real[-1][1])]


def _agreement(spot: Spot) -> list[Written] | None:
    verb = spot.word.removesuffix("n't")
    is_helper = verb in ("is", "are", "was", "were") or spot.word in ("doesn't", "hasn't")
    if not (is_helper or spot.tag in ("VBZ", "VBP") or spot.word == "don't") or not spot.earlier:
        return spot.written_as({"is": "are", "does": "do", "are": "is"}.get(verb, ""), "agreement")
    if not verb_forms(verb):
        return None
    wrong = {agreeing(spot.word, person) for person in (Person.SINGULAR, Person.PLURAL)}
    others = sorted(wrong - {spot.word})
    is_past_too = others and any(form.persons == Person.ANY for form in verb_forms(others[0]))
    return spot.written_as(others[0], "agreement") if others and not is_past_too else None


def _tense(spot: Spot) -> list[Written] | None:
    """A present tense, where the rest of the sentence shows that it is about the past."""
    others = (*spot.earlier, *spot.later)
    is_past = any(word.tag == "VBD" or word.text.lower() in _PAST_TIMES for word in others)
    if spot.tag != "VBD" or not spot.verb or not is_past:
        return None
    if spot.word in ("was", "were"):
        is_kept = spot.chance.random() < 0.7 or spot.before.text == "I"
        return None if is_kept else spot.written_as("is" if spot.word == "was" else "are", "tense")
    return spot.written_as(spot.verb["VB" if spot.chance.random() < 0.85 else "VBZ"], "tense")


def _verb_form(spot: Spot) -> list[Written] | None:
    verb = spot.verb
    if spot.word == "have" and spot.before.tag == "MD" and spot.after.tag == "VBN":
        return spot.written_as("of", "verb_form")
    if not verb or spot.tag not in ("VB", "VBN", "VBG") or not spot.earlier:
        return None
    wrong = {"VB": ("VBD", "VBD", "VBZ", "VBG"), "VBN": ("VB", "VBD"), "VBG": ("VB",)}[spot.tag]
    return spot.written_as(verb[spot.chance.choice(wrong)], "verb_form")


def _past_form(spot: Spot) -> list[Written] | None:
    """An invented past ("hided", "wented"), or a participle for a past ("I seen")."""
    verb = spot.verb
    if spot.tag not in ("VBD", "VBN") or not verb or spot.word.endswith("ed"):
        return None
    if verb["VB"] in ("be", "have", "say"):
        return None
    regular = re.sub("e?ing$", "ed", verb["VBG"])
    if is_common(regular) and is_form_of(regular, verb["VB"]):
        return None  # "learned" is as right as "learnt"
    wrong = (
        regular,
        regular,
        regular,
        verb["VBN"],
        verb["VBN"],
        verb["VBN"],
        spot.word.rstrip("e") + "ed",
    )
    return spot.written_as(spot.chance.choice(wrong), "verb_form")


def _noun_number(spot: Spot) -> list[Written] | None:
    leaders = [word for word in spot.earlier[-3:] if word.tag != "JJ" or word.text == "many"]
    leader = leaders[-1] if leaders else _EDGE
    if spot.after.tag[:2] == "NN" or "'" in spot.word:
        return None
    if spot.tag == "NN" and leader.text.lower() in ("a", "an", "one", "every", "each", "much"):
        return (
            spot.written_as(spot.word + "s", "noun_number") if is_common(spot.word + "s") else None
        )
    singular = next((form.lemma for form in forms(spot.word) if form.tag == "NNS"), "")
    many = leader.text.lower() in listed("many_determiners") or is_count(leader.text.lower())
    is_bare = leader.tag not in ("DT", "PRP$") and spot.after.tag[:2] != "VB"
    if spot.tag != "NNS" or not (many or is_bare or leader.text.lower() in ("some", "all")):
        return None
    is_odd = not spot.word.endswith("s") and spot.chance.random() < 0.5
    return spot.written_as(singular + "s" if is_odd and singular else singular, "noun_number")


def _apostrophe(spot: Spot) -> list[Written] | None:
    owner = re.fullmatch(r"(\w+)'s|(\w+s)'", spot.word)
    if owner and spot.after.tag[:2] in ("NN", "JJ") and owner[1] not in listed("singular_pronouns"):
        bare = owner[1] if owner[1] and spot.chance.random() < 0.3 else spot.word.replace("'", "")
        return spot.written_as(bare, "apostrophe")
    is_plural = spot.tag == "NNS" and spot.word.endswith("s") and "'" not in spot.word
    is_chosen = is_plural and spot.chance.random() < 0.04
    return spot.written_as(spot.word[:-1] + "'s", "apostrophe") if is_chosen else None


def _comparative(spot: Spot) -> list[Written] | None:
    if spot.tag not in ("JJR", "JJS", "RBR") or spot.word in ("more", "most", "less", "least"):
        return None
    if spot.word in _CONFUSIONS["comparative"] and spot.chance.random() < 0.6:
        return _confused("comparative")(spot)
    return [Written("most" if spot.tag == "JJS" else "more", "comparative"), Written(spot.word)]


def _missing_word(spot: Spot) -> list[Written] | None:
    if spot.word not in SMALL_WORDS or not spot.after.text.isalpha() or spot.after.gap != "right":
        return None
    if spot.tag == "DT":
        noun = next((word for word in spot.later if word.tag[:2] != "JJ"), _EDGE)
        return [] if noun.tag == "NN" else None
    is_needed = spot.tag in ("TO", "IN", "VBZ", "VBP", "VBD") and spot.word not in ("that", "had")
    is_subject = (
        spot.tag in ("PRP", "EX") and spot.before.tag != "CC" and spot.after.tag[:2] in ("VB", "MD")
    )
    return [] if spot.earlier and (is_needed or is_subject) else None


def _extra_word(spot: Spot) -> list[Written] | None:
    before, chance = spot.before, spot.chance
    extras = [spot.word] if spot.tag in ("DT", "TO", "IN", "CC", "PRP", "PRP$") else []
    if spot.tag == "VB" and before.tag != "TO" and spot.earlier:
        extras = ["to"] * 6 + ["be"]
    elif spot.tag in ("VBD", "VBP", "VBZ") and before.tag in ("PRP", "NN", "NNS"):
        extras = ["was"] if spot.tag == "VBD" else ["is", "are"]
        extras += {"NN": ["he", "it"], "NNS": ["they"]}.get(before.tag, [])
    elif spot.tag in ("NNS", "PRP$", "NNP") and before.tag in ("IN", "VBD", "VBP", "VB"):
        extras += ["a" if spot.tag == "NNS" else "the"] * 2
    elif spot.tag in ("DT", "PRP") and before.tag[:2] == "VB":
        extras += ["to", "of", "about", "with"]
    if not extras or chance.random() > len(extras) / 5:
        return None
    extra = Written(chance.choice(extras), "extra_word")
    return [Written(spot.word), extra] if extra.text == spot.word else [extra, Written(spot.word)]


_Fault = Callable[[Spot], list[Written] | None]
# How often each is tried. Those that seldom find a place are tried more than their share.
_FAULTS: dict[_Fault, float] = {
    _spelling: 11,
    _lookalike: 11,
    _confused("spelling"): 11,
    _split: 5,
    _agreement: 14,
    _tense: 18,
    _verb_form: 7,
    _past_form: 9,
    _noun_number: 11,
    _apostrophe: 45,
    _missing_word: 7,
    _extra_word: 2.5,
    _confused("wrong_word"): 2,
    _confused("pronoun"): 3,
    _confused("double_negative"): 30,
    _comparative: 16,
}
_SWAPPED = {("JJ", "NN"), ("JJ", "NNS"), ("DT", "JJ"), ("DT", "NN"), ("IN", "DT"), ("TO", "VB")}
_SWAPPED |= {("PRP", "VBZ"), ("PRP", "VBD"), ("MD", "VB"), ("VBD", "PRP"), ("VBZ", "PRP")}


def add_fault(example: Example, chance: random.Random) -> None:
    """Make one more fault in the sentence, if a few tries find a place for one."""
    words = example.words
    places = [at for at, word in enumerate(words) if _is_untouched(words, at) and word.tag]
    if len(places) > 2 and chance.random() < 0.02:
        _swap(words, places, chance)
        return
    if len(places) > 2 and chance.random() < 0.012:
        _run_together(words, places, chance)
        return
    for fault in chance.choices(list(_FAULTS), list(_FAULTS.values()), k=8):
        for at in chance.sample(places, len(places)):
            spot = Spot(words[at].text.lower(), words[at].tag, words[:at], words[at + 1 :], chance)
            if (written := fault(spot)) is not None:
                _put(example, at, written)
                return


def _is_untouched(words: Sequence[Written], at: int) -> bool:
    word = words[at]
    return word.text[0].isalpha() and word.label == "right" and word.gap != "missing_word"


def _put(example: Example, at: int, written: list[Written]) -> None:
    old = example.words[at]
    if not written:
        example.words[at + 1].gap, example.words[at + 1].missing = "missing_word", old.text.lower()
        if old.tag not in ("DT", "IN", "TO"):
            example.label = None
    for word in written:
        if word.text == old.text.lower():
            word.text = old.text
        elif old.text[0].isupper() and word is written[0] and (old.text != "I" or at == 0):
            word.text = word.text[0].upper() + word.text[1:]
        word.meant = word.meant and old.text
    example.words[at : at + 1] = written


def _run_together(words: list[Written], places: Sequence[int], chance: random.Random) -> None:
    if pairs := [at for at in places if at + 1 in places and len(words[at].text) <= 3]:
        at = chance.choice(pairs)
        first, second = words[at].text, words[at + 1].text
        words[at : at + 2] = [Written(first + second.lower(), "spelling", f"{first} {second}")]


def _swap(words: list[Written], places: Sequence[int], chance: random.Random) -> None:
    pairs = [at for at in places if at + 1 in places and at]
    if pairs := [at for at in pairs if (words[at].tag, words[at + 1].tag) in _SWAPPED]:
        at = chance.choice(pairs)
        words[at : at + 2] = (replace(words[i], label="word_order") for i in (at + 1, at))
