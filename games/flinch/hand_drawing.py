"""Draws the pages of a player's own turn."""

from micropython import const

from handful import theme

from . import evidence
from .codes import HAND, RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen

# The columns form a ring: the reserves over the hand, the End button, and the flinch pile.
END = max(HAND, RESERVES)
FLINCH = END + 1

# The cursor's rows are named by their y.
RESERVE_ROW = const(71)
RESTING = const(95)
HAND_ROW = const(96)

_LEFT = const(30)
_PILE_X = const(3)
_PILE_Y = const(76)
_STOCK_X = const(137)

# Tiles of marks.txt.
_ON_CARD = const(0)
_AT_REST = const(1)
_ON_END = const(2)
_END_BUTTON = const(3)
_STOCK = const(5)


class HandPainter:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.painter = screen.painter
        self.x, self.y = _LEFT, HAND_ROW  # of the card under the cursor

    def draw(self, lifted: int, played: int = 0, drawn: bool = False) -> None:
        """`lifted` is the place of the card being parked, or -1.

        A `drawn` hand slides in from the stock, or else a card just `played` from the cursor.
        """
        painter = self.painter
        page, view = painter.page, painter.view
        flinch, hand = view.flinch[view.seat], list(view.hands[view.seat])
        page.clear()
        counts = f"Up to {view.options['top']} Stock {len(view.stock)}"
        page.title(painter.names[view.seat], "Park every card" if view.opening else counts)
        middle_y = 44 + 2 * (view.players > 5)  # below a second row of rivals
        place = painter.middle(middle_y, 0 if drawn else played)
        if self.screen.may_call:
            self._draw_evidence()
        else:
            painter.seats(11, view.seat + 1, view.players - 1)
        painter.pile(_PILE_X, _PILE_Y, flinch.top(), len(flinch))
        page.text(_PILE_X + 1, 107, f"x{len(flinch):<2d}")
        page.tiles(painter.cards, painter.reserve, _LEFT, RESERVE_ROW, self.tops(view.seat))
        cards = hand + [0] * (HAND - len(hand))
        row = page.tiles(painter.cards, painter.hand, _LEFT, HAND_ROW, cards)
        if view.stock:
            painter.mark(_STOCK_X, RESERVE_ROW, _STOCK)
        painter.mark(_STOCK_X, HAND_ROW, _END_BUTTON)
        if lifted >= 0:
            page.box(_LEFT + 20 * lifted + 1, HAND_ROW, 18, 21, theme.GOLD)
            painter.card(painter.hand, _LEFT + 20 * lifted, HAND_ROW - 4, hand[lifted])
        self._cursor = painter.mark(self.x, self.y, _AT_REST)
        if drawn:
            page.slide(row, _STOCK_X, RESERVE_ROW)
        elif place >= 0:
            page.slide(painter.card(painter.shared, place, middle_y + 2, played), self.x, self.y)

    def point(self, row: int, column: int) -> None:
        """Move the cursor."""
        if column < END:
            self.x, self.y = _LEFT + 20 * column, row
        elif column == END:
            self.x, self.y = _STOCK_X, HAND_ROW
        else:
            self.x, self.y = _PILE_X, _PILE_Y
        self._cursor.x, self._cursor.y = self.x - 2, self.y - 5
        self._cursor[0] = _AT_REST if row == RESTING else _ON_END if column == END else _ON_CARD

    def tops(self, seat: int) -> list[int]:
        """The top cards of a seat's reserves."""
        return [reserve.top() for reserve in self.painter.view.reserves[seat]]

    def _draw_evidence(self) -> None:
        """Squeeze the rivals' flinch cards on to one line, to make room for one move."""
        painter = self.painter
        view = painter.view
        pitch = 160 // (view.players - 1)
        for place in range(view.players - 1):
            seat = (view.seat + 1 + place) % view.players
            name = painter.names[seat][: (pitch - 16) // 6]
            x = 1 + place * pitch
            painter.page.text(x, 12, name, theme.MINT)
            painter.chip(painter.flinch, x + 6 * len(name), 12, view.flinch[seat].top())
        evidence.draw(painter, evidence.latest_turn(painter, self.screen.news), 23, 1)

    def draw_rivals(self) -> None:
        """A page with a row for each rival, in order of play, above the middle."""
        painter = self.painter
        page, view = painter.page, painter.view
        page.clear()
        page.title("Rivals", "Flinch and reserves")
        roomy = view.players <= 4
        sheet = painter.cards if roomy else painter.chips
        for place in range(1, view.players):
            seat = (view.seat + place) % view.players
            y = 14 + (place - 1) * (25 if roomy else 15 if view.players <= 6 else 11)
            page.text(1, y + 1, painter.names[seat], theme.MINT)
            page.tiles(sheet, painter.flinch, 38, y, (view.flinch[seat].top(),))
            page.text(1 if roomy else 55, y + (11 if roomy else 1), f"x{len(view.flinch[seat])}")
            page.tiles(sheet, painter.reserve, 160 - RESERVES * sheet.width, y, self.tops(seat))
        painter.middle(92)
        page.hint("B back to your hand")
