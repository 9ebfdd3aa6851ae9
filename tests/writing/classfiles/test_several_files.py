"""A file for each pupil, and the teacher's corrections."""

import pytest

from judge import check_file
from judge.errors import InputError, LimitError
from judge.writing.classfiles import namesakes
from tests.writing.classfiles.samples import (
    THREE,
    A,
    B,
    C,
    asked,
    look,
    word,
    workbook,
    wrote,
    zipped,
)

FULL = {"Ava Brown": A, "Oluwaseun Adeyemi": B, "Holly Marsh": C}


@pytest.mark.parametrize(
    "path",
    [
        "{n}.txt",
        "{n} - My weekend.txt",
        "My Weekend - {n}.txt",
        "Copy of {n} - Matilda review (1).txt",
        "Weekend ({n}).txt",
        "{n} weekend story.txt",
        "Volcano Report {n}.txt",
        "{n}_Volcano report.txt",
        "{f}_{l}_weekend.txt",
        "{f}{l}.txt",
        "{lower}-story-2025-05-06.txt",
        "3B {n}.txt",
        "{n}'s story.txt",
        "Volcanoes/{n}/Report.txt",
        "Student Work/Submitted files/{n}/Florence Nightingale/Version 1/Document.txt",
        "Sarah Holt/{n}.txt",
        "{n}_48213_assignsubmission_file_/essay.txt",
        "{n}\\story.txt",
    ],
)
def test_the_name_in_a_path(path):
    def called(name):
        first, last = name.split()
        return path.format(n=name, f=first, l=last, lower=f"{first}-{last}".lower())

    files = {called(name): text for name, text in FULL.items()}
    litter = {"__MACOSX/._a.txt": b"\0\5", ".DS_Store": b"\0", "a/~$story.docx": b"\1"}
    assert wrote(zipped(files | litter)) == FULL
    assert not look(zipped(files | litter)).problems


def test_each_pupils_own_title_is_not_a_name():
    files = {"Ava/Max.txt": "<A>", "Ben/Dragon Quest.txt": "<B>", "Cara/untitled.txt": "<C>"}
    assert wrote(zipped(files)) == THREE
    files = {"Ava - Max.txt": "<A>", "Ben - Snow Day.txt": "<B>", "Cara - Paris.txt": "<C>"}
    assert wrote(zipped(files)) == THREE


@pytest.mark.parametrize(
    "name",
    [
        "mia",
        "li wei",
        "Amara O.",
        "J.J. Watts",
        "So-yeon",
        "Bonnie-Rae",
        "An Nguyen",
        "प्रिया शर्मा",
        "Sunny",
    ],
)
def test_a_name_stays_as_it_was_typed(name):
    pupils = {"Ava": A, name: B, "Cara": C}
    assert wrote(zipped({f"{one} - Zoo.txt": text for one, text in pupils.items()})) == pupils


def test_a_macs_accents_in_a_path():
    files = {"Zoe\u0308 Pen\u0303a.txt": "<A>", "Ben.txt": "<B>"}
    assert wrote(zipped(files)) == {"Zoë Peña": A, "Ben": B}


def test_a_pupils_folder_beats_a_name_in_their_title():
    files = {"Chase Long/Rex the Brave.txt": "<A>", "Ben/Teeth.txt": "<B>", "Cara/a.txt": "<C>"}
    assert wrote(zipped(files)) == {"Chase Long": A, "Ben": B, "Cara": C}


def test_a_file_name_that_may_be_a_title_is_asked_about():
    assert asked(zipped({"Ava.txt": "<A>", "Volcano.txt": "<B>", "Cara.txt": "<C>"})) == {
        "unsure_name"
    }


def test_the_teachers_instructions_are_passed_over():
    files = {f"{name}.txt": text for name, text in THREE.items()}
    assert wrote(zipped(files | {"Instructions.txt": "This is due on Friday."})) == THREE


def test_twins_keep_their_surname():
    files = {"Isla Reed - Zoo.txt": "<A>", "Max Reed - Zoo.txt": "<B>"}
    assert wrote(zipped(files)) == {"Isla Reed": A, "Max Reed": B}


@pytest.mark.parametrize(
    ("name", "pupil"),
    [("Ava Brown - Zoo.txt", "Ava Brown"), ("mark scheme.txt", None), ("Vesuvius.txt", None)],
)
def test_one_file_alone(name, pupil):
    assert wrote("<A>", name) == {pupil: A}


def test_names_inside_the_files():
    files = {"Document1.txt": "Name: Ava\n<A>", "story.docx": word("Ben", "# Teeth", "<B>")}
    assert wrote(zipped(files | {"Cara.txt": "Name: Cara\nSnow\n<C>"})) == THREE


def test_a_file_whose_name_and_contents_disagree():
    data = zipped({"Ava.txt": "Name: Ben\n<B>", "Cara.txt": "<C>"})
    assert (wrote(data), asked(data)) == ({"Ben": B, "Cara": C}, {"two_names"})


def test_a_pupils_play_or_hero_takes_none_of_their_work():
    play = "Pip: Hello.\nMax: Go away.\nPip: Why?\nMax: I am busy."
    found = wrote(zipped({"Ava.txt": play, "Ben.txt": "Rosa Parks\n<B>"}))
    assert list(found) == ["Ava", "Ben"]


def test_the_worksheets_own_words_are_passed_over():
    sheet = "My Week\nThink of one thing that happened.\n{}\nGood writers check their work."
    assert wrote(zipped({f"{n}.txt": sheet.format(w) for n, w in THREE.items()})) == THREE


