"""Missing commas in a list of three or more: "lions tigers and zebras".

The encoder says where items end. Where a pair is as likely ("chocolate cake and milk"), nothing is
said.
"""

from collections.abc import Iterator, Sequence

from judge.english import thresholds
from judge.writing.analysis.sentence import Sentence
from judge.writing.analysis.words import Word
from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options

# Once one gap shows that there is a list, its other gaps need only be likelier than not.
_LIKELY = 0.5


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    start = 0
    for word in sentence.words:
        if word.lower not in ("and", "or"):
            continue
        ends = _ends(sentence, sentence.words[start : word.index])
        start = word.index + 1
        if ends and options.oxford_comma and not word.before.is_mark:
            ends.append(word.before)
        for end in ends:
            message = (
                f"Put a comma after {sentence.quote(end)} to keep the parts of your list apart."
            )
            yield Finding("series_comma", message, *gap_after(end), ",")


def _ends(sentence: Sentence, words: Sequence[Word]) -> list[Word]:
    """Which of the words that lead up to "and" end an item, and lack its comma."""
    gaps = {
        word: sentence.lacks("series_comma", before=word.after)
        for word in words[:-1]
        if word.may_take_comma
    }
    is_list = max(gaps.values(), default=0) >= thresholds()["series_comma"]
    return [word for word, gap in gaps.items() if is_list and gap >= _LIKELY]
