"""What the hard bot thinks a card, a hand or a colour is worth."""

from micropython import const

from .. import codes
from ..codes import count_bits
from .race import Race
from .reckoning import DRAW, ROW, SECRET, UNKNOWN
from .trades import new_hands
from .worths import WIN

# By ability, in the order of codes.py: the worth of keeping it, and the harm of being hit by it
# where that is not worked out.
KEEP = (28, 19, 11, 42, 1, 0, 31, 0, 32, 83, 75, 14, 12, 9, 43, 24, 2, 40, 20, 55, 82, 0, 0)
AVOID = (0, 159, 161, 0, 0, 22, 115, 0, 0, 160, 122, 0, 0, 0)
_ALARM = const(16)  # added to the gorillas for each set of the leading rival
_RAINBOW = const(18)  # for keeping a rainbow, which fits any set
_PROTECTION = const(44)  # for protecting a set, for each card in play that could take it
_LOST_SET = const(217)


class Prices(Race):
    """In draws saved, or cost to a rival. The weights were tuned by self-play."""

    def keep(self, card: int) -> int:
        view = self.view
        ability = view.abilities[card]
        worth = KEEP[ability] + (_RAINBOW if view.colours[card] == view.rainbow else 0)
        return worth + (_ALARM * self.lead if ability == codes.BLOCK_WIN else 0)

    def worth(self, card: int) -> int:
        return self.keep(card) + self.losses[self.view.colours[card]]

    def wanted(self, card: int) -> int:
        return self.keep(card) + self.gains[self.view.colours[card]]

    def colour(self, ability: int, target: int, colour: int) -> int:
        view = self.view
        sets = view.sets[view.seat]
        if ability == codes.PROTECT:
            return _PROTECTION * self.raiders
        if ability == codes.ASK_COLOUR:
            return self._ask(target, colour)
        waiting = view.counts[colour] if ability == codes.SHUFFLE_SET else 0
        harm = (_LOST_SET - waiting) * self.threats[target] // DRAW
        if ability == codes.SHUFFLE_SET:
            return int(harm)
        after = self.standing(sets | 1 << colour)
        return int(WIN if after > 0 else harm + after - self.standing(sets))

    def _ask(self, target: int, colour: int) -> int:
        known = self.counts[target * ROW + colour]
        unseen = self.unknown(target) * self.counts[UNKNOWN * ROW + colour]
        likely = DRAW * unseen // max(1, self.known[UNKNOWN])  # cards, times DRAW
        some = likely * 2 * DRAW // (2 * DRAW + likely)  # the chance of at least one, times DRAW
        sure = self.change(colour, known) if known else 0
        more = self.change(colour, known + 1) - sure if known else self.gains[colour]
        abilities = self.kept_in[UNKNOWN * ROW + colour] * self.unknown(target)
        abilities //= max(1, self.known[UNKNOWN])
        abilities += self.kept_in[target * ROW + colour]
        theirs = abilities + (DRAW * known + likely) * SECRET // DRAW
        return sure + abilities + (more * min(some, DRAW) + theirs * self.threats[target]) // DRAW

    def harm(self, ability: int) -> int:
        view = self.view
        if ability == codes.ASK_COLOUR:
            count = view.counts[view.colour]
            kept = self.kept_in[view.seat * ROW + view.colour] + count * SECRET
            return int(2 * kept - self.change(view.colour, -count))
        if codes.NEW_HANDS >> ability & 1:
            return -new_hands(self, ability, view.turn, 0)
        if ability == codes.STEAL_SET and count_bits(view.sets[view.turn]) == codes.SETS_TO_WIN - 1:
            return WIN
        return AVOID[ability]
