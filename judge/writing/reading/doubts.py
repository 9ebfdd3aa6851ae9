"""Verbs that the parser took for nouns: "The baby duck waddles."

When a sentence seems to lack a main clause, its likeliest hidden verb is swapped for one that no
parser could mistake, and the sentence is parsed again.
"""

from collections.abc import Sequence

from judge.english.lexicon import can_be, is_compound, is_mostly, listed, share, thing
from judge.english.number import noun_number, pronoun_person
from judge.writing.reading.finite import is_bare_infinitive
from judge.writing.reading.phrases import first_word, phrase_ending
from judge.writing.reading.words import Word

LIKELY = 0.75
POSSIBLE = 0.5


def hidden_verb(words: Sequence[Word]) -> tuple[Word, float] | None:
    """The word that is likeliest to be a verb in disguise, and how likely, if that is POSSIBLE."""
    scored = [(word, _likelihood(word)) for word in words if _could_be_verb(word)]
    best = max(scored, key=lambda pair: pair[1], default=None)
    return best if best and best[1] >= POSSIBLE else None


def stand_in(verb: Word) -> str:
    """A past tense, which suits any subject, that can be followed by what follows this verb."""
    if verb.after.tag in ("JJ", "JJR") and not verb.after.after.is_noun:
        return "became"
    return "took" if verb.after.starts_phrase else "went"


def _could_be_verb(word: Word) -> bool:
    if (
        word.finite
        or not word.token.is_word
        or (word.is_in("prepositions") and word.lower != "like")
    ):
        return False
    if "'" in word.lower or is_bare_infinitive(word):
        return False
    if word.shown[0].isupper() or not any(form.persons for form in word.forms):
        return False
    before = word.previous
    if before.lower == ",":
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
    score = 0.6 * share(word.lower, "VB") + min(word.verb_chance * 3, 0.5)
    if before.finite:
        return score + 0.2  # "Those who wait win"
    head = phrase_ending(before, -1).head if before.is_noun else before
    person = pronoun_person(head.lower) or noun_number(head.lower)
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
    # A guess that needs the writer to have made a mistake must be a good one.
    return score if agrees or score >= LIKELY else 0


def _as_subject(word: Word, head: Word) -> float:
    """How much the phrase before the word looks like a subject."""
    noun = word.previous
    first = first_word(noun)
    has_determiner = first.tag in ("DT", "PRP$")
    score = 0.0
    if noun.tag == "JJ" and has_determiner and is_mostly(noun.lower, "JJ"):
        score -= 0.5  # "a good fight"
    if noun.tag == "PRP" or noun.is_name or _is_alive(noun):
        score += 0.35 if word.after.is_preposition and has_determiner else 0.2
    if first.lower in ("a", "an", "this", "that", "every") and word.can_be("VBZ"):
        score += 0.5  # "A dog barks" cannot be one noun phrase
    elif has_determiner or noun.tag == "NNS":
        score += 0.15
    if word.lemma in listed("no_object") and (_is_alive(head) or head.tag == "NNS"):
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
        return 0.15 if agrees and _is_alive(head) and head is not word.previous else -0.15
    # "In the toy shops" is a phrase, but "under the sea swim sharks" a sentence.
    return 0.4 if word.after.starts_phrase and word.lemma in listed("no_object", "motion") else -0.5


def _is_alive(noun: Word) -> bool:
    return noun.is_in("family") or thing(noun.lower) in ("person", "animal")
