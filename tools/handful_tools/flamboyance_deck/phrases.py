"""Turns phrases.txt into fixed-width records, and a module that numbers them."""

import re

from handful_tools.errors import UserError

WIDTH = 52
_ARROWS = str.maketrans("←→↑↓↔↕", "\x01\x02\x03\x04\x06\x07")  # where the font has them


def build(source: str) -> tuple[str, str]:
    """The records, and a constant for each name."""
    records = constants = ""
    for number, line in enumerate(source.splitlines(), 1):
        if not line.strip() or line.startswith("#"):
            continue
        entry = re.fullmatch(r"([A-Z_]+|\+): ?(.*)", line.translate(_ARROWS))
        if not entry or len(entry[2]) > WIDTH or not entry[2].isascii():
            raise UserError(f"phrases.txt, line {number}: not NAME: and {WIDTH} plain letters")
        if entry[1] != "+":
            constants += f"{entry[1]} = const({len(records) // WIDTH})\n"
        records += entry[2].ljust(WIDTH)
    return records, constants
