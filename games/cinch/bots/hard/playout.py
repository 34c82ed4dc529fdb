"""Plays a round with guessed hands to its end, with every seat following the rules of thumb."""

from micropython import const

from ...rules import TRICKS
from ...scoring import CINCH, COUNTS, GAME, LOW
from ...state import CinchView
from ..tactics import Round

_JACK = const(1 << 11)
_SUIT = const(3)
# What a card counts towards Game, by its bits from the ten up.
_WORTH = bytearray(17)
for _rank in range(10, len(COUNTS)):
    _WORTH[1 << _rank - 10] = COUNTS[_rank]


class Playout(Round):
    """A scratch round: `begin`, then `play_trick` until it is over. Neither allocates."""

    def __init__(self, view: CinchView) -> None:
        super().__init__(view)
        self.view = view
        self.card = self.seat = self.tricks_left = self.low_holder = 0
        self.captured = [0] * view.sides  # trumps, and bit 0 for any trick at all
        self.counts = [0] * view.sides
        self.took = [0] * view.sides  # each side's points, once it is over

    def begin(self, start: Round, card: int) -> None:
        """Take up a position with every hand filled in, where the viewer is to play a card."""
        view = self.view
        self.card = card
        self.seat = view.seat
        self.tricks_left = TRICKS - view.tricks
        self.low_holder = view.takers[LOW]
        for side in range(self.sides):
            self.captured[side] = 0
            self.counts[side] = view.counts[side]
        for seat in range(self.players):
            hand = self.hands[seat]
            hand[0], hand[1], hand[2], hand[3] = start.hands[seat]
            self.captured[seat % self.sides] |= view.tricks_won[seat] > 0
            played = view.trick[seat]
            if played >> 4 == view.trumps and 1 << (played & 15) == start.low:
                self.low_holder = seat % self.sides
        for point in range(GAME):
            if view.best[point] and not (point == LOW and self.low_to_holder):
                self.captured[view.takers[point]] |= 1 << (view.best[point] & 15)
        self.bidding = start.bidding
        self.live = start.live
        self.low = start.low
        self.dry = start.dry
        self.waiting = start.waiting
        self.led = start.led
        self.best = start.best
        self.winner = start.winner
        self.pot = start.pot
        self.pot_trumps = start.pot_trumps

    def play_trick(self) -> bool:
        """Finish the trick, and say whether there is another."""
        seat = self.seat
        card = self.card
        best = self.best
        while self.waiting:
            hand = self.hands[seat]
            if not card and self.tricks_left > 1:
                card = self.pick(seat)
            elif not card:
                suit = 0 if hand[0] else 1 if hand[1] else 2 if hand[2] else 3
                card = hand[suit] | suit
            suit = card & _SUIT
            hand[suit] ^= card ^ suit
            self.pot += _WORTH[card >> 10]
            if not best:
                self.led = suit
            if not suit:
                self.live ^= card
                self.pot_trumps |= card
                if card < self.low:
                    self.low = card
                    self.low_holder = seat % self.sides
            elif not self.led:
                self.dry |= 1 << seat
            if not best or (card > best if suit == best & _SUIT else not suit):
                self.best = best = card
                self.winner = seat
            self.waiting ^= 1 << seat
            seat = (seat + 1) % self.players
            card = 0
        self.seat = self.winner
        self.captured[self.winner % self.sides] |= self.pot_trumps | 1
        self.counts[self.winner % self.sides] += self.pot
        self.waiting = (1 << self.players) - 1
        self.card = self.best = self.pot = self.pot_trumps = 0
        self.tricks_left -= 1
        if not self.tricks_left:
            self._count_points()
        return self.tricks_left > 0

    def _count_points(self) -> None:
        captured = self.captured
        counts = self.counts
        high = max(captured)
        game = max(counts)
        if counts.count(game) > 1:
            game = -1
        for side in range(self.sides):
            trumps = captured[side]
            took = (counts[side] == game) + (trumps & _JACK > 0)
            if high > 1:
                took += trumps == high
                took += side == self.low_holder if self.low_to_holder else trumps & self.low > 0
            if took == 4 and self.view.bid == CINCH and self.view.options["smudge"]:
                took += side == self.bidding and captured.count(0) == self.sides - 1
            self.took[side] = took
