"""Who wrote what in form exports and workbooks."""

import io

import openpyxl
import pytest

from tests.writing.classfiles.samples import THREE, A, B, C, asked, look, saved, workbook, wrote


def form(*columns):
    """A form's export with these columns, each a heading and three answers, beside the writing."""
    columns = [("Timestamp", *["5/6/2025 9:11:00"] * 3), *columns]
    columns.append(("Tell me about your week.", *THREE.values()))
    return workbook({"Form responses 1": ["|".join(row) for row in zip(*columns, strict=True)]})


NAMES = ("Name", *THREE)
EMAILS = ("Email Address", "reeds@example.org", "reeds@example.org", "c@example.org")


@pytest.mark.parametrize(
    "heading",
    [
        "1. What is your name?",
        "Q1 What's your name? *",
        "Your name (first name only)",
        "Please type your first name",
        "Pupil’s full name:",
        "What is your name? Please spell it carefully.",
        "Who is doing this quiz?",
        "My name is...",
        "Nombre",
        "Q1 - Who is filling this in?",
    ],
)
def test_a_question_that_holds_names_beats_an_email_column(heading):
    assert wrote(form(EMAILS, (heading, *THREE))) == THREE


@pytest.mark.parametrize("heading", ["What is your name?", "First name"])
def test_the_name_that_was_typed_beats_the_accounts(heading):
    account = ("Name", "Jo Reed", "Jo Reed", "Kim Li")
    assert wrote(form(EMAILS, account, (heading, *THREE))) == THREE


def test_names_under_a_heading_that_we_do_not_know_are_asked_about():
    names = ("Oyelaran", "Zhiyuan", "Anahera")
    data = form(EMAILS, ("What do we call you?", *names))
    assert (tuple(wrote(data)), asked(data)) == (names, {"name_column"})


def test_a_quiz_that_asks_why_may_offer_reasons():
    reasons = ["Because it saves water", "Because it is cold"] * 2
    rows = [f"{name}|{why}|<B>" for name, why in zip([*THREE, "Dev"], reasons, strict=True)]
    data = workbook({"S": ["Name|Why does a tree drop its leaves?|Sentence", *rows]})
    assert (set(wrote(data).values()), asked(data)) == ({B}, {"options"})


def test_a_space_before_a_name_joins_no_cells():
    assert wrote("Timestamp,Name,Text\n5 May at noon, Ava ,<A>\n5 May,Ben,<B>") == {
        "Ava": A,
        "Ben": B,
    }


def test_one_name_typed_in_several_ways():
    assert wrote("Name;Text\nAva;<A>\nAVA.;<B>\nＡｖａ;<C>") == {"Ava": f"{A} {B} {C}"}


@pytest.mark.parametrize(
    "column",
    [
        ("Which topic did you choose?", "Life in a castle", "How plants grow", "The water cycle"),
        ("How did you find this task?", "It was easy", "I needed some help", "It was easy"),
        (
            "How do you feel about it?",
            "I am proud of it.",
            "I could do better.",
            "I am proud of it.",
        ),
        ("Which sentence is right?", "The dogs bark.", "The dogs barks.", "The dogs bark."),
        ("What helped you? (tick all)", "Word mat;A friend", "My plan", "Word mat;My plan"),
        ("Did you check your work?", "Yes, I did", "Not yet", "No, I forgot"),
        ("Today's genre", "A diary entry", "A news report", "A diary entry"),
        ("What is your pet's name?", "Max", "Bella", "Oscar"),
        ("What is your favourite food?", "Fish and chips", "pizza", "Ice cream."),
        ("What class are you in?", "Mrs Holt's class", "Year 3 Owls", "Year 3 Owls"),
        ("Score", "3 / 5", "4 / 5", "5 / 5"),
    ],
)
def test_options_and_single_words_are_not_writing(column):
    assert wrote(form(NAMES, column)) == THREE


