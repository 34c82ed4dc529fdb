"""The 160 by 128 picture on the display, and the few things that can be drawn on it.

A screen calls `clear` and draws itself afresh whenever its content changes; what it drew last
becomes garbage, so only one page is ever in memory. A cursor move must not do that. It keeps
what a drawing call returned and sets its x, y or tiles, which allocates nothing.

Text is ASCII in cells of 6 by 9 pixels, 26 across, on lines 10 apart. Codes below 32 are
icons; assets/sources/font.txt names them. The title bar ends at y 11 and the hint bar starts
at y 117.
"""

from displayio import Group, Palette, TileGrid
from micropython import const
from vectorio import Rectangle

from handful import theme
from handful.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from busdisplay import BusDisplay

_WIDTH = const(160)
_HEIGHT = const(128)
_BAR = const(11)
_LETTER = const(6)
_LETTER_HEIGHT = const(9)
_LINE = const(10)
_COLUMNS = const(26)
_SPACE = const(32)
_SLIDE_FRAMES = const(12)


def write(line: TileGrid, text: bytes | bytearray, used: int = _COLUMNS) -> None:
    """Rewrite a line that is blank beyond `used` letters, touching only those that differ."""
    length = min(len(text), line.width)
    for column in range(length):
        if line[column] != text[column]:
            line[column] = text[column]
    for column in range(length, min(used, line.width)):
        if line[column] != _SPACE:
            line[column] = _SPACE


def wrap(text: str, columns: int = _COLUMNS) -> list[str]:
    """Break text into lines, at spaces where it can."""
    lines = []
    while len(text) > columns:
        space = text.rfind(" ", 1, columns + 1)
        lines.append(text[:space] if space > 0 else text[:columns])
        text = text[space + 1 :] if space > 0 else text[columns:]
    lines.append(text)
    return lines


