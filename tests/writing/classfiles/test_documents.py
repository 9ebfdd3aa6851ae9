"""Who wrote what in running text and worksheets."""

import docx
import pytest

from tests.writing.classfiles.samples import THREE, A, B, C, asked, look, paged, saved, word, wrote


def each(form, between="\n\n"):
    titles = {"Ava": "Duck Day", "Ben": "My wobbly tooth", "Cara": "Snow"}
    return between.join(form.format(n=n, t=titles[n], w=w) for n, w in THREE.items())


@pytest.mark.parametrize("between", ["\n", "\n\n"])
@pytest.mark.parametrize(
    "form",
    [
        "Name: {n}    Date: 3 May\n{w}",
        "Name: {n}\tClass: 3B\tDate: 03/05/25\n{w}",
        "Date: 3 May 2025   Name: {n}\n{t}\n{w}",
        "Name: {n} Date: Monday 3rd May\n{w}",
        "Name: {n}, Date: May 3\n{w}",
        "Name: {n} | Class: Owls\n{w}",
        "Name: {n}   3 May\n{w}",
        "Name ___{n}______  Date ________\n{w}\n__________",
        "Name - {n}\nTitle: {t}\nStory: {w}\nTeacher comment: Good work.",
        "Student name: {n}\nDate: 3 May\nLO: To write a recount\n{w}",
        "NAME:\n{n}\n{w}",
        "Name: {n}\nWrite about your weekend.\n{w}",
        "My name is: {n}   Date: 3 May\nL.O. I can use commas\n{w}",
        "Name: {n}\nLo: To write a recount\n{w}",
        "name; {n}\n{w}",
        "{n}\nLost!\n{w}",
        "{n}\nWinter.\n{w}",
        "{n} 🌸\n{w}",
        "{n} 7/10\n{w}",
        "3 May 2025 {n}\n{w}",
        "[09:01] {n}\n{w}",
        "{n} 9:01 AM\n{w}",
        "{n} 09:01: {w}",
        "[03/05/2025, 09:01:22] {n}: {w}",
        "09:01:22 From {n} to Everyone:\n\t{w}",
        "From: {n} <{n}@school.example>\nTo: Mrs Holt\nSubject: homework\n{w}",
        "{n}：{w}",
        "[{n}] {w}",
        "{n} (EAL): {w}",
        "Name: {n}\n1. What did you do?\nAnswer: {w}",
        "{n}\n{t}\n{w}",
        "{n}\n\n{t}\n\n{w}\n\nThe End",
        "{t}\n{n}\n{w}",
        "{t}\nby {n}\n{w}",
        "{t} by {n}\n{w}",
        "{n} - {t}\n{w}",
        "{n} (3B)\n{w}",
        "{n}, Year 3\n{w}",
        "{n}\t3 May\n{w}",
        "{n}\nMonday 3rd May\n{t}\n{w}",
        "## {n}\n{w}",
        "{n}’s story\n{w}",
        "{n}: {w}",
        "{n} (3B): {w}",
        "{n} – {w}",
        "{w} - {n}",
        "{w}\nBy {n}",
        "Dear Gran,\n{w}\nLove from\n{n}",
        "Dear Gran,\n{w}\nLove, {n} xx",
    ],
)
def test_ways_to_name_a_piece(form, between):
    text = each(form, between)
    assert wrote(text) == THREE
    assert not asked(text)


@pytest.mark.parametrize(
    "blocks",
    [
        lambda n, w: [f"# {n}", "## The Lost Puppy", w],
        lambda n, w: ["# A Stormy Night", f"## {n}", w],
        lambda n, w: [f"# {n}", "# A Stormy Night", w],
        lambda n, w: [f"# {n}", "*What I did", w, "\f"],
        lambda n, w: [f"*{n}", "A day to remember", w],
        lambda n, w: [f"{n}\nMy Best Day\n{w}"],
        lambda n, w: [f"Name: {n}\nDate: 3 May\n{w}"],
        lambda n, w: [[["Name:", n, "Date:", "3 May"]], w],
        lambda n, w: [[["Name", "Date"], [n, "3 May"]], w],
        lambda n, w: [[[f"Name: {n}", "Date: 3 May"], [w]], ""],
        lambda n, w: [[["Name", n], ["Class", "3B"], ["My story", w]], ""],
        lambda n, w: [f"Name: {n}", [["Question", "Answer"], ["What happened?", w]]],
        lambda n, w: [f"Name: {n}", [["Say what happened next.", w]]],
        lambda n, w: [[[n, w]], ""],
        lambda n, w: [f"*{n}", "*Trapped!", w],
        lambda n, w: [n, "My best day ever!", w],
        lambda n, w: [f"# {n}", "*The Storm.", w],
        lambda n, w: [f"# {n}", "## Harry Potter", "## Matilda", w],
    ],
)
def test_worksheets(blocks):
    data = word("Our Writing", *(block for pair in THREE.items() for block in blocks(*pair)))
    assert wrote(data) == THREE


