"""Small facts about words and the ends of phrases, which every reader of a card needs."""

from collections.abc import Sequence

from judge.english.lexicon import can_be, forms, is_mostly, is_nearly_always, listed, share, thing
from judge.english.number import is_count, pronoun_person

_ADJECTIVE_ENDINGS = ("y", "ish", "ful", "ous", "less", "tastic", "able")


def is_determiner(word: str) -> bool:
    """Whether the word can begin a noun phrase as "the", "six" and "Pip's" do."""
    determiners = listed("one_determiners", "many_determiners", "any_determiners")
    return word in determiners or word == "1" or is_count(word) or is_possessive(word)


def is_possessive(word: str) -> bool:
    """Whether the word ends as "Pip's" and "the twins'" do."""
    return word.endswith(("'s", "s'")) and word not in listed("relatives")


def is_preposition(word: str) -> bool:
    """Whether a noun can follow the word as its object."""
    return word in listed(
        "prepositions", "leaning_prepositions", "path_particles", "slope_particles"
    )


def is_particle(word: str) -> bool:
    """Whether the word can make a phrasal verb."""
    return is_preposition(word) or word in listed("particles")


def is_small_word(word: str) -> bool:
    """Whether the word is of a closed class, and so no made-up noun or verb."""
    return (
        is_determiner(word)
        or is_particle(word)
        or pronoun_person(word) is not None
        or word in listed("and", "or", "but", "so", "subordinators", "relatives")
    )


def is_adverb(word: str) -> bool:
    """Whether the word is mostly an adverb."""
    if word in listed("adverbs", "place_adverbs"):
        return True
    if word in listed("prepositions"):
        return False
    return is_mostly(word, "RB") if forms(word) else word.endswith("ly")


def is_adjective(word: str) -> bool:
    """Whether the word is often an adjective."""
    if word in listed("participle_adjectives", "predicate_adjectives"):
        return True
    if is_small_word(word):
        return False
    if forms(word):
        return share(word, "JJ") >= 0.3
    return word.endswith(_ADJECTIVE_ENDINGS) and not word.endswith("ly")


def awaited_noun(words: Sequence[str]) -> Sequence[str]:
    """The last words of a phrase if they still need their noun: "the", "a big". Else empty."""
    start = len(words) - 1
    while start > 0 and _only_describes(words[start]):
        start -= 1
    word = words[start]
    described = start < len(words) - 1
    # "The best" and "at Grandma's" are whole phrases.
    stands_alone = words[-1].endswith("est") or words[-1] in listed("noun_adjectives")
    if described and word == "the" and stands_alone:
        return ()
    needs_noun = word in listed("leading_determiners") or (len(words) == 1 and is_possessive(word))
    return words[start:] if needs_noun else ()


def _only_describes(word: str) -> bool:
    return word == "very" or (
        can_be(word, "JJ") and is_nearly_always(word, "JJ", "RB") and not thing(word)
    )
