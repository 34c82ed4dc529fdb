"""The rules of Flamboyance: the course of a turn, in the order of docs/flamboyance.md."""

from handful.game import NOBODY, WHOLE

from . import abilities, codes
from .cards import TABLE_KNOWS, Cards
from .view import FlamboyanceView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Moves, Options


def clear(row: "Any", size: int) -> None:
    for at in range(size):
        row[at] = 0


class Rules(Cards):
    """An interrupt is a phase in which the seat to move is the target, not the seat on turn."""

    LAYOUT = 4
    fingerprint = "3d908678"  # of our deck, which a save or record that names no deck was made with

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.fingerprint = self.pack.fingerprint
        for ability in self.pack.abilities:
            self.MOST_MOVES += players if codes.AIMED >> ability & 1 else 2
        self.view = self.new_view()  # by which moves are judged

    def deal(self) -> None:
        for card in range(len(self.places) - 1, 0, -1):
            self.places[card] = codes.ASIDE
            left_out = not self.pack.animals[card] and self.options["jokers"] == "off"
            self.move(card, codes.ASIDE if left_out else codes.IN_DECK)
        self.shuffle_deck()
        self.turn = self.options["last"] - 1
        for dealt in range(codes.DEALT * self.players):
            self.draw(self.after(self.turn, 1 + dealt), 1)
        self._next_turn()

    def to_move(self) -> int:
        if self.won:
            return NOBODY
        phase = self.phase
        return self.target if phase == codes.ALLOW or phase == codes.OFFER else self.turn

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat == NOBODY or seat != self.to_move():
            return 0
        self.look(seat, self.view)
        return self.view.legal(moves)

    def refusal(self, seat: int, move: int) -> str:
        if seat == NOBODY or seat != self.to_move():
            return "It is not your turn"
        self.look(seat, self.view)
        return self.view.refusal(move >> 8, move & 0xFF)

    def winners(self) -> int:
        return self.won

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        verb = move >> 8
        subject = move & 0xFF
        if self.phase == codes.USE:
            clear(self.marks[seat], len(self.marks[seat]))  # the seat has seen what changed
        if verb == codes.DISCARD:
            self.move(subject, codes.IN_DISCARD, mark=0)
            self.events.add(codes.DISCARDED, seat, 0, 0, subject)
        if verb == codes.END or verb == codes.DISCARD:
            self._end_turn()
            return
        if verb == codes.LAY:
            phase = self.lay(seat, subject)
        else:
            phase = abilities.perform(self, seat, verb, subject)
        # Each of these could call the next, but the badge's call stack is too short for that.
        if phase == abilities.ASKING:
            phase = abilities.ask(self)
        if phase == abilities.TAKING_EFFECT:
            phase = abilities.take_effect(self)
        if phase == abilities.OVER:
            self._finish()
        else:
            self.phase = phase

    def after(self, seat: int, count: int = 1) -> int:
        """The seat that plays this many turns later."""
        return (seat - count if self.backwards else seat + count) % self.players

    def _finish(self) -> None:
        if self.card:
            self.move(self.card, codes.IN_DISCARD)
        clear(self.picks, codes.SET_SIZE)
        self.card = self.target = self.colour = self.hit = self.unasked = self.placed = 0
        self.phase = codes.USE
        if self.won:
            self.events.add(codes.WON, self.turn)
        elif not self.actions:
            self._end_turn()

    def _end_turn(self) -> None:
        self.actions = 0
        if self.sizes[self.turn] > codes.HAND_LIMIT:
            self.phase = codes.DISCARD
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        self.backwards ^= self.reversing
        self.reversing = 0
        seat = self.after(self.turn)
        while self.misses[seat]:
            self.misses[seat] -= 1
            self.events.add(codes.MISSED, seat)
            seat = self.after(seat)
        self.turn = seat
        self.phase = codes.USE
        self.actions = codes.ACTIONS_A_TURN
        self.events.add(codes.DREW, seat, 0, 0, self.draw(seat, codes.DRAWN))

    # Sets and winning.

    def lay(self, seat: int, card: int) -> int:
        """Add a card to the set being laid. Its cards stay in the hand until all are named."""
        count = 0
        while self.picks[count]:
            count += 1
        self.picks[count] = card
        if count + 1 < codes.SET_SIZE:
            return codes.LAY
        colour = self.pack.colours[self.picks[0]]
        for pick in range(codes.SET_SIZE):
            self.move(self.picks[pick], codes.IN_SET + codes.SETS_A_SEAT * seat + colour, mark=0)
        self.actions -= 1
        self.events.add(codes.LAID, seat, 0, colour)
        self.gain_set(seat, colour)
        return abilities.OVER

    def gain_set(self, seat: int, colour: int) -> None:
        """A seat has laid or stolen a set. Its third wins, unless the gorillas step in."""
        self.sets[seat] += 1 << colour
        if codes.count_bits(self.sets[seat]) < codes.SETS_TO_WIN:
            return
        for steps in range(1, self.players):
            holder = self.after(seat, steps)
            gorillas = self.find(holder, codes.BLOCK_WIN)
            if gorillas:
                self.move_set(seat, colour, codes.IN_DECK)
                self.move(gorillas, codes.IN_DISCARD)
                self.events.add(codes.BLOCK_WIN, holder, seat, colour, gorillas)
                return
        self.won = 1 << seat

    # What a seat may know.

    def new_view(self) -> FlamboyanceView:
        return FlamboyanceView(self.players, self.options, self.pack)

    def look(self, seat: int, view: FlamboyanceView) -> None:
        view.seat = seat
        view.to_move = self.to_move()
        view.numbers[WHOLE] = self.numbers
        view.top_discard = self.pile[self.discards - 1] if self.discards else 0
        for place in range(view.size):
            view.counts[view.colours[view.hand[place]]] = 0
        clear(view.hand, view.size)
        clear(view.picks, codes.SET_SIZE)
        clear(view.shown, view.shown[0] and len(view.shown))
        view.size = 0
        if seat == NOBODY:
            clear(view.marks, len(view.marks))
            return
        view.marks[WHOLE] = self.marks[seat]
        view.size = self.show_hand(seat, view.hand)
        for place in range(view.size):
            view.counts[view.colours[view.hand[place]]] += 1
        if seat == self.turn:
            view.picks[WHOLE] = self.picks
            if self.phase == codes.DONE:
                self.show_hand(self.target, view.shown)
            for depth in range(min(codes.REARRANGED, self.deck) if self.phase == codes.PUT else 0):
                view.shown[depth] = self.pile[depth - self.deck]

    def show_hand(self, seat: int, hand: bytearray) -> int:
        """Write a seat's cards by colour and then by number, and return how many it has."""
        colours = self.pack.colours
        card = 0
        for place in range(self.sizes[seat]):
            card = self.next_in(seat, card)
            at = place
            while at and colours[hand[at - 1]] > colours[card]:
                hand[at] = hand[at - 1]
                at -= 1
            hand[at] = card
        return self.sizes[seat]

    def recall(self, seat: int, view: FlamboyanceView) -> None:
        """A seat follows each card that it has seen, until the card is mixed up with others."""
        reader = TABLE_KNOWS if seat == NOBODY else 1 << seat
        knowers = self.knowers
        view.places[WHOLE] = self.places
        for card in range(1, len(knowers)):
            if not knowers[card] & reader:
                view.places[card] = codes.UNKNOWN
