"""Missing commas in a list of three or more: "lions tigers and zebras".

A list is found from its "and". Going back from there, an item ends wherever two words touch that
cannot be one phrase. Where they could be ("chocolate cake and milk"), nothing is said.
"""

from collections.abc import Iterator

from judge.writing.checks.finding import Finding, gap_after
from judge.writing.checks.series.describing import (
    adjective_ends,
    like_ends,
    longer_ends,
    place_ends,
)
from judge.writing.checks.series.nouns import noun_ends
from judge.writing.checks.series.verbs import verb_ends
from judge.writing.options import Options
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    done: set[Word] = set()
    for word in sentence.words:
        if word.lower not in ("and", "or") or (
            not word.after.token.is_word and word.after.tag != "CD"
        ):
            continue
        last = word.before.before if word.before.lower == "," else word.before
        ends = (
            verb_ends(sentence, word)
            or like_ends(last, word)
            or adjective_ends(last, word)
            or longer_ends(word)
            or place_ends(last, word)
            or noun_ends(sentence, last, word)
        )
        if not ends or done.intersection(ends):
            continue
        if options.oxford_comma and last is word.before:
            ends.append(last)
        done.update(ends)
        for end in sorted(ends, key=lambda end: end.index):
            message = (
                f"Put a comma after {sentence.quote(end)} to keep the parts of your list apart."
            )
            yield Finding("series_comma", message, *gap_after(end), ",")
