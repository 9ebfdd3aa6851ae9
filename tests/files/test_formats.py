"""Each format gives what a reader of it would see. LibreOffice saved the files in data/formats."""

import io
import zipfile
import zlib
from pathlib import Path

import pytest
import xlsxwriter

from judge.errors import InputError, LimitError
from judge.files import Allowance, File, open_files, read_table
from tests.writing.classfiles.samples import asked, look, wrote, zipped

FORMATS = Path(__file__).parent.parent / "data" / "formats"
CLASS = {
    "Ava Brown": "On Saturday my whole family drove all the way to the seaside with Grandma and "
    "Uncle Peter and Auntie Josephine. “Look at the waves!” shouted Mr. Green, who had come along "
    "with his well-behaved sheepdog. We finally found a café and I had fifty-five chips.",
    "Kofi Mensah": "I fed a lamb from a bottle.",
    "Holly Marsh": "When the bell rang for the very last time that long afternoon we ran across "
    "the playground to London Road and waited for the bus. It was late. The driver said that a "
    "tree had fallen across the main road near the old Victorian Railway Station.",
}


@pytest.mark.parametrize(
    "name", sorted(file.name for file in FORMATS.iterdir() if file.name != "sheet.pdf")
)
def test_one_class_in_many_formats(name):
    found = look(FORMATS / name)
    sentences = {pupil: [] for pupil in CLASS}
    for passage in found.passages:
        if passage.checked:
            sentences[passage.pupil] += passage.sentences
    assert {pupil: " ".join(some) for pupil, some in sentences.items()} == CLASS
    assert not any(problem.question for problem in found.problems)
    assert ("unseen" in {problem.code for problem in found.problems}) == ("struck" in name)


def test_a_pdf_whose_order_is_unclear_gets_a_question():
    assert "layout" in asked(FORMATS / "sheet.pdf")


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def box(text, down):
    place = f"<wp:positionV><wp:posOffset>{down}</wp:posOffset></wp:positionV>"
    return f"<w:r>{place}<w:txbxContent><w:p>{run(text)}</w:p></w:txbxContent></w:r>"


GONE = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"
FIELD = "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>{}</w:sdtContent></w:sdt>"
RUBY = (
    f"<w:r><w:ruby><w:rt>{run('hira')}</w:rt><w:rubyBase>{run('ran')}</w:rubyBase></w:ruby></w:r>"
)


@pytest.mark.parametrize(
    ("xml", "texts"),
    [
        (run("I ran") + run(" fast", "<w:dstrike/>") + run("."), ["I ran."]),
        (run("I ran ") + run("fast", "<w:vanish/>") + run("."), ["I ran."]),
        (run("I ran.", '<w:strike w:val="false"/>'), ["I ran."]),
        (run("I ran.", "<w:rPrChange><w:rPr><w:strike/></w:rPr></w:rPrChange>"), ["I ran."]),
        ("<w:pPr><w:rPr><w:strike/></w:rPr></w:pPr>" + run("I ran."), ["I ran."]),
        (f"<w:moveFrom>{run('Go.')}</w:moveFrom><w:moveTo>{run('I ran.')}</w:moveTo>", ["I ran."]),
        (run("I ") + RUBY + run("."), ["I ran."]),
        (run("I ran.") + FIELD.format(run("Type here")), ["I ran."]),
        (f"{GONE}{run('I ')}</w:p><w:p>{GONE}{run('ran')}</w:p><w:p>{run('.')}", ["I ran."]),
        (f"{GONE}{run('I ran.')}", ["I ran."]),
        (run("I ") + box("Two.", 9) + box("One.", 5) + run("ran."), ["I ran.", "One.", "Two."]),
        (run("I ran.") + box("Ava", -9), ["Ava", "I ran."]),
        (run("Name:") + box("Ava", -9), ["Name:", "Ava"]),
    ],
)
def test_what_word_shows(office, xml, texts):
    assert [block.text for block in read_table(office("docx", f"<w:p>{xml}</w:p>")).blocks] == texts


def test_a_box_or_a_table_in_a_cell_keeps_out_of_its_sentence(office):
    inner = f"<w:tbl><w:tr><w:tc><w:p>{run('In.')}</w:p></w:tc></w:tr></w:tbl>"
    cell = f"<w:p>{run('I ')}{box('Box.', 0)}{run('ran.')}</w:p>{inner}"
    (sheet,) = read_table(office("docx", f"<w:tbl><w:tr><w:tc>{cell}</w:tc></w:tr></w:tbl>")).sheets
    assert sheet.rows[0].cells == ("I ran.\nBox.\nIn.",)


@pytest.mark.parametrize(
    "cell",
    ['<c t="s"><v>0</v></c>', '<c t="inlineStr"><is>{}</is></c>', '<c t="str"><v>{}</v></c>'],
)
def test_every_escape_is_decoded(office, cell):
    text = "It_x2019_s_x000D__x000A_a _xD83D__xDE00_ _x005F_x0041_"
    xml = cell.format(text if "<v>" in cell else f"<t>{text}</t>")
    data = office("xlsx", f"<row>{xml}</row>", strings=f"<si><t>{text}</t></si>")
    assert read_table(data).sheets[0].rows[0].cells == ("It’s\na 😀 _x0041_",)


