"""Where every card is, and who knows it.

The deck and the discards share one array: the discards from the front, top card last, and the
deck against the back, top card first. The gap between them is where hands are shuffled.
"""

from micropython import const

from games.flamboyance import terms
from games.flamboyance.deck import ABILITIES, BY_COLOUR, COUNT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.terms import FlamboyanceView
    from handful.game import Game

# The block, after the 32 bytes of the turn.
_SIZES = const(32)  # these three have a byte for each of five seats
_SETS = const(37)
_SAFE = const(42)
_DECK = const(47)  # how many cards
_DISCARDS = const(48)
_PILE = const(49)  # this and three more arrays have a byte for each card, and one spare
BLOCK_SIZE = _PILE + 4 * (COUNT + 1)

_EVERYONE = const(0xFF)
_TABLE = const(0x80)  # a bit that only _EVERYONE has


class Cards:
    """Named parts of a game's block, and the ways in which cards move between them."""

    def __init__(self, game: "Game") -> None:
        self._game = game
        self._block = game.block
        block = memoryview(game.block)
        self.sizes = block[_SIZES:_SETS]
        self.sets = block[_SETS:_SAFE]  # a bit for each colour
        self.safe = block[_SAFE:_DECK]
        self.pile, self.places, self.knowers, self.had = (
            block[at : at + COUNT + 1] for at in range(_PILE, BLOCK_SIZE, COUNT + 1)
        )
        # By card, `knowers` has a bit for each seat that knows its place, and `had` a bit for
        # each seat that held it at its own last action.

    def deck(self) -> int:
        """How many cards the deck has."""
        return self._block[_DECK]

    def discards(self) -> int:
        """How many cards the discard pile has."""
        return self._block[_DISCARDS]

    def move(self, card: int, place: int, knowers: int = _EVERYONE) -> None:
        """Move a card that is in neither pile, in sight of these seats as well as its holder."""
        block = self._block
        if self.places[card] < terms.IN_DECK:
            self.sizes[self.places[card]] -= 1
        self.places[card] = place
        self.knowers[card] |= knowers
        if place < terms.IN_DECK:
            self.sizes[place] += 1
            self.knowers[card] |= 1 << place
        elif place == terms.IN_DECK:
            block[_DECK] += 1
            self.pile[COUNT - block[_DECK]] = card
        elif place == terms.IN_DISCARD:
            self.pile[block[_DISCARDS]] = card
            block[_DISCARDS] += 1

    def move_all(self, source: int, place: int, knowers: int = _EVERYONE) -> None:
        """Move a whole hand or set."""
        places = self.places
        for card in range(1, COUNT + 1):
            if places[card] == source:
                self.move(card, place, knowers)

    def find(self, seat: int, ability: int) -> int:
        """The first card with an ability in a hand, or 0."""
        places = self.places
        for card in range(1, COUNT + 1):
            if places[card] == seat and ABILITIES[card] == ability:
                return card
        return 0

    # The two piles.

    def shuffle_deck(self) -> None:
        """Shuffle the deck, after which nobody knows its cards."""
        for at in range(COUNT - self.deck(), COUNT):
            self.knowers[self.pile[at]] = 0
        self._game.shuffle(_PILE + COUNT - self.deck(), _PILE + COUNT)

    def refill(self, seat: int) -> None:
        """A seat needs a card: if the deck is empty, make a new one from the discards."""
        block = self._block
        if block[_DISCARDS] and not block[_DECK]:
            while block[_DISCARDS]:
                block[_DISCARDS] -= 1
                self.move(self.pile[block[_DISCARDS]], terms.IN_DECK)
            self.shuffle_deck()
            self._game.events.add(terms.REFILLED, seat)

    def draw(self, seat: int, wanted: int) -> int:
        """Draw cards, or what there is, and return how many."""
        drawn = 0
        while drawn < wanted and self.deck() + self.discards():
            self.refill(seat)
            self.move(self.pile[COUNT - self.deck()], seat, 0)
            self._block[_DECK] -= 1
            drawn += 1
        return drawn

    def put(self, card: int, depth: int) -> None:
        """Raise a card of the deck to this depth."""
        at = COUNT - self.deck() + depth
        carried = card
        while self.pile[at] != card:
            self.pile[at], carried = carried, self.pile[at]
            at += 1
        self.pile[at] = carried

    def take_discard(self, at: int, seat: int) -> None:
        """Move the discard at this height to a hand."""
        self.move(self.pile[at], seat)
        self._block[_DISCARDS] -= 1
        for above in range(at, self.discards()):
            self.pile[above] = self.pile[above + 1]

    # Hands.

    def shuffle_hands(self, seats: int) -> int:
        """Shuffle these seats' hands together in the gap, from pile[discards()]; say how many."""
        places = self.places
        start = stop = self.discards()
        for card in range(1, COUNT + 1):
            if places[card] < terms.IN_DECK and seats >> places[card] & 1:
                self.pile[stop] = card
                stop += 1
        if stop > start:
            self._game.shuffle(_PILE + start, _PILE + stop)
        return stop - start

    def slip(self, card: int, seat: int) -> None:
        """Hand a card over unseen: the other seats can no longer be sure of the giver's hand."""
        places = self.places
        giver = places[card]
        for each in range(1, COUNT + 1):
            if places[each] == giver:
                self.knowers[each] &= 1 << giver | 1 << seat
        self.move(card, seat, 0)

    def note_hand(self, seat: int) -> None:
        """A seat has looked through its hand, so nothing in it is news any more."""
        places = self.places
        had = self.had
        others = _EVERYONE - (1 << seat)
        for card in range(1, COUNT + 1):
            had[card] = had[card] & others | (places[card] == seat) << seat

    # What a seat may know.

    def reader(self, seat: int) -> int:
        """The bit of `knowers` that stands for a seat, or with NOBODY for the table."""
        return _TABLE if seat < 0 else 1 << seat

    def show(self, view: "FlamboyanceView", peeked: int) -> None:
        """Fill in the cards of a view, with the hand of the seat that it is peeking at."""
        seat = view.seat
        reader = self.reader(seat)
        for each in range(view.players):
            view.sizes[each] = self.sizes[each]
            view.sets[each] = self.sets[each]
            view.safe[each] = self.safe[each]
        view.deck = deck = self.deck()
        view.discards = discards = self.discards()
        view.top_discard = self.pile[discards - 1] if discards else 0
        for depth in range(len(view.coming)):
            card = self.pile[COUNT - deck + depth] if depth < deck else 0
            view.coming[depth] = card if self.knowers[card] & reader else 0
        places = self.places
        had = self.had
        counts = view.counts
        ranks = view.ranks
        marks = view.marks
        for colour in range(len(counts)):
            counts[colour] = 0
        size = 0
        for card in BY_COLOUR:
            place = places[card]
            if place == seat:
                view.hand[size] = card
                size += 1
                counts[view.colours[card]] = ranks[card] = counts[view.colours[card]] + 1
                marks[card] = 0 if had[card] & reader else terms.NEW
            else:
                ranks[card] = 0
                marks[card] = terms.SHOWN if place == peeked else had[card] & reader and terms.GONE
        for place in range(size, view.size):
            view.hand[place] = 0
        view.size = size
