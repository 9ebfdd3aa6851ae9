"""Words that look like the verb of an opening noun, but only go on with its phrase.

The tagger wants every sentence to have a verb, so it finds one in "These new safety measures" and
in "The laptop covered in stickers".
"""

from judge.english import Person, can_be, is_mostly, listed, noun_number, thing
from judge.writing.analysis.phrases import first_word, phrase_ending
from judge.writing.analysis.words import Word

_LEADING_ON = ("to", "in", "from", "on", "with", "as", "for", "that", "at", "about")


def is_plural_noun(word: Word) -> bool:
    """Whether a word like "measures" or "offers" is surely no verb here."""
    before, after = word.before, word.after
    if not can_be(word.lower, "NNS") or not before or word.is_in("helpers"):
        return False
    if not (after.lower == "." or after.is_preposition) or after.tag == "TO":
        return False
    if all(earlier.tag in ("PRP$", "JJ") for earlier in word.backwards()):
        is_noun_too = before.is_in("colours", "standing_alone", "first_names") or is_alive(before)
        return is_mostly(before.lower, "JJ") and not is_noun_too  # "Multiple offers"
    if before.tag != "NN" and not (before.is_name and first_word(before).tag == "DT"):
        return False
    phrase = phrase_ending(before, -1)
    if phrase.first.before or noun_number(before.lower) != Person.SINGULAR:
        return False
    if phrase.head is before and phrase.first.lower in ("these", "those", "several", "many"):
        return phrase.first.after.lower != "a"
    if is_alive(phrase.head) or phrase.head.is_name or thing(phrase.head.lower) == "group":
        return False
    return word.lemma in listed("nouns_without_object") and after.lower not in _LEADING_ON


def describes_subject(word: Word) -> bool:
    """Whether a past form tells what was done to the opening noun: "A box made of wood"."""
    noun, after = word.previous, word.after
    if not word.can_be("VBN") or word.can_be("VB"):
        return False
    if noun.tag == "CD" and not noun.before:
        return word.is_in("participle_adjectives") and after.is_noun  # "Two fried eggs"
    if not noun.is_noun or (phrase := phrase_ending(noun, -1)).first.before:
        return False
    if word.lower == "made":
        is_made_up = after.lower in ("up", "out") and after.after.lower == "of"
        return is_made_up or after.lower in ("of", "from", "by", "in")
    acts = is_alive(phrase.head) or phrase.head.is_name or thing(phrase.head.lower) == "group"
    is_thing = not acts and phrase.first.tag == "DT" and thing(phrase.head.lower) != "plant"
    lists = ("passive_without_object", *(["passive_for_things"] if is_thing else []))
    if not any(form.lemma in listed(*lists) for form in word.forms) or _has_object(word):
        return False
    if not after.is_preposition or after.is_in("slope_particles", "particles"):
        return False
    if after.lower in ("for", "from") and word.lemma in ("cover", "issue"):
        return False
    return after.after.starts_phrase or after.after.tag == "VBG"


def _has_object(verb: Word) -> bool:
    """Even a late one: "The report described in detail the causes"."""
    return any(child.dep in ("dobj", "ccomp", "xcomp") for child in verb.children) or any(
        later.tag in ("DT", "PRP$") and later.before.is_nominal for later in verb.onwards()
    )


def is_alive(noun: Word) -> bool:
    return noun.is_in("family") or thing(noun.lower) in ("person", "animal")
