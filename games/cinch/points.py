"""High, Low, Jack and Game as they stand in a round, and the scores."""

from micropython import const

from handful.cards import JACK
from handful.game import NOBODY

from . import codes
from .codes import COUNTS, GAME, HIGH, KNAVE, LOW, UNCLAIMED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Game

# The block, after the cards.
_CARDS = const(143)  # of High, Low and Jack
_TAKERS = const(146)
_COUNTS = const(149)  # for each side
_SCORES = const(154)  # for each side two bytes, signed, low first


class Points:
    """What each side has captured and scored."""

    def __init__(self, game: "Game", sides: int) -> None:
        self._game = game
        self._block = game.block
        self._sides = sides

    def clear(self) -> None:
        """Begin a round."""
        for at in range(_CARDS, _SCORES):
            self._block[at] = 0

    def capture(self, card: int, trumps: int, side: int, low_side: int) -> None:
        """Give a side one card of a trick. Should it be Low, that point goes to `low_side`."""
        block = self._block
        block[_COUNTS + side] += COUNTS[card & 15]
        if card >> 4 == trumps:
            if card > block[_CARDS + HIGH]:
                self._award(HIGH, card, side)
            if card < block[_CARDS + LOW] or not block[_CARDS + LOW]:
                self._award(LOW, card, low_side)
            if card & 15 == JACK:
                self._award(KNAVE, card, side)

    def _award(self, point: int, card: int, side: int) -> None:
        self._block[_CARDS + point] = card
        self._block[_TAKERS + point] = side

    def count(self, side: int) -> int:
        """A side's count towards Game."""
        return self._block[_COUNTS + side]

    def best(self, point: int) -> int:
        """The card that holds a point, or 0. For Game, the largest count."""
        if point != GAME:
            return self._block[_CARDS + point]
        largest = 0
        for side in range(self._sides):
            largest = max(largest, self.count(side))
        return largest

    def taker(self, point: int) -> int:
        """The side that has a point, or UNCLAIMED."""
        best = self.best(point)
        if point != GAME:
            return self._block[_TAKERS + point] if best else UNCLAIMED
        taker = UNCLAIMED
        for side in range(self._sides):
            if self.count(side) == best:
                if taker != UNCLAIMED:
                    return UNCLAIMED
                taker = side
        return taker

    def score(self, side: int) -> int:
        """A side's score."""
        at = _SCORES + 2 * side
        word = self._block[at] | self._block[at + 1] << 8
        return word - 0x10000 if word & 0x8000 else word

    def set_score(self, side: int, score: int) -> None:
        """Change a side's score."""
        self._block[_SCORES + 2 * side] = score & 0xFF
        self._block[_SCORES + 2 * side + 1] = score >> 8 & 0xFF

    def settle(self, bidder: int, bid: int, trumps: int, won: int) -> None:
        """End a round: announce the points, and score them. The bidding side `won` tricks."""
        events = self._game.events
        options = self._game.options
        taken = 0  # four bits for each side
        for point in range(GAME + 1):
            taker = self.taker(point)
            events.add(point, taker, self.best(point))
            if taker != UNCLAIMED:
                taken += 1 << 4 * taker
        bidding = bidder % self._sides
        took = taken >> 4 * bidding & 15
        if took == 4 and won == codes.TRICKS and bid == codes.CINCH and options["smudge"]:
            took += 1
        for side in range(self._sides):
            old = self.score(side)
            new = old + (taken >> 4 * side & 15)
            if side == bidding:
                new = codes.score_after(old, bid, took, options)
            self.set_score(side, new)
            gain = new - old + codes.NO_GAIN
            events.add(codes.SCORED, side, self.count(side), gain & 0xFF, gain >> 8)
        events.add(codes.SETTLED, bidder, bid, took, trumps)

    def winner(self, bidding: int) -> int:
        """The side that has won, or NOBODY. The bidding side goes out first."""
        target = self._game.options["target"]
        if self.score(bidding) >= target:
            return bidding
        winner = NOBODY
        best = target - 1
        for side in range(self._sides):
            score = self.score(side)
            if score >= best:
                winner = side if score > best else NOBODY
                best = score
        return winner
