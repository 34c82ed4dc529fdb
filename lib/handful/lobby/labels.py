"""The front menus, set with Adafruit's Label and GridLayout in Handful's own font."""

import os

from adafruit_display_text import wrap_text_to_lines
from adafruit_display_text.label import Label
from adafruit_displayio_layout.layouts.grid_layout import GridLayout
from adafruit_displayio_layout.layouts.grid_layout import __version__ as _LAYOUT_VERSION
from displayio import Group, TileGrid
from micropython import const

from handful import icons, theme
from handful.font import encode
from handful.keys import DOWN, NO_KEY, UP
from handful.sheet import Sheet
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.page import Page
    from handful.shell.console import Flow

    Row = tuple[str, str, str]  # its words; a second line or ""; the game to picture, or ""
    Cover = tuple[str, str]  # a game's blurb, and how many can play

_LINE = const(11)
_BOTTOM = const(117)
_LEFT = const(10)
_WIDTH = const(36)  # of a game's picture
_HEIGHT = const(20)
_LARGEST_FILE = const(900)  # bytes; enough for sixteen colours at a byte a pixel
_COLUMN = const(41)
_MOST_PICTURES = const(4)  # on one screen

# Before 2.1, `add_content` had no `layout_cells`. A copy from git calls itself 0.0.0.
if "1" < _LAYOUT_VERSION < "2.1." and _LAYOUT_VERSION[1] == ".":
    raise ImportError("adafruit_displayio_layout " + _LAYOUT_VERSION)


class _Font:
    """A sheet as Label wants a font. It is its own glyph, which Label reads and lets go."""

    ascent = 7
    descent = 2
    dx = 0
    dy = -2

    def __init__(self, sheet: "Sheet") -> None:
        self.bitmap = sheet.bitmap
        self.width = self.shift_x = sheet.width
        self.height = sheet.height
        self.tile_index = 0

    def get_bounding_box(self) -> tuple[int, int]:
        return self.width, self.height

    def get_glyph(self, code: int) -> "_Font":
        self.tile_index = (encode(chr(code)) or b" ")[0]
        return self


def _label(page: "Page", text: str, colour: int = theme.PAPER, scale: int = 1) -> Label:
    font: Any = _Font(page.font)
    return Label(font, text=text, color=theme.RGB[colour], scale=scale)


def _load_picture(game: str) -> "tuple[Sheet, str]":
    """A game's own picture or the default, and a complaint if its own will not do."""
    path = f"/games/{game}/picture.bmp"
    complaint = ""
    if loader.has(game, "picture.bmp"):
        complaint = path[1:] + " must be an indexed BMP, 36 by 20, of up to 16 colours"
        try:
            if os.stat(path)[6] <= _LARGEST_FILE:
                sheet = Sheet(path, _WIDTH, _HEIGHT)
                if (sheet.bitmap.width, sheet.bitmap.height) == (_WIDTH, _HEIGHT):
                    return sheet, ""
        except OSError:
            pass
    return Sheet("picture", _WIDTH, _HEIGHT), complaint


def _picture(page: "Page", sheet: Sheet, complaint: str) -> TileGrid:
    if complaint:
        page.say(complaint)
    return TileGrid(sheet.bitmap, pixel_shader=sheet.colours)


def draw_cover(page: "Page", game: str, title: str, blurb: str, players: str) -> None:
    """The top 63 pixels of a game's own page."""
    page.box(0, 0, 160, 63, theme.PLUM)
    for row, line in enumerate(wrap_text_to_lines(blurb[:26], 13)[:3]):
        page.text(80, 22 + 10 * row, line)
    page.text(80, 52, players, theme.LILAC)
    heading = _label(page, title, theme.GOLD, 2)
    heading.anchor_point = (0.5, 0)
    heading.anchored_position = (81, 1)
    doubled = Group(scale=2, x=4, y=21)
    doubled.append(_picture(page, *_load_picture(game)))
    page.body.append(heading)
    page.body.append(doubled)


def height(rows: "Sequence[Row]") -> int:
    """How many pixels these rows take."""
    return _LINE * sum(2 if row[1] else 1 for row in rows)


class LabelMenu:
    """Rows from `top` down to the hint bar, a screenful at a time. `at` is the cursor's row."""

    def __init__(self, page: "Page", rows: "Sequence[Row]", top: int) -> None:
        self.page = page
        self.rows = rows
        self.top = top
        self.at = 0
        self._pictures: dict[str, tuple[Sheet, str]] = {}  # of the screenful that comes next

    def run(self) -> "Flow[int]":
        """Add the rows to the page and move among them.

        Returns the first other key pressed, or NO_KEY if the page must be drawn for other rows.
        """
        page, rows = self.page, self.rows
        first = end = 0
        while end <= self.at:
            first = end
            while end < len(rows) and self.top + height(rows[first : end + 1]) <= _BOTTOM:
                end += 1
        plain = [row for row in rows[first:end] if not row[2]]
        if 0 < len(plain) < end - first:  # set apart from the games below them
            page.box(0, self.top, 160, height(plain), theme.PLUM)
        frame = page.box(_LEFT - 1, 0, _WIDTH + 2, _HEIGHT + 2, theme.GOLD)
        self.draw(rows[first:end])
        self._pictures.clear()
        coming = [row[2] for row in rows[end : end + _MOST_PICTURES] if row[2]]
        if first:
            page.text(154, self.top + 1, icons.UP, theme.MINT)
        if end < len(rows):
            page.text(154, _BOTTOM - 10, icons.DOWN, theme.MINT)
        pointer = page.text(3, 0, icons.POINTER, theme.GOLD)
        while first <= self.at < end:
            frame.hidden = not rows[self.at][2]
            frame.y = self.top + height(rows[first : self.at])
            pointer.y = frame.y + 2
            key = NO_KEY
            while key < 0:
                key = yield
                if key < 0 and coming:  # one a frame, so that scrolling need not wait for them
                    game = coming.pop()
                    self._pictures[game] = _load_picture(game)
            if key != UP and key != DOWN:
                return key
            self.at = (self.at + (1 if key == DOWN else -1)) % len(rows)
        return NO_KEY

    def draw(self, rows: "Sequence[Row]") -> None:
        """A grid of lines, in which a game's picture takes two, with its title beside it.

        Each letter of a Label is a layer and takes a millisecond, so other text is the page's.
        """
        page = self.page
        size = (4, height(rows) // _LINE)
        grid = GridLayout(_LEFT, self.top + 1, 4 * _COLUMN, height(rows), size)
        line = 0
        for words, detail, game in rows:
            y = self.top + 2 + line * _LINE
            if game:
                picture = _picture(page, *(self._pictures.get(game) or _load_picture(game)))
                grid.add_content(picture, (0, line), (1, 2), layout_cells=False)
                grid.add_content(_label(page, words), (1, line), (3, 1), (0, 0.5), False)
            else:
                page.text(_LEFT, y, words)
            if detail:
                page.text(_LEFT + _COLUMN if game else _LEFT, y + 10, detail, theme.MINT)
            line += 2 if detail else 1
        grid.layout_cells()
        page.body.append(grid)
