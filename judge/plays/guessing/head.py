"""The make-up of a noun phrase: where its main noun is, and its number."""

from judge.english import (
    NounPhrase,
    Person,
    amount_person,
    can_be,
    counted_number,
    is_adjective,
    is_count,
    is_determiner,
    is_preposition,
    is_small_word,
    joined_person,
    listed,
    noun_number,
    pronoun_person,
    simple_person,
    verb_forms,
)
from judge.plays.guessing.phrase import CardWords


def is_time(phrase: CardWords) -> bool:
    """Whether the card says when or how often: "last Tuesday", "two days ago"."""
    words = phrase.words
    if len(words) < 2 or any(word in ("of", "who") for word in words):
        return False
    if words[-1] in listed("time_trailers"):
        return (
            any(word.removesuffix("s") in listed("times") for word in words) or words[-1] == "ago"
        )
    led = words[0] in listed("time_leaders") or words[1] in ("whole", "next", "other", "times")
    return led and words[head_end(phrase) - 1].removesuffix("s") in listed("times")


def head_end(phrase: CardWords) -> int:
    """The index just after the main noun: the "box" of "a box of frogs"."""
    words, tags = phrase.words, phrase.tags
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        if word == "of" or word in listed("relatives") or (word == "next" and at > 1):
            return at
        if is_determiner(previous) or previous in listed("and", "or"):
            continue
        after_noun = tags[at - 1].startswith("NN") or noun_number(previous) == Person.PLURAL
        is_last = at == len(words) - 1
        participle = (word.endswith(("ed", "ing")) or tags[at] == "VBN") and can_be(word, "VB")
        describes = tags[at] == "JJ" and not is_last and is_preposition(words[at + 1])
        starts_more = word in listed("leading_determiners", "subject_pronouns") and at > 1
        if is_preposition(word) or starts_more:
            return at
        if after_noun and not is_last and (describes or participle):
            return at
    return len(words)


def has_clause(phrase: CardWords, end: int) -> bool:
    """Whether a clause describes the noun, as in "the chair that I sat in"."""
    return any(word in listed("relatives", "subject_pronouns") for word in phrase.words[end:])


def is_sentence(phrase: CardWords) -> bool:
    """Whether the card has a verb of its own, as "the dog barked" has."""
    words = phrase.words
    if len(words) > 1 and words[0] in listed("subject_pronouns"):
        return words[1] not in listed("and", "or")
    for at in range(1, len(words)):
        if is_small_word(words[at]) and not is_count(words[at]):
            return False
        verb = verb_forms(words[at])
        past = any(form.tag == "VBD" for form in verb) and not can_be(words[at], "NN", "JJ")
        stops = at == len(words) - 1 or is_determiner(words[at + 1]) or not can_be(words[at], "VBN")
        after_noun = phrase.tags[at - 1].startswith("NN")
        if after_noun and (
            (past and stops) or (verb and verb[0].lemma == "be" and verb[0].persons)
        ):
            # "The cake Grandma baked" has a second noun before the verb.
            return at == 1 or not phrase.is_capital(at - 1) or phrase.is_capital(at - 2)
    return False


def phrase_person(phrase: CardWords, end: int) -> Person:
    """Who the phrase is to a verb. `end` is its `head_end`."""
    words = phrase.words
    if words[end : end + 1] == ("of",) and len(words) > end + 1:
        rest = CardWords(phrase.written[end + 1 :], words[end + 1 :], phrase.tags[end + 1 :])
        if amount := amount_person(words[end - 1], lambda: phrase_person(rest, head_end(rest))):
            return amount
    if "and" in words[1 : end - 1]:
        at = words.index("and", 1)
        left, right = _noun_phrase(phrase, 0, at), _noun_phrase(phrase, at + 1, end)
        # "A cheese and ham roll" and "the black and white cat" have one main noun.
        is_one = counted_number(words) or (
            is_adjective(left.head) and left.head not in listed("family")
        )
        if not is_one or is_small_word(right.words[0]) or phrase.is_capital(at + 1):
            return joined_person(left, right)
    whole = _noun_phrase(phrase, 0, end)
    person = simple_person(whole)
    # Only the tagger can tell that an unknown name, such as "Zorgs", may be several.
    is_tagged_plural = whole.is_name and phrase.tags[end - 1].endswith("S") and end == 1
    return person | noun_number(whole.head) if is_tagged_plural else person


def _noun_phrase(phrase: CardWords, start: int, end: int) -> NounPhrase:
    words = phrase.words[start:end]
    return NounPhrase(words, phrase.is_capital(end - 1) and not pronoun_person(words[-1]))
