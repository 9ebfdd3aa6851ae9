"""The classes that a word can have in the word grammar, and what each costs.

They come from the lexicon alone. A class costs more the smaller its share of the word's uses.
"""

from collections.abc import Iterator
from functools import lru_cache

from judge.english import (
    Frame,
    Person,
    VerbForm,
    can_be,
    forms,
    guess_verb_forms,
    is_adjective,
    is_count,
    is_lower_case_word,
    is_name,
    is_small_word,
    is_word,
    kinds,
    listed,
    noun_number,
    paired,
    pasts,
    pronoun_person,
    share,
    thing,
    verb_forms,
    verb_frames,
)
from judge.plays.words.rules import DOUBTFUL, RARE, SECOND, UNUSUAL, literal

Classes = Iterator[tuple[str, int]]

PERSONS = {Person.FIRST: "1", Person.SINGULAR: "s", Person.PLURAL: "p"}
_FRAMES = {
    Frame.NOTHING: "nothing",
    Frame.OBJECT_INSIDE: "nothing",
    Frame.OBJECT: "object",
    Frame.OPTIONAL_OBJECT: "object",
    Frame.TWO_OBJECTS: "two_objects",
    Frame.FAVOUR: "two_objects",
    Frame.OBJECT_AND_ADJECTIVE: "object_adjective",
    Frame.OBJECT_AND_VERB: "object_verb",
    Frame.OBJECT_AND_PLACE: "object_place",
    Frame.NOUN: "noun",
    Frame.ADJECTIVE: "adjective",
    Frame.INFINITIVE: "infinitive",
    Frame.CLAUSE: "clause",
    Frame.RARER_CLAUSE: "clause",
    Frame.THAT_CLAUSE: "that",
    Frame.OBJECT_AND_CLAUSE: "object_clause",
}
_LISTED_FRAMES = {
    "object_and_infinitive": "object_infinitive",
    "takes_of": "of",
    "takes_noise": "noise",
    "takes_speech": "speech",
    "takes_doing": "doing",
    "object_and_doing": "object_doing",
    "object_and_noun": "object_noun",
    "takes_question": "question",
    "object_and_question": "object_question",
    "leads_to_verb": "infinitive",
    "moves_things": "object_particle",
    "motion": "particle",
    "moves_body": "body",
    "skills": "skill",
    "done_by_things": "by_itself",
    "done_together": "together",
}
_FORMS = {"VB": ("base", "plain"), "VBG": ("ing",), "VBN": ("en",)}
# The least share of a word's uses for each cost.
_SHARES = ((0.3, 0), (0.1, SECOND), (0.02, UNUSUAL), (0.0, RARE))
_UNCOUNTED_KINDS = {"material", "drink", "sport", "subject", "illness", "meal", "meat"}
_COUNTED_THINGS = ("animal", "person", "artifact", "body", "object")
_CLOSED = (
    "wh_words",
    "modals",
    "mid_adverbs",
    "when_adverbs",
    "place_adverbs",
    "intensifiers",
    "degrees",
)


def persons(person: Person) -> list[str]:
    return [name for each, name in PERSONS.items() if each in person]


def is_closed(word: str) -> bool:
    """Whether the grammar names this word wherever it may come, so that it has no other class."""
    is_small = is_small_word(word) or word in listed(*_CLOSED) or word in ("not", "n't", "else")
    return (
        is_small
        and word not in listed("also_open")
        and not (word.endswith("ly") and word not in ("only", "really"))
    )


@lru_cache(maxsize=4096)
def word_classes(word: str) -> dict[str, int]:
    """The classes of a word in lower case, as anything but a name."""
    found = [(literal(word), 0), *_pronoun(word), *_helper(word)]
    if is_count(word) or word.replace(".", "").isdigit():
        found += [("NUMBER", 0), ("NOUN.m", RARE)]
    elif not (is_closed(word) or _is_be(word) or regular_for(word)):
        found += _open_classes(word)
    if word in listed("noises") or is_drawn_out(word):
        found.append(("NOISE", SECOND))
    if word == "ones":
        found.append(("NOUN.p", SECOND))
    return cheapest(found)


