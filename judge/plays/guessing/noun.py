"""Reads a card as a noun."""

from judge.english import (
    Person,
    can_be,
    counted_number,
    forms,
    is_adjective,
    is_adverb,
    is_determiner,
    is_mostly,
    is_nearly_always,
    is_particle,
    is_possessive,
    is_preposition,
    is_small_word,
    listed,
    noun_number,
    pronoun_person,
    share,
    thing,
    verb_forms,
)
from judge.plays.categories import Category, Reading, Slot, as_spare, describing, nouns, person_of
from judge.plays.guessing.head import has_clause, head_end, is_sentence, is_time, phrase_person
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses


def guess_noun(phrase: CardWords) -> list[Guess]:
    """The card's readings as a noun."""
    if person := pronoun_person(phrase.text):
        return _pronoun(phrase.text, person) + _determiner(phrase)
    likelihood = _likelihood(phrase)
    if likelihood is None:
        return []
    if phrase.words[1:][-1:] == ("and",):
        return guesses(nouns(Person.PLURAL, wants=Slot.NOUN), likelihood)
    end = head_end(phrase)
    if heads := phrase.wanted_heads():
        awaits_head = end == len(phrase.words)
        persons = [
            (head, person_of(head) if awaits_head else phrase_person(phrase, end)) for head in heads
        ]
        return guesses((r for head, each in persons for r in nouns(each, wants=head)), likelihood)
    person = phrase_person(phrase, end)
    if phrase.words[-1] in listed("prepositions") and not has_clause(phrase, end):
        return guesses(nouns(person, wants=Slot.NOUN), likelihood)
    if likelihood == Likelihood.POSSIBLE and _is_mostly_verb(phrase):
        readings = _whole(phrase, person)
        spare = as_spare(readings) if stands_bare(phrase.text) else []
        return guesses(spare, likelihood) + guesses(readings, Likelihood.IF_DECLARED)
    whole = guesses(_whole(phrase, person), likelihood) + _recipient(phrase, end, likelihood)
    return whole + _determiner(phrase) + _modifier(phrase, likelihood)


def stands_bare(text: str) -> bool:
    """Whether a verb can be a noun with no "a": "wants help", "likes giggles", not "wants go"."""
    return " " in text or text.endswith(("s", "ing")) or text in listed("mass_nouns")


def _pronoun(word: str, person: Person) -> list[Guess]:
    *subjects, as_object = nouns(person)
    objects = [] if word in listed("subject_pronouns") else [as_object, Reading(Category.RECIPIENT)]
    return guesses(objects if word in listed("object_pronouns") else subjects + objects)


def _recipient(phrase: CardWords, end: int, likelihood: Likelihood) -> list[Guess]:
    """An animal is likelier to begin a list: "found a goose, a hat, and a sock"."""
    head = phrase.words[end - 1]
    if phrase.is_capital(end - 1) or thing(head) in ("person", "group") or not forms(head):
        return guesses([Reading(Category.RECIPIENT)], likelihood)
    is_animal = thing(head) == "animal"
    return guesses(
        [Reading(Category.RECIPIENT)] if is_animal else [], max(likelihood, Likelihood.POSSIBLE)
    )


def _determiner(phrase: CardWords) -> list[Guess]:
    """Words that may stand alone or go before a noun: "three", "her", "the farmer's"."""
    if not is_determiner(phrase.words[-1]):
        return []
    person = counted_number(phrase.words[-1:]) or Person.EITHER
    heads = [head for head in (Slot.ONE, Slot.MANY) if person_of(head) in person]
    return guesses(reading for head in heads for reading in nouns(person_of(head), wants=head))


def _whole(phrase: CardWords, person: Person) -> list[Reading]:
    first = phrase.words[0]
    if is_determiner(first) or pronoun_person(first):
        return nouns(person)
    if phrase.is_capital(0) and person != Person.PLURAL:
        plural = nouns(Person.PLURAL, offers=Slot.MANY) if person & Person.PLURAL else []
        return nouns(Person.SINGULAR, offers=Slot.NAME) + plural
    slots = (slot for slot in (Slot.ONE, Slot.MANY) if person_of(slot) in person)
    return [reading for slot in slots for reading in nouns(person_of(slot), offers=slot)]


def _modifier(phrase: CardWords, likelihood: Likelihood) -> list[Guess]:
    """A bare noun may describe the next one: "chocolate | pancakes"."""
    words = phrase.words
    bare = not phrase.is_capital(0) and not any(map(is_small_word, words))
    if likelihood == Likelihood.LIKELY and bare and Person.SINGULAR in noun_number(words[-1]):
        return guesses(describing(Slot.ONE, Slot.MANY), Likelihood.POSSIBLE)
    return []


def _is_name(phrase: CardWords) -> bool:
    return phrase.is_capital(0) and (phrase.is_capital(-1) or phrase.words[0] in listed("titles"))


