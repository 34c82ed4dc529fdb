"""Play a pictured round to its end, with every seat following the rules of thumb."""

from micropython import const

from games.cinch.bots.tactics import Round
from games.cinch.terms import GAME, LOW, TRICKS, CinchView

_JACK = const(1 << 11)
_SUIT = const(3)
# Towards Game, by a card's bits from the ten up.
_WORTH = b"\0\x0a\x01\0\x02\0\0\0\x03\0\0\0\0\0\0\0\x04"


class Playout(Round):
    """A scratch round. After `finish`, `took` has each side's points."""

    def __init__(self, view: CinchView) -> None:
        super().__init__(view)
        self._view = view
        self._captured = [0] * view.sides  # trumps
        self._counts = [0] * view.sides
        self.took = [0] * view.sides

    def finish(self, start: Round, card: int) -> None:
        """From a position with every hand filled in, play the viewer's card and all the rest."""
        view = self._view
        players = self.players
        sides = self.sides
        hands = self.hands
        captured = self._captured
        counts = self._counts
        low_holder = self._copy(start)
        seat = view.seat
        tricks = view.tricks
        while True:
            suit = card & _SUIT
            hands[seat][suit] ^= card ^ suit
            self.pot += _WORTH[card >> 10]
            best = self.best
            if not best:
                self.led = suit
            if not suit:
                self.live ^= card
                self.pot_trumps |= card
                if card < self.low:
                    self.low = card
                    low_holder = seat % sides
            elif not self.led:
                self.dry |= 1 << seat
            if not best or (card > best if suit == best & _SUIT else not suit):
                self.best = card
                self.winner = seat
            self.waiting ^= 1 << seat
            if self.waiting:
                seat = (seat + 1) % players
            else:
                seat = self.winner
                captured[seat % sides] |= self.pot_trumps
                counts[seat % sides] += self.pot
                tricks += 1
                if tricks == TRICKS:
                    self._count_points(low_holder)
                    return
                self.waiting = (1 << players) - 1
                self.best = self.pot = self.pot_trumps = 0
            if tricks < TRICKS - 1:
                card = self.pick(seat)
            else:
                hand = hands[seat]
                card = hand[0] or (
                    hand[1] | 1 if hand[1] else hand[2] | 2 if hand[2] else hand[3] | 3
                )

    def _copy(self, start: Round) -> int:
        """Take up a position, and return the side that played its Low."""
        view = self._view
        low_holder = view.takers[LOW]
        for seat in range(self.players):
            hand = self.hands[seat]
            hand[0], hand[1], hand[2], hand[3] = start.hands[seat]
            card = view.trick[seat]
            if card >> 4 == view.trumps and 1 << (card & 15) == start.low:
                low_holder = seat % self.sides
        for side in range(self.sides):
            self._captured[side] = 0
            self._counts[side] = view.counts[side]
        for point in range(GAME):
            if view.point_cards[point]:
                self._captured[view.takers[point]] |= 1 << (view.point_cards[point] & 15)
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
        return low_holder

    def _count_points(self, low_holder: int) -> None:
        captured = self._captured
        counts = self._counts
        high = max(captured)
        game = max(counts)
        if counts.count(game) > 1:
            game = -1
        for side in range(self.sides):
            trumps = captured[side]
            took = (counts[side] == game) + (trumps & _JACK > 0)
            if high:
                took += trumps == high
                took += side == low_holder if self.low_to_holder else trumps & self.low > 0
            self.took[side] = took
