"""Any bytes give rows or an InputError. JUDGE_FUZZ=20000 runs a longer, unseeded search."""

import csv
import io
import os
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge import preview_file
from judge.errors import InputError
from judge.files import Allowance, read_table, text_table

RUNS = int(os.environ.get("JUDGE_FUZZ", "0"))
fuzz = settings(
    max_examples=RUNS or 100,
    derandomize=not RUNS,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
BITS = [*',;\t|"\n\r :\0\v\ufeff…-', "name", "text", "Ava", "We ran.", "sep=", "timestamp", "1."]
TEXT = st.lists(st.sampled_from(BITS) | st.text(max_size=3), max_size=40).map("".join)
TAGS = "row c v t is si p tbl tr tc del gridSpan gridBefore vMerge mergeCell br pStyle".split()  # noqa: SIM905
VALUES = st.sampled_from(["", "0", "1", "-1", "s", "n", "A1", "B2:B1", "restart", "9" * 30, "nan"])
XML = st.recursive(
    VALUES | st.just("We ran."),
    lambda inner: st.builds(
        lambda tag, key, value, inside: f'<{tag} {key}="{value}">{"".join(inside)}</{tag}>',
        st.sampled_from(TAGS),
        st.sampled_from(["r", "t", "s", "val", "ref"]),
        VALUES,
        st.lists(inner, max_size=4),
    ),
)


def read(data, name=None):
    with suppress(InputError):
        for sheet in read_table(data, name).sheets:
            assert all(row.cells[-1].strip() and row.line > 0 for row in sheet.rows)
    with suppress(InputError):
        assert all(one.text for one in preview_file(data, file_name=name).passages)


@fuzz
@given(st.binary(max_size=100))
def test_any_bytes(data):
    read(data)


@fuzz
@given(TEXT, st.sampled_from(["utf-8", "utf-16", "cp1252"]), st.sampled_from([None, "a.csv"]))
def test_any_text(text, encoding, name):
    read(text.encode(encoding, "replace"), name)


@fuzz
@given(kind=st.sampled_from(["xlsx", "docx"]), xml=XML)
def test_any_xml(office, kind, xml):
    read(office(kind, xml, strings=xml))


@fuzz
@given(changes=st.lists(st.tuples(st.integers(4, 900), st.integers(0, 255)), max_size=4))
def test_any_damage_to_a_workbook(office, changes):
    data = bytearray(office("xlsx", "<row><c><v>1</v></c></row>"))
    for place, value in changes:
        data[place % len(data)] = value
    read(bytes(data))


@fuzz
@given(
    st.lists(st.lists(st.text('ab ,;\t"\né', max_size=6), max_size=3), max_size=6),
    st.sampled_from(",;\t|"),
)
def test_what_the_csv_module_writes_is_read_back(rows, separator):
    rows = [[*row, "end"] for row in rows]
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    (sheet,) = text_table(f"sep={separator}\n{text.getvalue()}", None, Allowance()).sheets
    assert [list(row.cells) for row in sheet.rows] == rows
