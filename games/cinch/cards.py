"""Where Cinch's cards are until they are played: the stock, the hands and the discards."""

from micropython import const

from handful import cards

from .codes import DEALT

DECK = const(52)  # the stock lies against the back of block[:DECK], top card first
HANDS = const(52)  # DEALT places a seat: its cards in order, then zeros
AS_DEALT = const(97)  # the same before the discard. Its non-trumps are the discard pile
_STOCK_TOP = const(142)


class Cards:
    """The first 143 bytes of a block."""

    def __init__(self, block: bytearray, players: int) -> None:
        self._block = block
        self._players = players
        # Scratch for `deal`: where each card lies in the deck, and each hand's next free place.
        self._places = bytearray(64)
        self._ends = bytearray(players)
        self.hands = self._by_seat(HANDS)
        self.as_dealt = self._by_seat(AS_DEALT)

    def _by_seat(self, first: int) -> list[memoryview]:
        """Each seat's places, and last, for NOBODY, empty ones."""
        starts = range(first, first + self._players * DEALT, DEALT)
        block = memoryview(self._block)
        return [block[at : at + DEALT] for at in starts] + [memoryview(bytes(DEALT))]

    def gather(self) -> None:
        """Make a stock of the whole deck, in order. The hands are to be dealt afresh."""
        block = self._block
        at = 0
        for card in cards.DECK:
            block[at] = card
            at += 1
        block[_STOCK_TOP] = 0

    def deal(self, first: int, size: int) -> None:
        """Deal so many each, one at a time, starting with a seat."""
        block = self._block
        players = self._players
        places = self._places
        for at in range(DECK):
            places[block[at]] = at
        dealt = block[_STOCK_TOP] = players * size
        ends = self._ends
        for turn in range(players):
            ends[turn] = (first + turn) % players * DEALT
        for card in cards.DECK:  # so that every hand comes out sorted
            if places[card] < dealt:
                turn = places[card] % players
                block[HANDS + ends[turn]] = block[AS_DEALT + ends[turn]] = card
                ends[turn] += 1

    def stock(self) -> int:
        """How many cards the stock has."""
        return DECK - self._block[_STOCK_TOP]

    def draw(self, seat: int, size: int) -> None:
        """Add the stock's top card to a hand of this size."""
        block = self._block
        card = block[block[_STOCK_TOP]]
        block[_STOCK_TOP] += 1
        start = HANDS + seat * DEALT
        at = start + size
        while at > start and block[at - 1] > card:
            block[at] = block[at - 1]
            at -= 1
        block[at] = card

    def keep_only(self, seat: int, trumps: int) -> int:
        """Discard every other suit, and return how many cards are left."""
        block = self._block
        start = HANDS + seat * DEALT
        kept = 0
        for at in range(start, start + DEALT):
            card = block[at]
            block[at] = 0
            if card >> 4 == trumps:
                block[start + kept] = card
                kept += 1
        return kept

    def restock(self, trumps: int) -> None:
        """Put the discards where the empty stock was."""
        block = self._block
        top = DECK
        for at in range(AS_DEALT, AS_DEALT + self._players * DEALT):
            if block[at] >> 4 != trumps:
                top -= 1
                block[top] = block[at]
        block[_STOCK_TOP] = top

    def card(self, seat: int, place: int) -> int:
        """The card at a place in a hand, or 0."""
        return self._block[HANDS + seat * DEALT + place]

    def find(self, seat: int, card: int) -> int:
        """A card's place in a hand, or -1."""
        block = self._block
        start = HANDS + seat * DEALT
        place = 0
        while place < DEALT and block[start + place] != card:
            place += 1
        return place if card and place < DEALT else -1

    def of_suit(self, seat: int, suit: int) -> int:
        """A bit for each place in a hand that holds this suit."""
        block = self._block
        start = HANDS + seat * DEALT
        places = place = 0
        while place < DEALT and (card := block[start + place]):
            if card >> 4 == suit:
                places |= 1 << place
            place += 1
        return places

    def remove(self, seat: int, card: int) -> None:
        """Take a card out of a hand."""
        block = self._block
        at = HANDS + seat * DEALT
        last = at + DEALT - 1
        while block[at] != card:
            at += 1
        while at < last and block[at + 1]:
            block[at] = block[at + 1]
            at += 1
        block[at] = 0
