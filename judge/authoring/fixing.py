"""Makes a check's safe fixes in a text file, and leaves every other byte as it was."""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Collection
from pathlib import Path

from judge.authoring.wording import check_articles
from judge.decks import DeckProblem, SentenceDraft, read_draft
from judge.errors import InputError
from judge.files import decode_text

_UNQUOTED = ("count", "needs_object")
# Letters only, so that quotes, escapes and odd spaces stay as they are.
_LETTERS = re.compile(r"\\u[0-9a-fA-F]{4}|\\.|([^\W_]+)")
_ARTICLES = ("a", "an")


def fix_file(data: bytes, name: str, *, ignore: Collection[str] = ()) -> tuple[bytes, int | None]:
    """The file with its safe fixes made, and how many. None for a workbook, which is left alone."""
    draft = read_draft(data, name)
    table = draft.raw.table
    if table and table.kind != "text":
        return data, None
    texts = draft.texts if isinstance(draft, SentenceDraft) else {}
    articles = (problem for entry, text in texts.items() for problem in check_articles(entry, text))
    fixes = [p for p in (*draft.problems, *articles) if p.fix and p.code not in ignore]
    decoded = decode_text(data)
    text = decoded.text
    edits: list[tuple[tuple[int, int], str]] = []
    for problem, (start, end) in zip(fixes, draft.locate(text, fixes), strict=True):
        if (new := _rewritten(text[start:end], problem, is_json=not table)) is not None:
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
    scratch = Path(name)
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        shutil.copymode(path, scratch)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)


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
