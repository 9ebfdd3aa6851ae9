"""Makes a check's safe fixes in a text file, and leaves every other byte as it was."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path

from judge.authoring.wording import check_articles
from judge.decks import DeckProblem, SentenceDraft, Source, Span, draft_of, outline, read_source
from judge.errors import InputError
from judge.files import decode_text

_Edit = tuple[Span, str]

_UNQUOTED = ("count", "needs_object")
# Letters only, so that quotes, escapes and odd spaces stay as they are.
_LETTERS = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|([^\W_]+)")
_ARTICLES = ("a", "an")


def fix_file(data: bytes, name: str, *, ignore: Collection[str] = ()) -> tuple[bytes, int | None]:
    """The file with its safe fixes made, and how many. None for a workbook, which is left alone."""
    source = read_source(data, name)
    if source.table and source.table.kind != "text":
        return data, None
    draft = draft_of(source)
    texts = draft.texts if isinstance(draft, SentenceDraft) else {}
    articles = (problem for entry, text in texts.items() for problem in check_articles(entry, text))
    fixes = [p for p in (*draft.problems, *articles) if p.fix and p.code not in ignore]
    decoded = decode_text(data)
    text = decoded.text
    spans = _cell_spans(text, source, fixes) if source.table else _value_spans(text, fixes)
    edits: list[_Edit] = []
    for problem, (start, end) in zip(fixes, spans, strict=True):
        if (new := _rewritten(text[start:end], problem, is_json=not source.table)) is not None:
            edits.append(((start, end), new))
    pieces: list[str] = []
    at = 0
    for (start, end), new in sorted(edits):
        pieces += text[at:start], new
        at = end
    return decoded.encode("".join([*pieces, text[at:]])), len(edits)


def write_atomically(path: Path, data: bytes) -> None:
    """The file is either as it was or whole, and keeps its permissions and any link to it."""
    path = path.resolve()
    if not os.access(path, os.W_OK):
        raise InputError("This file is read-only.", "file")
    handle, name = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:64]}.")
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _rewritten(raw: str, problem: DeckProblem, *, is_json: bool) -> str | None:
    fix = problem.fix or ""
    if problem.code == "article":
        return _with_articles(raw, fix)
    if is_json:
        return fix if (problem.field or "").endswith(_UNQUOTED) else json.dumps(fix)
    value = raw.strip().strip('"').strip()
    return raw.replace(value, fix, 1)


def _with_articles(raw: str, fix: str) -> str | None:
    """The cell with the fix's articles in place of its own. None if they cannot be matched up."""
    found = [word for word in _LETTERS.finditer(raw) if word[0].lower() in _ARTICLES]
    wanted = [word[0] for word in _LETTERS.finditer(fix) if word[0].lower() in _ARTICLES]
    if len(found) != len(wanted):
        return None
    for word, article in reversed(list(zip(found, wanted, strict=True))):
        raw = raw[: word.start()] + article + raw[word.end() :]
    return raw


def _cell_spans(text: str, source: Source, fixes: list[DeckProblem]) -> Iterator[Span]:
    """The table reader gives each cell's value, from which its length as written follows."""
    rows = {row.line: row for row in source.table.sheets[0].rows} if source.table else {}
    starts = [0, *(end.end() for end in re.finditer(r"\r\n?|\n", text))]
    separator = re.escape(source.table.separator or ",") if source.table else ","
    for problem in fixes:
        row = rows[problem.line or 0]
        start = end = starts[row.line - 1] - 1
        for cell in row.cells[: source.columns[problem.field or ""] + 1]:
            inner = r"(?:\r\n?|\n)".join(map(re.escape, cell.replace('"', '""').split("\n")))
            quoted = re.compile(rf' *"{inner}" *(?={separator}|[\r\n]|\Z)').match(text, end + 1)
            start, end = end + 1, quoted.end() if quoted else end + 1 + len(cell)
        yield start, end


def _value_spans(text: str, fixes: list[DeckProblem]) -> Iterator[Span]:
    inside: dict[int, dict[str, Span]] = {}
    for problem in fixes:
        span = outline.root(text), len(text)
        for step in re.findall(r"\w+", problem.field or ""):
            at = span[0]
            if at not in inside and text[at] == "[":
                inside[at] = {str(n): item for n, item in enumerate(outline.items(text, at))}
            elif at not in inside:
                inside[at] = outline.members(text, at)
            span = inside[at][step]
        yield span
