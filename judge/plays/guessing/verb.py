"""Reads a card as a verb, with whatever follows the verb on the same card."""

from collections.abc import Iterator

from judge.english import (
    COMPLETE,
    TRANSITIVE,
    Frame,
    VerbForm,
    can_be,
    forms,
    guess_verb_forms,
    is_adverb,
    is_determiner,
    is_mostly,
    is_nearly_always,
    is_particle,
    is_small_word,
    listed,
    pronoun_person,
    share,
    thing,
    verb_forms,
    verb_frames,
)
from judge.plays.categories import Category, Reading
from judge.plays.guessing.phrase import CardWords, Guess, Likelihood, guesses

_PASSIVE_PREPOSITIONS = ("by", "in", "with", "as")
_PASSIVE_FRAMES = TRANSITIVE | {Frame.OBJECT_AND_PLACE}


def verb_index(phrase: CardWords) -> int:
    """Where the verb would be: after any adverbs, as in "never ate"."""
    words = phrase.words
    if _is_compound(phrase):
        return 1
    at = next((i for i, word in enumerate(words) if is_particle(word) or not is_adverb(word)), 0)
    return 0 if is_small_word(words[at]) and words[at] != "like" else at


def _is_compound(phrase: CardWords) -> bool:
    """Whether the verb is the second of two words: "belly flopped", "high fived a bear"."""
    if len(phrase.words) < 2 or phrase.is_capital(0) or not phrase.words[1].endswith("ed"):
        return False
    first, second, *rest = phrase.words
    describes = bool(rest) and not is_small_word(rest[0])
    is_plain = is_mostly(first, "NN", "JJ") and not first.endswith("s") and not is_small_word(first)
    return is_plain and not describes and not can_be(second, "NN", "JJ")


def guess_verb(phrase: CardWords) -> list[Guess]:
    """The card's readings as a verb."""
    at = verb_index(phrase)
    word = phrase.words[at]
    if is_small_word(word) and not verb_forms(word):
        return []
    likelihood = _likelihood(phrase, at)
    readings = verb_forms(word) or guess_verb_forms(word)
    return [
        guess for form in readings for guess in guesses(_readings(phrase, at, form), likelihood)
    ]


def completions(phrase: CardWords, at: int, lemma: str, like: Reading) -> list[Reading]:
    """A verb's reading, once for each thing that may follow its card."""
    if heads := phrase.wanted_heads():
        return [like._replace(frame=Frame.OBJECT_INSIDE, wants=head) for head in heads]
    rest = phrase.words[at + 1 :]
    # A name stands where a pronoun would: "gave Grandma | a hat".
    if len(rest) == 1 and phrase.is_capital(-1) and not phrase.is_capital(0):
        rest = ("them",)
    return [like._replace(frame=frame) for frame in verb_frames(lemma, rest)]


def is_passive(phrase: CardWords, at: int = 0) -> bool:
    """Whether the card reads as "covered in slime" does: a verb with no object of its own."""
    word, *rest = phrase.words[at:]
    return len(rest) > 1 and any(
        form.tag == "VBN"
        and rest[0] in _PASSIVE_PREPOSITIONS
        and (form.lemma in listed("needs_object") or word in listed("participle_adjectives"))
        and form.lemma not in listed("phrasal_verbs")
        for form in verb_forms(word)
    )


def _readings(phrase: CardWords, at: int, form: VerbForm) -> Iterator[Reading]:
    if form.persons:
        yield from completions(phrase, at, form.lemma, Reading(Category.VERB, form.persons))
    category = {"VB": Category.BASE, "VBN": Category.PERFECT, "VBG": Category.PARTICIPLE}.get(
        form.tag
    )
    if category and not phrase.words[at].endswith("n't"):
        yield from completions(phrase, at, form.lemma, Reading(category))
    if form.tag == "VBN" and not phrase.wanted_heads():
        yield from _passives(form.lemma, phrase.words[at + 1 :])


