"""Where a player is pointing, and where the d-pad leads from there.

The cursor rests on no card when the page opens and after every play, so that a second tap of A has
nothing to play. Where it goes from there depends on neither the flinch card nor a 1 in the hand:
noticing those is the game.
"""

from micropython import const

from handful.cursor import move_cursor
from handful.keys import DOWN, LEFT, UP

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

RESTING = const(0)
RESERVE_ROW = const(1)
HAND_ROW = const(2)

# The columns form a ring: the reserves over the hand, the End button, and the flinch pile.
END = max(codes.HAND, codes.RESERVES)
FLINCH = END + 1


class Cursor:
    """While `parking`, it picks a card in the hand, and once that is `lifted`, a reserve."""

    def __init__(self, view: "Any") -> None:
        self.hand = view.hand()
        self.tops = view.reserve_tops(view.seat)
        self._middle = view.middle
        self.row, self.column = RESTING, 2
        self.parking, self.lifted = False, -1

    def move(self, key: int) -> None:
        """Follow the d-pad. UP and DOWN go to the likeliest card of their row."""
        if key == UP or key == DOWN:
            cards = self.tops if key == UP else self.hand
            if any(cards) and not self.parking:
                climbing = [card for card in cards if self._middle[card - 1]]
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

    def pick_to_park(self) -> None:
        """Go from End to the highest card."""
        self.parking = True
        self.row, self.column = HAND_ROW, self.hand.index(max(self.hand))

    def lift(self) -> None:
        """Start to park the card under the cursor, and go to the likeliest reserve.

        That is an empty one, the next number up, a number that is at hand twice, or the furthest.
        """
        card, tops = self.hand[self.column], self.tops
        both = tops + self.hand
        ranks = [(not top, top == card + 1, both.count(top) > 1, abs(top - card)) for top in tops]
        self.parking, self.lifted = True, self.column
        self.row, self.column = RESERVE_ROW, ranks.index(max(ranks))

    def put_back(self) -> None:
        """Stop parking."""
        if self.lifted >= 0:
            self.row, self.column = HAND_ROW, self.lifted
        self.parking, self.lifted = False, -1

    def aim(self, move: int) -> None:
        """Take every step of a move but the last A."""
        verb = move & codes.VERB
        self.row, self.column = HAND_ROW, END if verb == codes.PASS else FLINCH
        if move & codes.CARD:
            self.column = self.hand.index(move & codes.CARD)
        if verb == codes.PARK:
            self.lift()
        if verb == codes.PARK or verb == codes.PLAY_RESERVE:
            self.row, self.column = RESERVE_ROW, codes.reserve_of(move)
