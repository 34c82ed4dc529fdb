"""High, Low, Jack and Game as they stand in a round, and the scores."""

from micropython import const

from games.cinch.terms import COUNTS, GAME, HIGH, JACK, KNAVE, LOW, UNCLAIMED

# The block, after the cards.
_CARDS = const(143)  # of High, Low and Jack
_TAKERS = const(146)
_COUNTS = const(149)  # for each side
_SCORES = const(154)  # for each side two bytes, signed, low first


class Points:
    """What each side has captured and scored."""

    def __init__(self, block: bytearray, sides: int) -> None:
        self._block = block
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
