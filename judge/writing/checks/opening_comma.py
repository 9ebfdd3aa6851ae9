"""A missing comma after an opening clause or phrase: "When it rained we went in."

A single word needs none ("Then we left"), and nor does a time ("Last week we left").
"""

from collections.abc import Iterator

from judge.writing.checks.finding import Finding, gap_after
from judge.writing.options import Options
from judge.writing.reading.clauses import Clause, Tie
from judge.writing.reading.reader import Sentence
from judge.writing.reading.words import Word


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    main = sentence.main
    if not main or main.tie is not Tie.MAIN or not (main.subject or main.command or main.inverted):
        return
    start = next((word for word in sentence.words if not word.is_mark and word.tag != "CC"), None)
    first = _first_word(main, after_clause=main is not sentence.clauses[0])
    if not start or first.index - start.index < 2 or not _is_opening(start, main):
        return
    if first.before.tag == "CC" or (
        first.before.before.tag == "CC"
        and first.before.tag == "VBG"
        and start.tag == "VBG"
        and first.tag == "NNS"
    ):
        return
    if any(word.is_mark and word.index > start.index for word in first.backwards()):
        return
    message = f"Put a comma after the opening words {sentence.quote(start, first.before)}."
    yield Finding("opening_comma", message, *gap_after(first.before), ",")


def _first_word(main: Clause, *, after_clause: bool) -> Word:
    """Where the main clause begins: "If it rains | then we stay", "…| why did you go?"."""
    first = main.first
    while (
        first.before.is_in("sentence_adverbs")
        or first.before.lower in ("please", "just")
        or (main.inverted and first.before.is_in("wh_words"))
        or (main.command and first.before.lower.endswith("ly"))
    ):
        first = first.before
    return first


def _is_opening(start: Word, main: Clause) -> bool:
    while (
        start.is_adverb
        and not start.is_in("maybe_subordinators")
        and start.after.index < main.first.index
    ):
        start = start.after
    if start.after is main.first or (main.inverted and not start.is_in("subordinators")):
        return False
    if main.inverted and not any(word.finite for word in main.verb.backwards()):
        return False
    if start.is_in("subordinators") or start.is_preposition or start.tag in ("VBG", "VBN"):
        return True
    return start.lower in ("every", "each") and start.after.lower == "time"