def _passives(lemma: str, rest: tuple[str, ...]) -> Iterator[Reading]:
    after = verb_frames(lemma, rest)
    if after & _PASSIVE_FRAMES:
        yield Reading(Category.PARTICIPLE)
    if Frame.TWO_OBJECTS in after:
        yield Reading(Category.PARTICIPLE, frame=Frame.OPTIONAL_OBJECT)
    if rest and is_particle(rest[0]) and verb_frames(lemma, ()) & _PASSIVE_FRAMES:
        # "Was | chased by a llama", and "was | chased by | a llama".
        yield Reading(
            Category.PARTICIPLE, frame=Frame.NOTHING if after & COMPLETE else Frame.OBJECT
        )
        if rest[-1] == "by":
            yield Reading(Category.PARTICIPLE, frame=Frame.OBJECT)


def _likelihood(phrase: CardWords, at: int) -> Likelihood:
    word, *rest = phrase.words[at:]
    known = verb_forms(word)
    inflected = word.endswith("ed") or any(form.tag == "VBD" for form in known[:1])
    if word == "like":
        return Likelihood.IF_DECLARED if rest[:1] in (["a"], ["an"]) else Likelihood.LIKELY
    if is_small_word(word) or is_passive(phrase, at):
        return Likelihood.IF_DECLARED
    takes_object = bool(rest) and (is_determiner(rest[0]) or pronoun_person(rest[0]) is not None)
    is_name = phrase.is_capital(at) and (phrase.is_capital(-1) or not (takes_object or known))
    if is_name and not inflected:
        usually_verb = is_nearly_always(word, "VB") and word.endswith("s")
        return Likelihood.POSSIBLE if usually_verb else Likelihood.IF_DECLARED
    if known and (not forms(word) or known[0].tag == "MD" or known[0].lemma == "be"):
        return Likelihood.LIKELY
    if rest and rest[0] in listed("relatives") - {"that"}:
        return Likelihood.IF_DECLARED
    if not known:
        if inflected or takes_object:
            return Likelihood.IF_DECLARED if can_be(word, "JJ", "RB") else Likelihood.LIKELY
        described = bool(rest) and not is_particle(rest[0]) and not is_adverb(rest[0])
        return (
            Likelihood.IF_DECLARED
            if forms(word) or described or is_adverb(word)
            else Likelihood.POSSIBLE
        )
    return (
        Likelihood.LIKELY if inflected or takes_object else _likelihood_by_use(phrase, at, known[0])
    )


def _likelihood_by_use(phrase: CardWords, at: int, form: VerbForm) -> Likelihood:
    """For a word that may be a noun or an adjective too: "waves", "water balloons"."""
    word, *rest = phrase.words[at:]
    familiar = any(f.uses for f in forms(word) if f.tag.startswith("VB")) or form.lemma in listed(
        "needs_object", "no_object", "motion"
    )
    if share(word, "VB") == 1:
        return Likelihood.LIKELY
    if not familiar:
        moves = bool(rest) and rest[0] != "of" and (is_particle(rest[0]) or is_adverb(rest[0]))
        return (
            Likelihood.POSSIBLE
            if moves and phrase.verb_tag.startswith("V")
            else Likelihood.IF_DECLARED
        )
    if not rest:
        return (
            Likelihood.LIKELY if is_mostly(word, "VB") and not thing(word) else Likelihood.POSSIBLE
        )
    compound = form.tag == "VB" and not is_particle(rest[0]) and not is_adverb(rest[0])
    if compound or rest[0] == "of":
        return Likelihood.LIKELY if is_mostly(word, "VB") else Likelihood.IF_DECLARED
    spacy_agrees = at > 0 or phrase.verb_tag.startswith("V")
    return Likelihood.LIKELY if spacy_agrees or is_mostly(word, "VB") else Likelihood.POSSIBLE
