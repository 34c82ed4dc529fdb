"""Piles of cards that share one array in a game's block.

The piles lie end to end, and a card leaves one only by entering another. So no pile has a limit
of its own, and no card can be lost or doubled.
"""

from micropython import const

from handful.game import WHOLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

# Who sees a pile's cards. Everyone sees how many there are.
FACE_DOWN = const(0)
FACE_UP = const(1)
IN_HAND = const(2)  # the seat that it belongs to
TOP_UP = const(3)  # everyone sees the top card, and nobody the others

BOTTOM = const(-1)  # the depth that is under all of a pile's cards

# A pile's kind is its facing plus these flags.
_FACING = const(3)
SORTED = const(4)
_RECALLED = const(8)


def kind_of(facing: int, sort: "bool | None", recalled: bool) -> int:
    """Pack a pile's declaration into the byte that `Spread` keeps for it."""
    if sort is None:
        sort = facing == IN_HAND
    return facing | sort * SORTED | recalled * _RECALLED


class Spread:
    """All the piles of one game or view: the cards, then where each pile starts.

    Pile n starts at `low[n] | high[n] << 8`, and ends where the next starts. A deck of under 256
    cards needs no high bytes, so they are then zeros that lie outside the block.
    """

    def __init__(
        self, block: bytearray, size: int, kinds: bytes, seats: bytes, game: "Any"
    ) -> None:
        self.block = block
        self.kinds = kinds
        self.seats = seats
        self.game = game  # None in a view
        count = len(kinds) + 1
        whole = memoryview(block)
        self.cards = whole[:size]
        self.low = whole[size : size + count]
        self.high = whole[size + count : size + 2 * count] if size > 255 else bytearray(count)
        self.blank = bytes(size if game else 0)
        self.sought = bytearray(1)  # `find` takes no plain int on the badge

    def show(self, seat: int, view: "Spread", recalling: bool) -> None:
        """Copy into a view the size of every pile, and the cards that a seat sees or recalls."""
        block = self.block
        shown = view.block
        low = self.low
        high = self.high
        view.cards[WHOLE] = self.blank
        view.low[WHOLE] = low
        view.high[WHOLE] = high
        index = stop = 0
        for kind in self.kinds:
            index += 1
            start = stop
            stop = low[index] | high[index] << 8
            facing = FACE_UP if recalling and kind & _RECALLED else kind & _FACING
            if facing == TOP_UP:
                if start < stop:
                    shown[start] = block[start]
            elif facing == FACE_UP or (facing == IN_HAND and seat == self.seats[index - 1]):
                for at in range(start, stop):
                    shown[at] = block[at]

    def resize(self, source: int, target: int, count: int) -> None:
        """Move the starts of the piles between two, as cards go from one to the other."""
        if source < target:
            source, target, count = target, source, -count
        low = self.low
        high = self.high
        for index in range(target + 1, source + 1):
            start = (low[index] | high[index] << 8) + count
            low[index] = start & 0xFF
            high[index] = start >> 8


