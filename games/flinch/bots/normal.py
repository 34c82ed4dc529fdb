"""Rules of thumb, from what is face up now.

1. Never flinch, and call every flinch that shows.
2. If the hand and the reserves' tops make a run to the flinch card, play it.
3. Otherwise play whatever fits, unless it brings the next player close to their flinch card.
4. Park so that many different numbers stay at hand, above all those that the run needs.
"""

from micropython import const

from handful.game import NO_MOVE

from .. import codes
from ..codes import reserve_of
from .habits import Careful, between, nearest, set_of, size

_CLOSE = const(3)  # a rival who lacks this many cards, or fewer, gets no help

# What a park is worth.
_LOSES_NO_NUMBER = const(27)  # the covered number is also in the hand or on another reserve
_ON_ITS_TWIN = const(22)
_BURIES_A_NEED = const(-32)
_PARKS_A_NEED = const(-17)


class Bot(Careful):
    def choose(self) -> int:
        view = self.view
        move = view.duty(view.seat)
        if move != NO_MOVE:
            return move
        held = set_of(view.hand())
        self._tops = view.reserve_tops(view.seat)
        flinch_card = view.tops[view.seat]
        start = nearest(view.middle, flinch_card)
        run = between(start, flinch_card)
        if not run & ~(held | set_of(self._tops)):
            return self._play(1 << start + 1, codes.PLAY_RESERVE)
        move = self._play(~self._gift(), codes.PLAY_HAND)
        return self._park(held, run) if move == NO_MOVE else move

    def _gift(self) -> int:
        """The card, as a set, that would bring the next player close to their flinch card."""
        view = self.view
        rival = (view.seat + 1) % view.players
        goal = view.tops[rival]
        start = nearest(view.middle, goal)
        lacking = between(start, goal) & ~set_of(view.reserve_tops(rival))
        return lacking & 2 << start if size(lacking) - 1 <= _CLOSE else 0

    def _play(self, numbers: int, liked_verb: int) -> int:
        """A play of one of these numbers, with the liked verb if possible, or NO_MOVE."""
        found = NO_MOVE
        for at in range(self.count):
            move = self.moves[at]
            card = move & codes.CARD or self._tops[reserve_of(move)]
            if move < codes.PARK and numbers >> card & 1:
                if move & codes.VERB == liked_verb:
                    return move
                found = move
        return found

    def _park(self, held: int, run: int) -> int:
        at_hand = held
        spare = 0  # numbers that are at hand twice
        for top in self._tops:
            spare |= at_hand & 1 << top
            at_hand |= 1 << top
        best = codes.PASS
        best_worth = -100
        for at in range(self.count):
            move = self.moves[at]
            if move & codes.VERB != codes.PARK:
                continue
            card = move & codes.CARD
            top = self._tops[reserve_of(move)]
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
