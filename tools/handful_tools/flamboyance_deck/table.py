"""Reads the deck table as people and spreadsheets save it."""

import codecs
import csv
import io
import unicodedata
from collections.abc import Iterator

from handful_tools.errors import UserError

COLUMNS = ("card", "colour", "icon", "group", "animal", "ability", "also")
_SPELLINGS = {"color": "colour"}

Row = dict[str, str]


def read_rows(data: bytes) -> dict[int, Row]:
    """The cells of each row under the header, in lower case, by row number from 1."""
    text = _decode(data)
    for delimiter in ",;\t|":
        rows = _split(text, delimiter)
        for number, cells in rows:
            header = [_SPELLINGS.get(cell, cell) for cell in cells]
            if len(set(header) & set(COLUMNS)) > len(COLUMNS) // 2:
                _check_header(number, header)
                return {at: _name_cells(at, header, row) for at, row in rows if row != cells}
    raise UserError(f"no row names the columns {', '.join(COLUMNS)}")


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def _split(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, row in enumerate(reader, 1):
            cells = [" ".join(unicodedata.normalize("NFKC", cell).lower().split()) for cell in row]
            if any(cells):
                yield number, cells
    except csv.Error as error:
        raise UserError(f"row {reader.line_num}: {error}")


def _check_header(number: int, header: list[str]) -> None:
    for column in COLUMNS:
        if header.count(column) != 1:
            how = "is named twice" if column in header else "is missing"
            raise UserError(f"row {number}: the column {column!r} {how}")


def _name_cells(number: int, header: list[str], cells: list[str]) -> Row:
    if extra := [cell for cell in cells[len(header) :] if cell]:
        raise UserError(f"row {number}: {extra[0]!r} is under no column")
    named = dict(zip(header, cells))
    return {column: named.get(column, "") for column in COLUMNS}
