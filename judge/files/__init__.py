"""The one reader of people's files, for class files and decks. It never touches the disk's
temporary folder, and every failure is an InputError on the field `file`.

    table = read_table(read_path(path), path.name)
    header = find_header(table.sheets[0], {"text": ["words"], "type": []})
    for row in header.rows:
        print(row.line, row.cell(header.columns["text"]))
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
