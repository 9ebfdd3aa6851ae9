"""The names that a picture earns, from its concepts or from the words that a caller lists."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Literal, NamedTuple

from judge.pictures import wordnet
from judge.pictures.dictionary import base_form
from judge.pictures.forms import are_guesses, folded, other_forms
from judge.pictures.lexicon import Concept, Kind, concepts

Relation = Literal["same", "form", "synonym", "broader", "part", "action"]

_SHORTEST_PIECE = 3


class Name(NamedTuple):
    """A word that fits, because of its relation to `source`, which the picture shows."""

    word: str
    kind: Kind
    relation: Relation
    source: str


def concept_names(concept: Concept, language: str, source: str = "") -> Iterator[Name]:
    """A concept's own names, then those of its broader concepts, parts and actions."""
    line = _lineage(concept.id)
    known = (name for each in line for name in each.names[language] + each.phrases[language])
    source = source or next(known, concept.id)
    lacks = {part for each in line for part in each.lacks}
    for word in concept.names[language]:
        yield Name(word, concept.kind, "same" if word == source else "synonym", source)
    links: tuple[tuple[Relation, Iterable[str]], ...] = (
        ("broader", (each.id for each in line[1:])),
        ("part", (part for each in line for part in each.parts if part not in lacks)),
        ("action", (action for each in line for action in each.actions)),
    )
    for relation, keys in links:
        for linked in map(concepts().__getitem__, keys):
            for word in linked.names[language]:
                yield Name(word, linked.kind, relation, source)


@cache
def _lineage(key: str) -> tuple[Concept, ...]:
    concept = concepts()[key]
    above = {each.id: each for link in concept.broader for each in _lineage(link)}
    return (concept, *above.values())


def listed_names(listed: str, language: str) -> Iterator[Name]:
    """The names that one word of a caller's picture earns."""
    word = listed.lower()
    found = _look_up(word, language)
    for name, concept in found:
        yield Name(listed, concept.kind, "same", listed)
        yield Name(name, concept.kind, "form", listed)
        yield from concept_names(concept, language, listed)
        if language == "en" and concept.kind == "thing":
            yield from _wordnet_names(name.lower(), "thing", listed, concept)
    if found:
        return
    base = base_form(word, language) or word
    kinds: list[Kind] = ["thing"]
    if language == "en":
        base = word if wordnet.sense(word, "thing") and not word.endswith("s") else base
        kinds = [kind for kind in ("thing", "action") if wordnet.sense(base, kind)] or kinds
    elif language == "de" and listed.islower() and base.islower():
        kinds = ["action" if base.endswith("n") else "quality"]
    for kind in kinds:
        yield Name(listed, kind, "same", listed)
        yield Name(base, kind, "form", listed)
        if language == "en":
            yield from _wordnet_names(base, kind, listed)
    yield from _head_names(base.lower(), language, listed)


def _look_up(word: str, language: str) -> list[tuple[str, Concept]]:
    names, forms = index(language)
    key = folded(word)
    found = names.get(key, [])
    if all(concept.kind == "action" for _, concept in found):
        base = folded(base_form(word, language) or word)
        inflected = [
            (name, concept)
            for name, concept in forms.get(key, ())
            if not are_guesses(concept.kind, language) or is_german_form(word, folded(name))
        ]
        # An English noun in its own right, such as "clearing", is not a form of the verb.
        if language == "en" and base == key and wordnet.sense(key, "thing"):
            inflected = [each for each in inflected if key.endswith("s")]
        found = found + inflected or names.get(base, [])
    has_thing = any(concept.kind != "action" for _, concept in found)
    if language == "en" and has_thing and not wordnet.sense(found[0][0], "action"):
        return [(name, concept) for name, concept in found if concept.kind != "action"]
    return found


def is_german_form(word: str, name: str) -> bool:
    """Whether a guessed form of a noun is one, and not a non-word or a word of its own."""
    if name.endswith("e") and folded(word) == name + "n":
        return True
    if is_german_noun_apart(word, name):
        return False
    if word.endswith(("chen", "lein")):
        # A "Kätzchen" is a "Katze", but a "Hörnchen" is no "Horn".
        own = [each for _, concept in index("de")[0].get(word, ()) for each in _lineage(concept.id)]
        return not own or any(name in map(folded, each.names["de"]) for each in own)
    base = base_form(word, "de")
    if base is None:
        return base_form(name, "de") is None
    if folded(base) == name:
        return True
    if word in index("de")[0]:
        return False
    # The dictionary gives one base, and for "Fischen" or "Bären" that is another word's.
    if word.endswith(("in", "innen")) or folded(word) == name + "en":
        if _is_living(name):
            return True
    elif word.endswith("s"):
        return folded(base) == folded(word) == name + "s"
    plural = word.removesuffix("n")
    if plural == word or not plural.endswith(("e", "el", "er")):
        return False
    return folded(plural) == name or (
        folded(base_form(plural, "de") or "") == name and not is_german_noun_apart(plural, name)
    )