@pytest.mark.parametrize(
    "blocks",
    [
        ["Ava: <A>\nBen: <B>", "Cara: <C>"],
        [[["Ava", "Ben", "Cara"], ["<A>", "<B>", "<C>"]]],
        [[["Ava\n<A>", "Ben\n<B>"], ["Cara\n<C>"]]],
        ["Please mark these by Friday.", [["Name", "Work"], *map(list, THREE.items())]],
        ["Write about your week. Use full stops.", each("Name: {n}\n{w}")],
        [
            "We fed the ducks.",
            "Name: Ava",
            "One of them bit me.",
            "\f",
            "<B>",
            "Name: Ben",
            "\f",
            "<C>",
            "Name: Cara",
        ],
        ["<A>", "Ava", "\f", "<B>", "Ben", "\f", "<C>", "Cara"],
    ],
)
def test_whole_documents(blocks):
    assert wrote(word(*blocks)) == THREE


@pytest.mark.parametrize("part", ["header", "footer"])
@pytest.mark.parametrize(
    "form",
    ["{}", "Name: {}\tDate: 3 May", "Hill School\tName: {}", "My Weekend\t{}", "{} - Class 3B"],
)
def test_names_in_page_headers(form, part):
    assert wrote(paged(*((form.format(n), w) for n, w in THREE.items()), part=part)) == THREE


def test_a_page_header_holds_until_the_next():
    data = paged(("Ava", "<A>"), (None, "<B>"), ("Cara", "<C>"), ("", "We ran."))
    assert wrote(data) == {"Ava": f"{A} {B}", "Cara": C, None: "We ran."}


@pytest.mark.parametrize("header", ["Oakfield Primary School", "Mrs Holt", "Sarah Holt", "Year 3"])
def test_a_page_header_over_the_whole_class_names_no_pupil(header):
    assert wrote(paged((header, each("{n}\n{w}")))) == THREE


@pytest.mark.parametrize(
    "names",
    [
        ("Oluwaseun", "Xiadani Quispe", "Ben"),
        ("Holly Marsh", "Summer Day", "Will Turner"),
        ("River", "Ava", "Ben"),
        ("AVA", "BEN", "CARA"),
        ("ava", "Ben", "cara"),
        ("Zoë O’Neil", "Mary-Jane K.", "Jan de Wit"),
        ("Pupil 1", "Pupil 2", "Pupil 3"),
        ("Mark", "Page Turner", "Grace"),
        ("oyelaran", "harmony", "zhiyuan li"),
        ("Summer Hill", "Mercy King", "Chase Long"),
        ("Ava", "An Nguyen", "Abd al-Rahman Saleh"),
        ("Ava", "He Wei", "Nguyễn Văn An"),
        ("TJ", "A. Smith", "Maria del Carmen Lopez Diaz"),
        ("Ava", "प्रिया शर्मा", "Дмитрий Орлов"),
        ("Ava", "ジョン・スミス", "María de los Ángeles García López"),
        ("Ava", "Li", "Walt"),
        ("Ava", "Tom and Ben", "Martin Okoro Jr"),
    ],
)
@pytest.mark.parametrize("form", ["{}\n{}", "{}\nThe Big Day\n{}", "{}: {}", "Name: {}\n{}"])
def test_all_kinds_of_names(names, form):
    pupils = dict(zip(names, THREE.values(), strict=True))
    assert wrote("\n\n".join(form.format(*pair) for pair in pupils.items())) == pupils


