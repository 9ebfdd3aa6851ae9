"""Verbs that the parser took for nouns: "The baby duck waddles."

When a sentence seems to lack a main clause, its likeliest hidden verb is swapped for one that no
parser could mistake, and the sentence is parsed again.
"""

from collections.abc import Sequence
from itertools import takewhile

from judge.english import (
    Person,
    can_be,
    is_compound,
    is_mostly,
    listed,
    noun_number,
    pronoun_person,
    share,
    thing,
)
from judge.writing.analysis.finite import is_bare_infinitive
from judge.writing.analysis.lookalikes import describes_subject, is_alive, is_plural_noun
from judge.writing.analysis.phrases import Phrase, first_word, phrase_ending
from judge.writing.analysis.words import Word

LIKELY = 0.75
POSSIBLE = 0.5
_SELDOM = 0.15
_NOTICED = 0.05


def hidden_verb(words: Sequence[Word]) -> tuple[Word, float] | None:
    """The word that is likeliest to be a verb in disguise, and how likely, if that is POSSIBLE."""
    scored = [(word, _likelihood(word)) for word in words if _could_be_verb(word)]
    best = max(scored, key=lambda pair: pair[1], default=None)
    return best if best and best[1] >= POSSIBLE else None


def second_verb(words: Sequence[Word]) -> tuple[Word, float] | None:
    """The verb of a second sentence that passed for a phrase: "I sat | mice love cheese"."""
    found = hidden_verb([word for word in words if _follows_stray_phrase(word)])
    return found if found and found[1] >= LIKELY else None


def _follows_stray_phrase(word: Word) -> bool:
    """Whether this word suits the noun phrase before it, and that phrase belongs to nothing."""
    noun = word.before
    if word.finite or not noun.is_noun or not _could_tell_of(noun, word):
        return False
    first = first_word(noun)
    if first.tag not in ("DT", "PRP$") and (first is not noun or noun.tag != "NNS"):
        return False
    commas = [other for other in (*word.backwards(), *word.onwards()) if other.lower == ","]
    if commas and (word.lower == "like" or not (word.after.starts_phrase or is_alive(noun))):
        return False  # "It has one flaw, the power cuts in summer."
    if not first.before:
        rest = takewhile(lambda later: later.lower != ",", word.onwards())
        return len(commas) == 1 and not any(later.finite for later in rest)
    if any(later.finite for later in word.onwards()):
        return False
    if commas:
        return commas == [first.before] and not any(later.tag == "CC" for later in word.onwards())
    leader = first_word(first.before).before
    gives = leader.is_form_of("two_objects", "favours", "object_and_adjective", "telling_verbs")
    return first is not noun and first.before.is_noun and not gives


def _could_tell_of(noun: Word, word: Word) -> bool:
    """Whether the word agrees with the noun, and is followed as a verb would be."""
    after = word.after
    if not (after.starts_phrase or after.is_preposition) or after.lower == "of":
        return False
    if word.can_be("VBN"):  # not "He sat down, the rope tied to his waist"
        has_object = after.tag in ("DT", "PRP$", "PRP") and word.lemma not in listed("two_objects")
        return has_object and word.can_be("VBD")
    return any(noun_number(noun.lower) & form.persons for form in word.forms)


def stand_in(verb: Word) -> str:
    """A past tense, which suits any subject, that can be followed by what follows this verb."""
    if verb.after.tag in ("JJ", "JJR") and not verb.after.after.is_noun:
        return "became"
    return "took" if verb.after.starts_phrase else "went"


def _could_be_verb(word: Word) -> bool:
    if word.finite or not word.token.is_word:
        return False
    is_little = word.is_in("prepositions", "path_particles", "slope_particles")
    if is_little and word.lower not in ("like", "round"):
        return False
    if (
        "'" in word.lower
        or is_bare_infinitive(word)
        or describes_subject(word)
        or is_plural_noun(word)
    ):
        return False
    if word.shown[0].isupper() or not any(form.persons for form in word.forms):
        return False
    before = word.previous
    if before.lower == ",":
        if word.dep == "conj" and word.is_noun and word.after.tag in (",", "CC"):
            return False  # one of a list of things
        return any(earlier.lower == "," for earlier in before.backwards())
    if before.finite:
        is_relative = before.previous.lower in ("who", "that")
        return is_relative and before.is_form_of("no_object") and is_mostly(word.lower, "VB")
    # The word before may be mistaken too: "the baby", "Pip" and "the bear" get tagged as anything.
    is_noun = before.is_nominal or (before.tag in ("JJ", "VB", "UH") and can_be(before.lower, "NN"))
    return is_noun or (
        before.shown[:1].isupper()
        and before.token.text[0].isupper()
        and not before.forms
        and before.tag not in ("DT", "IN", "TO", "PRP$", "JJ", "CC")
    )


