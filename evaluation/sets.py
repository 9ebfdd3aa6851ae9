"""Where the labelled sets are, and how their rows are read."""

import json
from pathlib import Path
from typing import Any

DATA = Path(__file__).parents[1] / "tests" / "data"

Row = dict[str, Any]


def read_rows(*files: Path) -> list[Row]:
    """The rows of JSON Lines files, one file after another."""
    lines = (line for file in files for line in file.read_bytes().splitlines())
    return [json.loads(line) for line in lines if line.strip()]


def labelled_verdict(row: Row) -> str:
    return "valid" if row["valid"] else "invalid"
