"""The rules of Flinch, in the order of docs/flinch.md."""

from micropython import const

from games.flinch import terms
from games.flinch.piles import CARDS, Piles
from games.flinch.terms import HAND, RESERVES, FlinchView, reserve_of
from handful.game import NOBODY, WHOLE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Piles has the first 400 bytes.
_HANDS = const(400)  # five places for each of eight seats
_MIDDLE = const(440)  # for 0 to 15, how many open piles show that number
_WAITED = const(456)  # for each seat, its moves that a 1 in its hand should have come before
# Bytes 464 to 473 of the 480. Counted from the end, each takes one byte of code, not three.
_SET_ASIDE = const(-16)  # finished piles
_TURN = const(-15)
_OPENING = const(-14)
_HAS_PLAYED = const(-13)  # a card went to the middle in this turn
_IDLE_PASSES = const(-12)  # in a row, with no card played
_SWEEPS = const(-11)  # since a flinch card was last played
_ACCUSED = const(-10)  # whoever last played, parked or passed
_SHOWN = const(-9)  # their mistakes that can be called
_MAY_CALL = const(-8)  # a bit for each seat
_WINNERS = const(-7)  # a bit for each seat
_SIZE = const(474)

_SWEEPS_ALLOWED = const(3)


class Rules(Game):
    """Pile `seat` is that seat's flinch pile; the reserves follow all of those."""

    SIZE = _SIZE
    MOST_MOVES = 37  # 11 plays, 25 parks and a call

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.piles = Piles(self.block, players * (1 + RESERVES))
        self._flinch_cards = self.piles.tops(0, players)
        self._reserve_tops = self.piles.tops(self.reserve(0, 0), players * RESERVES)
        self._middle = memoryview(self.block)[_MIDDLE:_WAITED]
        self._top: int = options["top"]
        self._guard: bool = options["guard"]

    def reserve(self, seat: int, reserve: int) -> int:
        """The pile that is one of a seat's reserves."""
        return self.players + seat * RESERVES + reserve

    def hand(self, seat: int) -> int:
        """Where in the block a seat's five places start."""
        return _HANDS + seat * HAND

    # The deal and the opening.

    def deal(self) -> None:
        while True:
            self.piles.clear()
            self.piles.restock(1, self._top, self.options["decks"])
            self._shuffle_stock()
            for seat in range(self.players):
                self.piles.deal(seat, self.options["pile"])
            if self._open_with_new_hands():
                return
            self._lay_down()
            if self._stock_serves_everyone():
                self._open_with_new_hands()
                return
            self.events.add(terms.REDEALT, 0)

    def _open_with_new_hands(self) -> bool:
        """All draw five, and the first with a 1 begins. False if nobody can."""
        block = self.block
        for at in range(_HANDS, _HANDS + self.players * HAND):
            block[at] = self.piles.draw()
        for seat in range(self.players):
            if self._holds(seat, 1) or self.piles.top(seat) == 1:
                block[_OPENING] = False
                block[_TURN] = seat
                self.events.add(terms.BEGAN, seat)
                return True
        block[_OPENING] = True
        block[_TURN] = 0
        return False

    def _lay_down(self) -> None:
        for place in range(self.players * HAND):
            self.piles.put(self.reserve(0, place), self.block[_HANDS + place])
        self.events.add(terms.LAID_DOWN, 0)

    def _stock_serves_everyone(self) -> bool:
        return self.piles.stock() >= self.players * HAND

    def _park_in_opening(self, seat: int, card: int, reserve: int) -> None:
        self._take_from_hand(seat, card)
        self.piles.put(self.reserve(seat, reserve), card)
        self.events.add(terms.OPENED, seat, card, 0, reserve)
        if self._hand_size(seat):
            return
        if seat + 1 < self.players:
            self.block[_TURN] = seat + 1
        elif self._stock_serves_everyone():
            self._open_with_new_hands()
        else:
            self.events.add(terms.REDEALT, 0)
            self.deal()

    # Which moves are open.

    def to_move(self) -> int:
        return NOBODY if self.block[_WINNERS] else self.block[_TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        count = 0
        if self.block[_MAY_CALL] >> seat & 1:
            moves[0] = terms.CALL
            count = 1
        if seat != self.to_move():
            return count
        duties = self._mistakes(seat, terms.PARK) if self._guard else 0
        if self._fits(self.piles.top(seat)):
            moves[count] = terms.PLAY_FLINCH
            count += 1
        elif duties:
            moves[count] = terms.PLAY_HAND + 1
            count += 1
        return count if duties else self._list_choices(seat, moves, count)

    def _list_choices(self, seat: int, moves: "Moves", count: int) -> int:
        """Add the moves from the reserves and the hand, or a pass."""
        first = self.reserve(seat, 0)
        empty = 0  # a bit for each reserve
        for reserve in range(RESERVES):
            card = self.piles.top(first + reserve)
            if not card:
                empty |= 1 << reserve
            elif self._fits(card):
                moves[count] = terms.PLAY_RESERVE + reserve * terms.ONTO
                count += 1
        listed = 0  # a bit for each card
        for at in range(_HANDS + seat * HAND, _HANDS + seat * HAND + HAND):
            card = self.block[at]
            if not card or listed >> card & 1:
                continue
            listed |= 1 << card
            if self._fits(card):
                moves[count] = terms.PLAY_HAND + card
                count += 1
            for reserve in range(RESERVES if card > 1 else 0):
                if not empty or empty >> reserve & 1:
                    moves[count] = terms.PARK + reserve * terms.ONTO + card
                    count += 1
        if not listed:
            moves[count] = terms.PASS
            count += 1
        return count

    def refusal(self, seat: int, move: int) -> str:
        if move == terms.CALL:
            return self._call_refusal(seat)
        if seat != self.block[_TURN]:
            return "It is not your turn"
        if move == terms.PASS:
            reason = "Park a card to end your turn" if self._hand_size(seat) else ""
        elif move & ~(terms.CARD | terms.RESERVE) == terms.PARK and reserve_of(move) < RESERVES:
            reason = self._park_refusal(seat, move & terms.CARD, reserve_of(move))
        else:
            reason = self._play_refusal(seat, move)
        if reason or not self._guard:
            return reason
        mistakes = self._mistakes(seat, move)
        if mistakes & terms.SKIPPED_FLINCH:
            return "Play your flinch card first"
        return "Play your 1 first" if mistakes else ""

    def _play_refusal(self, seat: int, move: int) -> str:
        if move == terms.PLAY_FLINCH:
            card = self.piles.top(seat)
        elif move & ~terms.CARD == terms.PLAY_HAND:
            card = move & terms.CARD
            if not self._holds(seat, card):
                return "That card is not in your hand"
        elif move == terms.PLAY_RESERVE + reserve_of(move) * terms.ONTO:
            if reserve_of(move) >= RESERVES:
                return "There are five reserves"
            card = self.piles.top(self.reserve(seat, reserve_of(move)))
            if not card:
                return "That reserve is empty"
        else:
            return "Flinch has no such move"
        return "" if self._fits(card) else "No middle pile shows the number below that card"

    def _park_refusal(self, seat: int, card: int, reserve: int) -> str:
        if not self._holds(seat, card):
            return "That card is not in your hand"
        if card == 1:
            return "A 1 is never parked"
        if self.piles.top(self.reserve(seat, reserve)):
            for other in range(RESERVES):
                if not self.piles.top(self.reserve(seat, other)):
                    return "Fill an empty reserve first"
        return ""

    def _call_refusal(self, seat: int) -> str:
        if self.block[_MAY_CALL] >> seat & 1:
            return ""
        if self._guard:
            return "Nobody calls when flinches are blocked"
        if self.block[_MAY_CALL] and seat == self.block[_ACCUSED]:
            return "You cannot call your own move"
        return "There is no new move to call"

    def _fits(self, card: int) -> bool:
        return card == 1 or self.block[_MIDDLE + card - 1] > 0

    # A turn.

    def perform(self, seat: int, move: int) -> None:
        verb = move & terms.VERB
        card = move & terms.CARD
        reserve = reserve_of(move)
        if verb == terms.CALL:
            self._call(seat)
            return
        if self.block[_OPENING]:
            self._park_in_opening(seat, card, reserve)
            return
        flinch_card = self.piles.top(seat)
        detail = self.block[_WAITED + seat] if verb == terms.PLAY_HAND else reserve
        self._watch(seat, move)
        if verb == terms.PLAY_FLINCH:
            card = self.piles.take(seat)
            self.block[_SWEEPS] = 0
        elif verb == terms.PLAY_RESERVE:
            card = self.piles.take(self.reserve(seat, reserve))
        elif verb != terms.PASS:
            self._take_from_hand(seat, card)
        self.events.add(verb >> 8, seat, card, flinch_card, detail)
        if verb == terms.PASS:
            self._pass(seat)
        elif verb == terms.PARK:
            self.piles.put(self.reserve(seat, reserve), card)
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
        block = self.block
        return block[_MAY_CALL] > 0 and block[_ACCUSED] != block[_TURN]

    # Drawing, passing and sweeps.

    def _draw(self, seat: int) -> None:
        if self._hand_size(seat):
            return
        block = self.block
        drawn = 0
        while drawn < HAND and (self.piles.stock() or block[_SET_ASIDE]):
            if not self.piles.stock():
                self.piles.restock(1, self._top, block[_SET_ASIDE])
                block[_SET_ASIDE] = 0
                self._shuffle_stock()
            block[_HANDS + seat * HAND + drawn] = self.piles.draw()
            drawn += 1
        block[_WAITED + seat] = 0
        if drawn:
            self.events.add(terms.DREW, seat, drawn)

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
        self.piles.gather(self.reserve(0, 0))
        for top in range(1, self._top):
            if block[_MIDDLE + top]:
                self.events.add(terms.SWEPT_PILE, seat, top, block[_MIDDLE + top])
                self.piles.restock(1, top, block[_MIDDLE + top])
                block[_MIDDLE + top] = 0
        self._shuffle_stock()
        block[_IDLE_PASSES] = 0
        block[_SWEEPS] += 1
        self.events.add(terms.SWEPT, seat)

    def _shuffle_stock(self) -> None:
        self.shuffle(CARDS - self.piles.stock(), CARDS)

    # Flinches and calls.

    def _mistakes(self, seat: int, move: int) -> int:
        if move == terms.PLAY_FLINCH:
            return 0
        mistakes = terms.SKIPPED_FLINCH if self._fits(self.piles.top(seat)) else 0
        if move != terms.PLAY_HAND + 1 and self._holds(seat, 1):
            mistakes |= terms.HELD_ONE
        return mistakes

    def _watch(self, seat: int, move: int) -> None:
        """Note what a move shows the table.

        A hand is never topped up and a 1 is never parked, so a 1 played from the hand was held
        through every move since the draw. The hidden mistake needs no secret record.
        """
        block = self.block
        if seat != block[_ACCUSED]:
            block[_ACCUSED] = seat
            block[_SHOWN] = 0
        block[_SHOWN] |= self._mistakes(seat, move) & terms.SKIPPED_FLINCH
        if move == terms.PLAY_HAND + 1:
            if block[_WAITED + seat]:
                block[_SHOWN] |= terms.HELD_ONE
            block[_WAITED + seat] = 0
        elif move != terms.PLAY_FLINCH:
            block[_WAITED + seat] = min(block[_WAITED + seat] + 1, 0xFF)
        if not self._guard:
            block[_MAY_CALL] = (1 << self.players) - 1 - (1 << seat)

    def _call(self, caller: int) -> None:
        block = self.block
        accused = block[_ACCUSED]
        shown = block[_SHOWN]
        giver = caller if shown else accused
        taker = accused if shown else caller
        card = 0
        if shown or self.options["wrong_call_penalty"]:
            card = self.piles.take(giver)
            self.piles.put(taker, card, True)
        self.events.add(terms.CALLED, caller, accused, shown, card)
        block[_SHOWN] = 0
        block[_MAY_CALL] = 0 if shown else block[_MAY_CALL] - (1 << caller)
        if not self._has_won(giver) and shown and accused == block[_TURN]:
            self._end_turn()

    # Winning.

    def _has_won(self, seat: int) -> bool:
        if self.piles.top(seat):
            return False
        self.block[_WINNERS] = 1 << seat
        self.block[_MAY_CALL] = 0
        return True

    def _stall(self, last_seat: int) -> None:
        smallest = CARDS
        for seat in range(self.players):
            smallest = min(smallest, self.piles.size(seat))
        for seat in range(self.players):
            self.block[_WINNERS] |= (self.piles.size(seat) == smallest) << seat
        self.block[_MAY_CALL] = 0
        self.events.add(terms.STALLED, last_seat)

    def winners(self) -> int:
        return self.block[_WINNERS]

    def set_aside(self) -> int:
        """How many finished piles wait to become the next stock."""
        return self.block[_SET_ASIDE]

    # Hands.

    def _holds(self, seat: int, card: int) -> bool:
        block = self.block
        for at in range(_HANDS + seat * HAND, _HANDS + seat * HAND + HAND):
            if block[at] == card:
                return card > 0
        return False

    def _hand_size(self, seat: int) -> int:
        block = self.block
        size = 0
        for at in range(_HANDS + seat * HAND, _HANDS + seat * HAND + HAND):
            if block[at]:
                size += 1
        return size

    def _take_from_hand(self, seat: int, card: int) -> None:
        at = _HANDS + seat * HAND
        while self.block[at] != card:
            at += 1
        self.block[at] = 0

    # What a seat may know.

    def new_view(self) -> FlinchView:
        return FlinchView(self.players, self.options)

    def look(self, seat: int, view: FlinchView) -> None:
        block = self.block
        piles = self.piles
        view.seat = seat
        view.to_move = self.to_move()
        for place in range(HAND):
            view.hand[place] = 0 if seat == NOBODY else block[_HANDS + seat * HAND + place]
        for each in range(self.players):
            view.flinch_sizes[each] = piles.size(each)
        view.flinch_cards[WHOLE] = self._flinch_cards
        view.reserves[WHOLE] = self._reserve_tops
        view.middle[WHOLE] = self._middle
        view.stock = piles.stock()
        view.opening = block[_OPENING] > 0
        view.accused = block[_ACCUSED] if block[_MAY_CALL] else NOBODY
        view.shown = block[_SHOWN]

    def recall(self, seat: int, view: FlinchView) -> None:
        """Every card in a reserve was parked in front of the whole table."""
        after = (seat + 1) % self.players
        self.piles.dig(self.reserve(seat, 0), terms.RECALLED, view.own_reserves)
        self.piles.dig(self.reserve(after, 0), terms.RECALLED, view.next_reserves)
