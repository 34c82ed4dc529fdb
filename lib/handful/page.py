"""The 160 by 128 picture on the display, and the few things that can be drawn on it.

A screen calls `clear` and draws itself afresh whenever its content changes. Whatever it draws at
the same place and size as before keeps its layer, and only the differences go to the display.
Moving a cursor is quicker still: keep the layer that a drawing call returned, which stays valid
until the next `clear`, and set its x, y or tiles.

Text is drawn in cells of 6 by 9 pixels, 26 across, on lines 10 apart. It may be any `str`, or the
tile numbers that `font.encode` makes of one. `handful.icons` names the font's pictures. The title
bar ends at y 11, and the hint bar starts at y 117.
"""

from displayio import Group, Palette, TileGrid
from micropython import const
from vectorio import Rectangle

from handful import font, icons, theme
from handful._layers import Stage
from handful.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence, TypeVar

    from busdisplay import BusDisplay

    Text = TypeVar("Text", str, bytes)

_WIDTH = const(160)
_HEIGHT = const(128)
_BAR = const(11)
_LETTER = const(6)
_LETTER_HEIGHT = const(9)
_LINE = const(10)
_COLUMNS = const(26)
_LINES = const(11)  # that fit above the hint bar
_LONGEST = const(40)  # letters of one line that are drawn; the rest would be far off the page
_SPACE = const(32)
_STARS = "  ".join(icons.STAR * 5)


def write(line: TileGrid, text: str | bytes, used: int = _COLUMNS) -> None:
    """Rewrite a line, setting only the letters that differ. Bytes are written without allocating.

    The line must already be blank after its first `used` letters.
    """
    text = font.encode(text)
    length = min(len(text), line.width)
    for column in range(length):
        if line[column] != text[column]:
            line[column] = text[column]
    for column in range(length, min(used, line.width)):
        if line[column] != _SPACE:
            line[column] = _SPACE


def wrap(text: "Text", columns: int = _COLUMNS) -> "list[Text]":
    """Break text into lines, at spaces where it can."""
    lines = []
    while len(text) > columns:
        space = text.rfind(" " if isinstance(text, str) else b" ", 1, columns + 1)
        lines.append(text[:space] if space > 0 else text[:columns])
        text = text[space + 1 :] if space > 0 else text[columns:]
    lines.append(text)
    return lines


def _letters(text: str | bytes, most: int = _LONGEST) -> bytes:
    """The tiles of no more than the first `most` letters, so that no text can fill the heap."""
    return font.encode(text if len(text) <= most else text[:most])


def _is_like(spare: "Any", sheet: Sheet, columns: int, rows: int) -> bool:
    return (
        isinstance(spare, TileGrid)
        and spare.bitmap is sheet.bitmap
        and spare.width == columns
        and spare.height == rows
        and not (spare.flip_x or spare.flip_y or spare.transpose_xy)
    )


