import csv
import json
import string

import pytest

from judge import InputError, load_deck
from judge.authoring.checking import check_deck
from judge.codes import all_codes

CODES = [code for code in all_codes() if code.job == "deck" and code.severity != "note"]


def test_every_listed_fault_is_found_on_its_line_and_no_other(decks):
    lines = {problem.line for problem in check_deck(decks / "faulty.csv").problems}
    faults = json.loads((decks / "faulty.json").read_text())
    assert lines == {fault["lines"][-1] for fault in faults}


@pytest.mark.parametrize("name", ["clean", "pirates", "school", "space"])
def test_a_good_deck_raises_nothing(decks, name):
    assert check_deck(decks / f"{name}.csv", hands=200).problems == ()


@pytest.mark.parametrize("name", ["starter", "classroom", "first-words", "pictures"])
def test_a_built_in_deck_raises_nothing(name):
    problems = check_deck(name, hands=200).problems
    assert [problem for problem in problems if problem.severity != "note"] == []


def test_each_mistake_draws_its_own_code(decks):
    rows = csv.DictReader((decks / "mistakes.csv").read_text().splitlines())
    problems = check_deck(decks / "mistakes.csv", hands=100).problems
    expected = [(line, row["expected"]) for line, row in enumerate(rows, start=2)]
    assert [(problem.line, problem.code) for problem in problems if problem.line] == expected


@pytest.mark.parametrize("code", CODES, ids=lambda code: code.code)
def test_a_codes_example_draws_it(code, tmp_path):
    (tmp_path / "deck.txt").write_text(code.example, encoding="utf-8")
    problems = check_deck(tmp_path / "deck.txt", hands=400).problems
    assert (code.code, code.severity) in {(each.code, each.severity) for each in problems}
    assert all(each.advice and each.file.endswith("deck.txt") for each in problems)


@pytest.mark.parametrize(
    "row",
    [
        "bumped into,verb",
        "next to,fragment",
        "very,fragment",
        "in the wild,fragment",
        "head over heels,fragment",
        "the wrong way,fragment",
        "dressed as a clown,fragment",
        "cooked carrots,noun",
        "dreams of cheese,verb",
        "Sleepy,noun",
        "Zorblax the Terribel,noun",
        "kerplunked,verb",
        "sooo slowly,fragment",
        "an hour,noun",
        "the letters a and b,noun",
        "a UFO,noun",
        "vitamin A oil,noun",
        "Woohooo!,exclamation",
        "Blank,blank",
        "Take two,action",
    ],
)
def test_an_odd_but_good_card_is_left_alone(found, row):
    assert found(f"text,type\n{row}\n") == []


@pytest.mark.parametrize(
    ("row", "code", "advice"),
    [
        ("the the fox,noun", "grammar", "Take one out"),
        ("a cats,noun", "grammar", "“cat”"),
        ("can swims,verb", "grammar", "“swim”"),
        ("swimmed home,verb", "spelling", "“swam”"),
        ("quickly,adjective", "wrong_type", "adverb"),
        ("dog,determiner", "wrong_type", "noun"),
    ],
)
def test_a_cards_words_are_read_as_a_ruling_reads_them(row, code, advice):
    problems = check_deck(f"text,type\n{row}\n".encode(), hands=100).problems
    assert [(p.code, advice in p.advice) for p in problems if p.line] == [(code, True)]


def test_a_sentence_building_set_may_name_its_cards_by_question(tmp_path):
    kinds = {"who": "noun", "doing": "verb", "where": "fragment", "describe": "adjective"}
    texts = ("the boy", "is", "at home", "happy")
    cards = [{"text": text, "type": name} for text, name in zip(texts, kinds, strict=True)]
    (tmp_path / "set.json").write_text(json.dumps({"format": 1, "cards": cards}))
    assert [card.type for card in load_deck(tmp_path / "set.json").cards] == [*kinds.values()]
    assert {p.code for p in check_deck(tmp_path / "set.json", hands=100).problems} == {"small_deck"}


def test_one_row_may_have_several_problems(found):
    codes = {code for _, code in found("text,type,count\na elefant,nuon,lots\n")}
    assert codes == {"article", "spelling", "unknown_type", "bad_count"}


def test_a_decks_own_words_are_allowed(found):
    assert found("text,type,words\nmy wabbit,noun\n") == [(2, "spelling")]
    assert found("text,type,words\nmy wabbit,noun\n,,zorp wabbit\n") == []


def test_and_may_be_listed_twice_but_a_noun_may_not(found):
    text = "text,type\nand,pink\nand,pink\nmy  Cat,blue\nmy cat,blue\nfly,noun\nfly,verb\n"
    assert found(text) == [(5, "duplicate")]


def test_only_warnings_can_be_ignored(found):
    assert found("text,type\na egg,noun\n", ignore=["article"]) == []
    for code in ("no_text", "nonsense"):
        with pytest.raises(InputError, match=code):
            found("text,type\n", ignore=[code])


def test_a_deck_is_checked_alike_by_name_and_as_an_object():
    assert check_deck(load_deck("starter"), hands=100) == check_deck("starter", hands=100)


@pytest.mark.parametrize("style", [str.upper, string.capwords, str.capitalize])
@pytest.mark.parametrize("name", ["faulty", "space"])
def test_a_decks_style_of_capitals_changes_nothing(decks, found, name, style):
    text = (decks / f"{name}.csv").read_text()
    lines = (style(line[0]) + line[1:] for line in text.splitlines())
    styled = "\n".join(lines if style is str.capitalize else map(style, text.splitlines()))
    assert found(styled) == found(text)


def test_a_capital_a_that_is_a_letter_is_not_fixed(found):
    assert found("text,type\nGrade A Eggs,noun\nAte A Apple,verb\n") == [(3, "article")]


@pytest.mark.parametrize("row", ["a egg,noun,1,", "a egg,noun,9999,", ",,,{}"])
def test_a_deck_past_its_limit_is_checked_no_further(row):
    rows = "\n".join(row.format(f"w{n}") for n in range(8_000))
    report = check_deck(f"text,type,count,words\n{rows}".encode())
    assert {problem.code for problem in report.problems} == {"too_many_cards"}
    assert report.problems[-1].line == 5_002