def _is_mostly_verb(phrase: CardWords) -> bool:
    return bool(verb_forms(phrase.words[0])) and not _is_name(phrase)


def _likelihood(phrase: CardWords) -> Likelihood | None:
    """How likely the card is to be a noun. None where it cannot be one."""
    first = phrase.words[0]
    if len(phrase.words) > 1 and _is_adverbial(phrase):
        return Likelihood.IF_DECLARED
    if is_determiner(first) or pronoun_person(first):
        return Likelihood.IF_DECLARED if is_sentence(phrase) else Likelihood.LIKELY
    if is_small_word(first):
        before_noun = len(phrase.words) > 1 and not any(map(is_small_word, phrase.words[1:]))
        return Likelihood.IF_DECLARED if before_noun or _is_name(phrase) else None
    if is_adverb(first) and is_adverb(phrase.words[-1]):
        return (
            Likelihood.LIKELY if _is_name(phrase) and not forms(first) else Likelihood.IF_DECLARED
        )
    past = first.endswith("ed") or any(form.tag == "VBD" for form in verb_forms(first)[:1])
    if _is_name(phrase) and not (past and share(first, "VB") == 1):
        return Likelihood.IF_DECLARED if is_sentence(phrase) else Likelihood.LIKELY
    if len(phrase.words) == 1:
        return _word_likelihood(first, past=past)
    return _phrase_likelihood(phrase, past=past)


def _is_adverbial(phrase: CardWords) -> bool:
    """As "last Tuesday", "upside down" and "way past bedtime" are."""
    first, second = phrase.words[:2]
    led = first in listed("intensifiers", "lead_ins") and is_preposition(second) and second != "of"
    return led or is_time(phrase) or phrase.text in listed("adverbs", "place_adverbs")


def _word_likelihood(word: str, *, past: bool) -> Likelihood:
    if word in listed("plural_nouns", "singular_nouns", "either_nouns"):
        return Likelihood.LIKELY
    if not forms(word):
        return Likelihood.IF_DECLARED if past or verb_forms(word) else Likelihood.LIKELY
    if not can_be(word, "NN"):
        # The lexicon lacks many nouns that are made from verbs: "burps", "swimming".
        from_verb = can_be(word, "VBZ", "VBG") and share(word, "VB") == 1
        return Likelihood.POSSIBLE if from_verb else Likelihood.IF_DECLARED
    if past and not thing(word):
        return Likelihood.IF_DECLARED
    doing = any(form.lemma in listed("no_object") for form in verb_forms(word))
    if not thing(word) and (doing or share(word, "VB") > share(word, "NN")):
        return Likelihood.POSSIBLE
    return Likelihood.IF_DECLARED if share(word, "JJ", "RB") > 0.7 else Likelihood.LIKELY


def _phrase_likelihood(phrase: CardWords, *, past: bool) -> Likelihood | None:
    """For several words with no determiner: "angry bees", "plays the drums"."""
    first, second = phrase.words[:2]
    head = phrase.words[head_end(phrase) - 1]
    is_noun = can_be(head, "NN") or not forms(head) or phrase.is_capital(head_end(phrase) - 1)
    verb = verb_forms(first)
    if any(map(is_possessive, phrase.words[1:3])) and not past and not is_mostly(first, "VB"):
        return Likelihood.LIKELY
    if is_determiner(second) or pronoun_person(second):
        if verb and verb[0].tag == "VBG":
            return Likelihood.POSSIBLE
        return None if past or is_mostly(first, "VB") else Likelihood.IF_DECLARED
    if (past and not can_be(first, "JJ", "NN")) or (past and is_nearly_always(first, "VB")):
        if is_particle(second) or not is_noun:
            return None
        return (
            Likelihood.LIKELY
            if first in listed("participle_adjectives")
            else Likelihood.IF_DECLARED
        )
    if verb and verb[0].tag == "VBG":
        describes = is_noun and head != first and verb[0].lemma not in listed("needs_object")
        return Likelihood.LIKELY if describes else Likelihood.POSSIBLE
    if not is_noun or (head == first and is_adjective(first)) or is_sentence(phrase):
        return Likelihood.IF_DECLARED
    if verb and (is_adverb(second) or is_particle(phrase.words[-1])) and second != "of":
        return Likelihood.IF_DECLARED
    if head == first:
        return _word_likelihood(first, past=False) if verb and second != "of" else Likelihood.LIKELY
    acts = verb and (verb[0].tag != "VB" or share(first, "VB") > 0.7) and not is_adjective(first)
    participle = verb and all(form.tag == "VBN" for form in verb)
    return (
        Likelihood.IF_DECLARED
        if (acts and not participle) or is_adverb(first)
        else Likelihood.LIKELY
    )
