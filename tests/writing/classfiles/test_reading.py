import io

import docx
import openpyxl
import pytest

from judge import check_file, preview_file
from judge.errors import InputError
from judge.writing.classfiles.columns import ColumnError

AVA, BEN = "After lunch, we ran.", "the dog barks"
BOTH = [("Ava", AVA), ("Ben", BEN)]


def read(data, name="class.csv", **choices):
    if isinstance(data, str):
        data = data.replace("<A>", AVA).replace("<B>", BEN).encode()
    return preview_file(data, file_name=name, **choices)


def wrote(data, name="class.csv", **choices):
    passages = read(data, name, **choices).passages
    return [(one.pupil, text) for one in passages if one.checked for text in one.sentences]


def notes(data, name="class.csv"):
    return {problem.code: problem.lines for problem in read(data, name).problems}


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize("name", ["class.csv", "class.txt", None])
@pytest.mark.parametrize(
    "text",
    [
        'Name,Sentence\nAva,"<A>"\nBen,<B>',
        "Name,Sentence\nAva,<A>\nBen,<B>",
        "name, sentence\nAva, <A>\nBen, <B>",
        "name,text,score\nAva,<A>,3\nBen,<B>,",
        "name,text,score\nAva,<A>,\nBen,<B>,2",
        "Class 3, week 2\n\nPUPIL;WRITING\n;\nAva;<A>\nBen;<B>",
        "Sentences\nStudent name\tMonday\nAva\t<A>\nBen\t<B>",
        "Answer|Child's name\n<A>|Ava\n<B>|Ben",
        ";;\n;Name;Text\n;Ava;<A>\n;Ben;<B>",
        "Please type your full name here;Monday\nAva;<A>\nBen;<B>",
        "Class 3B sentences\nAva;<A>\nBen;<B>",
        "Naam;Zin\nAva;<A>\nBen;<B>",
        "Ava\t<A>\nBen\t<B>",
        'Ava,"<A>"\nBen,<B>',
        "Ava,<A>\nBen,<B>",
        "1\tAva\t<A>\n2\tBen\t<B>",
        "Name;Sentence;Teacher comment\nAva;<A>;Good use of commas\nBen;<B>;Needs a capital",
        "Name;Text\nAva;<A>\nName;Text\nBen;<B>",
        (
            "Id;Start time;Email;Name;What's your name?;What did you do?;Points - What?\n"
            "1;1/2/24 9:00;anonymous;;Ava;<A>;\n2;1/2/24 9:01;anonymous;;Ben;<B>;"
        ),
    ],
)
def test_tables_as_people_save_them(text, name):
    assert wrote(text, name) == BOTH


@pytest.mark.parametrize(
    "text",
    [
        "Ava: <A>\nBen: <B>",
        "Class 3 writing\n\n1. Ava: <A>\n2. Ben: <B>",
        "Ava - <A>\nBen - <B>",
        "Ava:\n<A>\n\nBen:\n<B>",
        "Ava\n<A>\n\nBen\n<B>",
        "Ava\n<A>\nBen\n<B>",
        "Name: Ava\n<A>\n\nName: Ben\n<B>",
    ],
)
def test_names_in_running_text(text):
    assert wrote(text, "class.txt") == BOTH


@pytest.mark.parametrize("name", ["class.csv", "class.txt", None])
@pytest.mark.parametrize(
    "lines",
    [
        ["Yesterday, I ran.", "Then, we sat."],
        ["Children, sit down!", "Who, me?"],
        ['"Stop!" said Pip.', "I like red,blue and green.", "We met at 3:30."],
        ["I ran; he sat.", "We need: eggs and milk.", "It rained."],
    ],
)
def test_sentences_with_separators_in_them_are_not_a_table(lines, name):
    assert wrote("\n".join(lines), name) == [(None, line) for line in lines]


def test_one_column_under_a_heading():
    assert wrote('Sentence\n<A>\n"<A>"\nI like red,blue.') == [
        (None, AVA),
        (None, AVA),
        (None, "I like red,blue."),
    ]


def test_a_form_export_has_several_answers():
    form = (
        "Timestamp,Email Address,First name,Last name,Write about your pet,Holidays,Age\n"
        "2024/03/01 9:15:00 AM GMT,a@example.org,Ava,Li,My cat naps. It purrs.,We swam a lot.,7"
    )
    assert [(one.pupil, one.column, one.text) for one in read(form).passages] == [
        ("Ava Li", "Write about your pet", "My cat naps. It purrs."),
        ("Ava Li", "Holidays", "We swam a lot."),
    ]