def _open_classes(word: str) -> Classes:
    if true_pasts(word):
        yield from _noun(word)  # "a seed"
    elif forms(word):
        yield from (each for classes in (_noun, _verb, _describing) for each in classes(word))
    elif not is_drawn_out(word):
        yield from _made_up(word)


def is_drawn_out(word: str) -> bool:
    """As "brrrr" and "aaaah" are."""
    return any(letter * 3 in word for letter in set(word)) and word.isalpha()


def cheapest(classes: list[tuple[str, int]]) -> dict[str, int]:
    return dict(sorted(classes, key=lambda each: -each[1]))


def is_given_name(word: str) -> bool:
    """Whether a word in lower case is a child's name and nothing else, as "kate" is."""
    return word in listed("given_names") and not is_lower_case_word(word)


def name_classes(word: str, *, is_capital: bool) -> Classes:
    """A name needs no capital where a child writes it, but an everyday word is then seldom one."""
    is_small = is_closed(word) and not (is_capital and word in listed("months"))  # "May"
    if is_small or _is_be(word) or regular_for(word) or word[0].isdigit():
        return
    if not is_capital and (true_pasts(word) or is_drawn_out(word)):
        return
    if word in listed("first_names", "family") or not (is_lower_case_word(word) or forms(word)):
        cost = 0 if is_capital or word in listed("family") or is_given_name(word) else SECOND
    elif not is_capital:
        if share(word, "JJ") >= 0.8:
            return
        cost = UNUSUAL if word in listed("titles") or is_name(word) else DOUBTFUL
    elif word in listed("titles") or thing(word) or share(word, "NN") > 0.5:
        cost = SECOND
    else:
        cost = RARE if is_name(word) or share(word, "JJ") > 0.5 else DOUBTFUL
    if word in listed("titles") and share(word, "JJ") < 0.5:
        yield "TITLE", 0 if is_capital else UNUSUAL
    is_plural = noun_number(word) == Person.PLURAL and word not in listed("first_names")
    is_plain_plural = is_plural and bool(forms(word))
    yield "NAME.s", cost + RARE * is_plain_plural
    if is_plural:
        yield "NAME.p", cost + UNUSUAL


def _cost(word: str, tag: str) -> int:
    uses = {form.tag[:2]: form.uses for form in forms(word)}
    if tag == "VB" and not uses.get(tag) and thing(word):
        return RARE  # "to cake", "to cat"
    return next(cost for least, cost in _SHARES if share(word, tag) >= least)


def _is_be(word: str) -> bool:
    return word != "being" and any(form.lemma == "be" for form in verb_forms(word))


def _pronoun(word: str) -> Classes:
    person = pronoun_person(word)
    if person and word in listed("subject_pronouns") | {"you", "it"}:
        yield from ((f"SUBJECT.{name}", 0) for name in persons(person))
    if word in listed("object_pronouns") | {"you", "it"}:
        yield "OBJECT", UNUSUAL * (word in listed("reflexives"))


def _verb_terminals(form: VerbForm, frame: str) -> list[str]:
    names = [*persons(form.persons), *_FORMS.get(form.tag, ())]
    return [f"VERB.{name}.{frame}" for name in names if (name, form.lemma) != ("plain", "be")]


def _helper(word: str) -> Classes:
    for form in verb_forms(word):
        if form.tag == "MD" or form.lemma in ("be", "have", "do"):
            frame = "modal" if form.tag == "MD" else form.lemma
            # Only a verb that follows its subject takes "not", and only "have" helps after "will".
            if form.lemma == "do" or (form.lemma == "have" and form.tag == "VBN"):
                form = form._replace(tag="")  # noqa: PLW2901
            cost = UNUSUAL * (word == "being")
            yield from ((terminal, cost) for terminal in _verb_terminals(form, frame))
    if word == "ought":
        yield from ((f"VERB.{name}.infinitive", 0) for name in PERSONS.values())


