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
from judge.plays.reading.head import has_clause, head_end, is_sentence, is_time, phrase_person
from judge.plays.reading.phrase import Guess, Odds, Phrase, guesses
from judge.plays.readings import Kind, Piece, Reading, as_spare, describing, nouns, person_of


def read_noun(phrase: Phrase) -> list[Guess]:
    """The card's readings as a noun."""
    if person := pronoun_person(phrase.text):
        return _pronoun(phrase.text, person) + _determiner(phrase)
    odds = _odds(phrase)
    if odds is None:
        return []
    if phrase.words[1:][-1:] == ("and",):
        return guesses(nouns(Person.PLURAL, wants=Piece.NOUN), odds)
    end = head_end(phrase)
    if heads := phrase.wanted_heads():
        awaits_head = end == len(phrase.words)
        persons = [
            (head, person_of(head) if awaits_head else phrase_person(phrase, end)) for head in heads
        ]
        return guesses((r for head, each in persons for r in nouns(each, wants=head)), odds)
    person = phrase_person(phrase, end)
    if phrase.words[-1] in listed("prepositions") and not has_clause(phrase, end):
        return guesses(nouns(person, wants=Piece.NOUN), odds)
    if odds == Odds.POSSIBLE and _is_mostly_verb(phrase):
        readings = _whole(phrase, person)
        return guesses(as_spare(readings), odds) + guesses(readings, Odds.IF_DECLARED)
    whole = guesses(_whole(phrase, person), odds) + _recipient(phrase, end, odds)
    return whole + _determiner(phrase) + _modifier(phrase, odds)


def _pronoun(word: str, person: Person) -> list[Guess]:
    *subjects, as_object = nouns(person)
    objects = [] if word in listed("subject_pronouns") else [as_object, Reading(Kind.RECIPIENT)]
    return guesses(objects if word in listed("object_pronouns") else subjects + objects)


def _recipient(phrase: Phrase, end: int, odds: Odds) -> list[Guess]:
    """An animal is likelier to begin a list: "found a goose, a hat, and a sock"."""
    head = phrase.words[end - 1]
    if phrase.is_capital(end - 1) or thing(head) in ("person", "group") or not forms(head):
        return guesses([Reading(Kind.RECIPIENT)], odds)
    is_animal = thing(head) == "animal"
    return guesses([Reading(Kind.RECIPIENT)] if is_animal else [], max(odds, Odds.POSSIBLE))


def _determiner(phrase: Phrase) -> list[Guess]:
    """Words that may stand alone or go before a noun: "three", "her", "the farmer's"."""
    if not is_determiner(phrase.words[-1]):
        return []
    person = counted_number(phrase.words[-1:]) or Person.EITHER
    heads = [head for head in (Piece.ONE, Piece.MANY) if person_of(head) in person]
    return guesses(reading for head in heads for reading in nouns(person_of(head), wants=head))


def _whole(phrase: Phrase, person: Person) -> list[Reading]:
    first = phrase.words[0]
    if is_determiner(first) or pronoun_person(first):
        return nouns(person)
    if phrase.is_capital(0) and person != Person.PLURAL:
        plural = nouns(Person.PLURAL, offers=Piece.MANY) if person & Person.PLURAL else []
        return nouns(Person.SINGULAR, offers=Piece.NAME) + plural
    pieces = (piece for piece in (Piece.ONE, Piece.MANY) if person_of(piece) in person)
    return [reading for piece in pieces for reading in nouns(person_of(piece), offers=piece)]


def _modifier(phrase: Phrase, odds: Odds) -> list[Guess]:
    """A bare noun may describe the next one: "chocolate | pancakes"."""
    words = phrase.words
    bare = not phrase.is_capital(0) and not any(map(is_small_word, words))
    if odds == Odds.LIKELY and bare and Person.SINGULAR in noun_number(words[-1]):
        return guesses(describing(Piece.ONE, Piece.MANY), Odds.POSSIBLE)
    return []


def _is_name(phrase: Phrase) -> bool:
    return phrase.is_capital(0) and (phrase.is_capital(-1) or phrase.words[0] in listed("titles"))


def _is_mostly_verb(phrase: Phrase) -> bool:
    return bool(verb_forms(phrase.words[0])) and not _is_name(phrase)