@pytest.mark.parametrize(
    "heading", ["What is your favourite animal?", "Which animal is best?", "Favourite animal"]
)
@pytest.mark.parametrize("sentence", ["I like otters.", "otters is the best"])
def test_a_sentence_among_one_word_answers_is_checked(heading, sentence):
    data = form(NAMES, (heading, "Dogs", sentence, "Dogs"))
    assert wrote(data) == THREE | {"Ben": f"{sentence} {B}"}


def test_a_fragment_is_checked_where_a_sentence_was_asked_for():
    data = form(NAMES, ("Write a sentence about a dog.", "The big dog", "It ran off.", "A dog"))
    assert wrote(data)["Cara"] == f"A dog {C}"


@pytest.mark.parametrize(
    "rows",
    [
        ["Name|Autumn writing", "|Monday|Tuesday", "Ava|<A>", "Ben||<B>", "Cara|<C>"],
        ["|Autumn writing", "Name|Monday|Tuesday", "Ava|<A>", "Ben||<B>", "Cara|<C>"],
        [
            "Pupil|Writing||Marks",
            "Name|Part 1|Part 2|Spelling",
            "Ava|<A>||3",
            "Ben||<B>",
            "Cara|<C>",
        ],
        ["Week 2", "Name|Task|", "|Sentence 1|Sentence 2", "Ava|<A>", "Ben||<B>", "Cara|<C>"],
        ["Name||Work", "First|Last|Story", "Ava||<A>", "Ben||<B>", "Cara||<C>"],
        ["Your name|What did you do?", "Response|Response", "Ava|<A>", "Ben|<B>", "Cara|<C>"],
        ["Name|Sentence", "|Write about your week.", "Ava|<A>", "Ben|<B>", "Cara|<C>"],
        [
            "Respondent|What did you do?",
            "Open-Ended Response|Open-Ended Response",
            "Ava|<A>",
            "Ben|<B>",
            "Cara|<C>",
        ],
        ["Name|Text", "Example|The cat sat.", "Ava|<A>", "Ben|<B>", "Cara|<C>", "Total|3 pupils"],
        ["Ava|Ben|Cara", "<A>|<B>|<C>"],
        ["|Ava|Ben|Cara", "Monday|<A>||<C>", "Tuesday||<B>"],
        ["Name|Ava|Ben|Cara", "Sentence|<A>|<B>|<C>"],
        ["Ava", "<A>", "", "Ben", "<B>", "", "Cara", "<C>"],
        ["Name|Title|Story", "Ava|Duck Day|<A>", "Ben|My tooth|<B>", "Cara|Snow|<C>"],
        ["Name|Story", "Ava|Duck Day\n<A>\nThe End", "Ben|Dear Gran,\n<B>", "Cara|<C>"],
    ],
)
def test_ways_to_lay_out_a_sheet(rows):
    assert wrote(workbook({"Sheet1": rows})) == THREE


@pytest.mark.parametrize(
    "rows",
    [
        ["{w}"],
        ["Sentence", "{w}"],
        ["My Weekend", "", "{w}"],
        ["Date|Writing|Teacher comment", "3 May|{w}|Well done, you tried hard."],
        ["Monday|{w}"],
        ["Word|Use it in a sentence", "brave|{w}"],
        ["Question|Answer", "What did you do?|{w}"],
        ["What did you do?|{w}"],
        ["Name:|{n}", "Date:|3 May", "{w}"],
        ["Name: {n}", "No.|Sentence", "1|{w}"],
    ],
)
def test_a_sheet_for_each_pupil(rows):
    sheets = {n: [row.format(n=n, w=w) for row in rows] for n, w in THREE.items()}
    data = workbook(
        {
            "Instructions": ["Find your tab and type in it."],
            **sheets,
            "Read me": ["It is due soon."],
        }
    )
    assert wrote(data) == THREE
    assert "Instructions" in [problem.sheet for problem in look(data).problems]
    if "{n}" in rows[0]:
        assert wrote(workbook({f"Sheet{at}": s for at, s in enumerate(sheets.values())})) == THREE