@lru_cache(maxsize=4096)
def _frames(lemma: str) -> dict[str, int]:
    known = verb_frames(lemma, ())
    found = [(_FRAMES[frame], SECOND * (frame == Frame.FAVOUR)) for frame in known & _FRAMES.keys()]
    found += [(frame, 0) for name, frame in _LISTED_FRAMES.items() if lemma in listed(name)]
    phrases = listed("phrases_without_object", "phrases_with_either")
    for phrase in (phrase for phrase in phrases if phrase.startswith(f"{lemma} ")):
        particle = phrase.partition(" ")[2]
        found.append((particle, UNUSUAL) if particle in ("in", "on") else ("particle", SECOND))
    frames = cheapest(found)
    if lemma in listed("seldom_object") and "object" in frames:
        frames["object"] = UNUSUAL
    if lemma in listed("sometimes_alone") or (
        lemma in listed("seldom_alone") and "nothing" in frames
    ):
        frames["nothing"] = UNUSUAL
    if lemma in listed("takes_only_words"):
        frames["words"] = frames.pop("object")
    # Plain sentences have frames of their own: no "is liking it on the bus", and no "sat away".
    if "object" in frames:
        frames["feeling" if lemma in listed("feeling_verbs") else "action"] = frames["object"]
    if lemma in listed("sometimes_object"):
        frames["object"] = RARE
    if lemma in listed("motion"):
        frames["motion"] = 0
    if lemma in ("get", "go", "come", "grow", "fall", "keep", "act", "appear", "arrive"):
        # "Gets cold" is as good as any, but few adjectives follow "goes" or "falls".
        frames["adjective"] = UNUSUAL * (lemma != "get")
    if lemma == "get":
        frames |= {"be": UNUSUAL, "infinitive": UNUSUAL, "particle": 0}
    if lemma == "turn":
        frames["adjective"] = SECOND
    if lemma == "do":
        frames["nothing"] = RARE
    if lemma == "help":
        frames["modal"] = UNUSUAL
    if lemma in ("remain", "sound"):
        frames["nothing"] = RARE
    return frames


def _verb(word: str) -> Classes:
    for form in verb_forms(word):
        if form.tag != "MD" and form.lemma != "be":
            yield from _framed(form, _cost(word, "VB") if form.tag in ("VB", "VBZ") else 0)
        if form.tag == "VBD" and word.endswith("ed") and not can_be(word, "VBN"):
            yield from _framed(VerbForm("VBN", form.lemma, Person(0)), UNUSUAL)  # "has lied"
    # The lexicon lacks many verbs that are made from nouns: "texted", "skateboarding".
    if not can_be(word, "VB") and word.endswith(("ed", "ing", "s")):
        cost = DOUBTFUL + RARE if word.endswith("s") else RARE
        yield from (each for form in guess_verb_forms(word) for each in _framed(form, cost))


def _framed(form: VerbForm, cost: int) -> Classes:
    for frame, more in _frames(form.lemma).items():
        yield from ((terminal, cost + more) for terminal in _verb_terminals(form, frame))
        if form.tag == "VBN" and form.lemma != "have":
            # "He is run" is nearly always meant for "he is running".
            seldom = RARE if form.lemma in listed("motion") else UNUSUAL
            yield f"PASSIVE.{frame}", cost + more + seldom * (form.lemma in listed("stative"))


def regular_for(word: str) -> str | None:
    """The true plural, for "foots" or "mouses". The lexicon has those as verbs, or as rarities."""
    return paired("irregular_plurals").get(word[:-1]) if word.endswith("s") else None


def true_pasts(word: str) -> list[str]:
    """What "swimmed" or "singed" stands for. Empty for any other word."""
    return pasts(word) if word in listed("wrong_regular_pasts") or not is_word(word) else []


def _noun(word: str) -> Classes:
    if word in ("does", "has", "have", "do"):
        return
    if word in listed("colours") and not thing(word):
        # "I like red" is usual, but "the ball red" has its adjective in the wrong place.
        yield from (("NOUN.m", UNUSUAL), ("NOUN.s", DOUBTFUL))
    elif word in listed("modals"):
        yield from _nouns(word, RARE if thing(word) else DOUBTFUL)
    elif can_be(word, "NN"):
        is_named_thing = thing(word) and share(word, "JJ", "RB") < 0.5
        cost = min(_cost(word, "NN"), SECOND if is_named_thing else RARE)
        # "A red" and "the little" are in the lexicon, but a child means an adjective.
        yield from _nouns(word, max(cost, RARE * (share(word, "JJ") > 0.6 and not kinds(word))))
    elif kinds(word) and not can_be(word, "JJ", "VBD", "VBG", "VBZ"):
        yield from _nouns(word, UNUSUAL)  # The table of forms lacks some nouns: "a tin".
    elif any(_names_a_doing(form.tag, form.lemma) for form in forms(word)):
        yield from _nouns(word, RARE)