def test_a_title_may_be_a_name():
    text = "Ava\nMax\nMax is my dog.\n\nBen\nParis\n<B>\n\nCara\nGeorge\n<C>"
    assert wrote(text) == {"Ava": "Max is my dog.", "Ben": B, "Cara": C}


def test_only_some_pupils_gave_a_title():
    text = "Ava\n<A>\n\nNomvula Khumalo\nThe Big Match\n<B>\n\nCara\n<C>"
    assert wrote(text) == {"Ava": A, "Nomvula Khumalo": B, "Cara": C}


def test_a_surname_in_the_writing_leaves_no_doubt():
    text = "Ava Brown\nMy dog is brown."
    assert wrote(text) == {"Ava Brown": "My dog is brown."}


def test_a_table_of_characters_in_a_pupils_file():
    def table(text):
        return word([["Character", "What they did"], ["Max", text], ["Ruby", ""]])

    found = look([(f"{name}.docx", table(text)) for name, text in THREE.items()])
    assert [pupil.name for pupil in found.pupils] == list(THREE)


def test_a_pupil_who_wrote_nothing_takes_nobodys_writing():
    for text in "Ava\n<A>\n\nBen\n\nCara\n<C>", "Name: Ava\n<A>\nName: Ben\nName: Cara\n<C>":
        assert [(p.name, p.sentences) for p in look(text).pupils] == [
            ("Ava", 2),
            ("Ben", 0),
            ("Cara", 1),
        ]


def test_headings_inside_a_piece_begin_no_pupil():
    text = "Ava\nChapter 1\n<A>\nBOOM\n<B>\n\nCara\n<C>\nHabitat\nWe hid."
    assert wrote(text) == {"Ava": f"{A} {B}", "Cara": f"{C} We hid."}


@pytest.mark.parametrize(
    "text",
    [
        "Owls\n\nHabitat\n<A>\n\nDiet\n<B>\n\nFun Facts\n<C>",
        "Monday\n<A>\n\nTuesday\n<B>\n\nWednesday\n<C>",
        "Egypt\n<A>\n\nFrance\n<B>\n\nJapan\n<C>",
        "Zog and Pip\n\n1. The Gate\n<A>\n\nSunday morning\n<B>\n<C>\nBest wishes from\nClass 2",
        "Summer\n<A>\n\nAutumn\n<B>\n\nWinter\n<C>",
        "In Narnia\n<A>\n\nAbout Zog\n<B>\n\nWinter Holiday\n<C>",
        "Beginning\n<A>\nMiddle\n<B>\nEnd\n<C>",
        "Max the Dog\n\nPart One\n<A>\n\nCRASH\n\n<B>\n\nPart Two: Home\n<C>\n\nTHE END!",
        (
            "4 Mill Lane\nLeeds\nLS1 4AB\n\nMay 3, 2025\n\nDear Sir or Madam,\n<A>\n<B>\n<C>\n"
            "Yours faithfully,\nA worried neighbour"
        ),
        "Hi Grandad!\n<A> <B> <C>\nLots of love,\nYour favourite grandchild",
    ],
)
def test_one_unnamed_writer(text):
    assert wrote(text) == {None: f"{A} {B} {C}"}


