"""How a Flinch turn looks to its player, and where the cursor is."""

from micropython import const

from handful import icons, theme

from .codes import HAND, RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Painter

# Columns: five of reserves over hand, the button that ends the turn, and round to the flinch pile.
END = const(5)
FLINCH = const(6)
# Rows.
RESTING = const(0)
RESERVE_ROW = const(1)
HAND_ROW = const(2)
# Steps.
PLAYING = const(0)
PICKING = const(1)  # a card to park
PARKING = const(2)  # it is lifted, and needs a reserve
RIVALS = const(3)

_LEFT = const(30)
_PILE_X = const(3)
_STOCK_X = const(137)
_MIDDLE_Y = const(44)
_RESERVES_Y = const(71)
_HAND_Y = const(96)
_PILE_Y = const(76)
_LIFT = const(4)

# Marks.
_ON_CARD = const(0)
_AT_REST = const(1)
_ON_END = const(2)
_END = const(3)
_STOCK = const(5)

# Hint bars. They are bytes, so that a cursor move allocates nothing.
_RESTING_HINT = f"{icons.LEFT_RIGHT}{icons.UP_DOWN}pick  B hide  SEL rivals".encode()
_PICKING_HINT = f"A park this  {icons.LEFT_RIGHT}  B back".encode()
_LIFTED_HINT = f"{icons.UP} to a reserve  B back".encode()
_PARKING_HINT = f"A park here  {icons.LEFT_RIGHT}  B back".encode()


class HandPainter:
    """`step`, `row` and `column` are where the player is; `lifted` is the place being parked."""

    def __init__(self, painter: "Painter") -> None:
        self.painter = painter
        self.page = painter.page
        self.view = painter.view
        self.step = self.row = self.column = self.lifted = 0

    def _x(self) -> int:
        if self.column >= END:
            return _PILE_X if self.column == FLINCH else _STOCK_X
        return _LEFT + 20 * self.column

    def _y(self) -> int:
        if self.column >= END:
            return _PILE_Y if self.column == FLINCH else _HAND_Y
        if self.row == HAND_ROW:
            return _HAND_Y - _LIFT * (self.step == PARKING)
        return _HAND_Y - 1 if self.row == RESTING else _RESERVES_Y

    def _point(self) -> None:
        """Put the cursor in its place, and say what A would do there."""
        resting = self.row == RESTING
        self._cursor.x = self._x() - 2
        self._cursor.y = self._y() - 5
        self._cursor[0] = _AT_REST if resting else _ON_END if self.column == END else _ON_CARD
        card = self.view.hand[self.column] if self.column < HAND else 0
        if self.step == PARKING:
            hint = _PARKING_HINT if self.row == RESERVE_ROW else _LIFTED_HINT
        elif self.step == PICKING:
            hint = _PICKING_HINT
        elif resting:
            hint = _RESTING_HINT
        elif self.column == END:
            hint = b"A end   B hide  SEL rivals"
        elif self.row == HAND_ROW and card and not self.view.fits(card):
            hint = b"A park  B hide  SEL rivals"
        else:
            hint = b"A play  B hide  SEL rivals"
        self.page.hint(hint)

    def _draw(self, played: int = 0, drawn: bool = False, x: int = 0, y: int = 0) -> None:
        """A card that was `played` slides from x and y."""
        painter = self.painter
        page = self.page
        view = self.view
        seat = view.seat
        page.clear()
        counts = f"Up to {view.options['top']} Stock {view.stock}"
        page.title(painter.names[seat], "No 1s: park all" if view.opening else counts)
        middle_y = _MIDDLE_Y + 2 * (view.players > 5)  # below a second row of rivals
        finished = played == view.options["top"]
        place = painter.middle(middle_y, view.middle, 0 if finished else played, True)
        painter.seats(11, seat + 1, view.players - 1)
        painter.pile(_PILE_X, _PILE_Y, view.flinch_cards[seat], view.flinch_sizes[seat])
        page.text(_PILE_X + 1, 107, f"x{view.flinch_sizes[seat]:<2}")
        first = seat * RESERVES
        reserves = view.reserves[first : first + RESERVES]
        page.tiles(painter.cards, painter.reserve, _LEFT, _RESERVES_Y, reserves)
        hand = page.tiles(painter.cards, painter.hand, _LEFT, _HAND_Y, view.hand)
        if drawn:
            page.slide(hand, _STOCK_X, _RESERVES_Y)
        elif finished:  # the pile leaves the middle, for the next stock
            page.slide(painter.card(painter.hand, _STOCK_X, _RESERVES_Y, played), 0, middle_y)
        if view.stock or finished:
            painter.mark(_STOCK_X, _RESERVES_Y, _STOCK)
        painter.mark(_STOCK_X, _HAND_Y, _END)
        if self.step == PARKING:
            left = _LEFT + 20 * self.lifted
            page.box(left + 1, _HAND_Y, 18, 21, theme.GOLD)
            painter.card(painter.hand, left, _HAND_Y - _LIFT, view.hand[self.lifted])
        self._cursor = painter.mark(self._x(), self._y(), _AT_REST)
        self._point()
        if played and not finished and place >= 0:
            page.slide(painter.card(painter.shared, place, middle_y + 2, played), x, y)