class Page:
    """Later drawing covers earlier drawing."""

    def __init__(self, width: int, height: int) -> None:
        """The page sits in the middle of a display of this size."""
        self.font = Sheet("font", _LETTER, _LETTER_HEIGHT)
        self.changed = False  # the display needs a refresh
        self.withheld = False  # the display keeps the last page for now
        self.litter = False  # an old page waits to be collected
        self._inks: list[Palette | None] = [None] * len(theme.RGB)
        self._root = root = Group(x=(width - _WIDTH) // 2, y=(height - _HEIGHT) // 2)
        self._new = True
        self.body = root  # for the three layers that every page has
        self._ground = self.box(0, 0, _WIDTH, _HEIGHT - _BAR, theme.FELT)
        self.box(0, _HEIGHT - _BAR, _WIDTH, _BAR, theme.NIGHT)
        self._hint = self.line(2, _HEIGHT - _LINE, _COLUMNS, theme.MINT)
        self.hinted = b""
        self.body = Group()
        self._notice = Group()
        self._floor = Group()  # holds the kept parts while they show
        root.append(self._floor)
        root.append(self.body)
        root.append(self._notice)
        self.sliding: TileGrid | None = None
        self._slide_x = self._slide_y = self._slide_frames = 0
        self.forget()

    def clear(self, ground: int = theme.FELT) -> None:
        """Start a new page."""
        self.hush()
        self.sliding = None
        self.withheld = False
        self._ground.pixel_shader = self.ink(ground)
        self.body = self._root[-2] = Group()
        if len(self._floor):
            self._floor.pop()
        self.changed = self.litter = self._new = True

    def reuse(self, y: int, looks: "list[Any]", draw: "Callable[[Any], None]") -> None:
        """Show at y, under all else, parts that are kept from page to page because they are slow.

        Each part has a look: all that decides its pixels. `draw(look)` draws a part as if y were 0,
        and is called only for one whose look has changed.
        """
        body = self.body
        try:
            for part in range(len(looks)):
                if part == len(self._looks):
                    self._kept.append(Group())
                    self._looks.append(None)
                if looks[part] != self._looks[part]:
                    self.body = self._kept[part] = Group()
                    draw(looks[part])
                    self._looks[part] = looks[part]
        finally:
            self.body = body
        self._kept.y = y
        self._floor.append(self._kept)

    def forget(self) -> None:
        """Give back the memory of the kept parts, once they have left the page."""
        self._kept = Group()
        self._looks: list[object] = []

    def show(self, display: "BusDisplay") -> None:
        """Send what has changed to the display."""
        if self._new:  # send one whole screen, not each old and new layer's area in turn
            display.root_group = None  # type: ignore[assignment]  # the firmware takes None
            display.root_group = self._root
        self.changed = self._new = False
        display.refresh()

    def peel(self, layers: int) -> None:
        """Take off all that was drawn since `body` had this length."""
        while len(self.body) > layers:
            self.body.pop()
        self.changed = self.litter = True

    def title(self, left: str, right: str = "") -> None:
        """Draw the title bar."""
        self.box(0, 0, _WIDTH, _BAR, theme.NIGHT)
        self.text(2, 1, left)
        if right:
            self.text(_WIDTH - 1 - _LETTER * len(right), 1, right, theme.MINT)

    def hint(self, text: bytes) -> None:
        """Say in the bottom bar what the buttons do. Allocates nothing."""
        if text is not self.hinted:
            write(self._hint, text, len(self.hinted))
            self.hinted = text
            self.changed = True

    def text(self, x: int, y: int, text: str, colour: int = theme.PAPER) -> TileGrid:
        """Draw a line of text from its top left corner."""
        letters = text.encode() or b" "
        line = TileGrid(
            self.font.bitmap,
            pixel_shader=self._inks[colour] or self.ink(colour),
            width=len(letters),
            tile_width=_LETTER,
            tile_height=_LETTER_HEIGHT,
            x=x,
            y=y,
        )
        self.body.append(line)
        column = 0
        for letter in letters:
            line[column] = letter
            column += 1
        return line

    def centred(self, x: int, y: int, text: str, colour: int = theme.PAPER) -> TileGrid:
        """Draw a line of text with its middle at x."""
        return self.text(x - len(text) * _LETTER // 2, y, text, colour)

    def headline(self, y: int, text: str, colour: int = theme.PAPER) -> None:
        """Draw up to 13 letters at twice the size, in the middle."""
        self.centred(0, 0, text, colour)
        doubled = Group(scale=2, x=_WIDTH // 2 + 1, y=y)
        doubled.append(self.body.pop())
        self.body.append(doubled)

    def fanfare(self, text: str) -> None:
        """Start a page that shouts."""
        self.clear(theme.PLUM)
        self.headline(32, text, theme.GOLD)
        self.centred(_WIDTH // 2, 16, "\x1b  \x1b  \x1b  \x1b  \x1b", theme.LILAC)
        self.slide(
            self.centred(_WIDTH // 2, 57, "\x1b  \x1b  \x1b  \x1b  \x1b", theme.LILAC), 0, 57
        )

    def paragraph(self, y: int, text: str, colour: int = theme.PAPER) -> int:
        """Draw wrapped text across the page, and return the y below it."""
        for line in wrap(text):
            self.text(2, y, line, colour)
            y += _LINE
        return y

    def line(self, x: int, y: int, columns: int, colour: int = theme.PAPER) -> TileGrid:
        """Draw a blank line of text for `write` to fill."""
        return self.row(self.font, self.ink(colour), x, y, columns, _SPACE)

    def row(
        self, sheet: Sheet, colours: Palette, x: int, y: int, count: int = 1, tile: int = 0
    ) -> TileGrid:
        """Draw tiles side by side, all `tile` until `row[i] = other`. A row is the cheap unit."""
        row = TileGrid(
            sheet.bitmap,
            pixel_shader=colours,
            width=count,
            tile_width=sheet.width,
            tile_height=sheet.height,
            default_tile=tile,
            x=x,
            y=y,
        )
        self.body.append(row)
        return row

    def box(self, x: int, y: int, width: int, height: int, colour: int) -> Rectangle:
        """Draw a filled rectangle. One drawn before a card, and a little larger, is a cursor."""
        box = Rectangle(  # type: ignore[call-arg]  # the stub lacks the firmware's color_index
            pixel_shader=self._inks[colour] or self.ink(colour),
            width=width,
            height=height,
            x=x,
            y=y,
            color_index=1,
        )
        self.body.append(box)
        return box

    def say(self, text: str, high: bool = False) -> None:
        """Show a notice until the next press or page: above the hint bar, or at the top."""
        self.hush()
        lines = wrap(text)
        height = len(lines) * _LINE + 1
        top = 0 if high else _HEIGHT - _BAR - height
        body, self.body = self.body, self._notice
        try:
            self.box(0, top, _WIDTH, height, theme.GOLD)
            self.paragraph(top + 1, text, theme.NIGHT)
        finally:
            self.body = body
        self.changed = self.litter = True

    def hush(self) -> None:
        """Take the notice down."""
        while len(self._notice):
            self._notice.pop()
            self.changed = True

    def slide(self, row: TileGrid, from_x: int, from_y: int) -> None:
        """Bring one row to the place where it was drawn, from another, over a few frames."""
        self.sliding = row
        self._slide_x, self._slide_y, self._slide_frames = row.x, row.y, _SLIDE_FRAMES
        row.x, row.y = from_x, from_y

    def animate(self, finish: bool = False) -> None:
        """Move the sliding row on by a frame, or all the way."""
        row = self.sliding
        if row is not None and not self.withheld:
            self._slide_frames = frames = 0 if finish else self._slide_frames - 1
            row.x = self._slide_x + (row.x - self._slide_x) * frames // (frames + 3)
            row.y = self._slide_y + (row.y - self._slide_y) * frames // (frames + 3)
            self.changed = True
            if not frames:
                self.sliding = None

    def ink(self, colour: int) -> Palette:
        """The shared palette that draws a two-colour sheet in one colour of the theme."""
        ink = self._inks[colour] = self._inks[colour] or theme.palette(colour)
        return ink
