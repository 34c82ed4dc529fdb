"""The state of a game of Flinch, and the part of it that a seat may know.

The kit's `PileGame` does this job for most games. At a table of eight it takes more heap than the
badge has beside the hard bot. Saves hold these bytes, so raise `LAYOUT` if their order changes.
"""

from micropython import const

from handful.game import NO_MOVE, WHOLE, Game, Numbers, View

from .codes import HAND, HIGHEST, MOST_DECKS, MOST_SEATS, PLAY_FLINCH, PLAY_HAND, RESERVES, fits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

RECALLED = const(4)  # how many cards of a reserve a bot remembers, the top one included
CARDS = MOST_DECKS * HIGHEST
_PILES = MOST_SEATS * (1 + RESERVES)
_NO_HAND = memoryview(bytearray(HAND))

_number = Numbers()


class Table:
    """All but the covered cards. The game has it, and each view has a copy with one hand in it.

    Piles go by number. A seat's number is that of its flinch pile, and the reserves follow.
    """

    players: int

    set_aside: int = _number()  # finished piles
    turn: int = _number()
    opening: int = _number()  # nobody has had a 1 yet, so each parks a whole hand
    has_played: int = _number()  # a card has gone to the middle in this turn
    idle_passes: int = _number()  # passes in a row with no card played
    sweeps: int = _number()  # since a flinch card was last played
    accused: int = _number()  # whoever last played, parked or passed
    shown: int = _number()  # that seat's mistakes that the table has seen, as bits
    callers: int = _number()  # a bit for each seat that may call
    won: int = _number()  # a bit for each seat

    # The sum of the rows in `lay_out`, and the numbers.
    BYTES = 2 + 2 * _PILES + 2 + MOST_SEATS * (HAND + 1) + HIGHEST + 1 + _number.count

    def lay_out(self, known: memoryview) -> None:
        """Keep the rows and the numbers in these bytes."""
        self.known = self.numbers = known
        self._stock_top = self._row(2)  # its place among the cards, low byte first
        self._sizes = self._row(_PILES)
        self.tops = self._row(_PILES)  # each pile's top card, or 0
        self._overflowing = self._row(2)  # 1 + the pile that has over 255 cards; two cannot
        self.hands = [self._row(HAND) for _ in range(MOST_SEATS)]  # as drawn, with 0 in gaps
        self.middle = self._row(HIGHEST + 1)  # how many open piles show each number
        self.waited = self._row(MOST_SEATS)  # moves that a 1 in hand should have preceded

    def _row(self, size: int) -> memoryview:
        """Cut off the next row. The numbers have what is left."""
        row, self.numbers = self.numbers[:size], self.numbers[size:]
        return row

    def reserve(self, seat: int, reserve: int) -> int:
        """The pile that is one of a seat's reserves."""
        return self.players + seat * RESERVES + reserve

    def size(self, pile: int) -> int:
        """How many cards a pile has."""
        return self._sizes[pile] + 256 * (self._overflowing[0] == pile + 1)

    def stock(self) -> int:
        """How many cards the stock has."""
        return CARDS - (self._stock_top[0] | self._stock_top[1] << 8)

    def find(self, seat: int, card: int) -> int:
        """The first place in a seat's hand that has this card, or -1."""
        hand = self.hands[seat]
        for place in range(HAND):
            if hand[place] == card != 0:
                return place
        return -1

    def duty(self, seat: int) -> int:
        """The move that it would be a flinch not to make, or NO_MOVE."""
        if fits(self.tops[seat], self.middle):
            return PLAY_FLINCH
        return PLAY_HAND + 1 if self.find(seat, 1) >= 0 else NO_MOVE


class FlinchView(View, Table):
    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.lay_out(memoryview(bytearray(self.BYTES)))
        # RECALLED cards, top first, of each of this seat's reserves and then the next player's.
        self.recalled = bytearray(2 * RESERVES * RECALLED)

    def hand(self) -> list[int]:
        """This seat's cards, in the order drawn."""
        return [card for card in self.hands[self.seat] if card]

    def reserve_tops(self, seat: int) -> list[int]:
        """The top card of each of a seat's reserves, or 0."""
        return list(self.tops[self.reserve(seat, 0) : self.reserve(seat + 1, 0)])


class State(Game, Table):
    """The block starts with one array for the cards.

    The piles lie end to end from its front, each with its top card last. The stock lies against
    its back, top card first. Cards in hands and in the middle leave a gap between the two.
    """

    SIZE = CARDS + Table.BYTES

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.lay_out(memoryview(self.block)[CARDS : self.SIZE])

    def new_view(self) -> FlinchView:
        return FlinchView(self.players, self.options)

    def look(self, seat: int, view: FlinchView) -> None:
        super().look(seat, view)
        view.known[WHOLE] = self.known
        for other in range(self.players):
            if other != seat:
                view.hands[other][WHOLE] = _NO_HAND

    def recall(self, seat: int, view: FlinchView) -> None:
        """Every card in a reserve was parked in front of the whole table."""
        for at in range(2 * RESERVES):
            pile = self.reserve((seat + at // RESERVES) % self.players, at % RESERVES)
            end, size = self.end_of(pile), self.size(pile)
            for depth in range(RECALLED):
                card = self.block[end - 1 - depth] if depth < size else 0
                view.recalled[at * RECALLED + depth] = card

    def end_of(self, pile: int) -> int:
        """The place in the block that follows a pile's top card."""
        sizes = self._sizes
        end = 256 * (0 < self._overflowing[0] <= pile + 1)
        for each in range(pile + 1):
            end += sizes[each]
        return end

    def take(self, pile: int) -> int:
        """Remove a pile's top card and return it."""
        block, card = self.block, self.tops[pile]
        end = self.end_of(pile) - 1
        for at in range(end, self.end_of(_PILES - 1) - 1):
            block[at] = block[at + 1]
        self._resize(pile, self.size(pile) - 1, end)
        return card

    def put(self, pile: int, card: int, under: bool = False) -> None:
        """Add a card on top of a pile, or under it."""
        block, size, end = self.block, self.size(pile), self.end_of(pile)
        place = end - size if under else end
        for at in range(self.end_of(_PILES - 1), place, -1):
            block[at] = block[at - 1]
        block[place] = card
        self._resize(pile, size + 1, end + 1)

    def _resize(self, pile: int, size: int, end: int) -> None:
        self._sizes[pile] = size & 0xFF
        self.tops[pile] = self.block[end - 1] if size else 0
        if size > 0xFF or self._overflowing[0] == pile + 1:
            self._overflowing[0] = pile + 1 if size > 0xFF else 0

    def clear(self) -> None:
        """Empty every pile, and the stock."""
        for pile in range(_PILES):
            self._resize(pile, 0, 0)
        self._set_stock(0)

    def draw(self) -> int:
        """Remove the stock's top card and return it."""
        size = self.stock()
        self._set_stock(size - 1)
        return self.block[CARDS - size]

    def restock(self, low: int, high: int, runs: int = 1) -> None:
        """Put runs of the cards from low to high on the stock."""
        size = self.stock()
        for _ in range(runs):
            for card in range(low, high + 1):
                size += 1
                self.block[CARDS - size] = card
        self._set_stock(size)

    def shuffle_stock(self) -> None:
        """Put the stock in random order."""
        self.shuffle(CARDS - self.stock(), CARDS)

    def _set_stock(self, size: int) -> None:
        self._stock_top[0] = CARDS - size & 0xFF
        self._stock_top[1] = CARDS - size >> 8
