import io
import json
from dataclasses import asdict

import pytest
from jsonschema_rs import validator_for
from openpyxl import Workbook

from corpora import ROOT
from judge import InputError, LimitError, load_deck
from judge.authoring.templates import template
from judge.decks import deck_schema
from judge.decks.drafts.opening import read_draft
from judge.decks.shelf import find_deck, find_picture_deck, load_picture_deck, load_shelf

CLEAN = 'text,type,count\nPip,noun,2\nsneezed,verb,1\n,blank,1\n"Oh, no!",exclamation,1\n'
PICTURES = (
    "Picture,Word,Language,Split,Area\nbarn,cow,,,Woods\nBarn,Kuh,German\nbarn,fire,en,fi-re\n"
)
SCHEMA = validator_for(json.loads((ROOT / "schemas" / "deck.schema.json").read_bytes()))


def draft(data, name="d.csv"):
    return read_draft(data if isinstance(data, bytes) else data.encode(), name)


def faults(data, name="d.csv"):
    return [(problem.line, problem.code) for problem in draft(data, name).problems]


def workbook(**sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r").encode("utf-8-sig"),
        CLEAN.partition("\n")[2],
        CLEAN.replace("sneezed", "text,type,count\n# verbs\nsneezed"),
        (
            "Our cards\n\nCopies;COLOUR;Card\n2,0;Blue; Pip \n;;\n;YELLOW;sneezed\n"
            "1;purple;(blank)\n1;Exclamation card;Oh, no!\n"
        ),
        "Words\tType\tQty\tNote\nPip\tNouns\t2\tx\nsneezed\tverb\n___\twild\nOh, no!\texclamation",
    ],
)
def test_a_file_as_people_save_it_is_the_same_deck(saved):
    assert draft(saved).deck() == draft(CLEAN).deck()
    assert faults(saved) == []


def test_a_workbooks_sheets_are_one_deck_and_a_fault_names_its_sheet_and_row():
    head = ["text", "type", "count"]
    data = workbook(
        About=[["Made by class 3"]],
        Nouns=[head, ["Pip", "noun", 2.0]],
        Verbs=[["Our verbs"], [], head, ["ran", "verb", 0.5]],
    )
    found = draft(data, "d.xlsx")
    assert [(card.text, card.count) for card in found.cards.values()] == [("Pip", 2), ("ran", 1)]
    assert {(p.code, p.sheet, p.line) for p in found.problems} == {
        ("several_sheets", None, None),
        ("bad_count", "Verbs", 4),
    }


def test_lines_count_those_inside_a_cell_and_those_of_a_deck_file():
    assert faults('text,type\n"two\nlines",noun\n\n,noun\n') == [(5, "no_text")]
    text = '{"format": 1,\n"cards": [\n{"text": "]\\"", "type": "noun"},\n\n{"type": "x"}, 7]}'
    assert sorted(faults(text, "d.json")) == [(5, "bad_value"), (5, "no_text"), (5, "unknown_type")]


@pytest.mark.parametrize("count", ["0", "-1", "1.5", "1.000", "two", "²", "9" * 5_000])
def test_a_bad_count(count):
    assert faults(f"text;type;count\nPip;noun;{count}\n") == [(2, "bad_count")]


@pytest.mark.parametrize(
    ("data", "advice"),
    [
        (b"", "empty"),
        (b"name,age\nPip,7\n", "text and type"),
        (b'{"format": 1,\n"cards": [}', "line 2"),
        (b'{"format": 2}', "Upgrade"),
        (b'{"a":' * 100_000, "deeply"),
        (b'{"a":' + b"9" * 5_000 + b"}", "too long"),
    ],
)
def test_an_unreadable_file_says_why(data, advice):
    with pytest.raises(InputError, match=advice):
        draft(data)


def test_the_limit_is_exact():
    rows = "text,type\n" + "".join(f"cat {n},noun\n" for n in range(5_000))
    assert draft(rows).deck().size == 5_000
    with pytest.raises(LimitError, match=r"line 5002: .*5,000"):
        draft(rows + "dog,noun\n").deck()


def test_a_folder_serves_spreadsheets_of_both_games(tmp_path):
    (tmp_path / "pets.CSV").write_text(CLEAN)
    (tmp_path / "farm.csv").write_text(PICTURES)
    (tmp_path / "book.xlsx").write_bytes(template("sentences", "book.xlsx"))
    (tmp_path / "~$book.xlsx").write_bytes(b"lock")
    shelf = load_shelf(tmp_path)
    assert find_deck("pets", shelf) == load_deck(tmp_path / "pets.CSV")
    assert find_picture_deck("farm", shelf) == load_picture_deck(tmp_path / "farm.csv")
    assert (shelf["book"].size, shelf["farm"].picture("barn").area) == (31, "woods")
    with pytest.raises(InputError, match="holds pictures"):
        find_deck("farm", shelf)
    with pytest.raises(InputError, match="one of farm"):
        find_picture_deck("pets", shelf)


@pytest.mark.parametrize("text", [CLEAN, PICTURES])
def test_a_served_deck_fits_the_schema_and_reads_back_as_itself(text):
    deck = draft(text).deck()
    data = json.loads(json.dumps(asdict(deck)))
    assert SCHEMA.is_valid(data)
    assert read_draft(data).deck() == deck


def test_the_schema_file_is_current():
    """To write it again: judge deck schema > corpora/schemas/deck.schema.json"""
    assert (ROOT / "schemas" / "deck.schema.json").read_text(encoding="utf-8") == deck_schema()


def test_the_schema_accepts_our_own_files():
    files = [path.read_bytes() for path in (ROOT / "decks").glob("*.json")]
    for data in [*files, template("sentences", "d.json"), template("syllables", "d.json")]:
        SCHEMA.validate(json.loads(data))


@pytest.mark.parametrize(
    "fields",
    [
        {"cards": []},
        {"cards": [{"type": "noun"}]},
        {"cards": [{"text": "Pip", "type": "nuon"}]},
        {"cards": [{"text": "Pip", "type": "noun", "count": 0}]},
        {"pictures": [{"id": "barn", "words": ["red car"]}]},
        {"pictures": [{"id": "barn", "words": [{"word": "vaca", "language": "es"}]}]},
    ],
)
def test_the_schema_the_reader_and_a_request_refuse_the_same(fields):
    assert not SCHEMA.is_valid({"format": 1, **fields})
    with pytest.raises(InputError):
        read_draft({"format": 1, **fields}).deck()
    with pytest.raises(InputError):
        (find_deck if "cards" in fields else find_picture_deck)({"format": 1, **fields})
