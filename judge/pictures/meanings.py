"""The names that a picture earns, from its concepts or from the words that a caller lists."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from judge.languages import Concept, ConceptKind, Words, concepts, folded, lineage

Relation = Literal["same", "form", "synonym", "broader", "part", "action", "likeness"]

_SHORTEST_HALF = 3


class Name(NamedTuple):
    """A word that fits, because of its relation to `source`, which the picture shows."""

    word: str
    kind: ConceptKind
    relation: Relation
    source: str


def concept_names(concept: Concept, words: Words, source: str = "") -> Iterator[Name]:
    """A concept's own names, then those of its broader concepts, parts and actions."""
    line = lineage(concept.id)
    known = (name for each in line for names in words.names[each.id] for name in names)
    source = source or next(known, concept.id)
    lacks = {part for each in line for part in each.lacks}
    for word in words.names[concept.id].words:
        yield Name(word, concept.kind, "same" if word == source else "synonym", source)
    links: tuple[tuple[Relation, Iterable[str]], ...] = (
        ("broader", (each.id for each in line[1:])),
        ("part", (part for each in line for part in each.parts if part not in lacks)),
        ("action", (action for each in line for action in each.actions)),
    )
    for relation, keys in links:
        for linked in map(concepts().__getitem__, keys):
            for word in words.names[linked.id].words:
                yield Name(word, linked.kind, relation, source)


def drawn_names(concept: Concept, words: Words) -> Iterator[Name]:
    """The names of a concept on a built-in card, where we know what it could be taken for."""
    names = list(concept_names(concept, words))
    yield from names
    source = names[0].source if names else concept.id
    for key in (key for each in lineage(concept.id) for key in each.likenesses):
        for word in words.names[key].words:
            yield Name(word, concepts()[key].kind, "likeness", source)


def listed_names(listed: str, words: Words) -> Iterator[Name]:
    """The names that one word of a caller's picture earns."""
    word = listed.lower()
    found = _look_up(word, words)
    for name, concept in found:
        yield Name(listed, concept.kind, "same", listed)
        yield Name(name, concept.kind, "form", listed)
        yield from concept_names(concept, words, listed)
        if concept.kind == "thing":
            yield from _thesaurus_names(name.lower(), "thing", words, listed, concept)
    if found:
        return
    base, kinds = words.classify(listed)
    for kind in kinds:
        yield Name(listed, kind, "same", listed)
        yield Name(base, kind, "form", listed)
        yield from _thesaurus_names(base, kind, words, listed)
    yield from _head_names(base.lower(), words, listed)


def _look_up(word: str, words: Words) -> list[tuple[str, Concept]]:
    names = words.by_name
    key = folded(word)
    found = names.get(key, [])
    if all(concept.kind == "action" for _, concept in found):
        base = folded(words.base_form(word) or word)
        inflected = [
            (name, concept)
            for name, concept in words.by_form.get(key, ())
            if not words.guesses_forms(concept.kind) or words.confirms_guess(word, folded(name))
        ]
        # A noun in its own right, such as "clearing", is not a form of the verb.
        if base == key and words.sense(key, "thing"):
            inflected = [each for each in inflected if key.endswith("s")]
        found = found + inflected or names.get(base, [])
    has_thing = any(concept.kind != "action" for _, concept in found)
    if has_thing and words.hides_action(found[0][0]):
        return [(name, concept) for name, concept in found if concept.kind != "action"]
    return found


def _thesaurus_names(
    word: str, kind: ConceptKind, words: Words, listed: str, concept: Concept | None = None
) -> Iterator[Name]:
    sense = words.sense(word, kind)
    if sense is None:
        return
    names = words.by_name
    if concept:
        ours = {name.lower() for each in lineage(concept.id) for name in words.names[each.id].words}
        if ours.isdisjoint(sense.synonyms + sense.broader):
            return  # the thesaurus's commonest sense is another one
    related: tuple[tuple[Relation, list[str]], ...] = (
        ("synonym", sense.synonyms),
        ("broader", sense.broader),
    )
    for relation, linked in related:
        for each in linked:
            known = names.get(each, [])
            # Between two of its own words the lexicon decides: to WordNet a scooter is a boat.
            if not (concept and known):
                yield Name(each, kind, relation, listed)
            if not concept and len(known) == 1 and known[0][1].kind == kind:
                for name in concept_names(known[0][1], words, listed):
                    if name.relation in ("synonym", "broader"):
                        wider = name.relation == "broader"
                        yield name._replace(relation="broader" if wider else relation)


def is_part_compound(front: str, head: str, words: Words) -> bool:
    """Whether two folded names make a word like "Autoreifen": a thing, then a part of it."""
    return any(
        name.relation == "part" and folded(name.word) == head
        for _, concept in words.by_name.get(front, ())
        for name in concept_names(concept, words)
    )


def _head_names(word: str, words: Words, listed: str) -> Iterator[Name]:
    """A "Kirschbaum" is a "Baum", and a "red car" is a "car" and is "red"."""
    names = words.by_name
    phrase = word.split()
    heads = []
    if len(phrase) > 1:
        head = words.head(phrase)
        rest = [other for other in phrase if other != head]
        qualities = [
            other
            for other in rest
            if any(each.kind == "quality" for _, each in _look_up(other, words))
        ]
        if words.head_names_phrase(rest, qualities):
            heads = [head, *qualities]
    elif words.joins_compounds:
        for cut in range(_SHORTEST_HALF, len(word) - _SHORTEST_HALF + 1):
            fronts = (word[:cut], word[:cut].removesuffix("s"), word[:cut] + "e")
            if folded(word[cut:]) in names and any(words.base_form(each) for each in fronts):
                heads = [word[cut:]]
                break
    for head in heads:
        for name in listed_names(head, words):
            if name.relation not in ("part", "action"):
                yield Name(name.word, name.kind, "broader", listed)
