"""The rules of Flinch, in the order of docs/flinch.md."""

from micropython import const

from handful.game import NO_MOVE, NOBODY
from handful.pilegame import PileGame, field, fields, pile, piles
from handful.piles import BOTTOM, FACE_DOWN, FACE_UP, IN_HAND, TOP_UP

from . import codes
from .codes import HAND, HIGHEST, RESERVES, duty, fits, reserve_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options
    from handful.piles import Pile

_SWEEPS_ALLOWED = const(3)


class Rules(PileGame):
    LAYOUT = 2
    MOST_MOVES = 1 + HAND + RESERVES + HAND * RESERVES + 1  # the plays, the parks and a call

    flinch = piles(TOP_UP)
    hands = piles(IN_HAND, sort=False)
    reserves = piles(TOP_UP, count=RESERVES, recalled=True)  # each card was parked in public
    runs = pile(FACE_UP, sort=True)  # the cards of all the open piles in the middle
    middle = field(size=HIGHEST + 1)  # how many of those piles show each number
    set_aside = pile(FACE_UP)  # the cards of finished piles
    stock = pile(FACE_DOWN)

    turn = field()
    opening = field()  # nobody has had a 1 yet, so each parks a whole hand
    has_played = field()  # a card has gone to the middle in this turn
    idle_passes = field()  # passes in a row with no card played
    sweeps = field()  # since a flinch card was last played
    won = field()  # a bit for each seat

    accused = field()  # whoever last played, parked or passed
    shown = field()  # that seat's mistakes that the table has seen, as bits
    callers = field()  # a bit for each seat that may call
    waited = fields()  # moves since the last draw that a 1 in the hand should have come before

    def __init__(self, players: int, options: "Options") -> None:
        self._top: int = options["top"]
        self.DECK = bytes(range(self._top, 0, -1)) * options["decks"]
        super().__init__(players, options)

    # The deal and the opening.

    def deal(self) -> None:
        while True:
            self.stock.gather()
            self.stock.shuffle()
            for flinch in self.flinch:
                self.stock.deal(flinch, self.options["pile"], under=True)
            self._deal_hands()
            if not self.opening:
                return
            for seat in range(self.players):
                for reserve in self.reserves[seat]:
                    self.hands[seat].deal(reserve)
            self.events.add(codes.LAID_DOWN, 0)
            if self._deal_hands():
                return

    def _deal_hands(self) -> bool:
        """All draw a hand, and the first with a 1 begins. False if the stock is too small."""
        if len(self.stock) < self.players * HAND:
            self.events.add(codes.REDEALT, 0)
            return False
        for hand in self.hands:
            self.stock.deal(hand, HAND, under=True)
        self.opening = True
        self.turn = 0
        for seat in range(self.players):
            if duty(self, seat) != NO_MOVE:
                self.opening = False
                self.turn = seat
                self.events.add(codes.BEGAN, seat)
                break
        return True

    def _park_in_opening(self, seat: int, card: int, reserve: int) -> None:
        self.hands[seat].give(card, self.reserves[seat][reserve])
        self.events.add(codes.OPENED, seat, card, 0, reserve)
        if self.hands[seat]:
            return
        if seat + 1 < self.players:
            self.turn = seat + 1
        elif not self._deal_hands():
            self.deal()

    # Which moves are open, and why the others are not.

    def to_move(self) -> int:
        return NOBODY if self.won else self.turn

    def legal(self, seat: int, moves: "Moves") -> int:
        count = 0
        if self.callers >> seat & 1:
            moves[0] = codes.CALL
            count = 1
        if seat != self.to_move():
            return count
        due = duty(self, seat)
        guarded = self.options["guard"] and due != NO_MOVE
        if guarded or due == codes.PLAY_FLINCH:
            moves[count] = due
            count += 1
        if guarded:
            return count
        for reserve in range(RESERVES):
            if fits(self.reserves[seat][reserve].top(), self.middle):
                moves[count] = codes.PLAY_RESERVE + reserve * codes.ONTO
                count += 1
        hand = self.hands[seat]
        if not hand:
            moves[count] = codes.PASS
            return count + 1
        allowed = self._open_reserves(seat)
        for place in range(len(hand)):
            card = hand[place]
            if hand.find(card) < place:
                continue  # its twin has been listed
            if fits(card, self.middle):
                moves[count] = codes.PLAY_HAND + card
                count += 1
            for reserve in range(RESERVES):
                if card != 1 and allowed >> reserve & 1:
                    moves[count] = codes.PARK + reserve * codes.ONTO + card
                    count += 1
        return count

    def _open_reserves(self, seat: int) -> int:
        """A bit for each reserve that can take a card: the empty ones, or else all."""
        empty = 0
        for reserve in range(RESERVES):
            if not self.reserves[seat][reserve]:
                empty |= 1 << reserve
        return empty or (1 << RESERVES) - 1

    def refusal(self, seat: int, move: int) -> str:
        if move == codes.CALL:
            return self._call_refusal(seat)
        if seat != self.to_move():
            return "It is not your turn"
        reason = self._move_refusal(seat, move)
        due = duty(self, seat) if self.options["guard"] else NO_MOVE
        if reason or due == NO_MOVE or due == move:
            return reason
        return "Play your flinch card first" if due == codes.PLAY_FLINCH else "Play your 1 first"

    def _move_refusal(self, seat: int, move: int) -> str:
        card = move & codes.CARD
        reserve = reserve_of(move)
        parks = move == codes.PARK + reserve * codes.ONTO + card
        if move == codes.PASS:
            return "Park a card to end your turn" if self.hands[seat] else ""
        if reserve >= RESERVES:
            return "There is no such reserve"
        if parks or move == codes.PLAY_HAND + card:
            if card not in self.hands[seat]:
                return "That card is not in your hand"
        elif move == codes.PLAY_FLINCH or move == codes.PLAY_RESERVE + reserve * codes.ONTO:
            card = self._source(seat, move).top()
            if not card:
                return "That reserve is empty"
        else:
            return "Flinch has no such move"
        if not parks:
            return (
                "" if fits(card, self.middle) else "No middle pile shows the number below that card"
            )
        if card == 1:
            return "A 1 is never parked"
        return "" if self._open_reserves(seat) >> reserve & 1 else "Fill an empty reserve first"

    def _source(self, seat: int, move: int) -> "Pile":
        """The pile that a move takes its card from."""
        if move & codes.VERB == codes.PLAY_RESERVE:
            return self.reserves[seat][reserve_of(move)]
        return self.flinch[seat] if move == codes.PLAY_FLINCH else self.hands[seat]

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        if move == codes.CALL:
            self._call(seat)
            return
        verb = move & codes.VERB
        reserve = reserve_of(move)
        source = self._source(seat, move)
        card = move & codes.CARD or source.top()
        if self.opening:
            self._park_in_opening(seat, card, reserve)
            return
        detail = self.waited[seat] if verb == codes.PLAY_HAND else reserve
        self.events.add(verb >> 8, seat, card, self.flinch[seat].top(), detail)
        self._note_mistakes(seat, move)
        if verb == codes.PASS:
            self._pass(seat)
        elif verb == codes.PARK:
            source.give(card, self.reserves[seat][reserve])
            self.idle_passes = 0
            self._end_turn()
        else:
            if verb == codes.PLAY_FLINCH:
                self.sweeps = 0
            self._play(source, card)
            if not self._has_won(seat):
                self._draw(seat)

    def _play(self, source: "Pile", card: int) -> None:
        source.give(card, self.runs)
        if card > 1:
            self.middle[card - 1] -= 1
        self.middle[card] += 1
        if card == self._top:
            self._clear_run(card, self.set_aside)
        self.has_played = True
        self.idle_passes = 0

    def _clear_run(self, top: int, to: "Pile") -> None:
        """Take one pile that shows this number out of the middle."""
        self.middle[top] -= 1
        for card in range(1, top + 1):
            self.runs.give(card, to)

    def _end_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.has_played = False
        self._draw(self.turn)

    # Drawing, passing and sweeps.

    def _draw(self, seat: int) -> None:
        hand = self.hands[seat]
        if hand:
            return
        if self.stock.deal(hand, HAND, under=True) < HAND and self.set_aside:
            self.set_aside.deal(self.stock, len(self.set_aside), under=True)
            self.stock.shuffle()
            self.stock.deal(hand, HAND - len(hand), under=True)
        self.waited[seat] = 0
        if hand:
            self.events.add(codes.DREW, seat, len(hand))

    def _pass(self, seat: int) -> None:
        if not self.has_played:
            self.idle_passes += 1
        if self.idle_passes == self.players:
            if self.sweeps == _SWEEPS_ALLOWED:
                self._stall(seat)
                return
            self._sweep(seat)
        self._end_turn()

    def _sweep(self, seat: int) -> None:
        for at in range(self.players * RESERVES - 1, -1, -1):  # a seed's games rely on this order
            reserve = self.reserves[at // RESERVES][at % RESERVES]
            reserve.deal(self.stock, len(reserve))
        for top in range(1, self._top):
            if self.middle[top]:
                self.events.add(codes.SWEPT_PILE, seat, top, self.middle[top])
            while self.middle[top]:
                self._clear_run(top, self.stock)
        self.stock.shuffle()
        self.idle_passes = 0
        self.sweeps += 1
        self.events.add(codes.SWEPT, seat)

    # Flinches and calls.

    def _note_mistakes(self, seat: int, move: int) -> None:
        """Note what a move is about to show the table, and let the other seats call it.

        A hand is never topped up and a 1 is never parked, so a 1 played from the hand was held
        through every move since the draw. That mistake therefore needs no secret record.
        """
        if seat != self.accused:
            self.accused = seat
            self.shown = 0
        if not self.options["guard"]:
            self.callers = (1 << self.players) - 1 - (1 << seat)
        if move == codes.PLAY_FLINCH:
            return
        if fits(self.flinch[seat].top(), self.middle):
            self.shown |= codes.SKIPPED_FLINCH
        if move != codes.PLAY_HAND + 1:
            self.waited[seat] = min(self.waited[seat] + 1, 0xFF)
        elif self.waited[seat]:
            self.shown |= codes.HELD_ONE
            self.waited[seat] = 0

    def between_turns(self) -> bool:
        return self.callers > 0 and self.accused != self.turn

    def _call_refusal(self, seat: int) -> str:
        if self.callers >> seat & 1:
            return ""
        if self.options["guard"]:
            return "Nobody calls when flinches are blocked"
        if self.callers and seat == self.accused:
            return "You cannot call your own move"
        return "There is no new move to call"

    def _call(self, caller: int) -> None:
        accused = self.accused
        right = self.shown
        giver = caller if right else accused
        taker = accused if right else caller
        card = 0
        if right or self.options["wrong_call_penalty"]:
            card = self.flinch[giver].top()
            self.flinch[giver].give(card, self.flinch[taker], BOTTOM)
        self.events.add(codes.CALLED, caller, accused, self.shown, card)
        self.callers = 0 if right else self.callers - (1 << caller)
        self.shown = 0
        if not self._has_won(giver) and right and accused == self.turn:
            self._end_turn()

    # Winning.

    def _has_won(self, seat: int) -> bool:
        if self.flinch[seat]:
            return False
        self.won = 1 << seat
        self.callers = 0
        return True

    def _stall(self, last_seat: int) -> None:
        smallest = len(self.DECK)
        for flinch in self.flinch:
            smallest = min(smallest, len(flinch))
        for seat in range(self.players):
            self.won |= (len(self.flinch[seat]) == smallest) << seat
        self.callers = 0
        self.events.add(codes.STALLED, last_seat)

    def winners(self) -> int:
        return self.won
