"""The one reader of people's files, for class files and decks. It never touches the disk's
temporary folder, and every failure is an InputError on the field `file`.

    table = read_table(read_path(path), path.name)
    header = find_header(table.sheets[0], {"text": ["words"], "type": []})
    for row in header.rows:
        print(row.line, row.cell(header.columns["text"]))
"""

from judge.tables.decoding import Decoded, decode_text
from judge.tables.header import Header, find_header, heading_key
from judge.tables.reader import read_path, read_stream, read_table
from judge.tables.sheet import Paragraph, Row, Sheet, Table, column_letter

__all__ = [
    "Decoded",
    "Header",
    "Paragraph",
    "Row",
    "Sheet",
    "Table",
    "column_letter",
    "decode_text",
    "find_header",
    "heading_key",
    "read_path",
    "read_stream",
    "read_table",
]
