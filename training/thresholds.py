"""Setting each label's threshold on the lines that training never saw.

A threshold is the lowest at which enough of the marks are deserved. A mark on a sentence with no
fault at all counts several times, since a false alarm is the worst error.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

from judge.english import spelling
from judge.english.corrections import GRAMMAR_LABELS, VERB_LABELS, likeliest_label
from judge.english.encoder import Opinion, opinions
from judge.english.labels import GAP_LABELS
from judge.english.pieces import FOLDER, HIDDEN
from judge.english.respelling import misplaced
from training.examples import Pools, draw
from training.notation import Example

_SHARES = {
    "own": 22,
    "published": 14,
    "children": 14,
    "learners": 5,
    "plays": 6,
    "chain": 3,
    "short": 2,
    "children mended": 6,
    "own join": 3,
    "own list": 3,
    "own theme": 2,
    "own fragment": 3,
    "published fragment": 3,
}
_EXAMPLES = 15_000
_FALSE_ALARM = 3
_HIGHEST = 0.99
# Faults are far commoner in these lines than in a pupil's work, which flatters a low threshold.
_LOWEST = defaultdict(lambda: 0.5, dict.fromkeys((*GRAMMAR_LABELS, "missing_word"), 0.7))
_LOWEST |= {"split": 0.2, "spelling": 0.25, "apostrophe": 0.5}
# The share of a label's marks that must be deserved. Where the clause counter also has a say,
# the threshold is for marks that it does not back up. A spelling has a second test to pass.
_PRECISION = defaultdict(lambda: 0.88, {"fragment": 0.985, "run_on": 0.95, "series_comma": 0.95})
_PRECISION["spelling"] = 0.75
# Many lines leave out a comma that a short opening may have, so a right mark looks undeserved.
_PRECISION["opening_comma"] = 0.8

# A label, its probability, and whether a mark would be deserved.
Mark = tuple[str, float, bool]


def set_thresholds(kept_back: Pools) -> None:
    drawn = islice(draw(kept_back, _SHARES, seed=0), _EXAMPLES)
    shown = (one for one in drawn if all(word.text != HIDDEN for word in one.words))
    examples = [example for example in shown if example.label != "jumble"]
    read = opinions([[word.text for word in example.words] for example in examples])
    marks = defaultdict(list)
    for example, opinion in zip(examples, read, strict=True):
        is_sound = all(word.label == word.gap == "right" for word in example.words)
        cost = _FALSE_ALARM if is_sound and example.label == "whole" else 1
        for label, probability, is_deserved in _marks(example, opinion):
            marks[label].append((probability, int(is_deserved), 0 if is_deserved else cost))
    lowest = {label: _threshold(marks[label], label) for label in sorted(marks)}
    (FOLDER / "thresholds.json").write_text(json.dumps(lowest, indent=2) + "\n", "utf-8")


def _marks(example: Example, opinion: Opinion) -> Iterator[Mark]:
    if example.label:
        yield "fragment", opinion.of_sentence("fragment"), example.label == "fragment"
    for at, word in enumerate(example.words):
        for label in GAP_LABELS[1:]:
            yield label, opinion.of_gap(at, label), word.gap == label
        lower, is_wrong = word.text.lower(), word.label != "right"
        if not lower[:1].isalpha():
            continue
        if word.text.islower() and at:
            yield "capital", float(opinion.capitals[at]), word.needs_capital or lower == "i"
        if spelling.is_lower_case_word(lower):
            yield "spelling", misplaced(lower, at, opinion), is_wrong
            label, probability = likeliest_label(opinion, at)
            yield (
                label,
                probability,
                word.label in (VERB_LABELS if label in VERB_LABELS else (label,)),
            )
        elif word.text[0].isupper():
            yield "unknown_name", 1 - opinion.of_word(at, "right"), is_wrong
        pair = "".join(one.text for one in example.words[at : at + 2]).lower()
        if pair != lower and spelling.is_common(pair):
            yield "split", opinion.of_word(at, "split"), is_wrong


def _threshold(marks: Sequence[tuple[float, int, int]], label: str) -> float:
    deserved = undeserved = 0
    threshold = _HIGHEST
    for probability, gain, cost in sorted(marks, reverse=True):
        deserved, undeserved = deserved + gain, undeserved + cost
        if probability >= _LOWEST[label] and deserved >= _PRECISION[label] * (
            deserved + undeserved
        ):
            threshold = min(probability, threshold)
    return round(threshold, 2)