def _names_a_doing(tag: str, lemma: str) -> bool:
    """As "the singing", "a burp" and "two burps" do."""
    if tag == "VB":
        return lemma in listed("no_object") and not can_be(lemma, "JJ")
    return tag == "VBG" or (tag == "VBZ" and not can_be(lemma, "NN"))


def _nouns(word: str, cost: int) -> Classes:
    number = noun_number(word)
    yield from ((f"NOUN.{name}", cost) for name in persons(number))
    is_being = thing(word) in ("person", "animal", "group") or word in listed("family")
    if is_being:
        yield "BEING", cost
    else:
        yield from ((f"LIFELESS.{name}", cost) for name in persons(number))
    if thing(word) == "body" or word in listed("body_parts"):
        yield "BODY", cost
    if Person.SINGULAR in number:
        yield "NOUN.m", cost + _cost_of_no_determiner(word)
        is_rare = is_being and word not in listed("being_modifiers")
        yield "MODIFIER", cost + (RARE if is_rare else UNUSUAL)
    else:
        yield "MODIFIER", cost + (UNUSUAL if word in listed("plural_modifiers") else DOUBTFUL)
    if {word, word.removesuffix("s")} & listed("times"):
        yield "TIME", 0


def _cost_of_no_determiner(noun: str) -> int:
    if noun in listed("mass_nouns") or noun.endswith(("ness", "ing")):
        return 0
    if share(noun, "VB") > 0.5:
        return 2 * DOUBTFUL  # "was jump", "likes play"
    if kinds(noun) & _UNCOUNTED_KINDS or not forms(noun):
        return UNUSUAL
    return DOUBTFUL if thing(noun) in _COUNTED_THINGS else RARE


def _describing(word: str) -> Classes:
    if any(form.tag == "JJ" for form in forms(word)) or word in listed(
        "participle_adjectives", "predicate_adjectives", "colours"
    ):
        cost = 0 if word in listed("participle_adjectives", "colours") else _cost(word, "JJ")
        yield "STATE", cost + DOUBTFUL * (word in listed("before_nouns"))
        if word not in listed("predicate_adjectives"):
            yield "ADJECTIVE", cost
    elif can_be(word, "VBN", "VBG") and not any(form.tag == "VB" for form in forms(word)):
        yield "ADJECTIVE", RARE
        yield "STATE", RARE
    if word in ("gone", "done", "finished"):
        yield "STATE", SECOND
    for tag, terminal in (("JJR", "COMPARATIVE"), ("JJS", "SUPERLATIVE")):
        if can_be(word, tag):
            yield terminal, 0
    if can_be(word, "RBR", "JJR"):
        yield "COMPARATIVE_ADVERB", 0 if can_be(word, "RBR") else RARE
    if can_be(word, "RB") and word.endswith("ly"):
        yield "ADVERB_LY", _cost(word, "RB")
        yield "ADVERB", _cost(word, "RB") + RARE * (word in listed("intensifiers"))
    elif can_be(word, "RB"):
        yield "ADVERB", 0 if word in listed("manner_adverbs") else RARE


def _made_up(word: str) -> Classes:
    """A word that the lexicon lacks is known by its ending."""
    for form in guess_verb_forms(word):
        yield from _framed(form, {"VB": DOUBTFUL, "VBZ": UNUSUAL}.get(form.tag, 0))
    if word.endswith("ly"):
        yield from (("ADVERB", SECOND), ("ADVERB_LY", SECOND))
    cost = SECOND if is_adjective(word) else UNUSUAL
    yield from (("ADJECTIVE", cost), ("STATE", cost))
    yield from _nouns(word, RARE if word.endswith(("ed", "ly")) else SECOND)