def _odds(phrase: Phrase) -> Odds | None:
    """How likely the card is to be a noun. None where it cannot be one."""
    first = phrase.words[0]
    if len(phrase.words) > 1 and _is_adverbial(phrase):
        return Odds.IF_DECLARED
    if is_determiner(first) or pronoun_person(first):
        return Odds.IF_DECLARED if is_sentence(phrase) else Odds.LIKELY
    if is_small_word(first):
        before_noun = len(phrase.words) > 1 and not any(map(is_small_word, phrase.words[1:]))
        return Odds.IF_DECLARED if before_noun or _is_name(phrase) else None
    if is_adverb(first) and is_adverb(phrase.words[-1]):
        return Odds.LIKELY if _is_name(phrase) and not forms(first) else Odds.IF_DECLARED
    past = first.endswith("ed") or any(form.tag == "VBD" for form in verb_forms(first)[:1])
    if _is_name(phrase) and not (past and share(first, "VB") == 1):
        return Odds.IF_DECLARED if is_sentence(phrase) else Odds.LIKELY
    if len(phrase.words) == 1:
        return _word_odds(first, past=past)
    return _phrase_odds(phrase, past=past)


def _is_adverbial(phrase: Phrase) -> bool:
    """As "last Tuesday", "upside down" and "way past bedtime" are."""
    first, second = phrase.words[:2]
    led = first in listed("intensifiers", "lead_ins") and is_preposition(second) and second != "of"
    return led or is_time(phrase) or phrase.text in listed("adverbs", "place_adverbs")


def _word_odds(word: str, *, past: bool) -> Odds:
    if word in listed("plural_nouns", "singular_nouns", "either_nouns"):
        return Odds.LIKELY
    if not forms(word):
        return Odds.IF_DECLARED if past or verb_forms(word) else Odds.LIKELY
    if not can_be(word, "NN"):
        # The lexicon lacks many nouns that are made from verbs: "burps", "swimming".
        from_verb = can_be(word, "VBZ", "VBG") and share(word, "VB") == 1
        return Odds.POSSIBLE if from_verb else Odds.IF_DECLARED
    if past and not thing(word):
        return Odds.IF_DECLARED
    doing = any(form.lemma in listed("no_object") for form in verb_forms(word))
    if not thing(word) and (doing or share(word, "VB") > share(word, "NN")):
        return Odds.POSSIBLE
    return Odds.IF_DECLARED if share(word, "JJ", "RB") > 0.7 else Odds.LIKELY


def _phrase_odds(phrase: Phrase, *, past: bool) -> Odds | None:
    """The odds for several words with no determiner: "angry bees", "plays the drums"."""
    first, second = phrase.words[:2]
    head = phrase.words[head_end(phrase) - 1]
    is_noun = can_be(head, "NN") or not forms(head) or phrase.is_capital(head_end(phrase) - 1)
    verb = verb_forms(first)
    if any(map(is_possessive, phrase.words[1:3])) and not past and not is_mostly(first, "VB"):
        return Odds.LIKELY
    if is_determiner(second) or pronoun_person(second):
        if verb and verb[0].tag == "VBG":
            return Odds.POSSIBLE
        return None if past or is_mostly(first, "VB") else Odds.IF_DECLARED
    if (past and not can_be(first, "JJ", "NN")) or (past and is_nearly_always(first, "VB")):
        if is_particle(second) or not is_noun:
            return None
        return Odds.LIKELY if first in listed("participle_adjectives") else Odds.IF_DECLARED
    if verb and verb[0].tag == "VBG":
        describes = is_noun and head != first and verb[0].lemma not in listed("needs_object")
        return Odds.LIKELY if describes else Odds.POSSIBLE
    if not is_noun or (head == first and is_adjective(first)) or is_sentence(phrase):
        return Odds.IF_DECLARED
    if verb and (is_adverb(second) or is_particle(phrase.words[-1])) and second != "of":
        return Odds.IF_DECLARED
    if head == first:
        return _word_odds(first, past=False) if verb and second != "of" else Odds.LIKELY
    acts = verb and (verb[0].tag != "VB" or share(first, "VB") > 0.7) and not is_adjective(first)
    participle = verb and all(form.tag == "VBN" for form in verb)
    return Odds.IF_DECLARED if (acts and not participle) or is_adverb(first) else Odds.LIKELY
