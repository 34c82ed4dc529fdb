"""Deals the unseen cards at random, in a way that fits the bids, the draws and the play."""

from micropython import const

from handful.cards import ACE, DECK
from handful.chance import Chance
from handful.game import NOBODY

from ...rules import DEALT, TRICKS
from ...state import CinchView
from ..tactics import Round

_PLAIN_SUITS = const(0b1110)
_BID_ON = const(2)  # trumps that the bidder is taken to have, where no draw tells
_TRIES = const(3)  # to deal a trump elsewhere than to a seat that seems to lack it


class Guess:
    """Works out the clues once for each decision, and can then deal many times.

    All discards are plain, so a trump is one that a seat kept or one from the first stock.
    With no draw, that stock is the whole deck.
    """

    def __init__(self, view: CinchView, known: Round) -> None:
        trumps = view.trumps
        self.view = view
        self.known = known
        self.sizes = [0] * view.players
        self.voids = [0] * view.players
        self.kept: list[int] = []  # a seat for each trump that it must still hold
        self.drawn: list[int] = []  # a seat, or NOBODY, for each unseen card of the first stock
        self.lacks = [0] * (view.players + 1)  # the trumps that each seat seems not to have
        self.steps = 0  # how often the last guess had to place a trump again
        stock = len(DECK) - DEALT * view.players * known.draw
        for turn in range(1, view.players + 1):
            seat = (view.dealer + turn) % view.players
            draws = max(0, TRICKS - view.kept[seat])
            if seat != view.seat:
                self._study(seat, max(0, min(draws, stock)))
            stock -= draws
        self.drawn += [NOBODY] * max(0, stock)

        unseen = known.live ^ known.hands[view.seat][0]
        self.trumps = [1 << rank for rank in range(2, ACE + 1) if unseen >> rank & 1]
        self.kept = self.kept[: len(self.trumps)]
        self.plain: list[int] = []
        # The viewer's own discards are out of play, unless they were shuffled into a new stock.
        seen = list(view.gone) + list(view.hand) + list(view.dealt if stock >= 0 else ())
        for suit in range(1, 4):
            ranks = [rank for rank in range(2, ACE + 1) if 16 * (suit ^ trumps) + rank not in seen]
            self.plain += [1 << rank | suit for rank in ranks]

    def recall(self) -> None:
        """Go back over this trick and the last: a seat lacks a trump that it would have played."""
        view = self.view
        known = self.known
        for trick, leader in ((view.trick, view.leader), (view.last_trick, view.last_leader)):
            for turn in range(1, view.players + 1):
                seat = (leader - turn) % view.players
                card = trick[seat]
                suit = card >> 4 ^ view.trumps
                if card and not suit:
                    known.live |= 1 << (card & 15)
                if not card or seat == view.seat:
                    continue
                known.join(trick, leader, seat, view.trumps)
                gone = ~known.live & ~3
                known.low = gone & -gone
                hand = known.hands[seat]
                for trump in self.trumps:
                    hand[0] = hand[1] = hand[2] = hand[3] = 0
                    hand[suit] = 1 << (card & 15)
                    hand[0] |= trump
                    if known.pick(seat) == trump:
                        self.lacks[seat] |= trump
        known.load(view)

    def _study(self, seat: int, from_stock: int) -> None:
        """Note the size of a hand, its voids, and where its trumps can have come from."""
        view = self.view
        size = self.sizes[seat] = TRICKS - view.tricks - (view.trick[seat] > 0)
        for suit in range(4):
            self.voids[seat] |= (view.voids[seat] >> (suit ^ view.trumps) & 1) << suit
        if not self.voids[seat] & 1:
            kept = view.kept[seat] if self.known.draw else _BID_ON * (seat == view.bidder)
            kept = max(0, min(size, kept - view.trumps_shown[seat]))
            if self.voids[seat] == _PLAIN_SUITS:
                kept = size
            self.kept += [seat] * kept
            self.drawn += [seat] * min(from_stock, size - kept)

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
