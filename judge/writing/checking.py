"""Checking pupils' sentences: the calls that the API, the command line and class files use."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace

from judge import limits, text as plain
from judge.errors import InputError
from judge.writing.options import Offsets, Options, list_items
from judge.writing.results import CheckedSentence, Checks, Summary, TextProblem
from judge.writing.splitting import split_sentences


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
    sentences = split_sentences(plain.check_text(lines, "text", limits.FILE_BYTES))
    results = tuple(check_all(sentences, options))
    return Checks(results, summarise(results))


def check_all(texts: Iterable[str], options: Options) -> Iterator[CheckedSentence]:
    """Judge any number of sentences, a batch at a time. No text is refused."""
    from judge.english import spelling
    import re

    for text in texts:
        problems = tuple(
            TextProblem(
                "spelling", "warning", f'Check the spelling of "{m[0]}".', m.start(), m.end()
            )
            for m in re.finditer(r"\b[a-z']+", text)
            if not spelling.is_word(m[0]) and "spelling" not in options.ignore
        )
        yield CheckedSentence(None, text, "unsure", text, problems)


def summarise(results: Iterable[CheckedSentence]) -> Summary:
    """Count the verdicts, and the problems by code, commonest first."""
    verdicts: Counter[str] = Counter()
    codes: Counter[str] = Counter()
    for result in results:
        verdicts[result.verdict] += 1
        codes.update(problem.code for problem in result.problems)
    counts = (verdicts[verdict] for verdict in ("valid", "invalid", "unsure"))
    return Summary(verdicts.total(), *counts, codes=dict(codes.most_common()))  # type: ignore[call-arg]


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