def test_ambiguous_columns_are_listed_and_can_be_chosen():
    text = "Name;Draft;Final\nAva;<B>;<A>"
    with pytest.raises(ColumnError, match=r"column B or C.* A \(“Name”\), B \(“Draft”\), C"):
        read(text)
    assert wrote(text, text_columns=("final",)) == [("Ava", AVA)]
    assert wrote(text, text_columns=("B", "C"), name_column="none") == [(None, BEN), (None, AVA)]
    with pytest.raises(ColumnError, match="No column is called “Last”"):
        read(text, text_columns=("Last",))
    with pytest.raises(ColumnError, match="names could be in column A or B"):
        read("Name;Pupil;Text\nAva;Ben;<A>")


def test_every_row_without_a_result_is_accounted_for():
    text = "Week 2\nName;Text;Notes\nAva;<A>;a good start\nCy;\n;<B>\nava ;<B>"
    passed = {"title": (1,), "no_answer": (4,), "no_name": (5,), "unread_column": ()}
    assert notes(text) == passed | {"same_name": (3, 6)}
    assert [pupil.name for pupil in read(text).pupils] == ["Ava", "Cy", None]


def test_a_pupil_who_writes_story_is_not_a_header():
    assert wrote("Ava;<A>\nCy;story\nBen;<B>") == [BOTH[0], ("Cy", "story"), BOTH[1]]


def test_wrapped_text_keeps_its_line_numbers():
    text = "We went to the\nbig park. It was\nfun.\n\n\n- I ran."
    found = [(one.line, one.text) for one in check_file(text.encode()).results]
    assert found == [(1, "We went to the big park."), (2, "It was fun."), (6, "I ran.")]


def test_a_long_story_on_one_line_is_not_a_wide_table():
    assert len(wrote(f"{AVA} " * 17_000, "story.txt")) == 17_000


def test_a_workbook_with_several_sheets_and_merged_names():
    book = openpyxl.Workbook()
    book.active.append(["Fill in the next sheet, please."])
    sheet = book.create_sheet("Owls")
    for row in (["Name", "Sentence"], ["Ava", AVA], [None, BEN]):
        sheet.append(row)
    sheet.merge_cells("A2:A3")
    for title, cell in (("Marks", 7), ("Foxes", BEN)):
        book.create_sheet(title).append(["Name", "Monday"])
        book[title].append(["Ben", cell])
    data = saved(book)
    assert wrote(data) == [("Ava", AVA), ("Ava", BEN), ("Ben", BEN)]
    assert [problem.sheet for problem in read(data).problems] == ["Sheet", "Marks"]
    assert wrote(data, sheet="foxes") == [("Ben", BEN)]
    with pytest.raises(InputError, match="“Owls”, “Marks”"):
        read(data, sheet="Bats")


def test_word_documents():
    headed, tabled = docx.Document(), docx.Document()
    headed.add_heading("Our weekend", 0)
    tabled.add_paragraph("Our weekend")
    table = tabled.add_table(0, 2)
    for name, text in [("Name", "Sentence"), *BOTH]:
        for cell, content in zip(table.add_row().cells, (name, text), strict=True):
            cell.text = content
    for name, text in BOTH:
        headed.add_heading(name, 2)
        headed.add_paragraph(text)
    for document in (headed, tabled):
        assert wrote(saved(document), "a.docx") == BOTH
        assert notes(saved(document), "a.docx") == {"title": (1,)}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "no writing"),
        ("Name,Sentence\n", "no writing"),
        ("Name,Score\nAva,3", "No column looks like"),
        ('{"sentences": []}', "JSON"),
    ],
)
def test_a_file_with_nothing_to_check(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


def test_a_play_script_can_be_read_without_names():
    text = "Mum: Come here.\nPip: I am coming."
    assert wrote(text, "a.txt", name_column="none") == [(None, line) for line in text.split("\n")]


def test_too_many_lines_are_refused():
    with pytest.raises(InputError, match="at most 500,000"):
        read("a\n" * 500_001, "a.txt")


def test_a_storys_title_is_not_a_fragment():
    assert wrote("My Weekend\n\n<A>", "a.txt") == [(None, AVA)]
    assert notes("My Weekend\n\n<A>", "a.txt") == {"title": (1,)}


def test_a_name_typed_without_capitals():
    assert wrote("Ava: <A>\nBen: <B>\nmary jane: <A>", "a.txt") == [*BOTH, ("mary jane", AVA)]


def test_a_name_whose_accent_is_a_separate_character():
    text = "Ava: We ran.\nBen: We sat.\nJose\u0301: We hid.\n"
    assert [pupil for pupil, _ in wrote(text, None)] == ["Ava", "Ben", "José"]
