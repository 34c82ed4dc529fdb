"""Turns a player's presses into moves.

The cursor rests on no card when the page opens and after every play, so that a second tap of A has
nothing to play. Where it goes from there depends on neither the flinch card nor a 1 in the hand:
noticing those is the game.
"""

from handful import icons
from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import DOWN, LEFT, SELECT, UP, A, B
from handful.screen import HIDE

from . import codes
from .hand_drawing import END, FLINCH, HAND_ROW, RESERVE_ROW, RESTING, HandPainter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen


class Hand:
    """While `parking`, the cursor picks a card, and once that is `lifted`, a reserve."""

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.page = screen.page
        self.view = screen.view
        self.painter = HandPainter(screen)

    def open(self) -> None:
        """Start a decision."""
        view, news = self.view, self.screen.news
        self.hand = list(view.hands[view.seat])
        self.tops = self.painter.tops(view.seat)
        self.row, self.column = RESTING, 2
        self.parking, self.lifted = False, -1
        self._warned = NO_MOVE
        just_played = self.screen.latest() < codes.PARKED and news.end - news.fresh <= 2
        played = news.a if just_played and news.seat == view.seat else 0
        drawn = not news.fresh  # the deal
        for number in range(news.fresh, news.end):
            if news.read(number) and news.kind == codes.DREW and news.seat == view.seat:
                drawn = True
        self._draw(played, drawn)
        if played == view.options["top"]:
            self.page.say(f"The {played} finished that pile", True)
        if view.options["guard"] and codes.duty(view, view.seat) != NO_MOVE:
            self.aim(codes.duty(view, view.seat))

    def aim(self, move: int) -> None:
        """Take every step of a move but the last A."""
        verb = move & codes.VERB
        self.row, self.column = HAND_ROW, END if verb == codes.PASS else FLINCH
        if move & codes.CARD:
            self.column = self.hand.index(move & codes.CARD)
        if verb == codes.PARK:
            self._lift()
        if verb == codes.PARK or verb == codes.PLAY_RESERVE:
            self.row, self.column = RESERVE_ROW, codes.reserve_of(move)
        self._point()

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        if self.screen.keep_clear:  # any key closes the page of rivals
            self._draw()
        elif key == SELECT:
            self.screen.keep_clear = True
            self.painter.draw_rivals()
        elif key == A:
            return self._warn(self._choose())
        elif self.parking and (key == B or key == DOWN):
            if self.lifted >= 0:
                self.row, self.column = HAND_ROW, self.lifted
            self.parking, self.lifted = False, -1
            self._draw()
        elif key == B:
            return HIDE
        else:
            self._move(key)
            self._point()
        return NO_MOVE

    def _move(self, key: int) -> None:
        if key == UP or key == DOWN:
            cards = self.tops if key == UP else self.hand
            if any(cards) and not self.parking:
                climbing = [card for card in cards if self.view.middle[card - 1]]
                self.row = RESERVE_ROW if key == UP else HAND_ROW
                self.column = cards.index(max(climbing or cards))
        elif self.row == RESTING:
            self.row, self.column = HAND_ROW, FLINCH if key == LEFT else END
        else:
            self.column = move_cursor(self.column, key, FLINCH + 1, self._columns())

    def _columns(self) -> int:
        """A bit for each column that the cursor stops at."""
        cards = self.tops if self.row == RESERVE_ROW else self.hand
        used = sum(1 << place for place in range(len(cards)) if cards[place])
        if self.lifted >= 0:
            return (1 << len(cards)) - 1 - used or used  # empty reserves are filled first
        return used if self.parking else used | 1 << END | 1 << FLINCH

    def _lift(self) -> None:
        """Start to park the card under the cursor, and go to the likeliest reserve.

        That is an empty one, the next number up, a number that is at hand twice, or the furthest.
        """
        card, tops = self.hand[self.column], self.tops
        both = tops + self.hand
        ranks = [(not top, top == card + 1, both.count(top) > 1, abs(top - card)) for top in tops]
        self.parking, self.lifted = True, self.column
        self.row, self.column = RESERVE_ROW, ranks.index(max(ranks))
        self._draw()

    def _choose(self) -> int:
        column = self.column
        if self.row == RESTING:
            self.page.say("Pick a card with the pad", True)
        elif self.lifted >= 0:
            return codes.PARK + self.hand[self.lifted] + column * codes.ONTO
        elif column == FLINCH:
            return codes.PLAY_FLINCH
        elif column == END and not self.hand:
            return codes.PASS
        elif column == END:
            self.parking = True
            self.row, self.column = HAND_ROW, self.hand.index(max(self.hand))
            self._point()
        elif self.row == RESERVE_ROW:
            return codes.PLAY_RESERVE + column * codes.ONTO
        elif not self.parking and codes.fits(self.hand[column], self.view.middle):
            return codes.PLAY_HAND + self.hand[column]
        elif self.hand[column] == 1:
            self.page.say("A 1 is never parked", True)
        else:
            self._lift()
        return NO_MOVE

    def _warn(self, move: int) -> int:
        """Stop a child once before each flinch."""
        if not self.screen.helped or move == NO_MOVE or move == self._warned:
            return move
        due = codes.duty(self.view, self.view.seat)
        if due == NO_MOVE or due == move:
            return move
        fault = "Your flinch card fits the middle" if due == codes.PLAY_FLINCH else "You hold a 1"
        self.page.say("Careful! " + fault, True)
        self._warned = move
        return NO_MOVE

    def _draw(self, played: int = 0, drawn: bool = False) -> None:
        self.screen.keep_clear = False
        self.painter.draw(self.lifted, played, drawn)
        self._point()

    def _point(self) -> None:
        """Put the cursor in its place, and say what the buttons do there."""
        row, column = self.row, self.column
        self.painter.point(row, column)
        action = "A play"
        others = " B Flinch! SEL table" if self.screen.may_call else "  B hide  SEL rivals"
        if self.parking:
            action = "A park here" if self.lifted >= 0 else "A park this"
            others = f"  {icons.LEFT_RIGHT}  B back"
        elif row == RESTING:
            action = f"{icons.LEFT_RIGHT}{icons.UP_DOWN}pick"
        elif column == END:
            action = "A end " if self.hand else "A pass"
        elif row == HAND_ROW and column < END:
            action = "A play" if codes.fits(self.hand[column], self.view.middle) else "A park"
        self.page.hint(action + others)
