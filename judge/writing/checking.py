"""Checking pupils' sentences: the calls that the API, the command line and class files use."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import islice

from judge import limits
from judge import text as plain
from judge.english import is_english, tokenise
from judge.errors import InputError
from judge.writing.analysis.sentence import Sentence, analyse
from judge.writing.checks import (
    agreement,
    article,
    capital,
    end_mark,
    fragment,
    opening_comma,
    run_on,
    series_comma,
    speech_marks,
    wording,
)
from judge.writing.checks.finding import Finding
from judge.writing.options import Offsets, Options, list_items
from judge.writing.results import CheckedSentence, Checks, Summary
from judge.writing.splitting import split_sentences
from judge.writing.titles import without_titles
from judge.writing.verdicts import judged

_CHECKS = (
    fragment,
    run_on,
    agreement,
    wording,
    series_comma,
    opening_comma,
    capital,
    end_mark,
    article,
    speech_marks,
)
# The encoder reads sentences of one length together, so it is quicker the more it is given.
_BATCH = 1024


def check_sentences(
    sentences: Collection[str | Mapping[str, object]],
    *,
    ignore: Collection[str] = (),
    require: Collection[str] = (),
    words: Collection[str] = (),
    oxford_comma: bool = True,
    offsets: Offsets = "codepoints",
) -> Checks:
    """Judge each item as one sentence. An item is a string, or `{"id", "text"}`."""
    options = Options(
        ignore=ignore, require=require, words=words, oxford_comma=oxford_comma, offsets=offsets
    )
    items = [_item(item, field) for field, item in list_items(sentences, "sentences")]
    checked = check_all((text for _, text in items), options)
    results = tuple(replace(one, id=id_) for one, (id_, _) in zip(checked, items, strict=True))
    return Checks(results, summarise(results))


def check_text(
    text: str,
    *,
    ignore: Collection[str] = (),
    require: Collection[str] = (),
    words: Collection[str] = (),
    oxford_comma: bool = True,
    offsets: Offsets = "codepoints",
) -> Checks:
    """Split a text into sentences, and judge each."""
    options = Options(
        ignore=ignore, require=require, words=words, oxford_comma=oxford_comma, offsets=offsets
    )
    # Word processors break lines and pages with these two controls.
    lines = text.replace("\v", "\n").replace("\f", "\n") if isinstance(text, str) else text
    sentences = split_sentences(without_titles(plain.check_text(lines, "text", limits.FILE_BYTES)))
    results = tuple(check_all(sentences, options))
    return Checks(results, summarise(results))


def check_all(texts: Iterable[str], options: Options) -> Iterator[CheckedSentence]:
    """Judge any number of sentences, a batch at a time. No text is refused."""
    allowed = {part for word in options.words for part in word.lower().replace("’", "'").split()}
    remaining = iter(texts)
    while batch := list(islice(remaining, _BATCH)):
        reasons = [_why_unchecked(text, allowed) for text in batch]
        readable = [text for text, why in zip(batch, reasons, strict=True) if not why]
        sentences = iter(analyse(readable, allowed))
        for text, reason in zip(batch, reasons, strict=True):
            yield judged(text, [reason] if reason else _findings(next(sentences), options), options)


def _why_unchecked(text: str, allowed: Collection[str]) -> Finding | None:
    if len(text) > limits.SENTENCE_CHARACTERS:
        message = (
            f"This has more than {limits.SENTENCE_CHARACTERS:,} characters, "
            "so break it into shorter sentences to have it checked."
        )
        return Finding("too_long", message, 0, len(text))
    tokens = tokenise(text)
    if not any(token.is_word for token in tokens):
        return Finding("no_words", "There are no words here to check.", 0, len(text))
    if not is_english(tokens, allowed):
        message = "This does not look like English, which is the only language that is checked."
        return Finding("not_english", message, 0, len(text))
    return None


def _findings(sentence: Sentence, options: Options) -> Iterator[Finding]:
    for module in _CHECKS:
        yield from module.check(sentence, options)


def summarise(results: Iterable[CheckedSentence]) -> Summary:
    """Count the verdicts, and the problems by code, commonest first."""
    verdicts: Counter[str] = Counter()
    codes: Counter[str] = Counter()
    for result in results:
        verdicts[result.verdict] += 1
        codes.update(problem.code for problem in result.problems)
    valid, invalid, unsure = (verdicts[verdict] for verdict in ("valid", "invalid", "unsure"))
    return Summary(verdicts.total(), valid, invalid, unsure, dict(codes.most_common()))


def _item(item: object, field: str) -> tuple[str | int | None, str]:
    if not isinstance(item, Mapping):
        return None, plain.check_text(item, field, limits.SENTENCE_CHARACTERS)
    for key in item:
        plain.check_choice(key, field, ("id", "text"))
    id_ = item.get("id")
    if isinstance(id_, str):
        plain.check_text(id_, f"{field}.id", limits.SENTENCE_CHARACTERS)
    elif id_ is not None and (type(id_) is not int or abs(id_) >= 2**53):
        raise InputError(
            f"Should be text or a whole number, not {plain.quoted(id_)}.", f"{field}.id"
        )
    return id_, plain.check_text(item.get("text"), f"{field}.text", limits.SENTENCE_CHARACTERS)
