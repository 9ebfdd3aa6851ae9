"""Fragments and run-ons, made from right sentences."""

import random
from collections.abc import Iterator, Sequence

from training.notation import CUT, FRAGMENT, OPENING
from training.trees import SUBJECTS, Parse, children, joined, reach


def fragment(parse: Parse, root: int, words: Sequence[str], chance: random.Random) -> str | None:
    parts = [part for part in _parts(parse, root) if 3 <= len(part) <= 18]
    if not parts or words[-1] != ".":
        return None
    # Longer parts are likelier to hold a clause, and those are the hard ones.
    [part] = chance.choices(parts, [len(part) ** 1.5 for part in parts])
    cut = joined(words[i] for i in part).strip(" ,|^")
    return None if OPENING in cut else f"{FRAGMENT}{cut[0].upper()}{cut[1:]}."


def _parts(parse: Parse, root: int) -> Iterator[Sequence[int]]:
    everything = range(len(parse) - 1)
    for subject in children(parse, root, "nsubj", "nsubjpass"):
        who = reach(parse, subject)
        if who[0] or subject > root:
            continue
        rest = everything[len(who) :]
        verb = next((parse[i] for i in rest if parse[i].tag != "RB"), parse[root])
        if verb.tag in ("VBD", "VBZ") and verb.lemma not in (verb.text, "do"):
            yield rest
        helpers = children(parse, root, "aux")
        if parse[root].tag == "VBG" and helpers and not children(parse, root, "conj"):
            yield [i for i in everything if i not in helpers]
    for index, word in enumerate(parse):
        part = reach(parse, index)
        opener = parse[part[0]]
        is_clause = word.dep == "advcl" and (opener.dep == "mark" or opener.tag == "WRB")
        is_phrase = word.dep in ("nsubj", "dobj", "pobj", "attr") and word.pos == "NOUN"
        is_phrase &= opener.tag in ("DT", "PRP$", "JJ", "CD")
        is_phrase &= not any(parse[i].tag == "VBN" for i in children(parse, index, "acl"))
        if (is_clause and opener.text != "so") or is_phrase or word.dep == "prep":
            yield part


def run_on(parse: Parse, root: int, words: Sequence[str]) -> str | None:
    """A compound sentence without its "and"."""
    for second in children(parse, root, "conj"):
        gap = reach(parse, second)[0] - 1
        is_whole = all(children(parse, verb, *SUBJECTS) for verb in (root, second))
        if is_whole and words[gap] in ("and", "but") and words[-1] == ".":
            first = joined(words[:gap])
            return None if "|" in first else f"{first.rstrip(',')}{CUT} {joined(words[gap + 1 :])}"
    return None
