"""The rules of Flinch, in the order of docs/flinch.md."""

from micropython import const

from handful.game import NOBODY, WHOLE, Game

from . import choices, codes
from .calls import Calls
from .cards import CARDS, Cards
from .codes import HAND, RESERVES, reserve_of
from .view import FlinchView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Cards has the first 440 bytes, and Calls those that are left out here.
_MIDDLE = const(440)  # for 0 to 15, how many open piles show that number
_MIDDLE_END = const(456)
_SET_ASIDE = const(464)  # finished piles
_TURN = const(465)
_OPENING = const(466)
_HAS_PLAYED = const(467)  # a card went to the middle in this turn
_IDLE_PASSES = const(468)  # in a row, with no card played
_SWEEPS = const(469)  # since a flinch card was last played
_WINNERS = const(473)  # a bit for each seat
_SIZE = const(474)

_SWEEPS_ALLOWED = const(3)


class Rules(Game):
    """The course of a game. Which moves are open is in choices.py."""

    SIZE = _SIZE
    MOST_MOVES = 37  # 11 plays, 25 parks and a call

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.cards = Cards(self.block, players)
        self.calls = Calls(self.block)
        self._flinch_cards = self.cards.tops(0, players)
        self._reserve_tops = self.cards.tops(self.cards.reserve(0, 0), players * RESERVES)
        self._middle = memoryview(self.block)[_MIDDLE:_MIDDLE_END]
        self._top: int = options["top"]

    # The deal and the opening.

    def deal(self) -> None:
        while True:
            self.cards.clear()
            self.cards.restock(1, self._top, self.options["decks"])
            self._shuffle_stock()
            for seat in range(self.players):
                self.cards.deal(seat, self.options["pile"])
            if self._open_with_new_hands():
                return
            self._lay_down()
            if self._stock_serves_everyone():
                self._open_with_new_hands()
                return
            self.events.add(codes.REDEALT, 0)

    def _open_with_new_hands(self) -> bool:
        """All draw five, and the first with a 1 begins. False if nobody can."""
        block = self.block
        for at in range(self.cards.hand(0), self.cards.hand(self.players)):
            block[at] = self.cards.draw()
        for seat in range(self.players):
            if self.cards.holds(seat, 1) or self.cards.top(seat) == 1:
                block[_OPENING] = False
                block[_TURN] = seat
                self.events.add(codes.BEGAN, seat)
                return True
        block[_OPENING] = True
        block[_TURN] = 0
        return False

    def _lay_down(self) -> None:
        for place in range(self.players * HAND):
            self.cards.put(self.cards.reserve(0, place), self.block[self.cards.hand(0) + place])
        self.events.add(codes.LAID_DOWN, 0)

    def _stock_serves_everyone(self) -> bool:
        return self.cards.stock() >= self.players * HAND

    def _park_in_opening(self, seat: int, card: int, reserve: int) -> None:
        self.cards.remove(seat, card)
        self.cards.put(self.cards.reserve(seat, reserve), card)
        self.events.add(codes.OPENED, seat, card, 0, reserve)
        if self.cards.held(seat):
            return
        if seat + 1 < self.players:
            self.block[_TURN] = seat + 1
        elif self._stock_serves_everyone():
            self._open_with_new_hands()
        else:
            self.events.add(codes.REDEALT, 0)
            self.deal()

    # Which moves are open.

    def to_move(self) -> int:
        return NOBODY if self.block[_WINNERS] else self.block[_TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        return choices.legal(self, seat, moves)

    def refusal(self, seat: int, move: int) -> str:
        return choices.refusal(self, seat, move)

    def fits(self, card: int) -> bool:
        """Whether a card can go to the middle."""
        return card == 1 or self.block[_MIDDLE + card - 1] > 0

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        verb = move & codes.VERB
        card = move & codes.CARD
        reserve = reserve_of(move)
        if verb == codes.CALL:
            self._call(seat)
            return
        if self.block[_OPENING]:
            self._park_in_opening(seat, card, reserve)
            return
        flinch_card = self.cards.top(seat)
        detail = self.calls.waited[seat] if verb == codes.PLAY_HAND else reserve
        self.calls.watch(seat, move, self.fits(flinch_card))
        if not self.options["guard"]:
            self.calls.invite((1 << self.players) - 1 - (1 << seat))
        if verb == codes.PLAY_FLINCH:
            card = self.cards.take(seat)
            self.block[_SWEEPS] = 0
        elif verb == codes.PLAY_RESERVE:
            card = self.cards.take(self.cards.reserve(seat, reserve))
        elif verb != codes.PASS:
            self.cards.remove(seat, card)
        self.events.add(verb >> 8, seat, card, flinch_card, detail)
        if verb == codes.PASS:
            self._pass(seat)
        elif verb == codes.PARK:
            self.cards.put(self.cards.reserve(seat, reserve), card)
            self.block[_IDLE_PASSES] = 0
            self._end_turn()
        else:
            self._play(seat, card)

    def _play(self, seat: int, card: int) -> None:
        block = self.block
        if card > 1:
            block[_MIDDLE + card - 1] -= 1
        block[_SET_ASIDE if card == self._top else _MIDDLE + card] += 1
        block[_HAS_PLAYED] = True
        block[_IDLE_PASSES] = 0
        if not self._has_won(seat):
            self._draw(seat)

    def _end_turn(self) -> None:
        block = self.block
        block[_TURN] = (block[_TURN] + 1) % self.players
        block[_HAS_PLAYED] = False
        self._draw(block[_TURN])

    def between_turns(self) -> bool:
        return self.calls.callers() > 0 and self.calls.accused() != self.block[_TURN]

    # Drawing, passing and sweeps.

    def _draw(self, seat: int) -> None:
        if self.cards.held(seat):
            return
        block = self.block
        drawn = 0
        while drawn < HAND and (self.cards.stock() or block[_SET_ASIDE]):
            if not self.cards.stock():
                self.cards.restock(1, self._top, block[_SET_ASIDE])
                block[_SET_ASIDE] = 0
                self._shuffle_stock()
            block[self.cards.hand(seat) + drawn] = self.cards.draw()
            drawn += 1
        self.calls.waited[seat] = 0
        if drawn:
            self.events.add(codes.DREW, seat, drawn)

    def _pass(self, seat: int) -> None:
        block = self.block
        if not block[_HAS_PLAYED]:
            block[_IDLE_PASSES] += 1
        if block[_IDLE_PASSES] == self.players:
            if block[_SWEEPS] == _SWEEPS_ALLOWED:
                self._stall(seat)
                return
            self._sweep(seat)
        self._end_turn()

    def _sweep(self, seat: int) -> None:
        block = self.block
        self.cards.gather(self.cards.reserve(0, 0))
        for top in range(1, self._top):
            if block[_MIDDLE + top]:
                self.events.add(codes.SWEPT_PILE, seat, top, block[_MIDDLE + top])
                self.cards.restock(1, top, block[_MIDDLE + top])
                block[_MIDDLE + top] = 0
        self._shuffle_stock()
        block[_IDLE_PASSES] = 0
        block[_SWEEPS] += 1
        self.events.add(codes.SWEPT, seat)

    def _shuffle_stock(self) -> None:
        self.shuffle(CARDS - self.cards.stock(), CARDS)

    # Calls.

    def _call(self, caller: int) -> None:
        accused = self.calls.accused()
        shown = self.calls.shown()
        giver = caller if shown else accused
        taker = accused if shown else caller
        card = 0
        if shown or self.options["wrong_call_penalty"]:
            card = self.cards.take(giver)
            self.cards.put(taker, card, True)
        self.events.add(codes.CALLED, caller, accused, shown, card)
        self.calls.answer(caller)
        if not self._has_won(giver) and shown and accused == self.block[_TURN]:
            self._end_turn()

    # Winning.

    def _has_won(self, seat: int) -> bool:
        if self.cards.top(seat):
            return False
        self.block[_WINNERS] = 1 << seat
        self.calls.invite(0)
        return True

    def _stall(self, last_seat: int) -> None:
        smallest = CARDS
        for seat in range(self.players):
            smallest = min(smallest, self.cards.size(seat))
        for seat in range(self.players):
            self.block[_WINNERS] |= (self.cards.size(seat) == smallest) << seat
        self.calls.invite(0)
        self.events.add(codes.STALLED, last_seat)

    def winners(self) -> int:
        return self.block[_WINNERS]

    def set_aside(self) -> int:
        """How many finished piles wait to become the next stock."""
        return self.block[_SET_ASIDE]

    # What a seat may know.

    def new_view(self) -> FlinchView:
        return FlinchView(self.players, self.options)

    def look(self, seat: int, view: FlinchView) -> None:
        block = self.block
        cards = self.cards
        view.seat = seat
        view.to_move = self.to_move()
        hand = cards.hand(seat)
        for place in range(HAND):
            view.hand[place] = 0 if seat == NOBODY else block[hand + place]
        for each in range(self.players):
            view.flinch_sizes[each] = cards.size(each)
        view.flinch_cards[WHOLE] = self._flinch_cards
        view.reserves[WHOLE] = self._reserve_tops
        view.middle[WHOLE] = self._middle
        view.stock = cards.stock()
        view.opening = block[_OPENING] > 0
        view.accused = self.calls.accused() if self.calls.callers() else NOBODY
        view.shown = self.calls.shown()

    def recall(self, seat: int, view: FlinchView) -> None:
        """Every card in a reserve was parked in front of the whole table."""
        after = (seat + 1) % self.players
        self.cards.dig(self.cards.reserve(seat, 0), codes.RECALLED, view.own_reserves)
        self.cards.dig(self.cards.reserve(after, 0), codes.RECALLED, view.next_reserves)
