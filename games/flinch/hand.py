"""A Flinch turn, as its player sees it.

The cursor rests on no card when the page opens and after every play. So it favours neither the
flinch card nor any other, and a double tap has nothing to play.
"""

from micropython import const

from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import LEFT, RIGHT, SELECT, UP, A, B
from handful.screen import HIDE

from . import codes, rivals
from .codes import HAND, RESERVES
from .hand_drawing import (
    END,
    FLINCH,
    HAND_ROW,
    PARKING,
    PICKING,
    PLAYING,
    RESERVE_ROW,
    RESTING,
    RIVALS,
    HandPainter,
)

_COLUMNS = const(7)


class Hand(HandPainter):
    """Turns presses into moves."""

    _open = 0  # while picking or parking, a bit for each column that the cursor visits

    def open(self, legal: list[int], helped: bool, played: int, drawn: bool) -> None:
        """Start a decision. `played` is a card that this player just sent to the middle, or 0.

        One thing slides: a hand that has just been drawn, or else that card.
        """
        x, y = self._x(), self._y()
        self._legal = legal
        self._helped = helped
        self._warned = NO_MOVE
        self.step = PLAYING
        self.row = RESTING
        self.column = 2
        self._draw(0 if drawn else played, drawn, x, y)
        if played == self.view.options["top"]:
            self.page.say(f"The {played} finished that pile", True)

    def suggest(self) -> None:
        """With flinches blocked, put the cursor on a card that must be played."""
        view = self.view
        if view.options["guard"] and self.row == RESTING and self.step == PLAYING:
            if codes.PLAY_FLINCH in self._legal:
                self.aim(codes.PLAY_FLINCH)
            elif codes.PLAY_HAND + 1 in self._legal:
                self.aim(codes.PLAY_HAND + 1)

    def aim(self, move: int) -> None:
        """From rest, take every step of a move but the last A."""
        verb = move & codes.VERB
        if verb == codes.PLAY_FLINCH or verb == codes.PASS:
            self.row, self.column = HAND_ROW, END if verb == codes.PASS else FLINCH
        elif verb == codes.PLAY_HAND or verb == codes.PARK:
            self.row, self.column = HAND_ROW, list(self.view.hand).index(move & codes.CARD)
        if verb == codes.PARK:
            self._lift()
        if verb == codes.PLAY_RESERVE or verb == codes.PARK:
            self.row, self.column = RESERVE_ROW, codes.reserve_of(move)
        self._point()

    def _lift(self) -> None:
        """Start to park the card under the cursor."""
        self.step = PARKING
        self.lifted = self.column
        self._open = self._reserves_for(self.view.hand[self.column])
        self._draw()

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
            rivals.draw(self.painter)
        elif key == A:
            return self._warn(self._choose())
        else:
            self._move(key)
            self._point()
        return NO_MOVE

    def _move(self, key: int) -> None:
        sideways = key == LEFT or key == RIGHT
        if self.step == PLAYING and not sideways:
            self.row = RESERVE_ROW if key == UP else HAND_ROW
            self.column = 0 if self.column == FLINCH else min(self.column, HAND - 1)
        elif self.row == RESTING:
            self.row = HAND_ROW
            self.column = FLINCH if key == LEFT else END
        elif sideways:
            allowed = -1 if self.step == PLAYING else self._open
            self.column = move_cursor(self.column, key, _COLUMNS, allowed)
        elif self.step == PARKING:  # up to this column's reserve, or the next that is open
            self.column = move_cursor(self.column - 1, RIGHT, _COLUMNS, self._open)
        if self.step == PARKING:
            self.row = RESERVE_ROW

    def _reserves_for(self, card: int) -> int:
        """A bit for each reserve that can take a card. With none, all: the rules will say why."""
        parks = [move for move in self._legal if move & ~codes.RESERVE == codes.PARK + card]
        return sum(1 << codes.reserve_of(move) for move in parks) or (1 << RESERVES) - 1

    def _choose(self) -> int:
        view = self.view
        column = self.column
        if self.step == PARKING:
            if self.row == RESERVE_ROW:
                return codes.PARK + view.hand[self.lifted] + column * codes.ONTO
            self.page.say("Move it up to a reserve", True)
        elif self.row == RESTING:
            self.page.say("Pick a card with the pad", True)
        elif column == FLINCH:
            return codes.PLAY_FLINCH
        elif column == END:
            if not sum(view.hand):
                return codes.PASS
            self.step = PICKING
            self.row = HAND_ROW
            self._open = sum(1 << place for place in range(HAND) if view.hand[place])
            self.column = move_cursor(END, LEFT, _COLUMNS, self._open)
            self._point()
        elif self.row == RESERVE_ROW:
            return codes.PLAY_RESERVE + column * codes.ONTO
        elif self.step == PLAYING and view.fits(view.hand[column]):
            return codes.PLAY_HAND + view.hand[column]
        elif view.hand[column] == 1:
            self.page.say("A 1 is never parked", True)
        elif view.hand[column]:
            self._lift()
        else:
            self.page.say("That place is empty", True)
        return NO_MOVE

    def _warn(self, move: int) -> int:
        """Stop a child once before each flinch."""
        if not self._helped or move == NO_MOVE or move == codes.PLAY_FLINCH or move == self._warned:
            return move
        if codes.PLAY_FLINCH in self._legal:
            self.page.say("Careful! Your flinch card fits the middle", True)
        elif codes.PLAY_HAND + 1 in self._legal and move != codes.PLAY_HAND + 1:
            self.page.say("Careful! You hold a 1", True)
        else:
            return move
        self._warned = move
        return NO_MOVE
