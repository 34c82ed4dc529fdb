"""Draws the page on which a player takes a turn, and their look at the rivals."""

from micropython import const

from handful import icons, theme
from handful.sheet import Sheet

from . import codes, evidence
from .cursor import END, HAND_ROW, RESTING, Cursor
from .drawing import FOLDER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from .drawing import Painter
    from .screen import Screen

_LEFT = const(30)
_PILE_X = const(3)
_PILE_Y = const(76)
_STOCK_X = const(137)
_RESERVES_Y = const(71)
_HAND_Y = const(96)
_ROWS_Y = (_HAND_Y - 1, _RESERVES_Y, _HAND_Y)

# Tiles of marks.txt.
_ON_CARD = const(0)
_AT_REST = const(1)
_ON_END = const(2)
_END_BUTTON = const(3)
_PILE_EDGE = const(4)
_STOCK = const(5)


class HandPainter:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.marks = Sheet(FOLDER + "marks.bmp", 24, 27)
        self.x, self.y = _LEFT, _HAND_Y  # of the card under the cursor

    def _mark(self, x: int, y: int, tile: int) -> "TileGrid":
        return self.screen.page.tiles(self.marks, self.marks.colours, x - 2, y - 5, (tile,))

    def draw(self, cursor: Cursor, played: int = 0, drawn: bool = False) -> None:
        """A `drawn` hand slides in from the stock, or else a card just `played` from its place."""
        screen = self.screen
        painter, page, view = screen.painter, screen.page, screen.view
        screen.keep_clear = False
        page.clear()
        counts = f"Up to {view.options['top']} Stock {view.stock()}"
        page.title(screen.names[view.seat], "No 1s, so park all" if view.opening else counts)
        middle_y = 44 + 2 * (view.players > 5)  # below a second row of rivals
        place = painter.middle(middle_y, 0 if drawn else played)
        if screen.may_call:
            _draw_rivals_line(painter, 12)
            evidence.draw(painter, evidence.latest_turn(painter, screen.news), 23, 1)
        else:
            painter.seats(11, view.seat + 1, view.players - 1)
        size = view.size(view.seat)
        if size > 1:  # the pile is thicker by an edge for every two cards, up to five
            self._mark(_PILE_X, _PILE_Y - 2 + 2 * min(size // 2, 5), _PILE_EDGE)
        painter.card(painter.flinch, _PILE_X, _PILE_Y, view.tops[view.seat])
        page.text(_PILE_X + 1, 107, f"x{size}")
        page.tiles(painter.cards, painter.reserve, _LEFT, _RESERVES_Y, cursor.tops)
        cards = cursor.hand + [0] * (codes.HAND - len(cursor.hand))
        row = page.tiles(painter.cards, painter.hand, _LEFT, _HAND_Y, cards)
        if view.stock():
            self._mark(_STOCK_X, _RESERVES_Y, _STOCK)
        self._mark(_STOCK_X, _HAND_Y, _END_BUTTON)
        if cursor.lifted >= 0:
            x = _LEFT + 20 * cursor.lifted
            page.box(x + 1, _HAND_Y, 18, 21, theme.GOLD)
            painter.card(painter.hand, x, _HAND_Y - 4, cards[cursor.lifted])
        self._frame = self._mark(self.x, self.y, _AT_REST)
        if drawn:
            page.slide(row, _STOCK_X, _RESERVES_Y)
        elif place >= 0:
            page.slide(painter.card(painter.shared, place, middle_y + 2, played), self.x, self.y)
        self.point(cursor)

    def point(self, cursor: Cursor) -> None:
        """Show where the cursor is, and say what the buttons do there."""
        row, column = cursor.row, cursor.column
        tile, action = _ON_CARD, "A play"
        self.x, self.y = _LEFT + 20 * column, _ROWS_Y[row]
        if row == RESTING:
            tile, action = _AT_REST, f"{icons.LEFT_RIGHT}{icons.UP_DOWN}pick"
        elif column == END:
            self.x, self.y = _STOCK_X, _HAND_Y
            tile, action = _ON_END, "A end " if cursor.hand else "A pass"
        elif column > END:
            self.x, self.y = _PILE_X, _PILE_Y
        elif row == HAND_ROW and not codes.fits(cursor.hand[column], self.screen.view.middle):
            action = "A park"
        self._frame.x, self._frame.y, self._frame[0] = self.x - 2, self.y - 5, tile
        others = " B Flinch! SEL table" if self.screen.may_call else "  B hide  SEL rivals"
        if cursor.parking:
            action = "A park this" if row == HAND_ROW else "A park here"
            others = f"  {icons.LEFT_RIGHT}  B back"
        self.screen.page.hint(action + others)


def _draw_rivals_line(painter: "Painter", y: int) -> None:
    """The rivals' flinch cards, in order of play, squeezed on to one line."""
    view = painter.view
    pitch = 160 // (view.players - 1)
    for place in range(view.players - 1):
        seat = (view.seat + 1 + place) % view.players
        name = painter.names[seat][: (pitch - 16) // 6]
        x = 1 + place * pitch
        painter.page.text(x, y, name, theme.MINT)
        painter.chip(painter.flinch, x + 6 * len(name), y, view.tops[seat])


def draw_rivals(painter: "Painter") -> None:
    """A page with a row for each rival, reserves included, above the middle."""
    page, view = painter.page, painter.view
    page.clear()
    page.title("Rivals", "Flinch and reserves")
    roomy = view.players <= 4
    sheet = painter.cards if roomy else painter.chips
    for place in range(1, view.players):
        seat = (view.seat + place) % view.players
        y = 14 + (place - 1) * (25 if roomy else 15 if view.players <= 6 else 11)
        page.text(1, y + 1, painter.names[seat], theme.MINT)
        page.tiles(sheet, painter.flinch, 38, y, (view.tops[seat],))
        page.text(1 if roomy else 55, y + (11 if roomy else 1), f"x{view.size(seat)}")
        x = 160 - codes.RESERVES * sheet.width
        page.tiles(sheet, painter.reserve, x, y, view.reserve_tops(seat))
    painter.middle(92)
    page.hint("B back to your hand")
