"""A table of scores, with a row for each player or side."""

from micropython import const

from handful import icons, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.page import Page

    Columns = Sequence[tuple[str, Sequence[int] | Sequence[str]]]

_ROW = const(9)
_NAME = const(7)  # letters, with the crown


def draw(page: "Page", y: int, names: "Sequence[str]", columns: "Columns", winners: int = 0) -> int:
    """Draw a line of headings and a line for each name, 9 pixels apart. Returns the y below them.

    A column is a heading, and a number or a text for each name. With a space before each, the
    columns have 19 letters in all. `winners` has a bit for each name that gets a crown.
    """
    lines = [""] * (len(names) + 1)
    for heading, values in columns:
        cells = [heading] + [str(values[row]) for row in range(len(names))]
        letters = 1 + max(len(cell) for cell in cells)
        for row, cell in enumerate(cells):
            # On the badge, a format's width would count an accent as two letters.
            lines[row] += " " * (letters - len(cell)) + cell
    width = 6 * (_NAME + len(lines[0]))
    x = 80 - width // 2
    page.box(x - 2, y, width + 4, _ROW * len(lines), theme.SHADE)
    page.text(x + 6 * _NAME, y, lines[0], theme.MINT)
    for row, name in enumerate(names):
        won = winners >> row & 1
        ink = theme.GOLD if won else theme.PAPER
        top = y + _ROW * (row + 1)
        page.text(x, top, name + icons.CROWN * won, ink)
        page.text(x + 6 * _NAME, top, lines[row + 1], ink)
    return y + _ROW * len(lines)
