"""The rules of Cinch, in the order of docs/cinch.md."""

from micropython import const

from handful.game import NO_MOVE, NOBODY, WHOLE, Game

from . import codes
from .cards import DECK, HANDS, Cards
from .codes import BID, CINCH, DEALT, DROP, PASS, PLAY, TRICKS, TRUMP
from .points import Points
from .tricks import Tricks
from .view import CinchView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Cards and Points have the first 164 bytes, and Tricks those that are left out here.
_DEALER = const(164)
_WINNERS = const(165)  # a bit for each seat
_PHASE = const(166)  # this and all after it last one round
_TURN = const(167)
_BID = const(168)
_BIDDER = const(169)
_TRUMPS = const(170)
_BIDS = const(182)  # these two have a byte for each seat
_KEPT = const(187)
_SIZE = const(217)

_FOLLOW = (
    "You must follow suit: clubs were led",
    "You must follow suit: diamonds were led",
    "You must follow suit: spades were led",
    "You must follow suit: hearts were led",
)
_DUE = (
    "It is time to bid or pass",
    "It is time to name trumps",
    "Drop a trump first: a hand holds six",
    "It is time to play a card",
)


class Rules(Game):
    """A seat's side is `seat % sides`."""

    LAYOUT = 2
    SIZE = _SIZE
    MOST_MOVES = DEALT

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.sides = 2 if options["teams"] else players
        self.cards = Cards(self.block, players)
        self.points = Points(self, self.sides)
        self._tricks = Tricks(self)
        self._bids = memoryview(self.block)[_BIDS : _BIDS + players]
        self._kept = memoryview(self.block)[_KEPT : _KEPT + players]

    # Which moves are open.

    def to_move(self) -> int:
        return NOBODY if self.block[_WINNERS] else self.block[_TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat != self.to_move():
            return 0
        block = self.block
        phase = block[_PHASE]
        count = 0
        if phase < DROP:  # a bid or a suit
            for move in range(phase, phase + CINCH + 1):
                if not self.refusal(seat, move):
                    moves[count] = move
                    count += 1
            return count
        playable = self._tricks.playable(seat, block[_TRUMPS])
        hand = HANDS + seat * DEALT
        for at in range(hand, hand + DEALT):
            if not (playable and block[at]):
                break
            if playable & 1:
                moves[count] = phase + block[at]
                count += 1
            playable >>= 1
        return count

    def refusal(self, seat: int, move: int) -> str:
        block = self.block
        phase = block[_PHASE]
        detail = move - phase
        if seat != block[_TURN]:
            return "It is not your turn"
        if not 0 <= detail <= codes.DETAIL:
            return _DUE[phase >> 6]
        if phase == BID:
            return self._bid_refusal(seat, detail)
        if phase == TRUMP:
            return "" if detail < codes.NO_SUIT else "There are four suits"
        place = self.cards.find(seat, detail)
        if place < 0:
            return "That card is not in your hand"
        if self._tricks.playable(seat, block[_TRUMPS]) >> place & 1:
            return ""
        led = self._tricks.led()
        return _FOLLOW[led >> 4] if led else "The first lead must be a trump"

    def _bid_refusal(self, seat: int, bid: int) -> str:
        block = self.block
        if bid == PASS:
            stuck = self.options["stick_dealer"] and seat == block[_DEALER] and not block[_BID]
            return "All others passed, so the dealer must bid" if stuck else ""
        if bid > CINCH:
            return "Bid 1 to 4, or cinch"
        if self.options["dealer_may_match"] and seat == block[_DEALER]:
            if bid < block[_BID]:
                return "The dealer must match the bid or beat it"
        elif bid <= block[_BID]:
            return "A bid must beat the last one"
        return "The lowest bid is 2" if bid < self.options["min_bid"] else ""

    def formality(self) -> int:
        if self._tricks.finished() != TRICKS - 1:
            return NO_MOVE
        return PLAY + self.cards.card(self.block[_TURN], 0)

    def perform(self, seat: int, move: int) -> None:
        block = self.block
        phase = block[_PHASE]
        if phase == PLAY:
            block[_TURN] = self._tricks.play(seat, move - PLAY, block[_TRUMPS])
            if self._tricks.finished() == TRICKS:
                self._score()
        elif phase == BID:
            self._bid(seat, move - BID)
        elif phase == TRUMP:
            self._name_trumps(seat, move - TRUMP)
        else:
            self._tricks.reveal(seat, move - DROP, block[_TRUMPS], codes.DROPPED)
            self._drop_or_refill()

    # The deal and the bidding.

    def deal(self) -> None:
        block = self.block
        for at in range(_PHASE, _SIZE):
            block[at] = 0
        for seat in range(self.players):
            block[_BIDS + seat] = codes.SILENT
        block[_TRUMPS] = codes.NO_SUIT
        block[_TURN] = (block[_DEALER] + 1) % self.players
        self.points.clear()
        self.cards.gather()
        self.shuffle(0, DECK)
        self.cards.deal(block[_TURN], DEALT if self.options["draw"] else TRICKS)
        self.events.add(codes.NEW_DEAL, block[_DEALER])

    def _pass_the_deal(self) -> None:
        self.block[_DEALER] = (self.block[_DEALER] + 1) % self.players
        self.deal()

    def _bid(self, seat: int, bid: int) -> None:
        block = self.block
        block[_BIDS + seat] = bid
        self.events.add(codes.SPOKE, seat, bid, PASS < bid == block[_BID])
        if bid != PASS:
            block[_BID] = bid
            block[_BIDDER] = seat
        if seat != block[_DEALER] and bid != CINCH:
            block[_TURN] = (seat + 1) % self.players
        elif block[_BID]:
            block[_PHASE] = TRUMP
            block[_TURN] = block[_BIDDER]
            self._tricks.give_lead(block[_BIDDER])
        else:
            self.events.add(codes.ALL_PASSED, seat)
            self._pass_the_deal()

    # Trumps, the discard and the refill.

    def _name_trumps(self, bidder: int, trumps: int) -> None:
        self.block[_TRUMPS] = trumps
        self.events.add(codes.NAMED, bidder, trumps)
        if not self.options["draw"]:
            self.block[_PHASE] = PLAY
            return
        for seat in range(self.players):
            self.block[_KEPT + seat] = self.cards.keep_only(seat, trumps)
        self._drop_or_refill()

    def _drop_or_refill(self) -> None:
        block = self.block
        for seat in range(self.players):
            if self.cards.card(seat, TRICKS):  # of 13 trumps, only one seat can have a seventh
                block[_PHASE] = DROP
                block[_TURN] = seat
                return
        for turn in range(1, self.players + 1):
            self._refill((block[_DEALER] + turn) % self.players)
        block[_PHASE] = PLAY
        block[_TURN] = block[_BIDDER]

    def _refill(self, seat: int) -> None:
        cards = self.cards
        kept = min(self.block[_KEPT + seat], TRICKS)
        for size in range(kept, TRICKS):
            if not cards.stock():
                cards.restock(self.block[_TRUMPS])
                self.shuffle(DECK - cards.stock(), DECK)
                self.events.add(codes.RESHUFFLED, seat)
            cards.draw(seat, size)
        self.events.add(codes.DREW, seat, TRICKS - kept)

    # The end of a round.

    def _score(self) -> None:
        block = self.block
        bidding = block[_BIDDER] % self.sides
        won = self._tricks.won[bidding]
        if self.sides < self.players:
            won += self._tricks.won[bidding + 2]
        self.points.settle(block[_BIDDER], block[_BID], block[_TRUMPS], won)
        winner = self.points.winner(bidding)
        if winner == NOBODY:
            self._pass_the_deal()
            return
        for seat in range(self.players):
            block[_WINNERS] |= (seat % self.sides == winner) << seat

    def winners(self) -> int:
        return self.block[_WINNERS]

    # What a seat may know.

    def new_view(self) -> CinchView:
        return CinchView(self.players, self.options)

    def look(self, seat: int, view: CinchView) -> None:
        block = self.block
        view.seat = seat
        view.to_move = self.to_move()
        view.phase = block[_PHASE]
        view.dealer = block[_DEALER]
        view.bid = block[_BID]
        view.bidder = block[_BIDDER] if block[_BID] else NOBODY
        view.trumps = block[_TRUMPS]
        view.hand[WHOLE] = self.cards.hands[seat]
        view.dealt[WHOLE] = self.cards.as_dealt[seat]
        view.bids[WHOLE] = self._bids
        view.kept[WHOLE] = self._kept
        self._tricks.show(view)
        for side in range(self.sides):
            view.scores[side] = self.points.score(side)
            view.counts[side] = self.points.count(side)
        for point in range(codes.GAME):
            view.point_cards[point] = self.points.best(point)
            view.takers[point] = self.points.taker(point)

    def recall(self, seat: int, view: CinchView) -> None:
        self._tricks.recall(view)
