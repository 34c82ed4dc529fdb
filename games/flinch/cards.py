"""Where Flinch's cards are: the hands, and up to 300 in one array with moving boundaries.

The players' piles lie end to end from the front, each with its top card last. The stock lies
against the back, top card first. Cards in hands and in the middle leave a gap between the two.
"""

from micropython import const

from .codes import HAND, RESERVES

CARDS = const(300)  # the array is block[:CARDS]
_STOCK_TOP = const(300)  # two bytes: where the stock starts
_SIZES = const(302)  # a byte for each of 48 piles
_TOPS = const(350)  # a copy of each pile's top card, or 0, so that a look is quick
_OVERFLOWING = const(398)  # 1 + the pile whose size is too much for its byte; two cannot be
_HANDS = const(400)  # five places for each of eight seats
_FULL_BYTE = const(256)


class Cards:
    """The first 440 bytes of a block. Pile `seat` is a flinch pile, and the reserves follow."""

    def __init__(self, block: bytearray, players: int) -> None:
        self._block = block
        self._players = players
        self._count = players * (1 + RESERVES)

    # Hands.

    def hand(self, seat: int) -> int:
        """Where in the block a seat's five places start."""
        return _HANDS + seat * HAND

    def holds(self, seat: int, card: int) -> bool:
        """Whether a card is in a seat's hand."""
        block = self._block
        for at in range(_HANDS + seat * HAND, _HANDS + seat * HAND + HAND):
            if block[at] == card:
                return card > 0
        return False

    def held(self, seat: int) -> int:
        """How many cards a hand has."""
        block = self._block
        size = 0
        for at in range(_HANDS + seat * HAND, _HANDS + seat * HAND + HAND):
            if block[at]:
                size += 1
        return size

    def remove(self, seat: int, card: int) -> None:
        """Take a card out of a hand, leaving a gap."""
        at = _HANDS + seat * HAND
        while self._block[at] != card:
            at += 1
        self._block[at] = 0

    # Piles and the stock.

    def reserve(self, seat: int, reserve: int) -> int:
        """The pile that is one of a seat's reserves."""
        return self._players + seat * RESERVES + reserve

    def clear(self) -> None:
        """Empty every pile, and the stock."""
        self._forget(0)
        self._set_stock_top(CARDS)

    def size(self, pile: int) -> int:
        """How many cards a pile has."""
        block = self._block
        return block[_SIZES + pile] + (_FULL_BYTE if block[_OVERFLOWING] == pile + 1 else 0)

    def total(self, first: int, stop: int) -> int:
        """How many cards some piles in a row have. From pile 0, that is where `stop` starts."""
        block = self._block
        cards = _FULL_BYTE if first < block[_OVERFLOWING] <= stop else 0
        for at in range(_SIZES + first, _SIZES + stop):
            cards += block[at]
        return cards

    def top(self, pile: int) -> int:
        """A pile's top card, or 0."""
        return self._block[_TOPS + pile]

    def tops(self, first: int, count: int) -> memoryview:
        """A window on the top cards of piles in a row. Making it allocates."""
        return memoryview(self._block)[_TOPS + first : _TOPS + first + count]

    def dig(self, first: int, deep: int, cards: bytearray) -> None:
        """Fill `cards` with `deep` cards, or 0s, from the top down, of each of piles in a row."""
        block = self._block
        end = self.total(0, first)
        for step in range(len(cards) // deep):
            start = end
            at = end = start + self.size(first + step)
            for place in range(step * deep, step * deep + deep):
                at -= 1
                cards[place] = block[at] if at >= start else 0

    def take(self, pile: int) -> int:
        """Remove a pile's top card and return it."""
        block = self._block
        at = self.total(0, pile + 1) - 1
        card = block[at]
        for place in range(at, at + self.total(pile + 1, self._count)):
            block[place] = block[place + 1]
        self._resize(pile, self.size(pile) - 1, at)
        return card

    def put(self, pile: int, card: int, under: bool = False) -> None:
        """Add a card on top of a pile, or under it."""
        block = self._block
        size = self.size(pile)
        end = self.total(0, pile + 1)
        at = end - size if under else end
        for place in range(end + self.total(pile + 1, self._count), at, -1):
            block[place] = block[place - 1]
        block[at] = card
        self._resize(pile, size + 1, end + 1)

    def deal(self, pile: int, count: int) -> None:
        """Move cards from the stock to an empty pile with none after it, first card on top."""
        block = self._block
        low = self.total(0, pile)
        end = low + count
        for at in range(low, end):
            block[at] = self.draw()
        high = end - 1
        while low < high:
            block[low], block[high] = block[high], block[low]
            low += 1
            high -= 1
        self._resize(pile, count, end)

    def gather(self, first: int) -> None:
        """Put a pile, and all the piles after it, on the stock."""
        block = self._block
        top = CARDS - self.stock()
        for at in range(self.total(0, self._count) - 1, self.total(0, first) - 1, -1):
            top -= 1
            block[top] = block[at]
        self._set_stock_top(top)
        self._forget(first)

    def stock(self) -> int:
        """How many cards the stock has."""
        block = self._block
        return CARDS - (block[_STOCK_TOP] | block[_STOCK_TOP + 1] << 8)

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

    def _resize(self, pile: int, size: int, end: int) -> None:
        block = self._block
        block[_SIZES + pile] = size % _FULL_BYTE
        block[_TOPS + pile] = block[end - 1] if size else 0
        if size >= _FULL_BYTE:
            block[_OVERFLOWING] = pile + 1
        elif block[_OVERFLOWING] == pile + 1:
            block[_OVERFLOWING] = 0

    def _forget(self, first: int) -> None:
        for pile in range(first, self._count):
            self._resize(pile, 0, 0)

    def _set_stock_top(self, at: int) -> None:
        self._block[_STOCK_TOP] = at & 0xFF
        self._block[_STOCK_TOP + 1] = at >> 8
