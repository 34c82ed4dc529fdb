"""The state of a game: where every card is, how cards move, and who knows where they are."""

from micropython import const

from handful.game import Game

from . import codes
from .view import PUBLIC_SIZE, Table, mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Options

EVERYONE = const(0xFF)
TABLE_KNOWS = const(0x80)  # a bit that only EVERYONE has


class Cards(Table, Game):
    """The block holds what the whole table sees, and after it these rows of secrets.

    The deck and the discards share `pile`. The discards run from its front, top card last, and the
    deck lies against its back, top card first. Hands are shuffled in the gap between them.
    """

    def __init__(self, players: int, options: "Options") -> None:
        from .deck import read  # only the deal needs it

        self.pack = read(options)
        size = len(self.pack.colours)
        lengths = [PUBLIC_SIZE, size, codes.SET_SIZE, players, size, size]
        lengths += [size // 4 + 1] * players
        self.SIZE = sum(lengths)
        Game.__init__(self, players, options)
        rest = memoryview(self.block)
        rows = []
        for length in lengths:
            rows.append(rest[:length])
            rest = rest[length:]
        self.layout(rows.pop(0))
        self.pile = rows.pop(0)
        self.picks = rows.pop(0)  # a set's cards so far, or the card to give
        self.offers = rows.pop(0)  # by seat, the card that it has named for a quiz
        self.knowers = rows.pop(0)  # by card, a bit for each seat that could follow it this far
        self.places = rows.pop(0)  # by card
        self.marks = rows  # by seat, what `mark_of` reads
        self._at = sum(lengths[:5])
        self._sought = bytearray(1)

    def next_in(self, place: int, card: int = 0) -> int:
        """The next card by number that is in a place, or 0. The search itself runs in C."""
        self._sought[0] = place
        card = self.block.find(self._sought, self._at + card + 1) - self._at
        return card if 0 < card < len(self.places) else 0

    def find(self, seat: int, ability: int) -> int:
        """The first card with an ability in a hand, or 0."""
        card = self.next_in(seat)
        while card and self.pack.abilities[card] != ability:
            card = self.next_in(seat, card)
        return card

    def mark(self, seat: int, card: int, mark: int) -> None:
        """Mark a card as NEW or GONE for a seat, or with 0 as neither."""
        marks = self.marks[seat]
        marks[card // 4] += mark - mark_of(marks, card) << card % 4 * 2

    def move(self, card: int, place: int, seen: int = EVERYONE, mark: int = codes.GONE) -> None:
        """Move a card that is in neither pile. A holder who chose to part with it gets no mark."""
        holder = self.places[card]
        self.places[card] = place
        self.knowers[card] |= seen
        if holder < codes.IN_DECK:
            self.sizes[holder] -= 1
            self.mark(holder, card, mark)
        if place < codes.IN_DECK:
            self.sizes[place] += 1
            self.knowers[card] |= 1 << place
            back = mark_of(self.marks[place], card) == codes.GONE  # which is no news
            self.mark(place, card, 0 if back else codes.NEW)
        elif place == codes.IN_DECK:
            self.deck += 1
            self.pile[-self.deck] = card
        elif place == codes.IN_DISCARD:
            self.pile[self.discards] = card
            self.discards += 1

    def move_all(self, source: int, place: int, seen: int = EVERYONE) -> None:
        """Move a whole hand or set."""
        card = self.next_in(source)
        while card:
            self.move(card, place, seen)
            card = self.next_in(source, card)

    def pass_unseen(self, card: int, seat: int, mark: int = codes.GONE) -> None:
        """Hand a card over face down, so that no other seat can be sure of the giver's hand."""
        giver = self.places[card]
        each = self.next_in(giver)
        while each:
            self.knowers[each] &= 1 << giver | 1 << seat
            each = self.next_in(giver, each)
        self.move(card, seat, 0, mark)

    def shuffle_hands(self, seats: int) -> int:
        """Shuffle a copy of these seats' cards from pile[discards] on, and return how many."""
        start = stop = self.discards
        for seat in range(self.players):
            card = self.next_in(seat) if seats >> seat & 1 else 0
            while card:
                self.pile[stop] = card
                stop += 1
                card = self.next_in(seat, card)
        if stop > start:
            self.shuffle(PUBLIC_SIZE + start, PUBLIC_SIZE + stop)
        return stop - start

    def shuffle_deck(self) -> None:
        """Shuffle the deck, after which nobody knows where its cards are."""
        for at in range(-self.deck, 0):
            self.knowers[self.pile[at]] = 0
        stop = PUBLIC_SIZE + len(self.pile)
        self.shuffle(stop - self.deck, stop)

    def refill(self, seat: int) -> None:
        """A seat needs a card. If the deck is empty, make a new one from the discards."""
        if self.discards and not self.deck:
            while self.discards:
                self.discards -= 1
                self.move(self.pile[self.discards], codes.IN_DECK)
            self.shuffle_deck()
            self.refills = min(self.refills + 1, 0xFF)
            self.events.add(codes.REFILLED, seat)

    def draw(self, seat: int, wanted: int) -> int:
        """Draw cards, or what there is, and return how many."""
        drawn = 0
        while drawn < wanted and self.deck + self.discards:
            self.refill(seat)
            self.move(self.pile[-self.deck], seat, 0)
            self.deck -= 1
            drawn += 1
        return drawn

    def move_set(self, seat: int, colour: int, place: int) -> None:
        """Take a set from a seat, to a place on the table or to be shuffled into the deck."""
        self.sets[seat] -= 1 << colour
        self.move_all(codes.IN_SET + codes.SETS_A_SEAT * seat + colour, place)
        if place == codes.IN_DECK:
            self.shuffle_deck()
