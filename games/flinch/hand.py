"""Turns a player's presses into moves."""

from handful.game import NO_MOVE
from handful.keys import DOWN, SELECT, A, B
from handful.screen import HIDE

from . import codes
from .cursor import END, FLINCH, RESERVE_ROW, RESTING, Cursor
from .hand_page import HandPainter, draw_rivals

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen


class Hand:
    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.page = screen.page
        self.view = screen.view
        self.painter = HandPainter(screen)

    def open(self, played: int, drawn: bool) -> None:
        """Start a decision, after the player has `played` a card or `drawn` a hand, if so."""
        view = self.view
        self.cursor = Cursor(view)
        self._warned = NO_MOVE
        due = view.duty(view.seat)
        if view.options["guard"] and due != NO_MOVE:
            self.cursor.aim(due)
        self.painter.draw(self.cursor, played, drawn)
        if played == view.options["top"]:
            self.page.say(f"The {played} finished that pile", True)

    def aim(self, move: int) -> None:
        """Take every step of a move but the last A."""
        self.cursor.aim(move)
        self.painter.draw(self.cursor)

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        cursor = self.cursor
        if self.screen.keep_clear:  # any key closes the page of rivals
            self.painter.draw(cursor)
        elif key == SELECT:
            self.screen.keep_clear = True
            draw_rivals(self.screen.painter)
        elif key == A:
            return self._warn(self._choose(cursor))
        elif cursor.parking and (key == B or key == DOWN):
            cursor.put_back()
            self.painter.draw(cursor)
        elif key == B:
            return HIDE
        else:
            cursor.move(key)
            self.painter.point(cursor)
        return NO_MOVE

    def _choose(self, cursor: Cursor) -> int:
        hand, column = cursor.hand, cursor.column
        if cursor.row == RESTING:
            self.page.say("Pick a card with the pad", True)
        elif cursor.lifted >= 0:
            return codes.PARK + hand[cursor.lifted] + column * codes.ONTO
        elif column == FLINCH:
            return codes.PLAY_FLINCH
        elif column == END and not hand:
            return codes.PASS
        elif column == END:
            cursor.pick_to_park()
            self.painter.point(cursor)
        elif cursor.row == RESERVE_ROW:
            return codes.PLAY_RESERVE + column * codes.ONTO
        elif not cursor.parking and codes.fits(hand[column], self.view.middle):
            return codes.PLAY_HAND + hand[column]
        elif hand[column] == 1:
            self.page.say("A 1 is never parked", True)
        else:
            cursor.lift()
            self.painter.draw(cursor)
        return NO_MOVE

    def _warn(self, move: int) -> int:
        """Stop a child once before each flinch."""
        if not self.screen.helped or move == NO_MOVE or move == self._warned:
            return move
        due = self.view.duty(self.view.seat)
        if due == NO_MOVE or due == move:
            return move
        fault = "Your flinch card fits the middle" if due == codes.PLAY_FLINCH else "You hold a 1"
        self.page.say("Careful! " + fault, True)
        self._warned = move
        return NO_MOVE
