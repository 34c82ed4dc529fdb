"""Flinch's 300 cards in one array with moving boundaries.

The players' piles lie end to end from the front, each with its top card last. The stock lies
against the back, top card first. Cards in hands and in the middle leave a gap between the two.
"""

from micropython import const

CARDS = const(300)  # the array is block[:CARDS]
_STOCK_TOP = const(300)  # two bytes: where the stock starts
_BOUNDS = const(302)  # two bytes each: where every pile starts, and the last one ends
PILES_SIZE = const(400)  # room for 48 piles


class Piles:
    """Numbered piles and a stock, kept in the first PILES_SIZE bytes of a block."""

    def __init__(self, block: bytearray, count: int) -> None:
        self._block = block
        self._count = count

    def clear(self) -> None:
        """Empty every pile, and the stock."""
        for at in range(_BOUNDS, PILES_SIZE):
            self._block[at] = 0
        self._set_stock_top(CARDS)

    def size(self, pile: int) -> int:
        """How many cards a pile has."""
        return self.start(pile + 1) - self.start(pile)

    def top(self, pile: int, depth: int = 0) -> int:
        """The card this far below a pile's top, or 0."""
        block = self._block
        bound = _BOUNDS + 2 * pile
        at = (block[bound + 2] | block[bound + 3] << 8) - 1 - depth
        return block[at] if at >= (block[bound] | block[bound + 1] << 8) else 0

    def tops(self, first: int, count: int, cards: bytearray, deep: int = 1) -> None:
        """Fill `cards` with the `deep` top cards, or 0s, of each of `count` piles in a row."""
        block = self._block
        bound = _BOUNDS + 2 * first
        end = block[bound] | block[bound + 1] << 8
        place = 0
        for _ in range(count):
            bound += 2
            start = end
            at = end = block[bound] | block[bound + 1] << 8
            for _ in range(deep):
                at -= 1
                cards[place] = block[at] if at >= start else 0
                place += 1

    def take(self, pile: int) -> int:
        """Remove a pile's top card and return it."""
        block = self._block
        at = self.start(pile + 1) - 1
        card = block[at]
        for place in range(at, self.start(self._count) - 1):
            block[place] = block[place + 1]
        self._move_bounds(pile, -1)
        return card

    def put(self, pile: int, card: int, under: bool = False) -> None:
        """Add a card on top of a pile, or under it."""
        block = self._block
        at = self.start(pile if under else pile + 1)
        for place in range(self.start(self._count), at, -1):
            block[place] = block[place - 1]
        block[at] = card
        self._move_bounds(pile, 1)

    def deal(self, pile: int, count: int) -> None:
        """Move cards from the stock to an empty pile with none after it, first card on top."""
        block = self._block
        low = self.start(pile)
        for at in range(low, low + count):
            block[at] = self.draw()
        high = low + count - 1
        while low < high:
            block[low], block[high] = block[high], block[low]
            low += 1
            high -= 1
        self._move_bounds(pile, count)

    def stock(self) -> int:
        """How many cards the stock has."""
        return CARDS - (self._block[_STOCK_TOP] | self._block[_STOCK_TOP + 1] << 8)

    def draw(self) -> int:
        """Remove the stock's top card and return it."""
        at = CARDS - self.stock()
        self._set_stock_top(at + 1)
        return self._block[at]

    def restock(self, low: int, high: int, runs: int = 1) -> None:
        """Put runs of the cards from low to high on the stock."""
        block = self._block
        at = CARDS - self.stock()
        for _ in range(runs):
            for card in range(low, high + 1):
                at -= 1
                block[at] = card
        self._set_stock_top(at)

    def start(self, pile: int) -> int:
        """Where in the block a pile's bottom card lies."""
        bound = _BOUNDS + 2 * pile
        return self._block[bound] | self._block[bound + 1] << 8

    def _move_bounds(self, pile: int, by: int) -> None:
        block = self._block
        for bound in range(_BOUNDS + 2 * pile + 2, _BOUNDS + 2 * self._count + 2, 2):
            low = block[bound] + by
            block[bound] = low & 0xFF
            block[bound + 1] += low >> 8

    def _set_stock_top(self, at: int) -> None:
        self._block[_STOCK_TOP] = at & 0xFF
        self._block[_STOCK_TOP + 1] = at >> 8
