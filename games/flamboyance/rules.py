"""The rules of Flamboyance: the course of a turn, in the order of docs/flamboyance.md."""

from micropython import const

from handful.game import NOBODY, WHOLE, Game

from . import choices, codes
from .action import ASKING, OVER, TAKING_EFFECT, Action
from .cards import PLACES, Cards
from .deck import Deck
from .view import FlamboyanceView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Action has bytes 6 and 12 to 25, and Cards the rest.
_TURN = const(0)
_PHASE = const(1)
_ACTIONS = const(2)  # left in this turn
_BACKWARDS = const(3)
_REVERSING = const(4)  # when this turn ends
_WINNERS = const(5)  # a bit for each seat
_MISSES = const(7)  # a byte for each of five seats

_DEALT = const(3)
_DRAWN = const(2)
_ACTIONS_A_TURN = const(2)
_SETS_TO_WIN = const(3)


class Rules(Game):
    """An interrupt is a phase in which the seat to move is the target, not the seat on turn."""

    LAYOUT = 3
    fingerprint = "3d908678"  # of the deck that saves had before they named one

    def __init__(self, players: int, options: "Options") -> None:
        self.pack = pack = Deck(options)
        self.fingerprint = pack.fingerprint
        self.SIZE = PLACES + 4 * len(pack.colours)
        for ability in pack.abilities:
            self.MOST_MOVES += players if codes.AIMED >> ability & 1 else 2
        super().__init__(players, options)
        self.cards = Cards(self)
        self.action = Action(self)
        self.misses = memoryview(self.block)[_MISSES : _MISSES + players]  # turns, by seat
        self._view = self.new_view()
        del self._view.places  # judging a move needs no memory

    def deal(self) -> None:
        cards = self.cards
        for card in range(len(cards.places) - 1, 0, -1):
            cards.places[card] = codes.ASIDE
            left_out = not self.pack.animals[card] and self.options["jokers"] == "off"
            cards.move(card, codes.ASIDE if left_out else codes.IN_DECK)
        cards.shuffle_deck()
        last = self.options["last"] - 1
        for dealt in range(_DEALT * self.players):
            cards.draw((last + 1 + dealt) % self.players, 1)
        self.block[_TURN] = last
        self._next_turn()

    # Which moves are open.

    def to_move(self) -> int:
        block = self.block
        asking = block[_PHASE] == codes.ALLOW or block[_PHASE] == codes.OFFER
        if block[_WINNERS]:
            return NOBODY
        return self.action.target() if asking else block[_TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat == NOBODY or seat != self.to_move():
            return 0
        self.look(seat, self._view)
        return choices.legal(self._view, moves)

    def refusal(self, seat: int, move: int) -> str:
        if seat != self.to_move():
            return "It is not your turn"
        self.look(seat, self._view)
        return choices.refusal(self._view, move >> 8, move & 0xFF)

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        block = self.block
        cards = self.cards
        verb = move >> 8
        subject = move & 0xFF
        if block[_PHASE] == codes.USE:  # the one phase in which a hand shows its lost cards
            cards.note_hand(seat)
        if codes.ACTIONS >> verb & 1 or verb == codes.DISCARD or verb == codes.AVOID:
            cards.had[subject] &= ~(1 << seat)  # parting with this card is no news
        if verb == codes.END or verb == codes.DISCARD:
            if subject:
                cards.move(subject, codes.IN_DISCARD)
                self.events.add(codes.DISCARDED, seat, 0, 0, subject)
            block[_ACTIONS] = 0
            self._end_turn()
            return
        if codes.USES >> verb & 1:
            block[_ACTIONS] -= 1
        action = self.action
        phase = self._lay(seat, subject) if verb == codes.LAY else action.take(seat, verb, subject)
        # These follow one another from here, and not from within, to keep the stack shallow.
        if phase == ASKING:
            phase = action.ask_next(block[_TURN])
        if phase == TAKING_EFFECT:
            phase = action.take_effect(block[_TURN])
        if phase != OVER:
            block[_PHASE] = phase
            return
        action.clear()
        block[_PHASE] = codes.USE
        if block[_WINNERS]:
            self.events.add(codes.WON, block[_TURN])
        elif not block[_ACTIONS]:
            self._end_turn()

    def renew_actions(self) -> None:
        """Give the seat on turn a turn's worth of actions more."""
        self.block[_ACTIONS] += _ACTIONS_A_TURN

    def reverse(self) -> None:
        """Turn the order of play round, once this turn ends."""
        self.block[_REVERSING] ^= 1

    def _end_turn(self) -> None:
        if self.cards.sizes[self.block[_TURN]] > codes.HAND_LIMIT:
            self.block[_PHASE] = codes.DISCARD
        else:
            self._next_turn()

    def _next_turn(self) -> None:
        block = self.block
        block[_BACKWARDS] ^= block[_REVERSING]
        block[_REVERSING] = 0
        seat = self.after(block[_TURN])
        while block[_MISSES + seat]:
            block[_MISSES + seat] -= 1
            self.events.add(codes.MISSED, seat)
            seat = self.after(seat)
        block[_TURN] = seat
        block[_PHASE] = codes.USE
        block[_ACTIONS] = _ACTIONS_A_TURN
        self.events.add(codes.DREW, seat, 0, 0, self.cards.draw(seat, _DRAWN))

    def after(self, seat: int, steps: int = 1) -> int:
        """The seat that plays this many turns later."""
        return (seat - steps if self.block[_BACKWARDS] else seat + steps) % self.players

    # Sets and winning.

    def _lay(self, seat: int, card: int) -> int:
        picks = self.action.picks
        if not picks[1]:
            picks[1 if picks[0] else 0] = card
            return codes.LAY
        colour = self.pack.colours[picks[0]]
        place = codes.IN_SET + codes.SETS_A_SEAT * seat + colour
        for pick in range(3):
            self.cards.move(picks[pick] if pick < 2 else card, place)
        self.cards.toggle(seat, colour)
        self.block[_ACTIONS] -= 1
        self.events.add(codes.LAID, seat, 0, colour)
        self.claim_win(seat, colour)
        return OVER

    def claim_win(self, seat: int, colour: int) -> None:
        """A seat has a new set. If that is its third, it wins unless the gorillas step in."""
        cards = self.cards
        if codes.count_bits(cards.sets(seat)) < _SETS_TO_WIN:
            return
        for steps in range(1, self.players):
            holder = self.after(seat, steps)
            gorillas = cards.find(holder, codes.BLOCK_WIN)
            if gorillas:
                cards.move_set(seat, colour)
                cards.move(gorillas, codes.IN_DISCARD)
                self.events.add(codes.BLOCK_WIN, holder, seat, colour, gorillas)
                return
        self.block[_WINNERS] = 1 << seat

    def winners(self) -> int:
        return self.block[_WINNERS]

    # What a seat may know.

    def new_view(self) -> FlamboyanceView:
        return FlamboyanceView(self.players, self.options, self.pack)

    def look(self, seat: int, view: FlamboyanceView) -> None:
        block = self.block
        view.seat = seat
        view.to_move = self.to_move()
        view.turn = block[_TURN]
        view.phase = block[_PHASE]
        view.actions = block[_ACTIONS]
        view.step = 1 - 2 * block[_BACKWARDS]
        view.reversing = block[_REVERSING] > 0
        view.misses[WHOLE] = self.misses
        self.action.show(view)
        peeking = seat == view.turn and view.phase == codes.DONE
        self.cards.show(view, view.target if peeking else NOBODY)

    def recall(self, seat: int, view: FlamboyanceView) -> None:
        """Every discard was once on top, and a card once seen is followed until it is mixed up."""
        self.cards.recall(seat, view.places)
