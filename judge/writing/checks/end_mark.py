"""A sentence with no mark at its end, or a question that ends in a full stop."""

from collections.abc import Iterator

from judge.writing.analysis.sentence import Sentence
from judge.writing.checks.finding import Finding, span
from judge.writing.options import Options

_ENDS = (".", "!", "?", "…")
_SPEECH = 0.5


def check(sentence: Sentence, options: Options) -> Iterator[Finding]:
    written = [token for token in sentence.tokens if token.kind != "picture"]
    unquoted = [token for token in written if token.text not in ('"', ")")]
    last = unquoted[-1]
    word = next(token for token in reversed(written) if token.kind != "mark")
    quoted, asks = sentence.quote(word), _asks(sentence)
    if asks and last.text == ".":
        message = f"This asks something, so put a question mark after {quoted}."
        yield Finding("end_mark", message, *span(last), "?")
    elif not last.text.endswith(_ENDS) and last.text != ":":
        mark, name = ("?", "a question mark") if asks else (".", "a full stop")
        message = f"Finish your sentence with {name} after {quoted}."
        stray = last is written[-1] and last.text in (",", ";")
        end = written[-1].end
        yield Finding("end_mark", message, last.start if stray else end, end, mark)


def _asks(sentence: Sentence) -> bool:
    """Whether the whole sentence is a question, by the order of its first words."""
    main, first = sentence.main, sentence.words[0]
    has_speech = sentence.proof.speech >= _SPEECH or any(w.lower == '"' for w in sentence.words)
    if not main or not main.inverted or has_speech:
        return False
    if sum(clause.stands_alone for clause in sentence.clauses) > 1 or (
        first.lower == "may" and first.after.lower not in ("i", "we")
    ):
        return False
    return (
        first is main.verb
        or first.is_in("wh_words")
        or (first.after is main.verb and first.lower == "when")
    )