class Page(Stage):
    """The drawing calls. What is drawn later covers what was drawn earlier."""

    def __init__(self, width: int, height: int) -> None:
        """The page sits in the middle of a display of this size."""
        super().__init__((width - _WIDTH) // 2, (height - _HEIGHT) // 2)
        self.font = Sheet("font", _LETTER, _LETTER_HEIGHT)
        self._inks: list[Palette | None] = [None] * len(theme.RGB)
        self._ground = self.box(0, 0, _WIDTH, _HEIGHT - _BAR, theme.FELT)
        self._hint = self.line(2, _HEIGHT - _LINE, _COLUMNS, theme.MINT)
        for _ in range(2):  # these two are on every page
            self._backdrop.append(self._group.pop(0))
        self._top = 0  # where the ground starts: below the title bar, if there is one
        self.hinted: str | bytes = ""  # what the hint bar says

    def clear(self, ground: int = theme.FELT) -> None:
        """Start a new page."""
        if self._ground.pixel_shader is not self.ink(ground):
            self._ground.pixel_shader = self.ink(ground)
            self.unrelated = True
        self._top = 0
        self._begin()

    def title(self, left: str, right: str = "") -> None:
        """Draw the title bar."""
        self._top = _BAR
        if self.mark():  # with nothing to cover, the bare display is black, and quicker to send
            self.box(0, 0, _WIDTH, _BAR, theme.NIGHT)
        self.text(2, 1, left)
        if right:
            self.text(_WIDTH - 1 - _LETTER * len(_letters(right)), 1, right, theme.MINT)

    def hint(self, text: str | bytes) -> None:
        """Say in the bottom bar what the buttons do. Saying the same again costs nothing."""
        if text is not self.hinted:
            write(self._hint, _letters(text), len(self.hinted))
            self.hinted = text
            self.changed = True

    def text(self, x: int, y: int, text: str | bytes, colour: int = theme.PAPER) -> TileGrid:
        """Draw a line of text from its top left corner. The layer may end in extra blanks."""
        letters = _letters(text) or b" "
        spare = self._places and self._spare(x, y)
        if isinstance(spare, TileGrid) and spare.bitmap is self.font.bitmap:
            letters = letters + b" " * (spare.width - len(letters))  # += would change a bytearray
        return self.tiles(self.font, self._inks[colour] or self.ink(colour), x, y, letters)

    def centred(self, x: int, y: int, text: str | bytes, colour: int = theme.PAPER) -> TileGrid:
        """Draw a line of text with its middle at x."""
        text = _letters(text)
        return self.text(x - len(text) * _LETTER // 2, y, text, colour)

    def headline(self, y: int, text: str | bytes, colour: int = theme.PAPER) -> None:
        """Draw up to 13 letters at twice the size, in the middle."""
        doubled = Group(scale=2, x=_WIDTH // 2 + 1, y=y)
        self._draw_in(doubled, lambda: self.centred(0, 0, text, colour))
        self._add(doubled, 3 * _LETTER * _LETTER_HEIGHT * len(text))

    def fanfare(self, text: str) -> None:
        """Start a page that announces something, with a headline between rows of stars."""
        self.clear(theme.PLUM)
        self.headline(32, text, theme.GOLD)
        self.centred(_WIDTH // 2, 16, _STARS, theme.LILAC)
        self.slide(self.centred(_WIDTH // 2, 57, _STARS, theme.LILAC), 0, 57)

    def paragraph(self, y: int, text: str | bytes, colour: int = theme.PAPER) -> int:
        """Draw wrapped text across the page, and return the y below it."""
        for line in wrap(_letters(text, _LINES * _COLUMNS)):
            self.text(2, y, line, colour)
            y += _LINE
        return y

    def line(self, x: int, y: int, columns: int, colour: int = theme.PAPER) -> TileGrid:
        """Draw a blank line of text for `write` to fill."""
        return self.row(self.font, self.ink(colour), x, y, columns, _SPACE)

    def row(
        self, sheet: Sheet, colours: Palette, x: int, y: int, count: int = 1, tile: int = 0
    ) -> TileGrid:
        """Draw one tile `count` times, for `row[i] = other` to change. The row is one layer."""
        return self.tiles(sheet, colours, x, y, [tile] * count)

    def tiles(
        self, sheet: Sheet, colours: Palette, x: int, y: int, tiles: "Sequence[int]", rows: int = 1
    ) -> TileGrid:
        """Draw these tiles in reading order, as one layer of `rows` rows."""
        cell = sheet.width * sheet.height
        row: Any = self._places and self._spare(x, y)
        at = 0
        if _is_like(row, sheet, len(tiles) // rows, rows):
            self._keep(row, colours)
            for tile in tiles:
                if row[at] != tile:
                    row[at] = tile
                    self._pixels += cell
                at += 1
            return row
        row = TileGrid(
            sheet.bitmap,
            pixel_shader=colours,
            width=len(tiles) // rows,
            height=rows,
            tile_width=sheet.width,
            tile_height=sheet.height,
            x=x,
            y=y,
        )
        self._add(row, len(tiles) * cell)
        for tile in tiles:
            row[at] = tile
            at += 1
        return row

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        """Draw a filled rectangle. One drawn before a card, and a little larger, is a cursor."""
        ink = self._inks[colour] or self.ink(colour)
        box = self._places and self._spare(x, y)
        if isinstance(box, Rectangle) and box.width == width and box.height == height:
            self._keep(box, ink)
            return box
        box = Rectangle(  # type: ignore[call-arg]  # the stub lacks the firmware's color_index
            pixel_shader=ink, width=width, height=height, x=x, y=y, color_index=1
        )
        self._add(box, width * height)
        return box

    def say(self, text: str | bytes, high: bool = False, y: int = 0) -> None:
        """Show a notice until the next press or page, in a gold box just above the hint bar.

        With `high` the box starts at `y` instead. With no text it is a thin gold line.
        """
        lines = wrap(_letters(text, _LINES * _COLUMNS))[:_LINES] if text else []
        height = len(lines) * _LINE + 1 if lines else 2
        top = min(y if high else _HEIGHT, _HEIGHT - _BAR - height)

        def draw() -> None:
            self.box(0, top, _WIDTH, height, theme.GOLD)
            for row in range(len(lines)):
                self.text(2, top + 1 + row * _LINE, lines[row], theme.NIGHT)

        self.hush()
        self._draw_in(self._notice, draw)
        self.changed = self.has_garbage = True

    def ink(self, colour: int) -> Palette:
        """The shared palette that draws a two-colour sheet in one colour of the theme."""
        ink = self._inks[colour] = self._inks[colour] or theme.palette(colour)
        return ink

    def show(self, display: "BusDisplay") -> None:
        """Send what has changed to the display."""
        if self._ground.y != self._top:
            self._ground.y, self._ground.height = self._top, _HEIGHT - _BAR - self._top
            self._pixels += _WIDTH * _HEIGHT
        super().show(display)

    def _send_whole(self, display: "BusDisplay") -> None:
        if display.root_group is self._root and display.height > _HEIGHT:
            # A layer that is removed has its area sent. This sends the page without its border.
            self.box(0, 0, _WIDTH, _HEIGHT, theme.NIGHT)
            self._group.pop()
        else:
            display.root_group = None  # type: ignore[assignment]  # the firmware takes None
            display.root_group = self._root