def test_a_workbook_is_found_by_its_relationships():
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        sheet, struck = book.add_worksheet(), book.add_format({"font_strikeout": True})
        sheet.write_rich_string(0, 0, "We ", struck, "goed ", "went.")
        sheet.write(1, 0, "All of it.", struck)
    with zipfile.ZipFile(file) as old:
        moved = {
            name.replace("xl/", "book/").replace("workbook.xml", "main.xml"): old.read(name)
            for name in old.namelist()
        }
    moved["_rels/.rels"] = moved["_rels/.rels"].replace(b"xl/workbook.xml", b"/book/main.xml")
    assert wrote(zipped(moved)) == {None: "We went."}


def opendocument(kind, body):
    names = "".join(
        f' xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for name, space in (("office",) * 2, ("text",) * 2, ("table",) * 2, ("draw", "drawing"))
    )
    content = f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped(
        {"content.xml": f"<office:document-content{names}>{content}</office:document-content>"}
    )


def test_what_writer_shows():
    data = opendocument(
        "text",
        "<text:tracked-changes><text:p>Gone.</text:p></text:tracked-changes><text:p>I<text:s/>"
        "<office:annotation><text:p>Good!</text:p></office:annotation>"
        "<draw:frame><draw:text-box><text:p>Box.</text:p></draw:text-box></draw:frame>"
        "ran.<text:placeholder>Type</text:placeholder><text:line-break/>Go.</text:p>",
    )
    assert [block.text for block in read_table(data).blocks] == ["I ran.\nGo.", "Box."]


@pytest.mark.parametrize(("cell", "fits"), [("", True), ("<text:p>Hi</text:p>", False)])
def test_a_cell_that_is_repeated_without_end(cell, fits):
    data = opendocument(
        "spreadsheet",
        '<table:table><table:table-row table:number-rows-repeated="1000000000">'
        f'<table:table-cell table:number-columns-repeated="16000">{cell}</table:table-cell>'
        "</table:table-row></table:table>",
    )
    if fits:
        assert read_table(data).sheets[0].rows == ()
    else:
        with pytest.raises(LimitError, match="cells"):
            read_table(data)


def test_an_opendocument_too_large_for_a_tree():
    with pytest.raises(LimitError, match="XML elements"):
        read_table(opendocument("text", "<text:p/>" * 300_000))


def pdf(stream, filters=""):
    font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    page = f"/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F {font}>>>>"
    head = (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n"
        "2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        f"3 0 obj<</Type/Page/Parent 2 0 R{page}>>endobj\n"
        f"4 0 obj<</Length {len(stream)}{filters}>>stream\n"
    )
    return head.encode() + stream + b"\nendstream endobj\ntrailer<</Root 1 0 R>>\n%%EOF"


PICTURE = b"q 595 0 0 842 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q "
WORDS = b"BT /F 12 Tf 72 700 Td (We ran.) Tj ET"


def test_a_scan_is_refused_even_with_a_machines_reading_behind_it():
    found = look([("a.pdf", pdf(PICTURE)), ("b.pdf", pdf(b"3 Tr " + WORDS)), ("c.pdf", pdf(WORDS))])
    assert [(one.file, one.text, one.page) for one in found.passages] == [("c.pdf", "We ran.", 1)]
    assert [one.file for one in found.problems if "is a scan" in one.message] == ["a.pdf", "b.pdf"]
    with pytest.raises(InputError, match="is a scan"):
        look(pdf(PICTURE))


def test_a_pdfs_headings_are_ranked_by_their_type_size():
    # The second heading is scaled to the size of the first.
    lines = b"/F 18 Tf 72 700 Td (Ava) Tj /F 9 Tf 2 0 0 2 72 600 Tm (jon) Tj 1 0 0 1 72 500 Tm"
    data = pdf(b"BT " + lines + b" (We ran all the way home.) Tj ET")
    (opened,) = open_files([File("a.pdf", data)], Allowance())
    looks = [(block.style, block.level) for block in opened.content.blocks]
    assert looks == [("heading", 0), ("heading", 0), ("plain", 0)]


def test_two_pieces_side_by_side_in_a_pdf():
    ava = b"72 700 Td (Ava) Tj 0 -15 Td (We fed the ducks on the pond.) Tj "
    ben = b"260 15 Td (Ben) Tj 0 -15 Td (My tooth fell out on the bus.) Tj "
    assert wrote(pdf(b"BT /F 12 Tf " + ava + ben + b"ET")) == {
        "Ava": "We fed the ducks on the pond.",
        "Ben": "My tooth fell out on the bus.",
    }


def test_a_pdf_that_unpacks_to_gigabytes():
    packer, spaces = zlib.compressobj(1), b" " * (1 << 24)
    first = packer.compress(spaces) + packer.flush(zlib.Z_FULL_FLUSH)
    more = packer.compress(spaces) + packer.flush(zlib.Z_FULL_FLUSH)
    with pytest.raises(LimitError, match="too much memory"):
        look(pdf(zlib.compress(first + more * 100), "/Filter[/FlateDecode/FlateDecode]"))


@pytest.mark.parametrize(
    ("data", "is_doubt"),
    [
        ("Ava: It’s fun.".encode("cp1252"), True),
        ("Ava: We met Zoë.".encode("mac_roman"), True),
        ("Ava: It’s fun.\n".encode() * 9 + "Ben: We had a café.".encode("cp1252"), True),
        ("Name,Text\nZoë,It’s a café.".encode("cp1252"), False),
    ],
)
def test_an_older_encoding_is_listed_as_a_guess(data, is_doubt):
    assert [one.question for one in look(data).problems if one.code == "encoding"] == [is_doubt]


def test_utf8_is_no_guess():
    assert not look("Zoë: It’s fun.").problems
