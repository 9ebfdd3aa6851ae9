"""What every job answers with: a verdict, and the problems behind it."""

from dataclasses import dataclass
from typing import Literal

Verdict = Literal["valid", "invalid", "unsure"]
Severity = Literal["error", "warning", "note"]


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong. A job's subclass adds where it is."""

    code: str
    severity: Severity
    message: str
