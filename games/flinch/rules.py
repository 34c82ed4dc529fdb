"""The rules of Flinch, in the order of docs/flinch.md."""

from micropython import const

from handful.game import NO_MOVE, NOBODY

from . import codes
from .codes import HAND, RESERVES, fits, reserve_of
from .state import CARDS, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves

_SWEEPS_ALLOWED = const(3)


class Rules(State):
    MOST_MOVES = 1 + HAND + RESERVES + HAND * RESERVES + 1  # the plays, the parks and a call

    # The deal and the opening.

    def deal(self) -> None:
        while True:
            self.clear()
            self.restock(1, self.options["top"], self.options["decks"])
            self.shuffle_stock()
            for seat in range(self.players):
                for _ in range(self.options["pile"]):
                    self.put(seat, self.draw(), under=True)
            self._deal_hands()
            if not self.opening:
                return
            for seat in range(self.players):
                for place in range(HAND):
                    self.put(self.reserve(seat, place % RESERVES), self.hands[seat][place])
            self.events.add(codes.LAID_DOWN, 0)
            if self._deal_hands():
                return

    def _deal_hands(self) -> bool:
        """All draw a hand, and the first with a 1 begins. False if the stock is too small."""
        if self.stock() < self.players * HAND:
            self.events.add(codes.REDEALT, 0)
            return False
        for seat in range(self.players):
            for place in range(HAND):
                self.hands[seat][place] = self.draw()
        self.opening = True
        self.turn = 0
        for seat in range(self.players):
            if self.duty(seat) != NO_MOVE:
                self.opening = False
                self.turn = seat
                self.events.add(codes.BEGAN, seat)
                break
        return True

    def _park_in_opening(self, seat: int, card: int, reserve: int) -> None:
        self.put(self.reserve(seat, reserve), card)
        self.events.add(codes.OPENED, seat, card, 0, reserve)
        if any(self.hands[seat]):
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
        due = self.duty(seat)
        guarded = self.options["guard"] and due != NO_MOVE
        if guarded or due == codes.PLAY_FLINCH:
            moves[count] = due
            count += 1
        if guarded:
            return count
        for reserve in range(RESERVES):
            if fits(self.tops[self.reserve(seat, reserve)], self.middle):
                moves[count] = codes.PLAY_RESERVE + reserve * codes.ONTO
                count += 1
        hand = self.hands[seat]
        if not any(hand):
            moves[count] = codes.PASS
            return count + 1
        allowed = self._open_reserves(seat)
        for place in range(HAND):
            card = hand[place]
            if self.find(seat, card) != place:
                continue  # the place is empty, or the card's twin has been listed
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
            if not self.tops[self.reserve(seat, reserve)]:
                empty |= 1 << reserve
        return empty or (1 << RESERVES) - 1

    def refusal(self, seat: int, move: int) -> str:
        if move == codes.CALL:
            return self._call_refusal(seat)
        if seat != self.to_move():
            return "It is not your turn"
        reason = self._move_refusal(seat, move)
        due = self.duty(seat) if self.options["guard"] else NO_MOVE
        if reason or due == NO_MOVE or due == move:
            return reason
        return "Play your flinch card first" if due == codes.PLAY_FLINCH else "Play your 1 first"

    def _move_refusal(self, seat: int, move: int) -> str:
        card = move & codes.CARD
        reserve = reserve_of(move)
        parks = move == codes.PARK + reserve * codes.ONTO + card
        if move == codes.PASS:
            return "Park a card to end your turn" if any(self.hands[seat]) else ""
        if reserve >= RESERVES:
            return "There is no such reserve"
        if parks or move == codes.PLAY_HAND + card:
            if self.find(seat, card) < 0:
                return "That card is not in your hand"
        elif move == codes.PLAY_FLINCH or move == codes.PLAY_RESERVE + reserve * codes.ONTO:
            card = self.tops[self._source(seat, move)]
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

    def _source(self, seat: int, move: int) -> int:
        """The pile that a play of the flinch card, or from a reserve, takes its card from."""
        return seat if move == codes.PLAY_FLINCH else self.reserve(seat, reserve_of(move))

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        if move == codes.CALL:
            self._call(seat)
            return
        verb = move & codes.VERB
        card = move & codes.CARD
        reserve = reserve_of(move)
        if card:
            self.hands[seat][self.find(seat, card)] = 0
        if self.opening:
            self._park_in_opening(seat, card, reserve)
            return
        flinch_card = self.tops[seat]
        detail = self.waited[seat] if verb == codes.PLAY_HAND else reserve
        self._note_mistakes(seat, move)
        if verb == codes.PLAY_FLINCH or verb == codes.PLAY_RESERVE:
            card = self.take(self._source(seat, move))
        self.events.add(verb >> 8, seat, card, flinch_card, detail)
        if verb == codes.PASS:
            self._pass(seat)
        elif verb == codes.PARK:
            self.put(self.reserve(seat, reserve), card)
            self.idle_passes = 0
            self._end_turn()
        else:
            self._play(seat, card, verb == codes.PLAY_FLINCH)

    def _play(self, seat: int, card: int, is_flinch_card: bool) -> None:
        if card > 1:
            self.middle[card - 1] -= 1
        if card == self.options["top"]:
            self.set_aside += 1
        else:
            self.middle[card] += 1
        self.has_played = True
        self.idle_passes = 0
        if is_flinch_card:
            self.sweeps = 0
        if not self._has_won(seat):
            self._draw(seat)

    def _end_turn(self) -> None:
        self.turn = (self.turn + 1) % self.players
        self.has_played = False
        self._draw(self.turn)

    # Drawing, passing and sweeps.

    def _draw(self, seat: int) -> None:
        hand = self.hands[seat]
        if any(hand):
            return
        drawn = 0
        while drawn < HAND and (self.stock() or self.set_aside):
            if not self.stock():
                self.restock(1, self.options["top"], self.set_aside)
                self.set_aside = 0
                self.shuffle_stock()
            hand[drawn] = self.draw()
            drawn += 1
        self.waited[seat] = 0
        if drawn:
            self.events.add(codes.DREW, seat, drawn)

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
        for pile in range(self.reserve(self.players, 0) - 1, self.reserve(0, 0) - 1, -1):
            while self.tops[pile]:
                card = self.take(pile)
                self.restock(card, card)
        for top in range(1, self.options["top"]):
            if self.middle[top]:
                self.events.add(codes.SWEPT_PILE, seat, top, self.middle[top])
                self.restock(1, top, self.middle[top])
                self.middle[top] = 0
        self.shuffle_stock()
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
        if fits(self.tops[seat], self.middle):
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
            card = self.take(giver)
            self.put(taker, card, under=True)
        self.events.add(codes.CALLED, caller, accused, self.shown, card)
        self.callers = 0 if right else self.callers - (1 << caller)
        self.shown = 0
        if not self._has_won(giver) and right and accused == self.turn:
            self._end_turn()

    # Winning.

    def _has_won(self, seat: int) -> bool:
        if self.tops[seat]:
            return False
        self.won = 1 << seat
        self.callers = 0
        return True

    def _stall(self, last_seat: int) -> None:
        smallest = CARDS
        for seat in range(self.players):
            smallest = min(smallest, self.size(seat))
        for seat in range(self.players):
            self.won |= (self.size(seat) == smallest) << seat
        self.callers = 0
        self.events.add(codes.STALLED, last_seat)

    def winners(self) -> int:
        return self.won
