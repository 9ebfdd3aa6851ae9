"""What a verb phrase takes after it. A verb stands alone unless it is known to need more."""

from collections.abc import Sequence
from enum import IntEnum, auto

from judge.english.lexicon import can_be, is_mostly, listed
from judge.english.number import pronoun_person
from judge.english.phrases import is_adverb, is_determiner, is_particle, is_preposition
from judge.english.verbs import verb_forms


class Frame(IntEnum):
    """One thing that may follow a verb."""

    NOTHING = auto()  # sneezed
    OBJECT_INSIDE = auto()  # ate a pizza
    OBJECT = auto()  # chased | a goose
    OPTIONAL_OBJECT = auto()  # ate | a pizza
    TWO_OBJECTS = auto()  # gave | Pip | a hat
    FAVOUR = auto()  # baked | Grandma | a cake
    OBJECT_AND_ADJECTIVE = auto()  # made | Pip | happy
    OBJECT_AND_VERB = auto()  # made | Pip | laugh
    OBJECT_AND_PLACE = auto()  # put | the cake | on the table
    NOUN = auto()  # became | a frog
    ADJECTIVE = auto()  # smells | funny
    BE = auto()  # was | funny, in the garden, singing, chased
    BASE = auto()  # can | sing
    PERFECT = auto()  # has | sung
    INFINITIVE = auto()  # wants | to sing
    CLAUSE = auto()  # thinks | Pip | sings
    RARER_CLAUSE = auto()  # noticed | Pip | was singing, where an object is likelier
    THAT_CLAUSE = auto()  # shouted | that | Pip | was singing
    OBJECT_AND_CLAUSE = auto()  # told | Mimi | Pip | was singing


COMPLETE = frozenset({Frame.NOTHING, Frame.OBJECT_INSIDE})
TRANSITIVE = frozenset({Frame.OBJECT, Frame.OPTIONAL_OBJECT})

_ALONE = frozenset({Frame.NOTHING})
_NEEDS_OBJECT = frozenset({Frame.OBJECT})
_EITHER = frozenset({Frame.NOTHING, Frame.OPTIONAL_OBJECT})
_LISTED_FRAMES = {
    "two_objects": Frame.TWO_OBJECTS,
    "favours": Frame.FAVOUR,
    "object_and_adjective": Frame.OBJECT_AND_ADJECTIVE,
    "object_and_verb": Frame.OBJECT_AND_VERB,
    "object_and_place": Frame.OBJECT_AND_PLACE,
    "takes_noun_complement": Frame.NOUN,
    "takes_adjective": Frame.ADJECTIVE,
    "takes_infinitive": Frame.INFINITIVE,
    "takes_clause": Frame.CLAUSE,
    "takes_noun_or_clause": Frame.RARER_CLAUSE,
    "takes_that_clause": Frame.THAT_CLAUSE,
    "object_and_clause": Frame.OBJECT_AND_CLAUSE,
}
_HELPER_FRAMES = {"be": Frame.BE, "get": Frame.BE, "do": Frame.BASE, "have": Frame.PERFECT}


def verb_frames(lemma: str, rest: Sequence[str]) -> frozenset[Frame]:
    """What may follow the verb `lemma` and the words after it."""
    if not rest or (_is_helper(lemma) and all(word in ("not", "never") for word in rest)):
        return _bare_frames(lemma)
    if later := _later_verb_frames(lemma, rest):
        return later
    if is_particle(rest[-1]):
        return _phrasal_frames(lemma, rest)
    if len(rest) == 1 and rest[0] in listed("object_pronouns", "plural_pronouns"):
        return _frames_after_pronoun(lemma)
    return frozenset({Frame.OBJECT_INSIDE}) if _ends_in_object(lemma, rest) else _ALONE


def _is_helper(lemma: str) -> bool:
    return lemma in _HELPER_FRAMES or lemma in listed("modals")


