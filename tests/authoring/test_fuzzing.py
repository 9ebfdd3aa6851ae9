"""Whatever a file holds, it is a report or an InputError, and the checker and loader agree."""

import csv
import io
import json
import os

import orjson
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from judge import InputError
from judge.authoring.checking import check_deck
from judge.authoring.fixing import fix_file
from judge.authoring.templates import template
from judge.codes import all_codes
from judge.decks.drafts.opening import read_draft
from judge.decks.readers.names import COLUMNS

fuzz = settings(
    max_examples=int(os.environ.get("JUDGE_FUZZ_EXAMPLES", "60")),
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
SEVERITIES = {code.code: code.severity for code in all_codes() if code.job == "deck"}
KNOWN = [
    *("noun", "verb", "Blue", "vreb", "fragment", "blank", "action", "exclamation", "connector"),
    *("Pip", "a egg", "An cat", "ran", "in the", "and", "Take 2", "treasure_hunt", "star", "___"),
    *("", " ", "1", "2.0", "5000", "yes", "plural", "de", "frnch", "cow", "c-ow", "-", "a/b"),
]
AWKWARD = st.text('aAn e",;\t\n\r\\-_#İß\u0301\u00a0\u200b\x00\x85', max_size=8)
cells = st.sampled_from(KNOWN) | st.sampled_from(KNOWN) | AWKWARD | st.text(max_size=6)
values = cells | st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.just("\ud800") | cells,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(cells, inner, max_size=2),
    max_leaves=3,
)


def objects(required, names):
    optional = {name: values for name in names if name not in required}
    likely = st.fixed_dictionaries(required)
    return st.lists(
        likely | st.fixed_dictionaries(required, optional=optional) | values, max_size=4
    )


@st.composite
def tables(draw):
    columns = list(draw(st.sampled_from([COLUMNS["sentences"], COLUMNS["syllables"]])))
    head = columns[:2] + draw(st.lists(st.sampled_from(columns[2:]), max_size=3))
    rows = [head, *draw(st.lists(st.lists(cells, min_size=1, max_size=5), max_size=5))]
    separator = draw(st.sampled_from(",;\t"))
    if draw(st.booleans()):
        return "\n".join(map(separator.join, rows)).encode()
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue().encode(draw(st.sampled_from(["utf-8", "utf-16"])))


@st.composite
def deck_files(draw):
    cards = objects({"text": cells, "type": cells}, COLUMNS["sentences"])
    words = objects({"word": cells}, ("language", "split"))
    pictures = objects({"id": cells, "words": words}, ("area", "image"))
    deck = {"format": 1} | draw(
        st.fixed_dictionaries({"cards": cards}) | st.fixed_dictionaries({"pictures": pictures})
    )
    about = st.sampled_from(["format", "game", "name", "title", "words", "cards"])
    deck |= draw(st.dictionaries(about, values, max_size=1))
    return json.dumps(deck, indent=draw(st.sampled_from([None, 1]))).encode()


@st.composite
def damaged(draw):
    data = template("sentences", draw(st.sampled_from(["d.csv", "d.json"])))[:600]
    at = draw(st.integers(0, len(data)))
    return data[:at] + draw(st.binary(max_size=6)) + data[at + draw(st.integers(0, 20)) :]


def holds(data):
    try:
        report = check_deck(data, file="deck.txt", hands=100)
    except InputError:
        return
    assert orjson.dumps(report)
    assert all(SEVERITIES[problem.code] == problem.severity for problem in report.problems)
    draft = read_draft(data, "deck.txt")
    if not any(problem.severity == "error" for problem in draft.problems):
        assert draft.deck().size == report.stats.cards
    else:
        assert report.verdict == "invalid"
    fixed, count = fix_file(data, "deck.txt")
    assert (fixed == data) == (count == 0)
    assert len(read_draft(fixed, "deck.txt").raw.entries) == len(
        read_draft(data, "deck.txt").raw.entries
    )
    assert fix_file(fixed, "deck.txt") == (fixed, 0)


@fuzz
@given(tables())
def test_any_table(data):
    holds(data)


@fuzz
@given(deck_files())
def test_any_deck_file(data):
    holds(data)


@fuzz
@given(damaged() | st.binary(max_size=40))
def test_any_bytes(data):
    holds(data)
