"""Drawing examples from the pools of lines. Each draw writes its sentences afresh."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from training import manners
from training.faults import add_fault
from training.mimicry import Mimic
from training.notation import Example, read

_RICH_IN_FAULTS = {"own", "published", "chain", "children mended", "learners mended"}
_RICH_IN_FAULTS |= {"sampled", "sampled join"}


class Pools:
    """Lines by their pools. A row is a pool's name, a line and perhaps its tags, parted by tabs."""

    def __init__(self, rows: Iterable[str]) -> None:
        self.lines: dict[str, list[str]] = defaultdict(list)
        for row in rows:
            pool, _, rest = row.partition("\t")
            self.lines[pool].append(rest)
        # The words that may be swapped into other sentences.
        self.stock: dict[str, list[str]] = defaultdict(list)
        for example in map(self._read, self.lines["own"]):
            for word in example.words:
                if word.text.isalpha() and word.text.islower():
                    kind = word.tag if word.tag in ("NN", "NNS", "JJ") else "any"
                    self.stock[kind].append(word.text)
        written = (*self.lines["children"], *self.lines["learners"])
        self.mimic = Mimic(map(self._read, written))
        tagged = (*self.lines["own"], *self.lines["learners mended"], *self.lines["published"])
        self._tags = _likeliest_tags(map(self._read, tagged))

    def example(self, name: str, chance: random.Random) -> Example:
        """Jumbles are made from own lines, and each "sampled" pool from sampled ones."""
        is_sampled = name.startswith("sampled")
        lines = self.lines["sampled" if is_sampled else "own" if name == "jumble" else name]
        at = chance.randrange(len(lines))
        example = self._read(lines[at])
        if name == "sampled join":
            for line in lines[at + 1 : at + chance.choice((2, 2, 2, 2, 2, 3, 3, 4, 6))]:
                manners.run_on(example, self._read(line), chance)
        elif name == "sampled stretch":
            manners.cut_short(example, chance)
        return example

    def _read(self, row: str) -> Example:
        """Sampled lines are too many for spaCy. Rough tags do, as their faults need no labels."""
        line, _, known = row.partition("\t")
        example, tags, tag = read(line), iter(known.split()), ""
        for word in example.words:
            word.tag = tag = next(tags, None) or self._guessed_tag(tag, word.text)
        return example

    def _guessed_tag(self, before: str, word: str) -> str:
        tag = self._tags.get((before, word)) or self._tags.get((None, word))
        return tag or ("NNP" if word[0].isupper() else "NNS" if word[-1] == "s" else "NN")


def _likeliest_tags(examples: Iterable[Example]) -> dict[tuple[str | None, str], str]:
    """The commonest tag of each word after each tag, and of the word anywhere."""
    counts: Counter[tuple[str | None, str, str]] = Counter()
    for example in examples:
        befores = ("", *(word.tag for word in example.words))
        for before, word in zip(befores, example.words, strict=False):
            counts.update([(before, word.text, word.tag), (None, word.text, word.tag)])
    return {(before, word): tag for (before, word, tag), _ in reversed(counts.most_common())}


def draw(
    found: Pools, shares: Mapping[str, float], seed: int, *, loosely: bool = False
) -> Iterator[Example]:
    """Examples without end. Those drawn `loosely` have more kinds of fault, and no sure labels."""
    chance = random.Random(f"draw {seed}")
    names, bounds = list(shares), list(accumulate(shares.values()))
    while True:
        [name] = chance.choices(names, cum_weights=bounds)
        example = found.example(name, chance)
        if name.endswith("jumble") and sum(word.text.isalpha() for word in example.words) > 2:
            manners.jumble(example, found.stock, chance)
        else:
            _vary(example, name, found, chance)
            _spoil(example, name, found.mimic if loosely else None, chance)
        if example.words:
            yield example


def _vary(example: Example, name: str, found: Pools, chance: random.Random) -> None:
    if name in ("own", "plays mended") and chance.random() < 0.15:
        manners.make_silly(example, found.stock, chance)
    if name in ("own", "plays mended", "sampled") and chance.random() < 0.1:
        manners.set_in_the_past(example, chance)
    if name == "own" and len(example.words) > 2 and chance.random() < 0.12:
        manners.make_speech(example, chance)


def _spoil(example: Example, name: str, mimic: Mimic | None, chance: random.Random) -> None:
    is_marked = any(word.label != "right" or word.missing for word in example.words)
    share = 0.15 if is_marked else 0.65 if name in _RICH_IN_FAULTS else 0.3
    if example.label != "jumble" and chance.random() < share + 0.1 * bool(mimic):
        for _ in range(chance.randint(1, 1 + len(example.words) // (4 if mimic else 6))):
            (mimic.add_fault if mimic and chance.random() < 0.55 else add_fault)(example, chance)
    manners.set_down(example, chance)
    if chance.random() < 0.25:
        manners.hide_guesswork(example, chance)
