"""Finds the JSON values in a file."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from handful_tools.errors import UserError

LIMIT = 16 * 2**20  # characters of one record; a file may hold any number of them
_NOT_BLANK = re.compile(r"[^\s\ufeff]")  # files joined end to end keep their byte-order marks


def values(path: str) -> Iterator[tuple[str, Any]]:
    """Yield each value in a file, or on standard input for "-", with its place for messages."""
    name = "standard input" if path == "-" else path
    try:
        data = sys.stdin.buffer.read() if path == "-" and sys.stdin else Path(path).read_bytes()
    except OSError as error:
        raise UserError(f"cannot read {name}: {error.strerror or error}") from None
    # PowerShell's `>` writes UTF-16. All that counts in a record is ASCII, so a byte that has to
    # be replaced can only cause a refusal.
    text = io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), "replace").read()
    start = _skip_blanks(text, 0)
    if start == len(text):
        raise UserError(f"{name}: the file is empty, not a JSON record")
    line = 1 + text.count("\n", 0, start)
    several = False
    while start < len(text):
        value, end = _parse(name, text, start)
        following = _skip_blanks(text, end)
        several = several or following < len(text)
        place = f"{name}, line {line}" if several else name
        if end - start > LIMIT:
            raise UserError(f"{place}: the record is over 16 MB")
        yield place, value
        line += text.count("\n", start, following)
        start = following


def _skip_blanks(text: str, start: int) -> int:
    found = _NOT_BLANK.search(text, start)
    return found.start() if found else len(text)


def _parse(name: str, text: str, start: int) -> tuple[Any, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        found = text[error.pos : error.pos + 1]
        if error.msg.startswith("Unterminated") or not found:
            cause = "the text ends in the middle of a record"
        elif found in "\u201c\u201d\u2018\u2019'":
            cause = f'found {found} where JSON needs a straight "'
        else:
            cause = f"{error.msg.removesuffix(' at').lower()}, found {found!r}"
        raise UserError(f"{name}, line {error.lineno}, column {error.colno}: not JSON: {cause}")
    except (RecursionError, ValueError):
        cause = "its brackets nest too deeply, or a number is too long"
        raise UserError(f"{name}: not a JSON record: {cause}") from None
