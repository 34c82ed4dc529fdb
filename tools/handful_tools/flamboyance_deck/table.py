"""Reads a deck's table as people and spreadsheets save it."""

import csv
import io
import itertools
from collections.abc import Iterator

from handful_tools.errors import Mistakes, UserError, line_of
from handful_tools.flamboyance_deck.spelling import quote, tidy

COLUMNS = ("card", "colour", "icon", "group", "animal", "ability", "also")
RGB, COPIES = "rgb", "copies"
STRAY = ""  # in a row, the first cell that lies beyond the last column
LARGEST = 1024 * 1024
_KNOWN = (*COLUMNS, RGB, COPIES)
_OPTIONAL = ("card", RGB, COPIES)
_SYNONYMS = {"color": "colour", "qty": COPIES, "quantity": COPIES, "count": COPIES}
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"))

Row = dict[str, str]


def read(data: bytes) -> tuple[dict[int, Row], list[str]]:
    """The tidied cells of each row under the header, by row number, and the unused columns."""
    if len(data) > LARGEST:
        raise UserError("the table is over the limit of 1 MB; a deck needs about 5 KB")
    if data.startswith(_WORKBOOKS):
        raise UserError("this is a workbook, not a CSV table: use Save As, and pick CSV UTF-8")
    try:
        text = data.decode("utf-8-sig").translate(_INVISIBLE)
    except UnicodeDecodeError as error:
        raise UserError(f"row {line_of(error)}: this is not UTF-8: save the table as CSV UTF-8")
    for delimiter in ",;\t|":
        lines = _split(text, delimiter)
        for number, cells in lines:
            header = [_SYNONYMS.get(cell.rstrip("."), cell) for cell in cells]
            if len(set(header) & set(COLUMNS)) > len(COLUMNS) // 2:
                _check_header(number, header)
                rows = {at: row for at, row in lines if row != cells}
                named = {at: _name_cells(header, row) for at, row in rows.items()}
                return named, _unused(header, list(rows.values()))
    raise UserError(f"no row names the columns {', '.join(COLUMNS)}")


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            cells = [" ".join(tidy(cell).split()) for cell in row]
            if any(cells):
                yield number, cells
    except csv.Error as error:
        raise UserError(f"row {reader.line_num}: {error}")


def _check_header(number: int, header: list[str]) -> None:
    faults = [f"{each!r} is missing" for each in _KNOWN if each not in (*header, *_OPTIONAL)]
    faults += [f"{each!r} is named twice" for each in _KNOWN if header.count(each) > 1]
    if faults:
        raise Mistakes(*(f"row {number}: the column {fault}" for fault in faults))


def _name_cells(header: list[str], cells: list[str]) -> Row:
    named = dict(zip(header, cells))
    row = {column: named.get(column, "") for column in _KNOWN if column in header}
    strays = [cell for cell in cells[len(header) :] if cell]
    return row | {STRAY: strays[0]} if strays else row


def _unused(header: list[str], rows: list[list[str]]) -> list[str]:
    filled = {place for row in rows for place in itertools.compress(range(len(header)), row)}
    return [
        quote(header[place]) if header[place] else f"number {place + 1}, which has no name"
        for place in sorted(filled)
        if header[place] not in _KNOWN
    ]
