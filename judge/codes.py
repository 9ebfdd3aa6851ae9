"""The codes that problems carry. Each job lists its own in corpora/codes/<job>.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache

from corpora import ROOT
from judge.problems import Severity


@dataclass(frozen=True)
class Code:
    """What a code means in one job, and an input that draws it."""

    code: str
    job: str
    severity: Severity
    meaning: str
    example: str


@cache
def all_codes() -> tuple[Code, ...]:
    return tuple(
        Code(code=code, job=path.stem, **entry)
        for path in sorted((ROOT / "codes").glob("*.toml"))
        for code, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    )
