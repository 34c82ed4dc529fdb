"""Rules of thumb, from what is face up now.

1. Never flinch, and call every flinch that shows.
2. If the hand and the reserves' tops make a run to the flinch card, play it.
3. Otherwise play whatever fits, unless it brings the next player close to their flinch card.
4. Park so that many different numbers stay at hand, above all those that the run needs.
"""

from micropython import const

from handful.game import NO_MOVE

from .. import codes
from ..codes import HAND, RESERVES, reserve_of
from .habits import Careful, between, nearest, size

_CLOSE = const(3)  # a rival who lacks this many cards, or fewer, gets no help

# What a park is worth.
_LOSES_NO_NUMBER = const(27)  # the covered number is also in the hand or on another reserve
_ON_ITS_TWIN = const(22)
_BURIES_A_NEED = const(-32)
_PARKS_A_NEED = const(-17)


class Bot(Careful):
    """Needs no dice, and no memory of the reserves."""

    def choose(self) -> int:
        move = self.duty()
        if move != NO_MOVE:
            return move
        view = self.view
        held = 0
        for place in range(HAND):
            held |= 1 << view.hand[place]
        flinch_card = view.flinch_cards[view.seat]
        start = nearest(view.middle, flinch_card)
        run = between(start, flinch_card)
        if not run & ~(held | self.showing(view.seat)):
            return self._play(1 << start + 1, codes.PLAY_RESERVE)
        move = self._play(~self._gift(), codes.PLAY_HAND)
        return self._park(held, run) if move == NO_MOVE else move

    def _gift(self) -> int:
        """The card, as a set, that would do the next player's work for them."""
        view = self.view
        rival = (view.seat + 1) % view.players
        start = nearest(view.middle, view.flinch_cards[rival])
        lacking = between(start, view.flinch_cards[rival]) & ~self.showing(rival)
        return lacking & 2 << start if size(lacking) - 1 <= _CLOSE else 0

    def _play(self, numbers: int, liked_verb: int) -> int:
        """A play of one of these numbers, from the liked place if it can be, or NO_MOVE."""
        view = self.view
        found = NO_MOVE
        for at in range(self.count):
            move = self.moves[at]
            card = move & codes.CARD or view.reserves[view.seat * RESERVES + reserve_of(move)]
            if move < codes.PARK and numbers >> card & 1:
                if move & codes.VERB == liked_verb:
                    return move
                found = move
        return found

    def _park(self, held: int, run: int) -> int:
        view = self.view
        first = view.seat * RESERVES
        at_hand = held
        spare = 0  # numbers that are at hand twice
        for at in range(first, first + RESERVES):
            spare |= at_hand & 1 << view.reserves[at]
            at_hand |= 1 << view.reserves[at]
        best = codes.PASS
        best_worth = -100
        for at in range(self.count):
            move = self.moves[at]
            if move & codes.VERB != codes.PARK:
                continue
            card = move & codes.CARD
            top = view.reserves[first + reserve_of(move)]
            worth = 2 * card + _PARKS_A_NEED * (run >> card & 1)  # high cards wait longest
            if top == card:
                worth += _ON_ITS_TWIN
            elif top:
                worth += abs(top - card) * 3 // 2  # distant numbers are seldom wanted together
                if spare >> top & 1:
                    worth += _LOSES_NO_NUMBER
                elif run >> top & 1 and not (run >> card & 1 and card < top):
                    worth += _BURIES_A_NEED
            if worth > best_worth:
                best = move
                best_worth = worth
        return best
