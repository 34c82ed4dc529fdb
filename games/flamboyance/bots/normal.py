"""Rules of thumb: attack the leader, keep the gorillas, and hold sets back until the hand is full.

The weights were tuned by self-play.
"""

from micropython import const

from .. import codes
from ..codes import count_bits
from .scoring import Scorer
from .worths import WIN

# By ability, in the order of codes.py: the worth of keeping it, of using it and of avoiding it.
_KEEP = (30, 26, 15, 13, 1, 1, 28, 1, 21, 51, 74, 15, 5, 8, 37, 27, 0, 30, 20, 44, 175, 0, 0)
_USE = (163, 200, 101, 27, -13, 17, 63, -17, -2, 154, 236, 0, 35, 44, 17, 62, -12, 90, 0)
_AVOID = (0, 158, 90, 0, 0, 0, 85, 0, 0, 94, 91, 0, 0, 0)
_IN_COLOUR = (0, 0, 7, 9)  # a card's worth, by how many of its colour the hand has
_RAINBOW = const(26)
_CARD = const(12)  # one that is not known
_LAY = (11, 9)  # for a first set, and for a later one
_LAY_OVER_LIMIT = const(110)  # a set in the hand is safer, until it would cost discards
_OVER_LIMIT = const(5)  # for spending a card rather than discarding one


class Bot(Scorer):
    KNOWS = 85

    # Cards.

    def keep(self, card: int) -> int:
        view = self.view
        return _KEEP[view.abilities[card]] + (_RAINBOW if view.colours[card] == view.rainbow else 0)

    def worth(self, card: int) -> int:
        return self.keep(card) + self._in_colour(self.view.colours[card], 0)

    def wanted(self, card: int) -> int:
        return self.keep(card) + self._in_colour(self.view.colours[card], 1)

    def _in_colour(self, colour: int, more: int) -> int:
        view = self.view
        count = view.counts[colour] + more
        dead = (
            colour >= view.rainbow or view.sets[view.seat] >> colour & 1 or count > codes.SET_SIZE
        )
        return 0 if dead else _IN_COLOUR[count]

    # Sets.

    def lay(self, colour: int) -> int:
        view = self.view
        needed = codes.SETS_TO_WIN - count_bits(view.sets[view.seat])
        if needed == 1:
            return WIN
        if needed <= view.actions:
            spare = view.counts[view.rainbow] - self.rainbows_for(colour)
            for other in range(view.rainbow):
                if other != colour and view.layable(other) and self.rainbows_for(other) <= spare:
                    return WIN
        full = view.size > codes.HAND_LIMIT
        return _LAY[needed < codes.SETS_TO_WIN] + (_LAY_OVER_LIMIT if full else 0)

    # Abilities.

    def use(self, card: int, target: int) -> int:
        view = self.view
        ability = view.abilities[card]
        gain = _USE[ability] + (_OVER_LIMIT if view.size > codes.HAND_LIMIT else 0)
        if ability == codes.STEAL_SET and count_bits(view.sets[view.seat]) == codes.SETS_TO_WIN - 1:
            return WIN
        if ability == codes.NAME_DISCARD:
            return gain + self.wanted(self.best_discard())
        if codes.NEW_HANDS >> ability & 1:
            return gain + self._new_hand(ability, target, card)
        if ability == codes.JOKER:
            return self.joker()
        if ability == codes.ASK_COLOUR:
            gain += 2 * (view.sizes[target] - 4)
        if target < codes.USE and gain > _CARD:
            gain += 2 * count_bits(view.sets[target]) + view.sizes[target] // 3
        return gain

    def _new_hand(self, ability: int, target: int, spent: int) -> int:
        """What a swap or a mix of hands is likely to bring, once a card is spent."""
        view = self.view
        if ability == codes.SWAP_HANDS:
            size = view.sizes[target]
        else:
            size = (sum(view.sizes) + view.players - 2) // view.players
        gain: int = _CARD * (3 * size - view.size + 1)
        for place in range(view.size):
            if view.hand[place] != spent:
                gain -= self.worth(view.hand[place])
        return gain

    def colour(self, ability: int, target: int, colour: int) -> int:
        view = self.view
        if ability == codes.ASK_COLOUR:
            return _IN_COLOUR[2] if colour == view.rainbow else self._in_colour(colour, 1)
        return -int(view.counts[colour])  # cards of a colour that one owns make no further set

    def harm(self, ability: int) -> int:
        view = self.view
        if ability == codes.ASK_COLOUR:
            colour = view.colour
            each = _RAINBOW if colour == view.rainbow else _CARD + self._in_colour(colour, 0)
            return int(view.counts[colour] * each)
        if codes.NEW_HANDS >> ability & 1:
            return -self._new_hand(ability, view.turn, 0)
        return _AVOID[ability]