def _likelihood(word: Word) -> float:
    """A rough score from the word's usual class, the noun before it and the word after it."""
    before, after = word.previous, word.after
    score = 0.6 * share(word.lower, "VB") + min(word.verb_probability * 3, 0.5)
    if before.finite:
        return score + 0.2  # "Those who wait win"
    phrase = phrase_ending(before, -1) if before.is_noun else Phrase(before, before, before)
    head = phrase.head
    person = pronoun_person(head.lower) or noun_number(head.lower)
    if phrase.joined and all(noun.is_name or is_alive(noun) for noun in (head, before)):
        person = Person.PLURAL
    agrees = any(person & form.persons for form in word.forms)
    score += 0.25 if agrees else -0.1
    if before.lower == ",":
        return score + 0.4  # "His brothers, who are tall, love swimming"
    score += _as_subject(word, head) + _as_object(word, head, agrees=agrees)
    if after.tag in ("DT", "PRP$", "PRP", "RB", "RP"):
        score += 0.3
    if after.lower in ("of", "by") or after.finite or is_compound(before.lower, word.lower):
        score -= 0.4
    if word.tag == "VBN" and word.can_be("VBD") and word.is_form_of("no_object", "motion"):
        score += 0.3
    if agrees and _ends_short_sentence(word):
        score += 0.35 if is_alive(before) else 0.25
    elif _is_bare_action(word):
        return max(score, LIKELY)
    elif score < LIKELY and _has_better_reading(word, head):
        return 0
    # A guess that needs the writer to have made a mistake must be a good one.
    return score if agrees or score >= LIKELY else 0


def _ends_short_sentence(word: Word) -> bool:
    """As in "The waves crash", "the crowd cheers": a plural seldom describes another noun."""
    noun = word.before
    first = first_word(noun)
    if not word.next.is_mark or noun.is_in("plural_modifiers"):
        return False
    is_action = word.is_in("speech_verbs") or word.lemma in listed("no_object", "motion", "doings")
    if noun.tag == "NNS":
        return is_action if first.before else word.can_be("VB")
    if first.before or word.can_be("VB") or not is_action:
        return False
    acts = is_alive(noun) or thing(noun.lower) == "group"
    return first.tag in ("DT", "PRP$") and (acts or first is noun.before)


def _is_bare_action(word: Word) -> bool:
    """As in "The dog bark", where the verb has more likely lost its ending than gone missing."""
    noun = word.before
    is_short = noun.before.lower in ("the", "my") and not noun.before.before and word.after.is_mark
    is_action = word.lower in listed("no_object", "motion", "doings")
    return is_short and is_action and is_alive(noun) and not is_compound(noun.lower, word.lower)


def _has_better_reading(word: Word, head: Word) -> bool:
    """Whether a word that is only possibly a verb is better left a noun."""
    noun = word.previous
    start = next(earlier for earlier in word.backwards() if not earlier.before)
    if start is noun and start.can_be("VBZ") and share(start.lower, "VB") > share(word.lower, "VB"):
        return word.lemma not in listed("no_object", "motion", "doings")  # "Drinks milk"
    has_object = word.after.tag in ("DT", "PRP$", "PRP", "CD") and not word.after.after.is_in(
        "times"
    )
    if word.tag in ("VBN", "JJ") and any(earlier.finite for earlier in word.backwards()):
        return word.verb_probability < _NOTICED and not word.is_form_of("no_object", "motion")
    if has_object or word.before is not noun:
        return False
    if noun.before.lower != "the" and is_mostly(noun.lower, "JJ") and not noun.is_name:
        return not is_alive(noun)  # "Friendly staff and quick repairs"
    if word.after.is_in("relatives") and word.after.lower != "that" and word.after.next.finite:
        return True  # "Twin rabbits who lived in a jungle"
    if start.tag == "VBG" and start.after.index < word.index and not word.after.starts_phrase:
        return word.verb_probability < _NOTICED and word.lemma not in listed("doings")
    if noun.tag == "CD" or (noun.is_in("colours", "shades") and noun.before.lower != "the"):
        return word.can_be("VBZ")  # "The fifty states", "dark green leaves"
    leader = first_word(noun).before
    is_governed = leader.is_preposition or leader.is_in("object_pronouns")
    if is_governed and any(earlier.finite for earlier in leader.backwards()):
        return word.verb_probability < _NOTICED  # "After she fell off the swing set"
    is_subject = head is noun and is_alive(noun)
    return share(word.lower, "VB") < _SELDOM and not is_subject and word.verb_probability < _NOTICED


def _as_subject(word: Word, head: Word) -> float:
    """How much the phrase before the word looks like a subject."""
    noun = word.previous
    first = first_word(noun)
    has_determiner = first.tag in ("DT", "PRP$")
    score = 0.0
    if noun.tag == "JJ" and has_determiner and is_mostly(noun.lower, "JJ"):
        score -= 0.5  # "a good fight"
    is_owned = noun is not head and first.before.lower == "of" and not is_alive(head)
    if noun.tag == "PRP" or (noun.is_name and not is_owned) or is_alive(noun):
        score += 0.35 if word.after.is_preposition and has_determiner else 0.2
    if first.lower in ("a", "an", "this", "that", "every") and word.can_be("VBZ"):
        score += 0.5  # "A dog barks" cannot be one noun phrase
    elif has_determiner or noun.tag == "NNS":
        score += 0.15
    if word.lemma in listed("no_object") and (is_alive(head) or head.tag == "NNS"):
        score += 0.2  # "The dogs bark"
    return score


def _as_object(word: Word, head: Word, *, agrees: bool) -> float:
    """How much it matters that the phrase already belongs to a verb or a preposition."""
    leader = first_word(word.previous).before
    if leader.is_verb and not leader.is_form_of("saying_verbs"):
        return -0.3  # "If I had taken the driving test"
    if not leader.is_preposition:
        return 0
    if any(earlier.is_nominal for earlier in leader.backwards()):
        # "The dogs in the yard bark", but "a place for family visits".
        return 0.15 if agrees and is_alive(head) and head is not word.previous else -0.15
    # "In the toy shops" is a phrase, but "under the sea swim sharks" a sentence.
    return 0.4 if word.after.starts_phrase and word.lemma in listed("no_object", "motion") else -0.5