def is_german_noun_apart(word: str, name: str) -> bool:
    """Whether a word that the dictionary takes for an old dative is not one: Rinde, from Rind."""
    return word == name + "e" and word in index("de")[0]


def _is_living(name: str) -> bool:
    above = (
        each.id for _, concept in index("de")[0].get(name, ()) for each in _lineage(concept.id)
    )
    return not {"person", "animal"}.isdisjoint(above)


Index = dict[str, list[tuple[str, Concept]]]


@cache
def index(language: str) -> tuple[Index, Index]:
    """Concepts by name, and by the names' other forms. A usual name hides the rarer senses."""
    usual: Index = defaultdict(list)
    other: Index = defaultdict(list)
    for concept in concepts().values():
        for place, name in enumerate(concept.names[language]):
            (other if place else usual)[folded(name)].append((name, concept))
        for phrase in concept.phrases[language]:
            other[folded(phrase)].append((phrase, concept))
    names = {**other, **usual}
    forms: Index = defaultdict(list)
    for key, entries in names.items():
        for entry in entries:
            for form in other_forms(key, entry[1].kind, language):
                forms[form].append(entry)
    return names, dict(forms)


def _wordnet_names(
    word: str, kind: Kind, listed: str, concept: Concept | None = None
) -> Iterator[Name]:
    sense = wordnet.sense(word, kind)
    if sense is None:
        return
    names = index("en")[0]
    if concept:
        ours = {name.lower() for each in _lineage(concept.id) for name in each.names["en"]}
        if ours.isdisjoint(sense.synonyms + sense.broader):
            return  # WordNet's commonest sense is another one
    related: tuple[tuple[Relation, list[str]], ...] = (
        ("synonym", sense.synonyms),
        ("broader", sense.broader),
    )
    for relation, words in related:
        for each in words:
            known = names.get(each, [])
            # Between two of its own words the lexicon decides: to WordNet a scooter is a boat.
            if not (concept and known):
                yield Name(each, kind, relation, listed)
            if not concept and len(known) == 1 and known[0][1].kind == kind:
                for name in concept_names(known[0][1], "en", listed):
                    if name.relation in ("synonym", "broader"):
                        wider = name.relation == "broader"
                        yield name._replace(relation="broader" if wider else relation)


def is_part_compound(front: str, head: str, language: str) -> bool:
    """Whether two folded names make a word like "Autoreifen": a thing, then a part of it."""
    return any(
        name.relation == "part" and folded(name.word) == head
        for _, concept in index(language)[0].get(front, ())
        for name in concept_names(concept, language)
    )


def _head_names(word: str, language: str, listed: str) -> Iterator[Name]:
    """A "Kirschbaum" is a "Baum", and a "red car" is a "car" and is "red"."""
    names = index(language)[0]
    pieces = word.split()
    heads = []
    if len(pieces) > 1:
        head = pieces[0] if language == "fr" and len(pieces[0]) > 2 else pieces[-1]
        # A "sea lion" is no lion, so a head counts only after an adjective or an article.
        rest = [piece for piece in pieces if piece != head]
        qualities = [
            piece
            for piece in rest
            if any(each.kind == "quality" for _, each in _look_up(piece, language))
        ]
        if language != "en" or qualities == rest or rest in (["a"], ["an"], ["the"]):
            heads = [head, *qualities]
    elif language in ("de", "nl"):
        for cut in range(_SHORTEST_PIECE, len(word) - _SHORTEST_PIECE + 1):
            fronts = (word[:cut], word[:cut].removesuffix("s"), word[:cut] + "e")
            if folded(word[cut:]) in names and any(base_form(each, language) for each in fronts):
                heads = [word[cut:]]
                break
    for head in heads:
        for name in listed_names(head, language):
            if name.relation not in ("part", "action"):
                yield Name(name.word, name.kind, "broader", listed)
