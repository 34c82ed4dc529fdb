"""A table of scores, with a row for each player or side."""

from micropython import const

from handful import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from handful.page import Page

    Columns = Sequence[tuple[str, Sequence[int]]]

_ROW = const(9)


def draw(page: "Page", y: int, names: "Sequence[str]", columns: "Columns", gold: int = 0) -> int:
    """Draw a line of headings and a line for each name, 9 pixels apart. Returns the y below them.

    A column is a heading of up to five letters and a number for each name; three fit. `gold` has
    a bit for each row to pick out.
    """
    height = _ROW * (len(names) + 1)
    width = 6 * (7 + 6 * len(columns))
    x = 80 - width // 2
    # A format's width counts bytes on the badge, so it would pad an accented heading short.
    headings = "".join(" " * (6 - len(heading)) + heading for heading, _ in columns)
    page.box(x - 2, y, width + 4, height, theme.SHADE)
    page.text(x + 42, y, headings, theme.MINT)
    for row, name in enumerate(names):
        ink = theme.GOLD if gold >> row & 1 else theme.PAPER
        top = y + _ROW * (row + 1)
        page.text(x, top, name, ink)
        page.text(x + 42, top, "".join(f"{numbers[row]:6d}" for _, numbers in columns), ink)
    return y + height
