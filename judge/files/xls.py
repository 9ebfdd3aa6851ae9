"""Excel 97 workbooks, read by xlrd, which unlike calamine tells what is hidden or struck out."""

import io
from collections.abc import Iterator
from itertools import pairwise

import xlrd

from judge.errors import InputError, LimitError
from judge.files.blocks import MOST_CELLS, Allowance, Sheet
from judge.files.decoding import SAVE_AS
from judge.files.flow import LEFT_OUT, closed_up


def read_old_workbook(data: bytes, allowance: Allowance) -> tuple[Sheet, ...]:
    try:
        # Ragged rows, and one sheet at a time, keep a far-off cell from costing a whole grid.
        book = xlrd.open_workbook(
            file_contents=data,
            logfile=io.StringIO(),
            formatting_info=True,
            ragged_rows=True,
            on_demand=True,
        )
        return tuple(_sheets(book, allowance))
    except InputError:
        raise
    except Exception:  # xlrd lets all kinds out for a damaged file.
        raise InputError(
            "This is an old Office file that cannot be read: a .doc, a damaged .xls, or one locked "
            f"with a password. {SAVE_AS}",
            "file",
        ) from None


def _sheets(book: xlrd.Book, allowance: Allowance) -> Iterator[Sheet]:
    for index in range(book.nsheets):
        sheet = book.sheet_by_index(index)
        allowance.laid_out += sum(map(sheet.row_len, range(sheet.nrows)))
        if allowance.laid_out > MOST_CELLS:
            message = f"Should have at most {MOST_CELLS:,} cells, counting empty ones. Split it up."
            raise LimitError(message, "file")
        rows, unstruck = [], {}
        for at in range(sheet.nrows):
            cells = sheet.row(at)
            texts = [_shown(cell, book.datemode) for cell in cells]
            rows.append(allowance.row(at + 1, texts))
            for column, text in enumerate(texts):
                runs = [(0, book.xf_list[cells[column].xf_index].font_index)]
                runs += sheet.rich_text_runlist_map.get((at, column), ())
                if text and any(book.font_list[font].struck_out for _, font in runs):
                    left = (
                        LEFT_OUT if book.font_list[font].struck_out else text[start:end]
                        for (start, font), (end, _) in pairwise([*runs, (len(text), 0)])
                    )
                    unstruck[at + 1, column] = closed_up("".join(left))
        yield Sheet(
            sheet.name,
            tuple(filter(None, rows)),
            bool(sheet.visibility),
            tuple(
                (left, top + 1, end) for top, end, left, _ in sheet.merged_cells if end > top + 1
            ),
            unstruck,
            frozenset(at + 1 for at, row in sheet.rowinfo_map.items() if row.hidden),
            frozenset(at for at, column in sheet.colinfo_map.items() if column.hidden),
        )
        book.unload_sheet(index)


def _shown(cell: xlrd.sheet.Cell, datemode: int) -> str:
    match cell.ctype:
        case xlrd.XL_CELL_NUMBER:
            return f"{cell.value:.15g}"
        case xlrd.XL_CELL_DATE:
            moment = str(xlrd.xldate_as_datetime(cell.value, datemode)).partition(".")[0]
            return moment[-8:] if cell.value < 1 else moment.removesuffix(" 00:00:00")
        case xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)).upper()
        case xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code.get(cell.value, ""))
        case _:
            return str(cell.value)
