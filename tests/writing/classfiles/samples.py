"""Class files made to order. In any text, <A>, <B> and <C> stand for three pupils' writing."""

import io
import zipfile

import docx
import openpyxl

from judge import preview_file

A = "We fed the ducks. One of them bit me."
B = "My tooth fell out on the bus."
C = "It snowed all night, so we stayed in."
THREE = {"Ava": A, "Ben": B, "Cara": C}


def filled(text):
    return text and text.replace("<A>", A).replace("<B>", B).replace("<C>", C)


def saved(document):
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def word(*blocks):
    """A document of tables (lists of rows) and paragraphs: "# heading", "*bold", "\f" and plain."""
    document = docx.Document()
    for block in blocks:
        if isinstance(block, list):
            table = document.add_table(0, max(map(len, block)))
            for row in block:
                for cell, text in zip(table.add_row().cells, row, strict=False):
                    cell.text = filled(text)
        elif block == "\f":
            document.add_page_break()
        elif block.startswith("#"):
            marks, _, text = block.partition(" ")
            document.add_heading(filled(text), len(marks))
        elif block.startswith("*"):
            document.add_paragraph().add_run(filled(block[1:])).bold = True
        else:
            document.add_paragraph(filled(block))
    return saved(document)


def paged(*pages, part="header"):
    """A document with a section for each (header, text) pair. None keeps the header before."""
    document = docx.Document()
    for number, (header, text) in enumerate(pages):
        section = document.add_section() if number else document.sections[0]
        if header is not None:
            getattr(section, part).is_linked_to_previous = False
            getattr(section, part).paragraphs[0].text = header
        document.add_paragraph(filled(text))
    return saved(document)


def workbook(sheets):
    """Rows by the name of their sheet, with | between the cells."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append([filled(cell) or None for cell in row.split("|")])
    return saved(book)


def zipped(files):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, filled(data) if isinstance(data, str) else data)
    return file.getvalue()


def look(data, name=None, **options):
    data = filled(data).encode() if isinstance(data, str) else data
    return preview_file(data, file_name=name, **options)


def wrote(data, name=None, **options):
    """All that will be checked, by pupil."""
    found = {}
    for passage in look(data, name, **options).passages:
        if passage.checked:
            found.setdefault(passage.pupil, []).extend(passage.sentences)
    return {pupil: " ".join(sentences) for pupil, sentences in found.items()}


def asked(data, name=None, **options):
    return {problem.code for problem in look(data, name, **options).problems if problem.question}
