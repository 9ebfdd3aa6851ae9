import codecs
import datetime
import io

import docx
import openpyxl
import pytest
import xlsxwriter

from judge.errors import InputError
from judge.files import column_letter, decode_text, find_header, read_path, read_table

TEXT = "name,text\nZoë,It’s a café.\n"


def cells(data, name=None):
    data = data.encode() if isinstance(data, str) else data
    return [(row.line, *row.cells) for row in read_table(data, name).sheets[0].rows]


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman"],
)
def test_an_encoding_is_found_and_can_be_written_back(encoding):
    data = TEXT.encode(encoding)
    decoded = decode_text(data)
    assert decoded.text == TEXT
    assert decoded.encode(TEXT) == data


@pytest.mark.parametrize("name", ["Анна", "Σοφία", "שרה", "प्रिया"])
@pytest.mark.parametrize("rows", [0, 8])
def test_one_name_in_another_script_is_read_as_utf_8(name, rows):
    text = f"name,sentence\n{name},I ran.\n" + "Kai,We light a fire after tea.\n" * rows
    assert decode_text(text.encode()).text == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_the_byte_order_and_its_mark_are_written_back(encoding):
    data = f"\ufeff{TEXT}".encode(encoding)
    assert decode_text(data).text == TEXT
    assert decode_text(data).encode(TEXT) == data


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_separators_and_line_ends(separator, end):
    lines = ["Class 3, week 2", "", "name#text", "##", 'Ava#"One, two', 'and ""three"""', "Ben#Hi#"]
    assert cells(end.join(lines).replace("#", separator))[1:] == [
        (3, "name", "text"),
        (5, "Ava", 'One, two\nand "three"'),
        (7, "Ben", "Hi"),
    ]


def test_commas_in_prose_do_not_outvote_semicolons():
    assert cells("Ava;First, I ran, fast\nBen;Then, we sat, all\n")[0][1] == "Ava"


def test_excels_declared_separator():
    assert cells("sep=;\na,b;c\n") == [(2, "a,b", "c")]


def test_typed_quotation_marks_are_kept_and_swallow_no_rows():
    assert cells('Ava\t"Stop!" said Pip.\nBen\t"Go on\nCy\tI ran.\n') == [
        (1, "Ava", '"Stop!" said Pip.'),
        (2, "Ben", '"Go on'),
        (3, "Cy", "I ran."),
    ]


def test_the_header_is_found_under_a_title():
    (sheet,) = read_table(b"Text\n\nWords,Needs_Object?,TYPE,type\nPip,,noun\n").sheets
    header = find_header(sheet, {"text": ["words"], "type": [], "needs_object": []})
    assert header.columns == {"text": 0, "needs_object": 1, "type": 2}
    assert (header.row.line, header.repeated, len(header.rows)) == (3, ("type",), 1)
    assert find_header(sheet, ["picture"]) is None


def test_a_workbook_is_read_as_it_is_shown():
    book = openpyxl.Workbook()
    book.active["B3"], book.active["AA3"] = "a < b", 2.0
    book.active.append([True, 0.1 + 0.2, datetime.date(2024, 3, 1), "Ava"])
    book.active.merge_cells("D4:D6")
    book.create_sheet("Marks").sheet_state = "hidden"
    first, second = read_table(saved(book), "misnamed.csv").sheets
    assert (first.rows[0].line, first.rows[0].cell(1), first.rows[0].cell(26)) == (3, "a < b", "2")
    assert first.rows[1].cells == ("TRUE", "0.3", "2024-03-01", "Ava")
    assert first.merged == ((3, 4, 6),)
    assert (second.name, second.hidden, column_letter(26)) == ("Marks", True, "AA")


def test_errors_times_and_charts_in_a_sheet_that_starts_late():
    book = openpyxl.Workbook()
    book.active["C2"], book.active["D2"] = "#REF!", datetime.time(9, 30)
    book.active["C3"] = "#N/A"
    book.create_chartsheet().add_chart(openpyxl.chart.BarChart())
    assert cells(saved(book)) == [(2, "", "", "#REF!", "09:30:00"), (3, "", "", "#N/A")]


def test_shared_strings_are_found_by_the_workbooks_links(office):
    data = office("xlsx", '<row><c t="s"><v>0</v></c></row>', strings="<si><t>It_x2019_s</t></si>")
    assert cells(data) == [(1, "It’s")]


def test_rich_text_formulas_and_escapes():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        sheet.write_rich_string(0, 0, "The ", book.add_format({"bold": True}), "big", " dog")
        sheet.write_formula(0, 1, '="a"&"b"', None, "ab")
        sheet.write_string(0, 2, "one\r\ntwo _x0041_")
    assert cells(file.getvalue()) == [(1, "The big dog", "ab", "one\ntwo _x0041_")]


def test_a_word_document_has_paragraphs_and_tables():
    document = docx.Document()
    document.add_heading("Our pets")
    document.add_paragraph("The d").add_run("og ran.").bold = True
    table = document.add_table(2, 2)
    table.cell(0, 0).merge(table.cell(1, 0)).text = "Ava"
    table.cell(0, 1).text = "One."
    table.cell(1, 1).text = "Two."
    read = read_table(saved(document))
    assert [(p.text, p.style == "heading") for p in read.blocks[:2]] == [
        ("Our pets", True),
        ("The dog ran.", False),
    ]
    assert [row.cells for row in read.sheets[0].rows] == [("Ava", "One."), ("", "Two.")]
    assert read.sheets[0].merged == ((0, 3, 4),)


def test_tracked_changes_read_as_accepted(office):
    xml = "<w:p><w:t>I </w:t><w:del><w:t>runned</w:t></w:del><w:ins><w:t>ran</w:t></w:ins></w:p>"
    assert read_table(office("docx", xml)).blocks[0].text == "I ran"


@pytest.mark.parametrize(
    ("data", "name", "cause"),
    [
        (b"", "a.csv", "empty"),
        (b"%PDF-1.7", "a.docx", "a PDF"),
        (b"\x89PNG\r\n", None, "a picture"),
        (b"\xd0\xcf\x11\xe0\xa1", "a.xls", "old Office file"),
        (b"PK\x03\x04abc", "a.xlsx", "cut short"),
        (b"PK\x05\x06" + bytes(18), None, "zip archive"),
        (b"just words", "a.xlsx", "holds plain text"),
        (b"<!DOCTYPE html><p>", "a.csv", "web page"),
        (bytes(range(256)) * 4, None, "not text"),
        (bytes(100), None, "not text"),
        (codecs.BOM_UTF16_LE + b"a\x00b", None, "damaged"),
    ],
)
def test_a_wrong_file_is_named(data, name, cause):
    with pytest.raises(InputError, match=cause):
        read_table(data, name)


def test_a_path_that_cannot_be_read(tmp_path):
    with pytest.raises(InputError, match="no such file"):
        read_path(tmp_path / "lost.csv")
    with pytest.raises(InputError, match="a folder"):
        read_path(tmp_path)
