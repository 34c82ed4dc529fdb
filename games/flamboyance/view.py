"""What a seat may know of a game, and the moves that are open to it, which follow from that."""

from micropython import const

from handful.game import Numbers, View

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Moves, Options

    from .deck import Deck

_SEATS = const(5)

_NOT_NOW = "That move is not one of the choices now"
BARE_VERBS = (codes.END, codes.ALLOW, codes.DONE)  # whose moves name no card


def mark_of(marks: "Any", card: int) -> int:
    """NEW, GONE or 0. A seat's marks take two bits a card."""
    return marks[card // 4] >> card % 4 * 2 & 3


class _Colours:
    """For each seat, a bit for each colour. Nine colours take two bytes."""

    def __init__(self, row: memoryview) -> None:
        self.row = row

    def __getitem__(self, seat: int) -> int:
        return self.row[seat] | self.row[_SEATS + seat] << 8

    def __setitem__(self, seat: int, bits: int) -> None:
        self.row[seat] = bits & 0xFF
        self.row[_SEATS + seat] = bits >> 8


number = Numbers()


class Table:
    """What everyone sees. A game and a view lay it out alike, so one copy fills a view.

    The kit's `PileGame` does this for other games. Flamboyance has no room in the heap for it.
    """

    turn: int = number()
    phase: int = number()
    actions: int = number()  # left in this turn
    backwards: int = number()
    reversing: int = number()  # play changes direction when this turn ends
    won: int = number()
    guesses: int = number()  # in this game, modulo 256; it varies the answers that a quiz offers
    deck: int = number()  # how many cards it has
    discards: int = number()
    refills: int = number()  # how often the discards have become the deck, up to 255

    # These last for one action.
    card: int = number()  # that is being used
    target: int = number()  # the seat that is aimed at, being asked or being quizzed
    colour: int = number()  # that was named
    hit: int = number()  # a bit for each seat that is aimed at and has not avoided it
    unasked: int = number()  # and for each of those that has yet to be asked
    placed: int = number()  # cards put back by `rearrange`
    question: int = number()  # the animal that is to be guessed
    answer_shown: int = number()  # in a quiz that is asked aloud

    def layout(self, numbers: memoryview) -> None:
        """Keep all of this in PUBLIC_SIZE bytes. Those after the numbers above go by seat."""
        self.numbers = numbers
        rest = numbers[number.count :]
        self.sizes = rest[:_SEATS]  # of the hands
        self.misses = rest[_SEATS : 2 * _SEATS]  # turns still to miss
        self.sets = _Colours(rest[2 * _SEATS :])
        self.safe = _Colours(rest[4 * _SEATS :])  # the protected sets


PUBLIC_SIZE = number.count + 6 * _SEATS


class FlamboyanceView(Table, View):
    """The rules judge a move by a view too, so no refusal can give a secret away."""

    def __init__(self, players: int, options: "Options", pack: "Deck") -> None:
        View.__init__(self, players, options)
        self.layout(memoryview(bytearray(PUBLIC_SIZE)))
        self.pack = pack
        self.colours = pack.colours  # by card
        self.abilities = pack.abilities
        self.rainbow = pack.rainbow
        size = len(pack.colours)
        self.top_discard = self.size = 0
        self.hand = bytearray(size)  # the first `size` of them, by colour, with rainbows last
        self.counts = bytearray(pack.rainbow + 2)  # by colour
        self.marks = bytearray(size // 4 + 1)
        self.picks = bytearray(codes.SET_SIZE)  # a set's cards so far, or the card to give
        self.shown = bytearray(size)  # a hand that is peeked at, or the cards to rearrange; then 0
        self.places = bytearray(size)  # from `recall`: where each card is, or UNKNOWN

    def legal(self, moves: "Moves") -> int:
        """List the moves that `refusal` accepts, and return how many."""
        phase = self.phase
        count = 0
        if phase == codes.NAME or phase == codes.GUESS:
            for animal in self.pack.by_animal:
                moves[count] = phase << 8 | animal
                count += 1
        elif phase == codes.COLOUR:
            for colour in range(self.rainbow + 1):
                count = self._add(phase, colour, moves, count)
        elif phase == codes.PUT:
            for depth in range(codes.REARRANGED):
                count = self._add(phase, self.shown[depth], moves, count)
        else:
            for place in range(self.size):
                card = self.hand[place]
                ability = self.abilities[card]
                if phase == codes.USE and self.layable(self.colours[card]):
                    count = self._add(codes.LAY, card, moves, count)
                if phase == codes.USE and codes.AIMED >> ability & 1:
                    for target in range(self.players):
                        if self._reaches(ability, target):
                            moves[count] = target << 8 | card
                            count += 1
                else:
                    count = self._add(phase, card, moves, count)
                if ability == codes.AVOIDER:
                    count = self._add(codes.AVOID, card, moves, count)
        for verb in BARE_VERBS:
            count = self._add(verb, 0, moves, count)
        return count

    def _add(self, verb: int, subject: int, moves: "Moves", count: int) -> int:
        if self.refusal(verb, subject):
            return count
        moves[count] = verb << 8 | subject
        return count + 1

    def refusal(self, verb: int, subject: int) -> str:
        """Why the seat to move cannot make a move, or ""."""
        phase = self.phase
        if subject >= len(self.abilities):
            return _NOT_NOW
        ability = self.abilities[subject]
        if verb == codes.DISCARD and ability == codes.STUCK:
            return "A stuck card cannot be discarded"
        awaited = verb == phase
        if phase == codes.USE:
            awaited = 0 <= verb <= codes.END
        elif verb == codes.ALLOW or verb == codes.AVOID:
            awaited = phase == codes.ALLOW or phase == codes.OFFER
        elif verb == codes.DONE and phase == codes.GUESS:
            awaited = self.options["choices"] == "aloud" and not self.answer_shown
        if not awaited:
            return "Discard a card first" if phase == codes.DISCARD else _NOT_NOW
        if verb in BARE_VERBS:
            for place in range(self.size if phase == codes.OFFER else 0):
                if self.pack.animals[self.hand[place]]:
                    return "Name an animal from your hand"
            return _NOT_NOW if subject else ""
        if verb == codes.COLOUR:
            colours = self.colours_for(self.abilities[self.card], self.target)
            return "" if subject <= self.rainbow and colours >> subject & 1 else _NOT_NOW
        if verb == codes.NAME or verb == codes.GUESS:
            return "" if subject and self.pack.animals[subject] == subject else _NOT_NOW
        if verb == codes.PUT:
            waiting = find(self.shown, subject) >= self.placed
            return "" if waiting else "That card is not waiting to go back"
        if find(self.hand, subject) < 0:
            return "That card is not in your hand"
        if verb == codes.AVOID and ability != codes.AVOIDER:
            return "That is not an avoid card"
        if verb == codes.OFFER and not self.pack.animals[subject]:
            return "Jokers cannot be quizzed"
        if verb == codes.LAY:
            return self._lay_refusal(subject)
        return self._use_refusal(ability, verb) if verb <= codes.USE else ""

    def _use_refusal(self, ability: int, target: int) -> str:
        if ability >= codes.AVOIDER:
            return "That card is not an action"
        if ability == codes.PROTECT:
            possible = self.colours_for(ability, 0)
        elif ability == codes.NAME_DISCARD:
            possible = self.discards
        elif ability == codes.REARRANGE or ability == codes.DRAW_TWO:
            possible = self.deck + self.discards
        else:
            possible = ability == codes.REVERSE or ability == codes.JOKER
            for seat in range(self.players):
                possible = possible or self._reaches(ability, seat)
        if not possible:
            return "There is nothing to use that card on"
        if not codes.AIMED >> ability & 1:
            return "" if target == codes.USE else "That card takes no seat"
        fits = target < self.players and self._reaches(ability, target)
        return "" if fits else "Aim that card at a seat within its reach"

    def _reaches(self, ability: int, target: int) -> bool:
        """Whether an ability can be aimed at a seat."""
        if target == self.seat or (codes.NEED_GIFT >> ability & 1 and self.size < 2):
            return False
        if codes.RAIDS >> ability & 1:
            return self.colours_for(ability, target) > 0
        even_empty = (codes.SKIPS | codes.NEW_HANDS) >> ability & 1 or ability == codes.GIVE_CARD
        return bool(even_empty or self.sizes[target])

    def colours_for(self, ability: int, target: int) -> int:
        """A bit for each colour that this seat may name with an ability."""
        if ability == codes.ASK_COLOUR:
            return (2 << self.rainbow) - 1
        owner = self.seat if ability == codes.PROTECT else target
        exposed = self.sets[owner] & ~self.safe[owner]
        return exposed & ~self.sets[self.seat] if ability == codes.STEAL_SET else exposed

    def layable(self, colour: int) -> bool:
        """Whether the hand makes a set of this colour that the seat may own."""
        wild = self.counts[self.rainbow] if colour < self.rainbow else 0
        enough = colour <= self.rainbow and self.counts[colour] >= max(1, codes.SET_SIZE - wild)
        return enough and not self.sets[self.seat] >> colour & 1

    def _lay_refusal(self, card: int) -> str:
        """A set's cards are named in the order of the hand, so that a set has one spelling."""
        colours = self.colours
        colour = colours[self.picks[0] or card]
        if self.sets[self.seat] >> colour & 1:
            return "You already have a set of that colour"
        if not self.layable(colour) or (colours[card] != colour and colours[card] != self.rainbow):
            return "A set takes three cards of one colour"
        at = find(self.hand, card)
        earlier = later = 0  # the picks that come before it, and the cards that could follow it
        for place in range(self.size):
            other = self.hand[place]
            earlier += place < at and other == self.picks[earlier]
            later += place > at and (colours[other] == colour or colours[other] == self.rainbow)
        if self.picks[earlier] or earlier + 1 + later < codes.SET_SIZE:
            return "Name a set's cards low to high, rainbows last"
        return ""


def find(cards: bytearray, card: int) -> int:
    """The place of a card in a row that ends with 0, or -1."""
    place = 0
    while cards[place] and cards[place] != card:
        place += 1
    return place if cards[place] else -1
