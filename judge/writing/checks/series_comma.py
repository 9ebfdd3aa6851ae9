"""Missing commas in a list of three or more: "lions tigers and zebras".

The network says where items end. Where a pair is as likely ("chocolate cake and milk"), nothing is
said.
"""

from collections.abc import Iterator, Sequence

from judge.english import kinds
from judge.writing.analysis.reader import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options

_LIKELY, _SURE, _CERTAIN = 0.5, 0.8, 0.95
_ITEM_WORDS = 3


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    start = 0
    for word in sentence.words:
        if word.lower not in ("and", "or"):
            continue
        ends = _ends(sentence.words[start : word.index])
        start = word.index + 1
        if ends and options.oxford_comma and not word.before.is_mark:
            ends.append(word.before)
        for end in ends:
            message = (
                f"Put a comma after {sentence.quote(end)} to keep the parts of your list apart."
            )
            yield Finding("series_comma", message, *gap_after(end), ",")


def _ends(words: Sequence[Word]) -> list[Word]:
    """Which of the words that lead up to "and" end an item, and lack its comma."""
    ends = [
        word for word in words[:-1] if word.probabilities.series >= _LIKELY and word.may_take_comma
    ]
    if ends and any(_parts_items(word, ends[0]) for word in words[:-1] if word.lower == ","):
        # A writer who parts some items most likely meant the rest as they stand.
        ends = [
            end for end in ends if end.probabilities.series >= _CERTAIN and not _may_describe(end)
        ]
    return ends if any(end.probabilities.series >= _needed(end) for end in ends) else []


def _parts_items(comma: Word, end: Word) -> bool:
    """Whether a comma belongs to this list, and not to an opening: "At home, we had soup…"."""
    between = [word for word in comma.onwards() if word.index < end.index]
    return len(between) < _ITEM_WORDS and not any(word.finite for word in between)


def _may_describe(word: Word) -> bool:
    return word.tag in ("NN", "NNP", "JJ") and word.after.is_noun


def _needed(end: Word) -> float:
    """The probability at which this gap shows that there is a list."""
    after = end.after
    if (after.head is end and after.dep == "dobj") or (end.head is after and end.is_parsed_subject):
        return _CERTAIN  # "drinks milk", "watch birds fly"
    are_alike = end.is_noun and kinds(end.lower) & kinds(after.lower) - {"idea"}
    return _LIKELY if are_alike else _SURE