def test_a_second_version_is_checked_once():
    files = {"Ava Li/Version 1/a.txt": "<A>", "Ava Li/Version 2/a.txt": "<A>\n<B>"}
    assert wrote(zipped(files | {"Cara Fox/a.txt": "<C>"})) == {"Ava Li": f"{A} {B}", "Cara Fox": C}


def test_namesakes_in_two_folders():
    data = zipped({"3A/Sam.txt": "<A>", "3A/Ben.txt": "<B>", "3B/Sam.txt": "<C>"})
    assert wrote(data) == {"Ben": B, "Sam (3A)": A, "Sam (3B)": C}


def test_a_file_that_cannot_be_read_stops_no_other():
    found = look([("Ava.txt", A.encode()), ("Ben.jpg", b"\xff\xd8\xff"), ("Untitled.txt", b"Go.")])
    assert [(one.name, one.sentences) for one in found.pupils] == [
        ("Ava", 2),
        ("Ben", 0),
        (None, 1),
    ]
    assert [(one.code, one.file) for one in found.problems] == [
        ("unread_file", "Ben.jpg"),
        ("no_name", "Untitled.txt"),
    ]


def test_a_folder(tmp_path):
    for name, text in THREE.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "story.txt").write_text(text)
    assert wrote(tmp_path) == THREE


CLASS = "Name;Text\nAva;<A>\nSam;<B>\nSam;Title\n;<C>"


def test_corrections():
    assert wrote(CLASS, rename={"Sam": "ava", "": "Cara"}, exclude=[3]) == {
        "Ava": f"{A} {B}",
        "Cara": C,
    }
    assert wrote(CLASS, assign={3: "Sam W", 4: "Ava"}) == {
        "Ava": f"{A} {C}",
        "Sam": B,
        "Sam W": "Title",
    }
    assert wrote("The Zoo\n<B>", include=[1]) == {None: f"The Zoo {B}"}


def test_a_correction_answers_its_question():
    assert asked(CLASS) == {"same_name", "no_name"}
    assert not asked(CLASS, assign={3: "Sam W", 4: "Cara"})


def test_the_check_follows_the_preview():
    checks = check_file(b"Ava: We ran. We sat.\nBen: We hid.", assign={4: "Cy"}, exclude=[2])
    assert [(one.id, one.passage, one.pupil, one.line) for one in checks.results] == [
        (1, 4, "Cy", 2)
    ]
    assert [one.name for one in checks.totals.pupils] == ["Ava", "Cy"]


@pytest.mark.parametrize(
    "options",
    [
        {"rename": {"Zed": "Ava"}},
        {"rename": {"Ava": 3}},
        {"assign": {9: "Ava"}},
        {"include": [0]},
        {"include": [1], "exclude": [1]},
    ],
)
def test_a_wrong_correction_is_named(options):
    with pytest.raises(InputError) as raised:
        look(CLASS, **options)
    assert raised.value.field in options


def test_the_limit_on_pupils(monkeypatch):
    monkeypatch.setattr(namesakes, "MOST_PUPILS", 2)
    assert len(look("Ava: <A>\nBen: <B>\nAva: <C>").pupils) == 2
    with pytest.raises(LimitError, match="at most 2 pupils"):
        look("Ava: <A>\nBen: <B>\nCara: <C>")


@pytest.mark.parametrize(
    "names",
    [
        ["Callum Day", "Aisha Day", "Daisy Silva"],
        ["Ava Winter", "Ben Hill", "Cara Jones"],
        ["Sam", "Ben", "Sam 2"],
        ["Sam 1", "Ben", "Sam 2"],
    ],
)
def test_the_whole_name_is_kept(names):
    expected = dict(zip(names, (A, B, C), strict=True))
    assert wrote(zipped({f"{n} - Story.txt": w for n, w in expected.items()})) == expected


def test_a_number_on_every_file_counts_the_pieces():
    files = {"Ava 1.txt": "<A>", "Ava 2.txt": "<B>", "Ben 1.txt": "<C>", "Ben 2.txt": "<A>"}
    assert wrote(zipped(files)) == {"Ava": f"{A} {B}", "Ben": f"{C} {A}"}


def test_a_name_out_of_its_usual_place_is_asked_about():
    files = {"Ava - Ducks.txt": "<A>", "Ben - Teeth.txt": "<B>", "Scout - Harry Potter.txt": "<C>"}
    assert asked(zipped(files))


def test_a_doubtful_name_counts_once_however_many_files_have_it():
    files = {"3A/Scout.txt": "<A>", "3B/Scout.txt": "<B>", "3A/Oluwafemi.txt": "<C>"}
    found = wrote(zipped(files | {"3B/Chase.txt": "We ran."}))
    assert found == {"Scout (3A)": A, "Scout (3B)": B, "Oluwafemi": C, "Chase": "We ran."}


def test_clubs_on_two_days_are_not_two_days_of_one_class():
    monday, friday = ["Name|Work", "Sam|<A>", "Ben|<B>"], ["Name|Work", "Sam|<C>", "Ava|<A>"]
    found = wrote(workbook({"Monday club": monday, "Friday club": friday}))
    assert found == {"Sam (Monday club)": A, "Ben": B, "Sam (Friday club)": C, "Ava": A}


def test_moodles_numbers_tell_namesakes_apart():
    files = {
        "Sam Lee_101_assignsubmission_file_/a.txt": A,
        "Sam Lee_101_assignsubmission_onlinetext_/b.txt": B,
        "Sam Lee_102_assignsubmission_file_/a.txt": C,
        "Cara Li_103_assignsubmission_file_/a.txt": "We ran.",
    }
    assert set(wrote(zipped(files)).values()) == {f"{A} {B}", C, "We ran."}
