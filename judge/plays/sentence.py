"""Writes out a valid play: its assumed commas, its capital and its full stop."""

from collections.abc import Sequence

from judge.english import listed
from judge.plays.automaton import Choice
from judge.plays.categories import Category
from judge.plays.classifier import ReadCard
from judge.plays.grammar import Comma
from judge.plays.outline import Outline, sentence_outline

_END_MARKS = (".", "!", "?", "…")
_QUOTES = "\"'”’)"


def place_commas(cards: Sequence[ReadCard], outline: Outline, *, oxford: bool) -> list[int]:
    """The index of each card that a comma follows."""
    if not outline.breaks:
        return []
    path, commas = outline.path, set()
    for at in outline.breaks:
        comma = path[at].comma
        if comma is Comma.ALWAYS or (comma is Comma.OXFORD and oxford):
            commas.add(at - 1)
        elif comma is Comma.STACK_END:
            series = _stacked_before(path, at)
            commas.update(series, [at - 1] if series and oxford else [])
        elif comma is Comma.ASIDE:
            commas.update(_round_aside(cards, path, at))
    return sorted(commas)


def _stacked_before(path: Sequence[Choice], end: int) -> list[int]:
    """The gaps between the fragments that an "and" at `end` makes a series."""
    gaps = []
    for at in range(end - 1, 0, -1):
        _, role, comma = path[at]
        stacked_opener = role == "opener" and comma is Comma.ALWAYS
        if comma is Comma.STACKED or stacked_opener:
            gaps.append(at - 1)
        elif role is not None:
            break
    return gaps


def _round_aside(cards: Sequence[ReadCard], path: Sequence[Choice], at: int) -> list[int]:
    """The commas round the fragments that begin at `at`, between a subject and its verb."""
    previous = next(i for i in range(at - 1, -1, -1) if path[i].role is not None)
    after_connector = path[previous].role == "connector"
    if path[previous - after_connector].comma is Comma.ASIDE:
        return []
    last = at
    for i in range(at + 1, len(path)):
        if path[i].role is None or path[i].comma is Comma.ASIDE:
            last = i
        elif path[i].role != "connector":
            break
    alone = all(choice.role is None for choice in path[at + 1 : last + 1])
    if alone and _reads_without_commas(cards[at - 1], cards[at], path[at].reading.category):
        return []
    return [at - 1, last]


def _reads_without_commas(before: ReadCard, fragment: ReadCard, category: Category) -> bool:
    """As "an alien very slowly ate" and "the pirates under the bed sang" do."""
    words = fragment.text.lower().split()
    if category == Category.ADVERB:
        return words[-1].endswith("ly") or len(words) == 1
    is_common = before.type == "noun" and before.text.split()[-1].islower() and " " in before.text
    if category == Category.RELATIVE:
        return is_common or words[0] == "that"
    places = category in (Category.PHRASE, Category.SHARED_PHRASE) and words[0] in listed(
        "placing_prepositions"
    )
    return is_common and places


def write(texts: Sequence[str], commas: Sequence[int], *, is_question: bool = False) -> str:
    """The finished sentence."""
    if commas:
        texts = list(texts)
        for at in commas:
            if not texts[at].endswith(","):
                texts[at] += ","
    text = " ".join(texts)
    return _finished(text.removesuffix("."), "?") if is_question else _finished(text, ".")


def exclaimed(sentence: str, exclamation: ReadCard | None) -> str:
    """The sentence, with its exclamation card if it has one."""
    return f"{sentence} {_finished(exclamation.text, '!')}" if exclamation else sentence


def _finished(text: str, end_mark: str) -> str:
    text = text[:1].title() + text[1:]
    return text if text.rstrip(_QUOTES).endswith(_END_MARKS) else text.removesuffix(",") + end_mark


def punctuate(row: Sequence[ReadCard], *, oxford: bool) -> tuple[str, list[int]]:
    """The sentence of valid phrase cards, and the index of each card that a comma follows."""
    found = sentence_outline(tuple([card.shape for card in row]))
    commas = place_commas(row, found, oxford=oxford)
    return write([card.text for card in row], commas), commas
