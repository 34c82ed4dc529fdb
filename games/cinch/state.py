"""The state of a game of Cinch, and the part of it that a seat may know.

The kit's `PileGame` does this job for smaller games. It takes about 7 KB more heap, which the badge
does not have while Cinch's hard bot is loaded.
"""

from micropython import const

from handful.cards import DECK
from handful.game import WHOLE, Game, Numbers, View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from handful.game import Options

# Where a card is, if it is in no seat's hand.
UNSEEN = const(5)  # in the stock; in a view, anywhere that the viewer cannot see
DISCARDED = const(6)
GONE = const(7)  # played or dropped

_DECK = const(52)
_CARDS = const(64)  # every card's number is less than this
_TABLE = const(80)  # bytes that are set aside for a Table
_NONE_SEEN = bytes([UNSEEN] * _CARDS)

_number = Numbers()


class Pile:
    """The cards that have one place, lowest first. Only iterating over it allocates."""

    def __init__(self, places: "bytearray | memoryview", place: int) -> None:
        self._places = places
        self.place = place

    def __contains__(self, card: int) -> bool:
        return self._places[card] == self.place

    def __iter__(self) -> "Iterator[int]":
        return iter([card for card in DECK if self._places[card] == self.place])

    def __len__(self) -> int:
        return self.count(0, _CARDS - 1)

    def count(self, lowest: int, highest: int) -> int:
        """How many of the cards from `lowest` to `highest` it has."""
        count = 0
        for card in range(lowest, highest + 1):
            count += self._places[card] == self.place
        return count

    def top(self) -> int:
        """Its lowest card, or 0."""
        for card in DECK:
            if self._places[card] == self.place:
                return card
        return 0


class _Scores:
    """A row of signed numbers, of two bytes each."""

    def __init__(self, row: memoryview) -> None:
        self._row = row

    def __len__(self) -> int:
        return len(self._row) // 2

    def __getitem__(self, side: int) -> int:
        return ((self._row[2 * side] | self._row[2 * side + 1] << 8) ^ 0x8000) - 0x8000

    def __setitem__(self, side: int, score: int) -> None:
        self._row[2 * side] = score & 0xFF
        self._row[2 * side + 1] = score >> 8 & 0xFF


class Table:
    """All that everyone at the table knows. The game has it, and each view has a copy.

    A side is one player or two partners, and a seat's side is `seat % sides`.
    """

    dealer: int = _number()
    won: int = _number()  # a bit for each seat that has won the game
    phase: int = _number()
    turn: int = _number()
    bid: int = _number()  # the highest
    bidder: int = _number()
    trumps: int = _number()
    tricks: int = _number()  # how many are finished
    leader: int = _number()
    last_leader: int = _number()
    drawn: int = _number()  # how many cards of `deck` have left the stock

    def lay_out(self, numbers: memoryview, players: int, options: "Options") -> None:
        """Keep the numbers and the rows in these bytes."""
        self.numbers = numbers
        self.sides = 2 if options["teams"] else players
        self._used = _number.count
        self.scores: Any = _Scores(self._row(2 * self.sides))
        self.counts = self._row(self.sides)  # towards Game
        self.best = self._row(4)  # the card that holds each point so far; for Game, the count
        self.takers = self._row(4)  # the side that has it
        self.bids = self._row(players)
        self.kept = self._row(players)  # how many trumps each seat kept at the discard
        self.trick = self._row(players)  # the card that each seat has played to it, or 0
        self.last_trick = self._row(players)
        self.tricks_won = self._row(players)
        self.voids = self._row(players)  # a bit for each suit that the seat has failed to follow
        self.trumps_shown = self._row(players)  # how many it has played or dropped

    def _row(self, size: int) -> memoryview:
        self._used += size
        return self.numbers[self._used - size : self._used]


class CinchView(View, Table):
    """What a seat may know: the table, and three piles."""

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.lay_out(memoryview(bytearray(_TABLE)), players, options)
        self.scores = [0] * self.sides  # which the hard bot reads much faster than `_Scores`
        self.places = bytearray(_CARDS)
        self.dealt_to = bytearray(_CARDS)
        self.hand = Pile(self.places, 0)
        self.dealt = Pile(self.dealt_to, 0)  # the hand as it was before the discard
        self.gone = Pile(self.places, GONE)


class State(Game, Table):
    """The table, and the cards, which are secret."""

    LAYOUT = 3
    SIZE = _DECK + 2 * _CARDS + _TABLE

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        block = memoryview(self.block)
        self.deck = block[:_DECK]  # the stock is the end of this, top card first
        self.places = block[_DECK : _DECK + _CARDS]  # by card: a seat, or one of the above
        self.dealt_to = block[_DECK + _CARDS : _DECK + 2 * _CARDS]  # the same, just after the deal
        self.hands = [Pile(self.places, seat) for seat in range(players)]
        self.lay_out(block[self.SIZE - _TABLE : self.SIZE], players, options)

    def new_view(self) -> CinchView:
        return CinchView(self.players, self.options)

    def look(self, seat: int, view: CinchView) -> None:
        super().look(seat, view)
        view.numbers[WHOLE] = self.numbers
        view.hand.place = view.dealt.place = seat
        for side in range(self.sides):
            view.scores[side] = self.scores[side]
        view.places[WHOLE] = view.dealt_to[WHOLE] = _NONE_SEEN
        places, dealt_to = self.places, self.dealt_to
        for card in DECK:
            if places[card] == seat or places[card] == GONE:
                view.places[card] = places[card]
            if dealt_to[card] == seat:
                view.dealt_to[card] = seat
