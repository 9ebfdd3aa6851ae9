"""Files that are small, and claim or unpack to be huge."""

import struct
import tracemalloc
import zipfile

import pytest

from judge import limits
from judge.errors import InputError, LimitError
from judge.files import Allowance, File, open_files, read_path, read_table
from tests.writing.classfiles.samples import zipped

CELL = '<row r="{0}"><c r="{1}{0}" t="inlineStr"><is><t>Hi</t></is></c></row>'
WORDS = {"xlsx": CELL.format(1, "A"), "docx": "<w:p><w:t>Hi</w:t></w:p>"}


def in_little_memory(data):
    """What reading gives or raises, in under 30 MB."""
    tracemalloc.start()
    try:
        return read_table(data)
    finally:
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 30 << 20


def test_a_file_just_under_and_just_over_the_limit(tmp_path):
    path = tmp_path / "class.csv"
    path.write_bytes(b"\n" * (limits.FILE_BYTES - 2) + b"Hi")
    assert read_table(read_path(path)).sheets[0].rows[0].line == limits.FILE_BYTES - 1
    path.write_bytes(b"\n" * (limits.FILE_BYTES + 1))
    with pytest.raises(LimitError, match="10 MB"):
        read_path(path)


@pytest.mark.parametrize("kind", WORDS)
def test_unzipped_size_just_under_and_just_over(office, kind):
    under = in_little_memory(office(kind, WORDS[kind] + " " * (limits.UNZIPPED_BYTES - 1000)))
    assert "Hi" in repr(under.blocks)
    with pytest.raises(LimitError, match="100 MB unzipped"):
        in_little_memory(office(kind, " " * limits.UNZIPPED_BYTES))


def test_a_bomb_that_lies_about_its_size(office):
    data = bytearray(office("docx", " " * (50 << 20)))
    struct.pack_into("<I", data, data.rindex(b"PK\x01\x02") + 24, 100)
    with pytest.raises(InputError, match="damaged"):
        in_little_memory(bytes(data))


def test_one_part_named_by_many_sheets(office):
    with pytest.raises(LimitError, match="100 MB unzipped"):
        in_little_memory(office("xlsx", " " * (30 << 20), sheets=1000))


def test_a_sheet_that_claims_a_million_rows(office):
    xml = '<dimension ref="A1:XFD1048576"/>' + CELL.format(1, "A") + CELL.format(1_048_576, "B")
    assert [row.line for row in in_little_memory(office("xlsx", xml)).sheets[0].rows] == [1, 2**20]


def test_a_sheet_that_really_has_a_million_empty_rows(office):
    (sheet,) = read_table(office("xlsx", WORDS["xlsx"] + "<row/>" * 1_000_000)).sheets
    assert len(sheet.rows) == 1


def test_one_long_string_in_every_cell(office):
    strings = f"<si><t>{'a' * 30_000}</t></si>"
    data = office("xlsx", '<row><c t="s"><v>0</v></c></row>' * 10_000, strings=strings)
    with pytest.raises(LimitError, match="characters of text"):
        in_little_memory(data)


def test_one_far_away_cell_is_refused_with_its_place(office):
    with pytest.raises(LimitError, match="row 1,048,576 and column BZ"):
        read_table(office("xlsx", CELL.format(1, "A") + CELL.format(1_048_576, "BZ")))


def test_a_far_away_cell_with_only_a_style_costs_nothing(office):
    xml = WORDS["xlsx"] + '<row r="1048576"><c r="XFD1048576" s="0"/></row>'
    assert len(read_table(office("xlsx", xml)).sheets[0].rows) == 1


def test_cells_far_to_the_right(office):
    with pytest.raises(LimitError, match="cells"):
        read_table(office("xlsx", "".join(CELL.format(n, "XFD") for n in range(1, 400))))


@pytest.mark.parametrize("kind", WORDS)
@pytest.mark.parametrize(
    ("xml", "options", "cause"),
    [
        ("&a;", {"prolog": '<!DOCTYPE d [<!ENTITY a "aaaa">]>'}, "entities"),
        ("<a>" * 100_000, {}, "nested too deeply"),
        ("".join(f"<a{n}/>" for n in range(50_000)), {}, "not those of an Office file"),
        (f'<a b="{"c" * (6 << 20)}"/>', {}, "not those of an Office file"),
        ("", {"method": zipfile.ZIP_BZIP2}, "not zipped as Office files are"),
    ],
    ids=["entities", "depth", "names", "attribute", "bzip2"],
)
def test_xml_that_no_office_program_writes(office, kind, xml, options, cause):
    with pytest.raises(InputError, match=cause):
        in_little_memory(office(kind, xml, **options))


def test_a_flood_of_empty_elements(office):
    with pytest.raises(LimitError, match="XML tags"):
        in_little_memory(office("docx", "<p/>" * 12_000_001))


def refused_in_little_memory(files, cause):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=cause):
            open_files([File("class.zip", data) for data in files], Allowance())
        assert tracemalloc.get_traced_memory()[1] < 30 << 20
    finally:
        tracemalloc.stop()


def test_a_zip_inside_a_zip():
    refused_in_little_memory([zipped({"more.docx": zipped({"Ava.txt": "Hi"})})], "another zip")


def test_a_zip_bomb():
    refused_in_little_memory([zipped({"Ava.txt": bytes(11 << 20)})], "more than 10 MB")
    bomb = zipped({f"{number}.txt": bytes(10 << 20) for number in range(11)})
    refused_in_little_memory([bomb], "100 MB unzipped")


def test_ten_thousand_tiny_files():
    refused_in_little_memory([zipped({f"{n}.txt": "Hi" for n in range(10_000)})], "1,000 files")
    refused_in_little_memory([b"Hi"] * 10_000, "1,000 files")


def test_the_limits_hold_across_files(office):
    refused_in_little_memory([b"Hi " * (2 << 20)] * 2, "10 MB")
    refused_in_little_memory([zipped({f"{n}.txt": "Hi" for n in range(600)})] * 2, "1,000 files")
    document = office("docx", " " * (40 << 20))
    refused_in_little_memory([zipped({f"{n}.docx": document for n in range(3)})], "100 MB unzipped")