class Pile:
    """A sequence of cards, top one first. Only iterating over it allocates.

    In a view, a card that the viewer cannot see is 0.
    """

    def __init__(self, spread: Spread, index: int) -> None:
        self._spread = spread
        self._index = index

    def _start(self, after: int = 0) -> int:
        """Where in the block this pile starts, or with 1, where it ends."""
        index = self._index + after
        return self._spread.low[index] | self._spread.high[index] << 8

    def _at(self, depth: int) -> int:
        start = self._start()
        size = self._start(1) - start
        if not -size <= depth < size:
            raise IndexError(f"a pile of {size} has no card {depth}")
        return start + depth % size

    def __len__(self) -> int:
        return self._start(1) - self._start()

    def __getitem__(self, depth: int) -> int:
        return self._spread.block[self._at(depth)]

    def __setitem__(self, depth: int, card: int) -> None:
        self._spread.block[self._at(depth)] = card

    def __iter__(self) -> "Iterator[int]":
        return iter(self._spread.block[self._start() : self._start(1)])

    def __contains__(self, card: int) -> bool:
        return self.find(card) >= 0

    def top(self) -> int:
        """The top card, or 0."""
        start = self._start()
        return self._spread.block[start] if start < self._start(1) else 0

    def find(self, card: int) -> int:
        """How deep the topmost copy of a card lies, or -1."""
        if not 0 <= card < 256:
            return -1
        spread = self._spread
        spread.sought[0] = card
        start = self._start()
        at = spread.block.find(spread.sought, start, self._start(1))
        return at if at < 0 else at - start

    def count(self, lowest: int, highest: int = 0) -> int:
        """How many copies of a card there are, or how many cards from `lowest` to `highest`."""
        block = self._spread.block
        highest = highest or lowest
        count = 0
        for at in range(self._start(), self._start(1)):
            if lowest <= block[at] <= highest:
                count += 1
        return count

    def shows(self, seat: int) -> bool:
        """Whether a seat, or with NOBODY the whole table, sees all these cards."""
        facing = self._spread.kinds[self._index] & _FACING
        return facing == FACE_UP or (facing == IN_HAND and seat == self._spread.seats[self._index])

    def places(self) -> range:
        """Where in the block the cards are now."""
        return range(self._start(), self._start(1))

    def give(self, card: int, to: "Pile", depth: int = 0) -> None:
        """Move a card to the top of a pile, or to a depth in it. A sorted pile stays sorted."""
        place = self.find(card)
        if place < 0:
            raise ValueError(f"card {card} is not in that pile")
        self._move(self._start() + place, 1, to, depth)

    def give_at(self, place: int, to: "Pile", depth: int = 0) -> None:
        """Like `give`, for the card at a place in this pile."""
        self._move(self._at(place), 1, to, depth)

    def deal(self, to: "Pile", count: int = 1, under: bool = False) -> int:
        """Give cards from the top, as if one at a time, while they last. Returns how many."""
        start = self._start()
        count = min(count, self._start(1) - start)
        if count <= 0:
            return 0
        if under:
            _reverse(self._spread.block, start, start + count)
        self._move(start, count, to, BOTTOM if under else 0)
        return count

    def deal_round(self, piles: "list[Pile]", count: int, first: int = 0) -> None:
        """Give each of some piles `count` cards, as if one at a time, from `piles[first]` on."""
        block = self._spread.block
        start = self._start()
        seats = len(piles)
        if len(self) < count * seats:
            raise ValueError(f"a pile of {len(self)} cannot deal {count} cards to {seats} piles")
        # Bringing each pile's cards together first is much quicker than moving them one by one.
        for at in range(count * seats):
            source = at % count * seats + at // count
            while source < at:  # that card was swapped away earlier, so follow it
                source = source % count * seats + source // count
            block[start + at], block[start + source] = block[start + source], block[start + at]
        for at in range(first, first + seats):
            self.deal(piles[at % seats], count)

    def gather(self) -> None:
        """Empty every other pile, and become the game's whole DECK, with its first card on top."""
        spread = self._spread
        block = spread.block
        at = 0
        for card in spread.game.DECK:
            block[at] = card
            at += 1
        for index in range(len(spread.low)):
            spread.low[index] = spread.high[index] = 0
        spread.resize(len(spread.kinds), self._index, at)

    def shuffle(self) -> None:
        """Put the cards in random order."""
        spread = self._spread
        if spread.game is None or spread.kinds[self._index] & SORTED:
            raise ValueError("only the rules shuffle, and never a hand or other sorted pile")
        spread.game.shuffle(self._start(), self._start(1))

    def _move(self, at: int, count: int, to: "Pile", depth: int) -> None:
        """Move the cards that start at a place in the block, turning their order round."""
        spread = self._spread
        block = spread.block
        spread.resize(self._index, to._index, count)
        start = to._start()
        stop = to._start(1)
        target = stop - count if depth == BOTTOM else min(start + depth, stop - count)
        # Reversing the moved cards together with those in between, and then the latter again,
        # needs no spare room.
        if at < target:
            _reverse(block, at, target + count)
            _reverse(block, at, target)
        else:
            _reverse(block, target, at + count)
            _reverse(block, target + count, at + count)
        if spread.kinds[to._index] & SORTED:
            _sort(block, start, stop)


def _reverse(block: bytearray, start: int, stop: int) -> None:
    stop -= 1
    while start < stop:
        block[start], block[stop] = block[stop], block[start]
        start += 1
        stop -= 1


def _sort(block: bytearray, start: int, stop: int) -> None:
    for at in range(start + 1, stop):
        card = block[at]
        place = at
        while place > start and block[place - 1] > card:
            block[place] = block[place - 1]
            place -= 1
        block[place] = card
