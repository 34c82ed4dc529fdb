"""Deals the unseen cards at random, in a way that fits the clues."""

from micropython import const

from handful.chance import Chance
from handful.game import NOBODY

from .clues import Clues

_TRIES = const(3)  # to deal a trump elsewhere than to a seat that seems to lack it


class Guess(Clues):
    """Can deal many times from one set of clues."""

    def deal(self, chance: Chance) -> None:
        """Fill in the other hands of the known round. Allocates nothing."""
        hands = self.known.hands
        for seat in range(len(hands)):
            if seat != self.view.seat:
                hand = hands[seat]
                hand[0] = hand[1] = hand[2] = hand[3] = 0
        held = self._deal_trumps(chance)
        plain = self.plain
        left = len(plain)
        for seat in range(len(hands)):
            hand = hands[seat]
            voids = self.voids[seat]
            for _ in range(self.sizes[seat] - (held >> 4 * seat & 15)):
                at = chance.below(left)
                if voids >> (plain[at] & 3) & 1:
                    at = self._avoiding(voids, at, left)
                left -= 1
                card = plain[at]
                plain[at] = plain[left]
                plain[left] = card
                hand[card & 3] |= card & ~3

    def _avoiding(self, voids: int, start: int, left: int) -> int:
        """The next plain card in none of these suits, if any is left."""
        for step in range(start, start + left):
            if not voids >> (self.plain[step % left] & 3) & 1:
                return step % left
        return start

    def _deal_trumps(self, chance: Chance) -> int:
        """Return how many each seat got, in four bits a seat."""
        hands = self.known.hands
        trumps = self.trumps
        left = len(trumps)
        lacks = self.lacks
        held = steps = 0
        for seat in self.kept:
            at = chance.below(left)
            if seat == self.view.bidder:  # who bid on high cards
                other = chance.below(left)
                if trumps[other] > trumps[at]:
                    at = other
            for _ in range(_TRIES):
                if lacks[seat] & trumps[at]:
                    at = chance.below(left)
                    steps += 1
            left -= 1
            trumps[at], trumps[left] = trumps[left], trumps[at]
            hands[seat][0] |= trumps[left]
            held += 1 << 4 * seat
        drawn = self.drawn
        for place in range(left):
            at = place + chance.below(len(drawn) - place)
            for _ in range(_TRIES):
                if lacks[drawn[at]] & trumps[place]:
                    at = place + chance.below(len(drawn) - place)
                    steps += 1
            drawn[at], drawn[place] = drawn[place], drawn[at]
            if drawn[place] != NOBODY:
                hands[drawn[place]][0] |= trumps[place]
                held += 1 << 4 * drawn[place]
        self.steps = steps
        return held