@pytest.mark.parametrize("names", [("Owls", "Foxes"), ("Sheet1", "Sheet2"), ("Monday", "Friday")])
def test_other_sheets_are_not_pupils(names):
    data = workbook({names[0]: ["Sentence", "<A>"], names[1]: ["Sentence", "<B>"]})
    assert wrote(data) == {None: f"{A} {B}"}


@pytest.mark.parametrize(
    ("heading", "marks"),
    [
        ("Class", ("3A", "3B")),
        ("Which class are you in?", ("Owls", "Foxes")),
        ("Teacher", ("Mr Day", "Ms Li")),
        ("Year group", ("3", "4")),
        ("Home room", ("101", "204")),
        ("Reg", ("Owls", "Wrens")),
        ("Klasse", ("3A", "3B")),
        ("Student ID", ("107", "101")),
        ("ID", ("4417", "2093")),
        ("Username", ("sam.a", "sam.w")),
        ("Parent's email", ("a@example.org", "w@example.org")),
    ],
)
def test_namesakes_stay_two(heading, marks):
    one, other = marks
    rows = [f"Name|{heading}|Text", f"Sam|{one}|<A>", f"Sam|{other}|<B>", f"sam|{one}|<C>"]
    assert wrote(workbook({"S": rows})) == {f"Sam ({one})": f"{A} {C}", f"Sam ({other})": B}


@pytest.mark.parametrize(
    ("sheets", "others", "pupils"),
    [
        (("4A", "4B"), ("Ava", "Ava"), 4),
        (("Owls", "Foxes"), ("Ava", "Ben"), 4),
        (("Week 1", "Week 2"), ("Ava", "Ben"), 3),
        (("Castles", "Rivers"), ("Ava", "Ava"), 2),
    ],
)
def test_two_sheets_are_two_classes_or_two_tasks(sheets, others, pupils):
    rows = [["Name|Text", "Sam|<A>", f"{other}|<B>"] for other in others]
    assert len(look(workbook(dict(zip(sheets, rows, strict=True)))).pupils) == pupils


def test_namesakes_that_nothing_tells_apart_are_asked_about():
    assert asked("Id,Name,Text\n1,Ava,<A>\n2,Sam,<B>\n3,Sam,We ran.") == {"same_name"}
    assert not asked("Name,Text\nAva,<A>\nSam,<B>\nAva,We ran.\nSam,We sat.")


def test_a_name_on_each_pupils_first_row_only():
    text = "Name;Text\nAva;<A>\n;<B>\nCara;<C>\n;We ran."
    assert wrote(text) == {"Ava": f"{A} {B}", "Cara": f"{C} We ran."}
    assert asked(text) == {"name_above"}


def test_hidden_rows_and_columns_are_listed_and_not_checked():
    rows = ["Name|Text|Answer", "Ava|<A>|We ran.", "Ben|<B>"]
    book = openpyxl.load_workbook(io.BytesIO(workbook({"S": rows})))
    book["S"].row_dimensions[3].hidden = book["S"].column_dimensions["C"].hidden = True
    assert wrote(saved(book)) == {"Ava": A}
    assert {"hidden_row", "hidden_column"} <= {one.code for one in look(saved(book)).problems}
    assert wrote(saved(book), include=[2]) == {"Ava": A, "Ben": B}


@pytest.mark.parametrize(
    "rows",
    [
        ["Name|Sentence||Name|Sentence", "Ava|<A>||Cara|<C>", "Ben|<B>||Dev|We ran."],
        ["Name|Sentence|Partner|Partner's sentence", "Ava|<A>|Cara|<C>", "Ben|<B>|Dev|We ran."],
        ["Name|Sentence", "Ava|<A>", "Ben|<B>", "Sentence|Name", "<C>|Cara"],
    ],
)
def test_a_second_table_on_a_sheet_is_asked_about(rows):
    assert "name_column" in asked(workbook({"Class": rows}), name_column="A")
