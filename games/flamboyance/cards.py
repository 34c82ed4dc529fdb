"""Where every card is, and who knows it.

The deck and the discards share one array: the discards from the front, top card last, and the
deck against the back, top card first. The gap between them is where hands are shuffled.
"""

from micropython import const

from handful.game import WHOLE

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .rules import Rules
    from .view import FlamboyanceView

# The block, after the 26 bytes of the turn.
_SIZES = const(26)  # these three have a byte for each of five seats
_LOST_FROM = const(31)  # the range of numbers in which a seat has lost cards since its last action
_LOST_TO = const(36)
_SETS = const(41)  # these two have two bytes a seat, with a bit for each colour
SAFE = const(51)
_DECK = const(61)  # how many cards
_DISCARDS = const(62)
_REFILLS = const(63)  # in this game, up to 255
PLACES = const(64)  # four arrays, with a byte for each card and one spare

_NEW = const(0x40)  # in `had`: its holder has not acted since it came
_EVERYONE = const(0xFF)
TABLE_KNOWS = const(0x80)  # a bit that only _EVERYONE has


class Cards:
    """Named parts of a game's block, and the ways in which cards move between them."""

    def __init__(self, game: "Rules") -> None:
        self._game = game
        self._block = game.block
        self._sought = bytearray(1)
        block = memoryview(game.block)
        self.sizes = block[_SIZES : _SIZES + game.players]
        size = len(game.pack.colours)
        arrays = block[PLACES : game.SIZE]
        self.places = arrays[:size]
        self.knowers = arrays[size : 2 * size]
        self.had = arrays[2 * size : -size]
        self.pile = arrays[-size:]
        # By card, `knowers` has a bit for each seat that knows its place, and `had` a bit for
        # each seat that has held it since its own last action.

    def deck(self) -> int:
        """How many cards the deck has."""
        return self._block[_DECK]

    def discards(self) -> int:
        """How many cards the discard pile has."""
        return self._block[_DISCARDS]

    def sets(self, seat: int, part: int = _SETS) -> int:
        """A bit for each colour that a seat has laid, or has made SAFE."""
        at = part + 2 * seat
        return self._block[at] | self._block[at + 1] << 8

    def toggle(self, seat: int, colour: int, part: int = _SETS) -> None:
        """Change one of the bits of `sets`."""
        self._block[part + 2 * seat + colour // 8] ^= 1 << colour % 8

    def next_in(self, place: int, card: int = 0) -> int:
        """The next card by number that is in a place, or 0. The search itself runs in C."""
        self._sought[0] = place
        card = self._block.find(self._sought, PLACES + card + 1) - PLACES
        return card if 0 < card < len(self.places) else 0

    def move(self, card: int, place: int, knowers: int = _EVERYONE) -> None:
        """Move a card that is in neither pile, in sight of these seats as well as its holder."""
        block = self._block
        holder = self.places[card]
        if holder < codes.IN_DECK and holder != place:
            self.sizes[holder] -= 1
            if self.had[card] >> holder & 1:
                self.note_loss(holder, card)
        self.places[card] = place
        self.knowers[card] |= knowers
        if place < codes.IN_DECK:
            if holder != place:
                self.sizes[place] += 1
                self.had[card] |= _NEW | 1 << place
            self.knowers[card] |= 1 << place
        elif place == codes.IN_DECK:
            block[_DECK] += 1
            self.pile[-block[_DECK]] = card
        elif place == codes.IN_DISCARD:
            self.pile[block[_DISCARDS]] = card
            block[_DISCARDS] += 1

    def move_all(self, source: int, place: int, knowers: int = _EVERYONE) -> None:
        """Move a whole hand or set."""
        card = self.next_in(source)
        while card:
            self.move(card, place, knowers)
            card = self.next_in(source, card)

    def find(self, seat: int, ability: int) -> int:
        """The first card with an ability in a hand, or 0."""
        card = self.next_in(seat)
        while card and self._game.pack.abilities[card] != ability:
            card = self.next_in(seat, card)
        return card

    # The two piles.

    def shuffle_deck(self) -> None:
        """Shuffle the deck, after which nobody knows its cards."""
        for at in range(-self.deck(), 0):
            self.knowers[self.pile[at]] = 0
        stop = self._game.SIZE
        self._game.shuffle(stop - self.deck(), stop)

    def refill(self, seat: int) -> None:
        """A seat needs a card: if the deck is empty, make a new one from the discards."""
        block = self._block
        if block[_DISCARDS] and not block[_DECK]:
            while block[_DISCARDS]:
                block[_DISCARDS] -= 1
                self.move(self.pile[block[_DISCARDS]], codes.IN_DECK)
            self.shuffle_deck()
            block[_REFILLS] += block[_REFILLS] < 0xFF
            self._game.events.add(codes.REFILLED, seat)

    def draw(self, seat: int, wanted: int) -> int:
        """Draw cards, or what there is, and return how many."""
        drawn = 0
        while drawn < wanted and self.deck() + self.discards():
            self.refill(seat)
            self.move(self.pile[-self.deck()], seat, 0)
            self._block[_DECK] -= 1
            drawn += 1
        return drawn

    def put(self, card: int, depth: int) -> None:
        """Raise a card of the deck to this depth."""
        at = depth - self.deck()
        pile = self.pile
        carried = card
        while pile[at] != card:
            pile[at], carried = carried, pile[at]
            at += 1
        pile[at] = carried

    def take_discard(self, animal: int, seat: int) -> bool:
        """Move the topmost discard that shows an animal to a hand, if there is one."""
        pile = self.pile
        for at in range(self.discards() - 1, -1, -1):
            if self._game.pack.animals[pile[at]] == animal:
                self.move(pile[at], seat)
                self._block[_DISCARDS] -= 1
                for above in range(at, self.discards()):
                    pile[above] = pile[above + 1]
                return True
        return False

    def move_set(self, owner: int, colour: int, taker: int = codes.IN_DECK) -> None:
        """Move a set across the table, or shuffle it into the deck."""
        self.toggle(owner, colour)
        source = codes.IN_SET + codes.SETS_A_SEAT * owner + colour
        if taker == codes.IN_DECK:
            self.move_all(source, taker)
            self.shuffle_deck()
        else:
            self.move_all(source, source + codes.SETS_A_SEAT * (taker - owner))
            self.toggle(taker, colour)

    # Hands.

    def shuffle_hands(self, seats: int) -> int:
        """Shuffle these seats' hands together in the gap, from pile[discards()]; say how many."""
        start = stop = self.discards()
        for seat in range(codes.IN_DECK):
            card = self.next_in(seat) if seats >> seat & 1 else 0
            while card:
                self.pile[stop] = card
                stop += 1
                card = self.next_in(seat, card)
        if stop > start:
            pile = self._game.SIZE - len(self.pile)
            self._game.shuffle(pile + start, pile + stop)
        return stop - start

    def slip(self, card: int, seat: int) -> None:
        """Hand a card over unseen: the other seats can no longer be sure of the giver's hand."""
        giver = self.places[card]
        each = self.next_in(giver)
        while each:
            self.knowers[each] &= 1 << giver | 1 << seat
            each = self.next_in(giver, each)
        self.move(card, seat, 0)

    def name_aloud(self, card: int, names: bytes) -> None:
        """A card's animal or group is said, which tells the card unless another has it too."""
        self._sought[0] = names[card]
        if names.find(self._sought, names[card] + 1) < 0:
            self.knowers[card] = _EVERYONE

    def note_loss(self, seat: int, card: int) -> None:
        """Widen the range in which to look for a seat's lost cards."""
        block = self._block
        block[_LOST_FROM + seat] = min(block[_LOST_FROM + seat] or card, card)
        block[_LOST_TO + seat] = max(block[_LOST_TO + seat], card + 1)

    def note_hand(self, seat: int) -> None:
        """A seat has looked through its hand, so nothing in it is news any more."""
        had = self.had
        block = self._block
        for card in range(block[_LOST_FROM + seat], block[_LOST_TO + seat]):
            had[card] &= ~(1 << seat)
        block[_LOST_FROM + seat] = block[_LOST_TO + seat] = 0
        card = self.next_in(seat)
        while card:
            had[card] = had[card] & ~_NEW | 1 << seat
            card = self.next_in(seat, card)

    # What a seat may know.

    def recall(self, seat: int, places: bytearray) -> None:
        """Say where each card is, as far as a seat, or with NOBODY the table, knows."""
        reader = TABLE_KNOWS if seat < 0 else 1 << seat
        places[WHOLE] = self.places
        knowers = self.knowers
        for card in range(1, len(places)):
            if not knowers[card] & reader:
                places[card] = codes.UNKNOWN

    def show(self, view: "FlamboyanceView", peeked: int) -> None:
        """Fill in the cards of a view, with the hand of the seat that it is peeking at."""
        block = self._block
        seat = view.seat
        view.sizes[WHOLE] = self.sizes
        for owner in range(view.players):
            view.sets[owner] = self.sets(owner)
            view.safe[owner] = self.sets(owner, SAFE)
        view.refills = block[_REFILLS]
        view.deck = deck = block[_DECK]
        view.discards = discards = block[_DISCARDS]
        view.top_discard = self.pile[discards - 1] if discards else 0
        rearranging = view.phase == codes.PUT and seat == view.turn
        if rearranging or view.coming[0]:
            for depth in range(len(view.coming)):
                known = rearranging and depth < deck
                view.coming[depth] = self.pile[depth - deck] if known else 0
        hand = view.hand
        marks = view.marks
        counts = view.counts
        for place in range(view.size):
            card = hand[place]
            hand[place] = marks[card] = view.ranks[card] = counts[view.colours[card]] = 0
        for card in range(view.marks_from, view.marks_to):
            marks[card] = 0
        view.size = view.marks_from = view.marks_to = 0
        if seat < 0:
            return
        self._show_hand(view)
        view.marks_from = first = 1 if peeked >= 0 else block[_LOST_FROM + seat]
        view.marks_to = stop = len(marks) if peeked >= 0 else block[_LOST_TO + seat]
        for card in range(first, stop):
            if self.places[card] == peeked:
                marks[card] = codes.SHOWN
            elif self.had[card] >> seat & 1 and not view.ranks[card]:
                marks[card] = codes.GONE

    def _show_hand(self, view: "FlamboyanceView") -> None:
        seat = view.seat
        hand = view.hand
        counts = view.counts
        colours = view.colours
        view.size = self.sizes[seat]
        self._sought[0] = seat
        card = 0
        for place in range(view.size):
            card = self._block.find(self._sought, PLACES + card + 1) - PLACES
            at = place
            while at and colours[hand[at - 1]] > colours[card]:
                hand[at] = hand[at - 1]
                at -= 1
            hand[at] = card
        for place in range(view.size):
            card = hand[place]
            colour = colours[card]
            counts[colour] = view.ranks[card] = counts[colour] + 1
            if self.had[card] & _NEW:
                view.marks[card] = codes.NEW