def test_a_name_that_the_writing_is_about_is_a_title():
    story = "Florence was a nurse."
    assert wrote(f"Florence Nightingale\n{story}") == {None: story}
    assert wrote(f"Ava Brown\nFlorence Nightingale\n{story}") == {"Ava Brown": story}


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("Name: Ava\n<A>\nName: ______\n<B>\nName: Cara\n<C>", "no_name"),
        ("Ava\n<A>\n\nRiver\n<B>\n\nCara\n<C>", "unsure_name"),
        ("Ava\nDucks\n<A>\n\nMy Wobbly Tooth\n<B>\n\nCara\nSnow\n<C>", "unsure_name"),
        ("Ava: <A>\nBen: <B>\nDev We sat.\nCara: <C>", "unsure_name"),
        ("Ava: <A>\nWe hid.\nWe sat.\nLily Work: <B>\nWe ran.\nCara: <C>\nWe ate.", "unsure_name"),
        ("Name: Ava\n<A>\nNaem: Ben\n<B>\nName: Cara\n<C>\nName: Dev\nWe ran.", "unsure_name"),
        ("Name: Ava\n<A>\nMy name is Ben.\n<B>\nName: Cara\n<C>", "unsure_name"),
        ("Name: Ava\n<A>\nNmae: Ben\n<B>\nName: Cara\n<C>", "unsure_name"),
        ("Ava: <A> Ben: <B>\nCara: <C>", "unsure_name"),
        ("Name: Ava\n<A> Name: Ben\n<B>\nName: Cara\n<C>", "unsure_name"),
        ("Ava\nDear Gran,\n<A>\nLots of love\nBen\n<B>\nCara\n<C>", "unsure_name"),
        ("<A>\nAva\n<B>\nBen", "name_order"),
        ("Ava\n<A>\n\f<B>\n\fCara\n<C>", "unnamed_page"),
        ("Pip: Hello.\nMax: Go away.\nPip: Why?\nMax: I am busy.", "script"),
        ("Sam\n<A>\n\nBen\n<B>\n\nSam\n<C>", "same_name"),
    ],
)
def test_what_cannot_be_settled_is_asked(text, code):
    assert code in asked(text)


def test_namesakes_in_different_classes():
    expected = {"Sam (3A)": A, "Ben": B, "Sam (3B)": C}
    assert wrote("Name: Sam  Class: 3A\n<A>\nName: Ben\n<B>\nName: Sam\nClass: 3B\n<C>") == expected
    assert wrote("3A\n\nSam\n<A>\n\nBen\n<B>\n\n3B\n\nSam\n<C>") == expected


def boxed(*boxes):
    document = docx.Document()
    for lines in boxes:
        content = docx.oxml.OxmlElement("w:txbxContent")
        content.extend([document.add_paragraph(line)._p for line in lines])
        document.add_paragraph().add_run()._r.append(content)
    return saved(document)


def test_a_text_box_with_no_name_among_named_ones_gets_a_question():
    assert asked(boxed(["Ava", A], [B], ["Cara", C])) == {"unnamed_page"}
    assert asked(boxed(["Ava", A], ["Ben", B], ["Cara", C])) == set()
    apart = boxed(["Ava"], [A], ["Ben"], [B], ["Cara"], [C])
    assert (wrote(apart), asked(apart)) == (THREE, set())


def test_a_misspelt_opening_is_no_name():
    assert list(wrote("Finaly,we left.\nUnfortunatly,I lost.")) == [None]


def test_a_dictation_is_not_the_worksheets_own_words():
    assert wrote("Ava: <B>\nBen: <B>\nCara: <B>") == dict.fromkeys(THREE, B)


@pytest.mark.parametrize("name", [None, "pasted.txt", "lines.csv"])
@pytest.mark.parametrize(
    "lines",
    [
        ["First,we got up.", "Then,I ate.", "After that,Mum drove us."],
        ["Yesterday,I ran.", "Today,I sat.", "On Monday,Ben came."],
        ["I like red,blue and green.", "We had eggs,ham and peas."],
        ["Suddenly,The door opened.", "Luckily,it was Dad."],
        ["yes,i can", "no,i cant"],
        ["Firstly,Get a bowl.", "Secondly,Add the eggs."],
    ],
)
def test_commas_without_spaces_make_no_table(lines, name):
    assert wrote("\n".join(lines), name) == {None: " ".join(lines)}


def test_a_title_that_is_a_name_does_not_displace_the_heading_over_it():
    data = word(
        "# Ava Brown",
        "## Ducks",
        "<A>",
        "# Ben Hill",
        "## Teeth",
        "<B>",
        "# Tavi Castle",
        "## Rosie",
        "<C>",
    )
    assert wrote(data) == {"Ava Brown": A, "Ben Hill": B, "Tavi Castle": C}


def test_occasions_are_titles():
    text = "Sunny\nSnow Day\n<A>\n\nRiver\nChristmas Eve\n<B>\n\nMinh\nNew Year\n<C>"
    assert wrote(text) == {"Sunny": A, "River": B, "Minh": C}


def test_a_name_over_the_first_chapter_may_be_the_title():
    assert asked("Matilda\n\nChapter 1\n<A>\n\nChapter 2\n<B>")
    assert not asked("Matilda\nThe Ducks\n\nChapter 1\n<A>\n\nChapter 2\n<B>")


