"""Cards that are not of their type, and cards that stop short, by the judge's own reading.

The reader says what a card's words most likely are. A warning needs more than that, because the
author's word counts too: "cooked carrots" can be a noun, and "head over heels" a fragment.
"""

from collections.abc import Callable, Iterator, Sequence

from judge.decks import CardType, DeckProblem, Entry
from judge.english import (
    can_be,
    forms,
    is_adverb,
    is_determiner,
    is_finite,
    is_mostly,
    is_particle,
    is_possessive,
    listed,
    share,
    verb_forms,
)
from judge.plays import CardWords, ReadCard, Slot, verb_index

Words = Sequence[str]

_IN_SENTENCE = ("noun", "verb", "fragment", "connector")
# These make an adverbial of a noun: "two miles away", "a little bit", "no matter what".
_MEASURES = ("mile", "foot", "feet", "inch", "inches", "metre", "meter", "bit", "speed", "style")
_OFTEN = 0.3
_ADVERBIAL_STARTS = ("no", "all", "every", "each", "first")


def check_type(entry: Entry, card: ReadCard, written: str) -> Iterator[DeckProblem]:
    """`card` is in plain case, and `written` is its text as the deck has it."""
    phrase = CardWords.of(card.text)
    declared, words = card.card.type, phrase.words
    if not words or declared in ("blank", "action"):
        return
    if likely := _other_type(card, phrase):
        message = f"“{written}” reads as {_a(likely)}, not as {_a(declared or '')}."
        advice = f"Change its type to {likely}, or reword it."
        yield entry.problem("wrong_type", "warning", message, advice, column="type")
    elif declared in _IN_SENTENCE and not card.types and _is_clause(words):
        message = f"“{written}” is a whole sentence, not {_a(declared or '')}."
        advice = "Make two cards of it, a noun and a verb."
        yield entry.problem("wrong_type", "warning", message, advice, column="text")
    if declared in _IN_SENTENCE and _is_unfinished(card, words):
        message = f"“{written}” stops before it is finished."
        advice = f"Add what comes after “{phrase.written[-1]}”, or end the card sooner."
        yield entry.problem("unfinished", "warning", message, advice, column="text")


def _a(kind: str) -> str:
    return f"an {kind}" if kind in ("exclamation", "action") else f"a {kind}"


def _other_type(card: ReadCard, phrase: CardWords) -> CardType | None:
    declared, words = card.card.type, phrase.words
    if declared == "exclamation":
        plain = card.text[0].islower() and card.text[-1].isalpha() and len(words) > 1
        return "noun" if plain and words[0] in ("a", "an", "the") else None
    if phrase.text in listed("actions") and phrase.is_capital(0):
        return "action"
    if phrase.text in listed("interjections") and (card.text[-1] == "!" or declared != "verb"):
        return "exclamation"
    if not card.types or declared in card.types:
        return None
    likely = card.types[0]
    if declared == "connector":
        return None if likely == "fragment" and len(words) < 3 else likely
    verb = words[verb_index(phrase)]
    if likely == "verb" and not verb_forms(verb) and not verb.endswith("ed"):
        return None  # Only a guess at a made-up verb.
    excuse = _EXCUSES.get((declared, likely))
    return None if card.type == declared and excuse and excuse(words) else likely


def _describes_a_noun(words: Words) -> bool:
    """As in "dried fruit", "last year's sandwich", "paint pots"."""
    first, *rest = words
    if not rest or (is_determiner(rest[0]) and not is_possessive(rest[0])):
        return not rest and can_be(first, "NN") and not can_be(first, "VBD")
    if can_be(first, "VBD", "VBN"):
        # "Cooked carrots" is truly either, so the author's word stands.
        acts_on = all(form.lemma not in listed("no_object") for form in verb_forms(first))
        is_bare = can_be(words[-1], "NN") and not is_particle(rest[0]) and not is_adverb(words[-1])
        return can_be(first, "VBN") and acts_on and is_bare
    return can_be(first, "NN", "JJ") and not can_be(first, "VBZ")


def _may_be_done(words: Words) -> bool:
    """As in "dreams of cheese", "high fived a bear"."""
    first, *rest = words
    if is_determiner(first) or first in listed("titles"):
        return False
    if (rest and rest[0].endswith("ed")) or share(first, "VB") >= _OFTEN:
        return True
    return can_be(first, "VB") and (not rest or is_particle(rest[0]) or can_be(first, "VBZ"))


def _says_how(words: Words) -> bool:
    """As in "the wrong way", "day and night", "tail wagging"."""
    if any(word.removesuffix("s") in listed("times") | {*_MEASURES} for word in words):
        return True
    last = words[-1]
    absolute = len(words) > 1 and not is_determiner(words[-2]) and can_be(last, "VBG", "VBN")
    bare = len(words) > 2 and not is_determiner(words[0]) and is_particle(words[1])
    return words[0] in _ADVERBIAL_STARTS or is_adverb(last) or is_particle(last) or absolute or bare


def _is_a_state(words: Words) -> bool:
    """As in "tied to a balloon", "eyes closed"."""
    first, *rest = words
    if can_be(first, "VBN"):
        passive = any(form.lemma in listed("needs_object") for form in verb_forms(first))
        if not rest or not is_particle(rest[0]):
            return False
        return passive or can_be(first, "JJ") or rest[0] in ("as", "by")
    return bool(rest) and is_mostly(first, "NN") and not is_determiner(rest[0])


_EXCUSES: dict[tuple[CardType | None, CardType], Callable[[Words], bool]] = {
    ("noun", "verb"): _describes_a_noun,
    ("noun", "fragment"): lambda words: len(words) == 1 and can_be(words[0], "NN"),
    ("verb", "noun"): _may_be_done,
    ("verb", "fragment"): lambda words: can_be(words[0], "VBD"),
    ("fragment", "noun"): _says_how,
    ("fragment", "verb"): _is_a_state,
}


def _is_clause(words: Words) -> bool:
    """As in "the dog barked", "she sings"."""
    if words[0] in listed("subject_pronouns"):
        return len(words) > 1 and is_finite(words[1])
    return words[0] in ("a", "an", "the", "my") and len(words) > 2 and can_be(words[2], "VBD")


def _is_unfinished(card: ReadCard, words: Words) -> bool:
    """The rules let the next card complete a fragment such as "next to" or "very"."""
    if len(words) > 1 and words[-1] in ("and", "or", "but", "because"):
        return card.card.type != "connector"
    if card.wanted == {Slot.NOUN}:
        return card.type == "noun"
    if not card.wanted or not card.wanted <= {Slot.ONE, Slot.MANY}:
        return False
    if len(words) == 1:
        return is_determiner(words[0])
    # "In the wild", "for the better".
    idiom = len(words) > 2 and words[-2] == "the" and is_particle(words[-3])
    return not (idiom and any(form.tag == "NN" for form in forms(words[-1])))
