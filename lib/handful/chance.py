"""Random numbers that are the same on every VM and never touch the heap.

The generator is Chris Doty-Humphrey's SFC16 design. Its four 16-bit words keep every
intermediate value inside the badge's 31-bit small ints.
"""

from micropython import const

_WORD = const(0xFFFF)
_WARM_UP = const(10)  # steps after which neighbouring seeds have nothing in common


class Chance:
    """A seeded generator."""

    def __init__(self) -> None:
        self.a = self.b = self.c = self.steps = 0

    def seed(self, seed: int, occasion: int = 0, user: int = 0) -> None:
        """Start the sequence that belongs to a 30-bit seed, an occasion and a user.

        The occasion counts shuffles or moves, and the user is 0 for the deck or 1 + a bot's seat.
        So a save need not hold the generator's state, and a bot's choices never change a deal.
        """
        self.a = seed & _WORD
        self.b = seed >> 16
        self.c = occasion & _WORD
        self.steps = user << 8
        for _ in range(_WARM_UP):
            self.below(1)

    def below(self, limit: int) -> int:
        """Return one of 0 to limit - 1, all equally likely. The limit is 65,536 at most."""
        while True:
            b = self.b
            c = self.c
            self.steps = steps = (self.steps + 1) & _WORD
            word = (self.a + b + steps) & _WORD
            self.a = b ^ (b >> 5)
            self.b = (c * 9) & _WORD
            self.c = ((c << 6 | c >> 10) + word) & _WORD
            choice = word % limit
            if word - choice + limit <= _WORD + 1:  # the last, partial run would favour low ones
                return choice

    def shuffle(self, cards: bytearray, start: int, stop: int) -> None:
        """Put cards[start:stop] in random order. `below` is written out here, for speed."""
        a = self.a
        b = self.b
        c = self.c
        steps = self.steps
        while stop - start > 1:
            steps = (steps + 1) & _WORD
            word = (a + b + steps) & _WORD
            a = b ^ (b >> 5)
            b = (c * 9) & _WORD
            c = ((c << 6 | c >> 10) + word) & _WORD
            choice = word % (stop - start)
            if word - choice + stop - start <= _WORD + 1:
                other = start + choice
                cards[start], cards[other] = cards[other], cards[start]
                start += 1
        self.a = a
        self.b = b
        self.c = c
        self.steps = steps
