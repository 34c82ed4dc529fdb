"""How near a hand is to a win, from the hard bot's count of the cards."""

from micropython import const

from .. import codes
from ..codes import count_bits
from .scoring import Scorer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DRAW = const(16)  # the unit of every worth
SECRET = const(11)  # a card that a rival has chosen to keep, apart from its ability
_FINISH = const(48)  # for being able to win in this turn

# A hand's shape is its place in the table `draws`: the sum of up to 3 of each of these, and of 1
# for each of up to 4 single cards.
_PAIR = const(5)
_WILD = const(20)
LACKING = const(80)  # for each set that it lacks

ROW = const(10)  # of `counts`: one for each seat's known cards, then one for the unseen cards
UNKNOWN = const(5)


class Reckoning(Scorer):
    """`Race` makes and fills the counts that this reads."""

    if TYPE_CHECKING:
        draws: bytes
        counts: bytearray
        known: bytearray
        kept: Any
        now: int

    def draws_to_win(self, holder: int, sets: int) -> int:
        """How far the known cards of a hand are from a win, beside these sets."""
        counts = self.counts
        rainbow = self.view.rainbow
        at = holder * ROW
        lacking = codes.SETS_TO_WIN - (sets >> rainbow)
        pairs = singles = 0
        for colour in range(rainbow):
            count = counts[at + colour]
            if count >= codes.SET_SIZE or sets >> colour & 1:
                lacking -= 1
            elif count == 2:
                pairs += 1
            else:
                singles += count
        shape = min(counts[at + rainbow], 3) * _WILD + min(pairs, 3) * _PAIR + min(singles, 4)
        return self.draws[min(lacking, 3) * LACKING + shape] if lacking > 0 else 0

    def standing(self, sets: int) -> int:
        """How near the hand and these sets are to a win, once an action has been spent."""
        view = self.view
        draws = self.draws_to_win(view.seat, sets)
        actions = view.actions - (view.phase <= codes.LAY) if view.turn == view.seat else 0
        return _FINISH if not draws and codes.SETS_TO_WIN - count_bits(sets) <= actions else -draws

    def change(self, colour: int, count: int) -> int:
        """The worth of this many more cards of a colour."""
        seat = self.view.seat
        at = seat * ROW + colour
        self.counts[at] += count
        after = self.standing(self.view.sets[seat])
        self.counts[at] -= count
        return after - self.now

    def unknown(self, seat: int) -> int:
        return int(self.view.sizes[seat] - self.known[seat])

    def unseen_card(self) -> int:
        return SECRET + self.kept[UNKNOWN] // max(1, self.known[UNKNOWN])

    def hand_worth(self, holder: int, owner: int) -> int:
        """What one seat's hand would be worth beside another's sets."""
        sets = self.view.sets[owner]
        lacking = min(codes.SETS_TO_WIN - count_bits(sets), 3)
        known = self.draws[lacking * LACKING] - self.draws_to_win(holder, sets)
        return known + self.kept[holder] + self.unknown(holder) * self.unseen_card()
