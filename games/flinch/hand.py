"""A Flinch turn, as its player sees it.

The cursor rests on no card when the page opens and after every play. So it favours neither the
flinch card nor any other, and a double tap has nothing to play.
"""

from micropython import const

from games.flinch import terms
from games.flinch.terms import HAND, RESERVES
from handful import theme
from handful.game import NO_MOVE
from handful.keys import LEFT, RIGHT, SELECT, UP, A, B
from handful.modules import load, unload
from handful.screen import HIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flinch.felt import Felt

# Columns: the flinch pile, five of reserves over hand, and the button that ends the turn.
FLINCH = const(-1)
END = const(5)
# Rows.
RESTING = const(0)
RESERVE_ROW = const(1)
HAND_ROW = const(2)
# Steps.
PLAYING = const(0)
PICKING = const(1)  # a card to park
PARKING = const(2)  # it is lifted, and needs a reserve
RIVALS = const(3)

_LEFT = const(28)
_RESERVES_Y = const(75)
_HAND_Y = const(98)
_LIFT = const(3)
_BETWEEN_Y = const(86)
_MIDDLE_Y = const(50)

_RIVALS = "games.flinch.rivals"


class Hand:
    """`step`, `row` and `column` are where the player is; `lifted` is the place being parked."""

    def __init__(self, felt: "Felt") -> None:
        self.felt = felt
        self.page = felt.page
        self.view = felt.view
        self.step = self.row = self.column = self.lifted = 0
        self._helped = False
        self._warned = NO_MOVE

    def open(self, helped: bool, played: int) -> None:
        """Start a decision. `played` is a card that this player just sent to the middle, or 0."""
        from_x, from_y = self._x(), self._y()
        self._helped = helped
        self._warned = NO_MOVE
        self.step = PLAYING
        self.row = RESTING
        self.column = 2
        x = self._draw(played)
        if played and played < self.view.options["top"] and sum(self.view.middle) <= 8:
            card = self.felt.card(self.felt.shared, x, _MIDDLE_Y + 2, played)
            self.page.slide(card, from_x, from_y)

    def suggest(self) -> None:
        """With flinches blocked, put the cursor on a card that must be played."""
        view = self.view
        if view.options["guard"] and self.row == RESTING and self.step == PLAYING:
            if view.fits(view.flinch_cards[view.seat]):
                self.row, self.column = HAND_ROW, FLINCH
            for place in range(HAND):
                if view.hand[place] == 1 and self.row == RESTING:
                    self.row, self.column = HAND_ROW, place
            self._point()

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        if self.step == RIVALS or (key == B and self.step != PLAYING):
            if self.step == PARKING:
                self.row, self.column = HAND_ROW, self.lifted
            self.step = PLAYING
            self._draw()
        elif key == B:
            return HIDE
        elif key == SELECT:
            if self.step == PARKING:
                self.row, self.column = HAND_ROW, self.lifted
            self.step = RIVALS
            load(_RIVALS, True).draw(self.felt)
            unload(_RIVALS)
        elif key == A:
            return self._warn(self._choose())
        else:
            self._move(key)
            self._point()
        return NO_MOVE

    def _move(self, key: int) -> None:
        step = -1 if key == LEFT else 1 if key == RIGHT else 0
        if self.step == PARKING:
            if self.row != RESERVE_ROW and not step:
                self.column -= 1  # start on this column, if it is open
                step = 1
            self.row = RESERVE_ROW
            self._slide(step, RESERVES)
        elif self.step == PICKING:
            self._slide(step, HAND)
        elif not step:
            self.row = RESERVE_ROW if key == UP else HAND_ROW
            self.column = max(0, min(self.column, HAND - 1))
        elif self.row == RESTING:
            self.row = HAND_ROW
            self.column = FLINCH if key == LEFT else END
        else:
            self.column = (self.column + step - FLINCH) % (END - FLINCH + 1) + FLINCH

    def _slide(self, step: int, places: int) -> None:
        """Move along a row to the next card that can be parked, or reserve that can take it."""
        view = self.view
        gap = False
        for reserve in range(RESERVES):
            gap = gap or not self._reserve(reserve)
        for _ in range(places if step else 0):
            self.column = column = (self.column + step) % places
            if view.hand[column] if self.step == PICKING else not (gap and self._reserve(column)):
                return

    def _reserve(self, reserve: int) -> int:
        return self.view.reserves[self.view.seat * RESERVES + reserve]

    def _choose(self) -> int:
        view = self.view
        column = self.column
        if self.step == PARKING:
            if self.row == RESERVE_ROW:
                return terms.PARK + view.hand[self.lifted] + column * terms.ONTO
            self.page.say("Move it up to a reserve", True)
        elif self.row == RESTING:
            self.page.say("Pick a card with the pad", True)
        elif column == FLINCH:
            return terms.PLAY_FLINCH
        elif column == END:
            if not sum(view.hand):
                return terms.PASS
            self.step = PICKING
            self.row = HAND_ROW
            self.column = 0
            self._slide(-1, HAND)
            self._point()
        elif self.row == RESERVE_ROW:
            return terms.PLAY_RESERVE + column * terms.ONTO
        elif self.step == PLAYING and view.fits(view.hand[column]):
            return terms.PLAY_HAND + view.hand[column]
        elif view.hand[column] == 1:
            self.page.say("A 1 is never parked", True)
        elif view.hand[column]:
            self.step = PARKING
            self.lifted = column
            self._draw()
        else:
            self.page.say("That place is empty", True)
        return NO_MOVE

    def _warn(self, move: int) -> int:
        """Stop a child once before each flinch."""
        view = self.view
        if not self._helped or move == NO_MOVE or move == terms.PLAY_FLINCH or move == self._warned:
            return move
        if view.fits(view.flinch_cards[view.seat]):
            self.page.say("Careful! Your flinch card fits the middle", True)
        elif 1 in list(view.hand) and move != terms.PLAY_HAND + 1:
            self.page.say("Careful! You hold a 1", True)
        else:
            return move
        self._warned = move
        return NO_MOVE

    def _x(self) -> int:
        return 3 if self.column == FLINCH else _LEFT + 20 * self.column + (self.column == END) * 7

    def _y(self) -> int:
        if self.row == RESTING or self.column == FLINCH or self.column == END:
            return _BETWEEN_Y
        return _RESERVES_Y if self.row == RESERVE_ROW else _HAND_Y

    def _point(self) -> None:
        """Put the cursor in its place, and say what A would do there."""
        resting = self.row == RESTING
        self._rest.hidden = not resting
        self._cursor.hidden = resting
        self._cursor.x = self._x() - 1
        self._cursor.y = self._y() - 2
        card = self.view.hand[self.column] if 0 <= self.column < HAND else 0
        if self.step == PARKING:
            hint = b"\x03 to a reserve  B back"
            if self.row == RESERVE_ROW:
                hint = b"A park here  \x06  B back"
        elif self.step == PICKING:
            hint = b"A park this  \x06  B back"
        elif resting:
            hint = b"\x01flinch  \x03reserves  \x04hand"
        elif self.column == END:
            hint = b"A end   B hide  SEL rivals"
        elif self.row == HAND_ROW and card and not self.view.fits(card):
            hint = b"A park  B hide  SEL rivals"
        else:
            hint = b"A play  B hide  SEL rivals"
        self.page.hint(hint)

    def _draw(self, played: int = 0) -> int:
        felt = self.felt
        page = self.page
        view = self.view
        seat = view.seat
        page.clear()
        page.title(felt.names[seat], "No 1s: park all" if view.opening else f"Stock {view.stock}")
        felt.seats(11, seat + 1, view.players - 1)
        x = felt.middle(_MIDDLE_Y, view.middle, played)
        self._rest = page.box(_LEFT + 38, _HAND_Y - 4, 24, 3, theme.GOLD)
        self._cursor = page.box(0, 0, 22, 21, theme.GOLD)
        felt.card(felt.flinch, 3, _BETWEEN_Y, view.flinch_cards[seat])
        page.centred(14, 107, f"x{view.flinch_sizes[seat]}")
        first = seat * RESERVES
        felt.spread(felt.cards, felt.reserve, _LEFT, _RESERVES_Y, view.reserves[first : first + 5])
        felt.spread(felt.cards, felt.hand, _LEFT, _HAND_Y, view.hand)
        if self.step == PARKING:
            left = _LEFT + 20 * self.lifted
            page.box(left, _HAND_Y - _LIFT, 20, 18 + _LIFT, theme.GOLD)
            felt.card(felt.hand, left, _HAND_Y - _LIFT, view.hand[self.lifted])
        page.box(136, _BETWEEN_Y, 18, 17, theme.NIGHT)
        page.text(137, _BETWEEN_Y + 5, "End")
        self._point()
        return x
