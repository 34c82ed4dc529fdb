"""Treats the game as a race, and prices every move in draws saved or cost to a rival.

The weights were tuned by self-play.
"""

from micropython import const

from .. import codes
from ..codes import count_bits
from .prices import KEEP, Prices
from .reckoning import DRAW, ROW
from .trades import new_hands, random_card
from .worths import WIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

# By ability, in the order of codes.py: a correction to the worth of using it.
USE = (68, 16, 8, 1, -39, -1, 17, -9, 0, -7, 20, 11, 12, 11, -6, 71, -26, 110, 0)
_LOST_TURN = const(400)
_QUIZZED = const(27)  # the card that a rival can best spare
_OVER_LIMIT = const(36)  # for each card that must be discarded
LAY = (76, 73)  # for a first set and a later one, whose cards can no longer be taken singly
_GUARDED = const(82)  # for a set that can be protected in the same turn
_RISK = const(23)  # to an unprotected set, from each card still in play that could take it


def _reason(verb: int, ability: int) -> str:
    if verb <= codes.USE:
        if (codes.RAIDS | codes.SKIPS) >> ability & 1:
            return "It sets a rival back"
        if ability == codes.PROTECT:
            return "It keeps your set safe"
        spare = ability == codes.PEEK or ability == codes.GIVE_CARD or ability == codes.REVERSE
        return "You can spare the card" if spare else "It should better your hand"
    if verb == codes.LAY:
        return "Sets win the game"
    if verb == codes.END or verb == codes.ALLOW:
        return "Your cards are worth more"
    if verb == codes.AVOID:
        return "It would hurt too much"
    parting = verb == codes.DISCARD or verb == codes.GIVE or verb == codes.OFFER
    return "You need it least" if parting else "That gains you most"


class Bot(Prices):
    SLICES = 21
    SCORING_SLICES = 12

    def think(self) -> "Iterator[None]":
        yield from self.survey()
        yield from super().think()
        self.reason = _reason(self.move >> 8, self.view.abilities[self.move & 0xFF])

    def use(self, card: int, target: int) -> int:
        view = self.view
        ability = view.abilities[card]
        if ability == codes.SKIP_NEXT:
            target = (view.seat + (-1 if view.backwards else 1)) % view.players
        over = _OVER_LIMIT if view.size > codes.HAND_LIMIT else 0
        if codes.NEED_COLOUR >> ability & 1:
            gain = -WIN
            colours = view.colours_for(ability, target)
            for colour in range(view.rainbow + 1):
                if colours >> colour & 1:
                    gain = max(gain, self.colour(ability, target, colour))
        elif codes.TAKE_BLIND >> ability & 1:
            gain = random_card(self, target) - over
            if ability == codes.SWAP_CARD:
                gain += over - _QUIZZED - self.threats[target] * _QUIZZED // DRAW
        elif codes.NEW_HANDS >> ability & 1:
            gain = new_hands(self, ability, target, self.worth(card))
        elif codes.SKIPS >> ability & 1:
            gain = _LOST_TURN * self.threats[target] // DRAW
        elif codes.QUIZZES >> ability & 1:
            gain = 0
            for seat in range(view.players):
                if seat != view.seat and view.sizes[seat]:
                    gain += _QUIZZED * (DRAW + self.threats[seat]) // DRAW - over
        elif ability == codes.NAME_DISCARD:
            gain = self.wanted(self.best_discard()) - over
        elif ability == codes.JOKER:
            return 2 * self.joker()
        else:
            gain = 0
        if target < codes.USE and self.avoiders >> target & 1:
            gain = min(gain, KEEP[codes.AVOIDER] + KEEP[ability])
        return gain + over + USE[ability]

    def lay(self, colour: int) -> int:
        view = self.view
        sets = view.sets[view.seat]
        if count_bits(sets) == codes.SETS_TO_WIN - 1:
            return WIN
        wild = view.seat * ROW + view.rainbow
        used = self.rainbows_for(colour)
        before = self.draws_to_win(view.seat, sets)
        self.counts[wild] -= used
        after = self.standing(sets | 1 << colour)
        self.counts[wild] += used
        if after > 0:
            return WIN
        risk = _RISK * self.raiders >> (self.avoiders >> view.seat & 1)
        if view.actions > 1 and self.protectors & ~(1 << colour):
            risk = -_GUARDED
        relief = _OVER_LIMIT * min(codes.SET_SIZE, max(0, view.size - codes.HAND_LIMIT))
        return int(LAY[sets > 0] + after + before + relief - risk)
