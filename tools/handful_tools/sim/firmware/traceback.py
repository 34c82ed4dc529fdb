"""Exceptions as text."""

import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def format_exception(
    exc: "Any",
    value: "Any" = None,
    tb: "Any" = None,
    limit: "int | None" = None,
    chain: bool = True,
) -> "list[str]":
    text = io.StringIO()
    # MicroPython has this function; CircuitPython's `sys` does not.
    sys.print_exception(exc if value is None else value, text)  # type: ignore[attr-defined]
    return [text.getvalue()]


def print_exception(
    exc: "Any",
    value: "Any" = None,
    tb: "Any" = None,
    limit: "int | None" = None,
    file: "Any" = None,
    chain: bool = True,
) -> None:
    (file or sys.stdout).write(format_exception(exc, value)[0])
