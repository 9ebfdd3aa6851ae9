"""Copying the faults of the written lines into other sentences, each as often as it was written.

No grammar guides this, so many results are still right English. They are for the student alone,
whose teacher says which is which.
"""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable

from judge.english.lexicon import conjugation, forms, inflections
from training.notation import Example, Written

# A word that was seldom written is taken to have been right this many more times.
_SMOOTHING = 8


class Mimic:
    """It knows what was written in place of each word and before it, and what was left out."""

    def __init__(self, examples: Iterable[Example]) -> None:
        self._uses: Counter[str] = Counter()
        self._slips: dict[str, list[list[str]]] = defaultdict(list)
        # By the tag of the next word.
        self._extras: dict[str, list[str]] = defaultdict(list)
        for example in examples:
            for word, after in zip(example.words, example.words[1:], strict=False):
                text = word.text.lower()
                self._uses.update((word.meant.lower() or text, word.tag))
                if word.missing:
                    self._slips[word.missing.lower()].append([])
                if word.label == "extra_word":
                    self._extras[after.tag].append(text)
                elif word.meant and after.label == "right":
                    self._slips[word.meant.lower()].append([text])

    def add_fault(self, example: Example, chance: random.Random) -> None:
        words = example.words
        places = [at for at, word in enumerate(words) if word.text[0].isalpha() and not word.meant]
        if len(places) < 3:
            return
        kind = chance.random()
        if kind < 0.62:
            rates = (self._rate(self._slips, words[at].text.lower()) for at in places)
            [at] = chance.choices(places, list(rates))
            texts = chance.choice(self._slips.get(words[at].text.lower()) or [[]])
        elif kind < 0.78:
            [at] = chance.choices(
                places, [self._rate(self._extras, words[at].tag) for at in places]
            )
            texts = [chance.choice(self._extras.get(words[at].tag) or ["the"]), words[at].text]
        elif kind < 0.96:
            at = chance.choice(places)
            texts = [chance.choice(_other_forms(words[at].text.lower()) or [words[at].text])]
        else:
            words.insert(chance.choice(places), words.pop(chance.choice(places)))
            return
        if texts and words[at].text.istitle() and words[at].text != "I":
            texts = [texts[0].capitalize(), *map(str.lower, texts[1:])]
        meant = words[at].text
        words[at : at + 1] = (Written(text, "spelling", meant) for text in texts)

    def _rate(self, table: dict[str, list[list[str]]] | dict[str, list[str]], key: str) -> float:
        return (len(table.get(key, ())) + 0.01) / (self._uses[key] + _SMOOTHING)


def _other_forms(word: str) -> list[str]:
    others = {word.removesuffix("ly")}
    for tag, lemma, _ in forms(word):
        others.add(lemma)
        others.update(conjugation(lemma).values() if tag[:2] == "VB" else ())
        others.update(inflections(lemma, "NNS") if tag[:2] == "NN" else ())
        others.update([lemma + "ly"] if tag == "JJ" and forms(lemma + "ly") else ())
    return sorted(others - {word, ""})