@pytest.mark.parametrize("first", ["Look at that dog!", "My dog is huge!", "The big dog."])
def test_a_first_line_is_not_a_title_for_being_short(first):
    assert wrote(f"Ava\n{first}\n<A>\n\nBen\n<B>") == {"Ava": f"{first} {A}", "Ben": B}


def test_wrote_is_no_part_of_a_name():
    assert wrote(each("{n} wrote: {w}", "\n")) == THREE


def test_every_name_has_a_full_stop():
    assert wrote(each("{n}.\n{w}")) == THREE


def test_a_time_that_opens_a_sentence_is_kept():
    text = "9:30 is when Tom gets up.\n10:00 Ben came to play."
    assert wrote(text) == {None: text.replace("\n", " ")}


@pytest.mark.parametrize(
    "line",
    [
        "ben.",
        "Ben!",
        "@ben",
        "ben.okafor@school.example",
        "Ben (finished at home)",
        "Ben - absent on Monday",
        "This is by Ben",
        "do van minh",
    ],
)
def test_a_name_in_an_unknown_form_is_asked_about(line):
    assert "unsure_name" in asked(word("Ava", "<A>", line, "<B>", "Cara", "<C>"))


@pytest.mark.parametrize("line", ["Tom and his dog.", "“Tom!”", "Tom, come here!", "Oh no!"])
def test_a_short_line_in_a_story_raises_no_question(line):
    assert not asked(word("Ava", "<A>", line, "<B>", "Cara", "<C>"))


@pytest.mark.parametrize(
    "text",
    [
        "Ruby Red\n\n<A>",
        "Harry Potter\nAva Brown\n<A>",
        "Ava Brown\n<A>\n\nRuby Red\nWe ran.\n\nBen Okafor\n<B>",
        "Ava Brown\n<A>\n\nMatilda\nWe ran.\n\nBen Okafor\n<B>\n\nCara Li\n<C>",
    ],
)
def test_a_title_that_was_taken_for_a_name_is_asked_about(text):
    assert "unsure_name" in asked(text)


def test_of_two_names_the_one_made_of_words_is_the_title():
    assert wrote("Ruby Red\nAva Brown\n<A>") == {"Ava Brown": A}


@pytest.mark.parametrize(("top", "codes"), [("Rosa Parks", {"unsure_name"}), ("Ava", set())])
def test_a_name_on_the_page_does_not_displace_the_page_header(top, codes):
    data = paged(("Ava Brown", f"{top}\n<A>"), ("Ben Okafor", "<B>"), ("Cara Li", "<C>"))
    assert wrote(data) == {"Ava Brown": A, "Ben Okafor": B, "Cara Li": C}
    assert asked(data) == codes


def test_a_file_called_after_its_title_is_asked_about():
    files = [("Ruby Red.docx", word("Ava Brown", "<A>")), ("Ben Okafor.docx", word("<B>"))]
    assert "two_names" in asked(files)


@pytest.mark.parametrize("name", ["Cara Li", "Ben Lo", "Ava House"])
def test_a_surname_is_no_label(name):
    assert wrote(word(f"Name: {name}\tDate: 3 May", "<A>")) == {name: A}


def test_each_letter_is_its_signers():
    ava, ben, cara = (f"Dear Gran,\n{text}\nLove from {name}" for name, text in THREE.items())
    unsigned = "Dear Gran,\n<B>"
    assert wrote(f"{ava}\n{unsigned}\n{cara}") == {"Ava": A, None: B, "Cara": C}
    assert wrote(f"{ava}\n{cara}\n{unsigned}") == {"Ava": A, None: B, "Cara": C}
    assert wrote(f"{ava}\nP.S. I miss you.\n{ben}") == {"Ava": f"{A} P.S. I miss you.", "Ben": B}


def test_a_cell_with_no_name_among_named_ones_is_asked_about():
    assert asked(word([["Ava\n<A>", "<B>"], ["Cara\n<C>", "Dev\nWe ran."]]))


def test_a_surname_that_is_a_word_raises_no_question_in_a_class():
    assert not asked("Ava Li\n<A>\n\nHolly Marsh\n<B>\n\nJack Green\n<C>")
