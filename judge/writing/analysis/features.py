"""What the network is told about each word. After any change here, train it again."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from judge.english import (
    COMMON_ROWS,
    Described,
    forms,
    hashed,
    is_compound,
    kinds,
    listed,
    noun_number,
    share,
    vector_row,
)
from judge.writing.analysis.clauses import Clause
from judge.writing.analysis.words import EDGE, Word

_LISTS = ("first_names", "titles", "family", "colours", "times", "compound_heads")
_VERB_LISTS = ("no_object", "needs_object", "two_objects", "clause_verbs", "saying_verbs")
_FARTHEST_HEAD = 4


def describe(words: Sequence[Word], clauses: Sequence[Clause]) -> list[Described]:
    verbs = {c.verb: f"{c.tie.name} {bool(c.subject)} {c.command} {c.inverted}" for c in clauses}
    starts = {clause.first: clause.tie.name for clause in clauses}
    described = []
    for word, after in pairwise([*words, EDGE]):
        # The vectors know names and dishes that the dictionary lacks, so the guess comes second.
        written = word.token.text.lower() if word.token.guessed else word.lower
        alike = sorted(kinds(word.lower) & kinds(after.lower))[:1]
        in_context = hashed(
            f"shape {word.shown[0].isupper()} {word.token.kind} {word.token.guessed}",
            f"tag {word.tag}",
            f"dep {word.dep}",
            f"head {max(-_FARTHEST_HEAD, min(_FARTHEST_HEAD, word.head.index - word.index))}",
            f"finite {word.finite} {int(word.verb_probability * 4)}",
            f"verb {verbs.get(word)}",
            f"start {starts.get(word)}",
            f"next {is_compound(word.lower, after.lower)} {alike}",
        )
        row = vector_row(written) or vector_row(word.lower)
        described.append((row, *_alone(word.lower), *in_context))
    return described


@lru_cache(maxsize=8192)
def _alone(word: str) -> tuple[int, ...]:
    known = forms(word)
    verbs = {form.lemma for form in known if form.tag.startswith("VB")}
    return hashed(
        f"word {word if 0 < vector_row(word) < COMMON_ROWS else ''}",
        f"ending {word[-3:]}",
        f"tags {sorted({form.tag for form in known})}",
        f"shares {[round(3 * share(word, tag)) for tag in ('NN', 'VB', 'JJ')]}",
        f"number {int(noun_number(word) or 0) if share(word, 'NN') else None}",
        f"kinds {sorted(kinds(word))[:2]}",
        f"lists {[name for name in _LISTS if word in listed(name)]}",
        f"takes {[name for name in _VERB_LISTS if not verbs.isdisjoint(listed(name))]}",
    )
