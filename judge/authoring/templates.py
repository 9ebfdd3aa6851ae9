"""A small deck to start from, in any of the formats that are read."""

import csv
import io
import json
from dataclasses import asdict
from pathlib import PurePath
from typing import Any, Literal

from corpora import ROOT
from judge.decks import read_draft
from judge.errors import InputError


def template(game: Literal["sentences", "syllables"], file_name: str) -> bytes:
    """The contents of a new deck, in the format that the file's name asks for."""
    data = (ROOT / "decks" / "templates" / f"{game}.csv").read_bytes()
    rows = list(csv.reader(data.decode().splitlines()))
    match PurePath(file_name).suffix.lower():
        case ".csv":
            return data
        case ".tsv":
            return "".join("\t".join(row) + "\n" for row in rows).encode()
        case ".xlsx":
            return _workbook(rows)
        case ".json":
            return _deck_file(
                asdict(read_draft(data, f"{PurePath(file_name).stem}.csv").deck())
            ).encode()
    raise InputError("Should end in .csv, .tsv, .xlsx or .json.", file_name)


def _deck_file(deck: dict[str, Any]) -> str:
    """One card a line, so that a problem's line is that card's."""
    key = "cards" if "cards" in deck else "pictures"
    cards = ",\n".join(f"    {json.dumps(_lean(card))}" for card in deck.pop(key))
    about = "".join(f'  "{k}": {json.dumps(v, ensure_ascii=False)},\n' for k, v in deck.items())
    return f'{{\n{about}  "{key}": [\n{cards}\n  ]\n}}\n'


def _lean(card: dict[str, Any]) -> dict[str, Any]:
    """The card without what a reader fills in."""
    if "words" in card:
        card["words"] = [_lean(word) if word["split"] else word["word"] for word in card["words"]]
    elif "type" in card:
        del card["id"]
    return {name: value for name, value in card.items() if value not in (None, 1)}


def _workbook(rows: list[list[str]]) -> bytes:
    from xlsxwriter import Workbook

    saved = io.BytesIO()
    with Workbook(saved, {"in_memory": True, "strings_to_numbers": True}) as book:
        sheet = book.add_worksheet("Deck")
        heading = book.add_format({"bold": True})
        for at, row in enumerate(rows):
            sheet.write_row(at, 0, row, None if at else heading)
        for at, column in enumerate(zip(*rows, strict=True)):
            sheet.set_column(at, at, max(map(len, column)) + 8)
        sheet.freeze_panes(1, 0)
    return saved.getvalue()
