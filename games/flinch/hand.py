"""A Flinch turn, as its player sees and plays it.

The cursor rests on no card when the page opens and after every play, so that a second tap of A has
nothing to play. Where it goes from there depends on neither the flinch card nor a 1 in the hand:
noticing those is the game.
"""

from micropython import const

from handful import icons, theme
from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import DOWN, LEFT, SELECT, UP, A, B
from handful.screen import HIDE

from . import codes, evidence
from .codes import HAND, RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen

# The columns form a ring: the reserves over the hand, the End button, and the flinch pile.
_END = max(HAND, RESERVES)
_FLINCH = _END + 1

# Where the cursor is.
_RESTING = const(0)
_ON_RESERVES = const(1)
_ON_HAND = const(2)
_PICKING = const(3)  # on the hand, after End, to choose the card to park
_PARKING = const(4)  # on the reserves, with a card lifted

_LEFT = const(30)
_PILE_X = const(3)
_PILE_Y = const(76)
_STOCK_X = const(137)
_RESERVES_Y = const(71)
_HAND_Y = const(96)

# Tiles of marks.txt.
_ON_CARD = const(0)
_AT_REST = const(1)
_ON_END = const(2)
_END_BUTTON = const(3)
_STOCK = const(5)


class Hand:
    """Draws the page, and turns presses into moves."""

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.page = screen.page
        self.view = screen.view
        self.at = self.column = self.lifted = 0

    def open(self) -> None:
        """Start a decision. A new hand slides in, or else the card that was just played."""
        view, news = self.view, self.screen.news
        self.hand = list(view.hands[view.seat])
        self.tops = [reserve.top() for reserve in view.reserves[view.seat]]
        self._warned = NO_MOVE
        just_played = self.screen.latest() < codes.PARKED and news.end - news.fresh <= 2
        played = news.a if just_played and news.seat == view.seat else 0
        drawn = not news.fresh  # the deal
        for number in range(news.fresh, news.end):
            if news.read(number) and news.kind == codes.DREW and news.seat == view.seat:
                drawn = True
        x, y = self._x(), self._y()
        self.at, self.column = _RESTING, 2
        self._draw(0 if drawn else played, drawn, x, y)
        if played == view.options["top"]:
            self.page.say(f"The {played} finished that pile", True)
        due = codes.duty(view, view.seat)
        if view.options["guard"] and due != NO_MOVE:
            self.aim(due)

    def aim(self, move: int) -> None:
        """Take every step of a move but the last A."""
        verb = move & codes.VERB
        if verb == codes.PLAY_FLINCH or verb == codes.PASS:
            self.at, self.column = _ON_HAND, _END if verb == codes.PASS else _FLINCH
        elif verb != codes.PLAY_RESERVE:
            self.at, self.column = _ON_HAND, self.hand.index(move & codes.CARD)
        if verb == codes.PARK:
            self._lift()
        elif verb == codes.PLAY_RESERVE:
            self.at = _ON_RESERVES
        if verb == codes.PARK or verb == codes.PLAY_RESERVE:
            self.column = codes.reserve_of(move)
        self._point()

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        if self.screen.keep_clear:  # any key closes the page of rivals
            self._draw()
        elif key == SELECT:
            self.screen.keep_clear = True
            self.screen.painter.rivals()
        elif key == A:
            return self._warn(self._choose())
        elif key == B and self.at < _PICKING:
            return HIDE
        elif key == B or (key == DOWN and self.at == _PARKING):
            self.column = self.lifted if self.at == _PARKING else self.column
            self.at = _ON_HAND
            self._draw()
        else:
            self._move(key)
            self._point()
        return NO_MOVE

    def _move(self, key: int) -> None:
        if key == UP or key == DOWN:
            cards = self.tops if key == UP else self.hand
            if self.at < _PICKING and any(cards):
                self.at = _ON_RESERVES if key == UP else _ON_HAND
                self.column = self._likeliest(cards)
        elif self.at == _RESTING:
            self.at, self.column = _ON_HAND, _FLINCH if key == LEFT else _END
        else:
            self.column = move_cursor(self.column, key, _FLINCH + 1, self._columns())

    def _likeliest(self, cards: list[int]) -> int:
        """The place of the highest card that goes on an open pile, or else of the highest."""
        middle = self.view.middle
        return cards.index(max([card for card in cards if middle[card - 1]] or cards))

    def _columns(self) -> int:
        """A bit for each column that the cursor stops at."""
        used = sum(1 << place for place in range(RESERVES) if self.tops[place])
        if self.at == _PARKING:
            return (1 << RESERVES) - 1 - used or used
        cards = used if self.at == _ON_RESERVES else (1 << len(self.hand)) - 1
        return cards if self.at == _PICKING else cards | 1 << _END | 1 << _FLINCH

    def _lift(self) -> None:
        """Start to park the card under the cursor, and go to the likeliest reserve.

        That is an empty one, the next number up, a number that is at hand twice, or the furthest.
        """
        card, tops = self.hand[self.column], self.tops
        at_hand = tops + self.hand
        ranks = [
            (not top, top == card + 1, at_hand.count(top) > 1, abs(top - card)) for top in tops
        ]
        self.at, self.lifted = _PARKING, self.column
        self.column = ranks.index(max(ranks))
        self._draw()

    def _choose(self) -> int:
        column = self.column
        if self.at == _RESTING:
            self.page.say("Pick a card with the pad", True)
        elif self.at == _PARKING:
            return codes.PARK + self.hand[self.lifted] + column * codes.ONTO
        elif column == _FLINCH:
            return codes.PLAY_FLINCH
        elif column == _END and not self.hand:
            return codes.PASS
        elif column == _END:
            self.at, self.column = _PICKING, self.hand.index(max(self.hand))
            self._point()
        elif self.at == _ON_RESERVES:
            return codes.PLAY_RESERVE + column * codes.ONTO
        elif self.at == _ON_HAND and codes.fits(self.hand[column], self.view.middle):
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

    # Drawing.

    def _x(self) -> int:
        if self.column >= _END:
            return _PILE_X if self.column == _FLINCH else _STOCK_X
        return _LEFT + 20 * self.column

    def _y(self) -> int:
        if self.column >= _END:
            return _PILE_Y if self.column == _FLINCH else _HAND_Y
        if self.at == _ON_RESERVES or self.at == _PARKING:
            return _RESERVES_Y
        return _HAND_Y - (self.at == _RESTING)

    def _point(self) -> None:
        """Put the cursor in its place, and say what the buttons do there."""
        at, column = self.at, self.column
        self._cursor.x = self._x() - 2
        self._cursor.y = self._y() - 5
        self._cursor[0] = _AT_REST if at == _RESTING else _ON_END if column == _END else _ON_CARD
        if at >= _PICKING:
            where = "here" if at == _PARKING else "this"
            self.page.hint(f"A park {where}  {icons.LEFT_RIGHT}  B back")
            return
        action = "A play"
        if at == _RESTING:
            action = f"{icons.LEFT_RIGHT}{icons.UP_DOWN}pick"
        elif column == _END:
            action = "A end " if self.hand else "A pass"
        elif at == _ON_HAND and column < _END:
            action = action if codes.fits(self.hand[column], self.view.middle) else "A park"
        others = " B Flinch! SEL table" if self.screen.may_call else "  B hide  SEL rivals"
        self.page.hint(action + others)

    def _draw(self, played: int = 0, drawn: bool = False, x: int = 0, y: int = 0) -> None:
        """A card that was just `played` slides from x and y, or a `drawn` hand from the stock."""
        page, view, painter = self.page, self.view, self.screen.painter
        flinch = view.flinch[view.seat]
        self.screen.keep_clear = False
        page.clear()
        counts = f"Up to {view.options['top']} Stock {len(view.stock)}"
        page.title(painter.names[view.seat], "Park every card" if view.opening else counts)
        middle_y = 44 + 2 * (view.players > 5)  # below a second row of rivals
        place = painter.middle(middle_y, played)
        if self.screen.may_call:
            evidence.draw_in_brief(painter, self.screen.news)
        else:
            painter.seats(11, view.seat + 1, view.players - 1)
        painter.pile(_PILE_X, _PILE_Y, flinch.top(), len(flinch))
        page.text(_PILE_X + 1, 107, f"x{len(flinch):<2}")
        page.tiles(painter.cards, painter.reserve, _LEFT, _RESERVES_Y, self.tops)
        cards = self.hand + [0] * (HAND - len(self.hand))
        hand = page.tiles(painter.cards, painter.hand, _LEFT, _HAND_Y, cards)
        if view.stock:
            painter.mark(_STOCK_X, _RESERVES_Y, _STOCK)
        painter.mark(_STOCK_X, _HAND_Y, _END_BUTTON)
        if self.at == _PARKING:
            left = _LEFT + 20 * self.lifted
            page.box(left + 1, _HAND_Y, 18, 21, theme.GOLD)
            painter.card(painter.hand, left, _HAND_Y - 4, self.hand[self.lifted])
        self._cursor = painter.mark(self._x(), self._y(), _AT_REST)
        self._point()
        if drawn:
            page.slide(hand, _STOCK_X, _RESERVES_Y)
        elif place >= 0:
            page.slide(painter.card(painter.shared, place, middle_y + 2, played), x, y)