def _bare_frames(lemma: str) -> frozenset[Frame]:
    if lemma in listed("modals"):
        return frozenset({Frame.BASE})
    found = {frame for name, frame in _LISTED_FRAMES.items() if lemma in listed(name)}
    if lemma in _HELPER_FRAMES:
        found.add(_HELPER_FRAMES[lemma])
    if lemma in listed("object_and_more"):
        return frozenset(found)
    if lemma in listed("needs_object") or lemma == "feel":
        found |= _NEEDS_OBJECT
    elif lemma not in listed("needs_complement"):
        found |= _ALONE if lemma in listed("no_object") else _EITHER
    return frozenset(found)


def _later_verb_frames(lemma: str, rest: Sequence[str]) -> frozenset[Frame] | None:
    """In "is chasing", "tried to catch" and "huffed and puffed", the last verb decides."""
    at = next((i for i, word in enumerate(rest) if not is_adverb(word)), 0)
    for form in verb_forms(rest[at]):
        after = rest[at + 1 :]
        if form.tag == "VBN" and lemma in ("be", "get"):
            return _ALONE if not after else verb_frames(form.lemma, after) - {Frame.OPTIONAL_OBJECT}
        helped = {"VBG": lemma in ("be", "keep", "start", "stop"), "VBN": lemma == "have"}
        does = lemma == "do" and at > 0
        if helped.get(form.tag) or (form.tag == "VB" and (does or lemma in listed("modals"))):
            return verb_frames(form.lemma, after)
    if lemma == "do" and is_mostly(rest[at], "VB"):
        return verb_frames(rest[at], rest[at + 1 :])
    for at, word in enumerate(rest[:-1], start=1):
        verbs = verb_forms(rest[at]) if word in ("to", "and") else ()
        if verbs and is_mostly(rest[at], "VB"):
            return verb_frames(verbs[0].lemma, rest[at + 1 :])
    return None


def _phrasal_frames(lemma: str, rest: Sequence[str]) -> frozenset[Frame]:
    phrase, last = " ".join((lemma, *rest)), rest[-1]
    for name, found in (
        ("phrases_without_object", _ALONE),
        ("phrases_with_either", _EITHER),
        ("phrases_with_object", _NEEDS_OBJECT),
    ):
        if phrase in listed(name):
            return found
    if last == "to":
        going_to = lemma in listed("takes_infinitive") or lemma in ("go", "be", "ought")
        return _NEEDS_OBJECT | {Frame.BASE} if going_to else _NEEDS_OBJECT
    if last in listed("prepositions"):
        return _NEEDS_OBJECT
    if len(rest) > 1:
        # "Put a hat on" is whole, and so is "put a hat on | Pip".
        open_ended = last in listed("leaning_prepositions", "path_particles")
        return _EITHER if open_ended and "and" not in rest else _ALONE
    return _particle_frames(lemma, last)


def _particle_frames(lemma: str, particle: str) -> frozenset[Frame]:
    if lemma == "be":
        return _EITHER if is_preposition(particle) else _ALONE
    if lemma in listed("needs_object") or particle in listed("leaning_prepositions"):
        return _NEEDS_OBJECT
    if particle in listed("path_particles"):
        return _EITHER
    if lemma in listed("motion"):
        return _EITHER if particle in listed("slope_particles") else _ALONE
    return _ALONE if lemma in listed("no_object") or particle == "home" else _EITHER


def _frames_after_pronoun(lemma: str) -> frozenset[Frame]:
    second = {
        "two_objects": Frame.OPTIONAL_OBJECT,
        "favours": Frame.OPTIONAL_OBJECT,
        "object_and_adjective": Frame.ADJECTIVE,
        "object_and_verb": Frame.BASE,
        "object_and_clause": Frame.RARER_CLAUSE,
    }
    found = (frame for name, frame in second.items() if lemma in listed(name))
    return frozenset({Frame.OBJECT_INSIDE, *found})


def _ends_in_object(lemma: str, rest: Sequence[str]) -> bool:
    """Whether "and my sock" could follow: "ate a pizza", but not "went bananas"."""
    last = rest[-1]
    if is_adverb(last) or last in listed("times", "time_trailers"):
        return False
    if pronoun_person(last) or any(is_determiner(word) for word in rest):
        return True
    if lemma in listed("no_object", "takes_adjective", "motion") or is_preposition(rest[0]):
        return False
    return can_be(last, "NN") or not can_be(last, "JJ", "VB")
