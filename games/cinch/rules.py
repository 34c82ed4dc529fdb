"""The rules of Cinch, in the order of docs/cinch.md."""

from micropython import const

from games.cinch import terms
from games.cinch.cards import DECK, HANDS, Cards
from games.cinch.points import Points
from games.cinch.terms import BID, CINCH, DEALT, DROP, PASS, PLAY, TRICKS, TRUMP, CinchView
from handful.game import NO_MOVE, NOBODY, WHOLE, Game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.game import Moves, Options

# The block. Cards and Points have the first 164 bytes.
_DEALER = const(164)
_WINNERS = const(165)  # a bit for each seat
_PHASE = const(166)  # this and all after it last one round
_TURN = const(167)
_BID = const(168)
_BIDDER = const(169)
_TRUMPS = const(170)
_TRICKS = const(171)
_LEADER = const(172)
_LAST_LEADER = const(173)
_GONE = const(174)  # for each suit two bytes, with a bit for each rank played or dropped
_BIDS = const(182)  # this and all after it have a byte for each seat
_KEPT = const(187)
_TRICK = const(192)
_LAST_TRICK = const(197)
_VOIDS = const(202)
_TRUMPS_SHOWN = const(207)
_SIZE = const(212)

_ANY_PLACE = const(0x1FF)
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

    SIZE = _SIZE
    MOST_MOVES = DEALT

    def __init__(self, players: int, options: "Options") -> None:
        super().__init__(players, options)
        self.sides = 2 if options["teams"] else players
        self.cards = Cards(self.block, players)
        self.points = Points(self.block, self.sides)
        block = memoryview(self.block)
        self._bids, self._kept, self._trick, self._last_trick = (
            block[at : at + players] for at in (_BIDS, _KEPT, _TRICK, _LAST_TRICK)
        )

    # Which moves are open.

    def to_move(self) -> int:
        return NOBODY if self.block[_WINNERS] else self.block[_TURN]

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat != self.to_move():
            return 0
        block = self.block
        phase = block[_PHASE]
        count = 0
        if phase == BID:
            if not self._bid_refusal(seat, PASS):
                moves[0] = BID + PASS
                count = 1
            for bid in range(max(block[_BID] + 1, self.options["min_bid"]), CINCH + 1):
                moves[count] = BID + bid
                count += 1
            return count
        if phase == TRUMP:
            for suit in range(terms.NO_SUIT):
                moves[suit] = TRUMP + suit
            return terms.NO_SUIT
        playable = self._playable(seat)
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
        if not 0 <= detail <= terms.DETAIL:
            return _DUE[phase >> 6]
        if phase == BID:
            return self._bid_refusal(seat, detail)
        if phase == TRUMP:
            return "" if detail < terms.NO_SUIT else "There are four suits"
        place = self.cards.find(seat, detail)
        if place < 0:
            return "That card is not in your hand"
        led = self._led() >> 4
        return "" if detail >> 4 == led or self._playable(seat) >> place & 1 else _FOLLOW[led]

    def _bid_refusal(self, seat: int, bid: int) -> str:
        block = self.block
        if bid == PASS:
            stuck = self.options["stick_dealer"] and seat == block[_DEALER] and not block[_BID]
            return "All others passed, so the dealer must bid" if stuck else ""
        if bid > CINCH:
            return "Bid 1 to 4, or cinch"
        if bid <= block[_BID]:
            return "A bid must beat the last one"
        return "The lowest bid is 2" if bid < self.options["min_bid"] else ""

    def _led(self) -> int:
        return self.block[_TRICK + self.block[_LEADER]]

    def _playable(self, seat: int) -> int:
        """A bit for each place in a hand that the trick allows."""
        block = self.block
        led = block[_TRICK + block[_LEADER]]
        if not led:
            return _ANY_PLACE
        following = self.cards.of_suit(seat, led >> 4)
        if following and self.options["trump_anytime"]:
            return following | self.cards.of_suit(seat, block[_TRUMPS])
        return following or _ANY_PLACE

    def formality(self) -> int:
        if self.block[_TRICKS] != TRICKS - 1:
            return NO_MOVE
        return PLAY + self.cards.card(self.block[_TURN], 0)

    def perform(self, seat: int, move: int) -> None:
        phase = self.block[_PHASE]
        if phase == PLAY:
            self._play(seat, move - PLAY)
        elif phase == BID:
            self._bid(seat, move - BID)
        elif phase == TRUMP:
            self._name_trumps(seat, move - TRUMP)
        else:
            self._show(seat, move - DROP, terms.DROPPED)
            self._drop_or_refill()

    # The deal and the bidding.

    def deal(self) -> None:
        block = self.block
        for at in range(_PHASE, _SIZE):
            block[at] = 0
        for seat in range(self.players):
            block[_BIDS + seat] = terms.SILENT
        block[_TRUMPS] = terms.NO_SUIT
        block[_TURN] = (block[_DEALER] + 1) % self.players
        self.points.clear()
        self.cards.gather()
        self.shuffle(0, DECK)
        self.cards.deal(block[_TURN])
        self.events.add(terms.NEW_DEAL, block[_DEALER])

    def _pass_the_deal(self) -> None:
        self.block[_DEALER] = (self.block[_DEALER] + 1) % self.players
        self.deal()

    def _bid(self, seat: int, bid: int) -> None:
        block = self.block
        block[_BIDS + seat] = bid
        self.events.add(terms.SPOKE, seat, bid)
        if bid != PASS:
            block[_BID] = bid
            block[_BIDDER] = seat
        if seat != block[_DEALER] and bid != CINCH:
            block[_TURN] = (seat + 1) % self.players
        elif block[_BID]:
            block[_PHASE] = TRUMP
            block[_TURN] = block[_LEADER] = block[_BIDDER]
        else:
            self.events.add(terms.ALL_PASSED, seat)
            self._pass_the_deal()

    # Trumps, the discard and the refill.

    def _name_trumps(self, bidder: int, trumps: int) -> None:
        self.block[_TRUMPS] = trumps
        self.events.add(terms.NAMED, bidder, trumps)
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
                self.events.add(terms.RESHUFFLED, seat)
            cards.draw(seat, size)
        self.events.add(terms.DREW, seat, TRICKS - kept)

    # Tricks.

    def _show(self, seat: int, card: int, event: int) -> None:
        """Take a card from a hand in front of the whole table."""
        self.cards.remove(seat, card)
        self.block[_GONE + (card >> 3)] |= 1 << (card & 7)
        self.block[_TRUMPS_SHOWN + seat] += card >> 4 == self.block[_TRUMPS]
        self.events.add(event, seat, card)

    def _play(self, seat: int, card: int) -> None:
        block = self.block
        self._show(seat, card, terms.PLAYED)
        block[_TRICK + seat] = card
        suit = card >> 4
        led = block[_TRICK + block[_LEADER]] >> 4
        if suit != led and not (suit == block[_TRUMPS] and self.options["trump_anytime"]):
            block[_VOIDS + seat] |= 1 << led
        block[_TURN] = (seat + 1) % self.players
        if block[_TURN] == block[_LEADER]:
            self._finish_trick()

    def _finish_trick(self) -> None:
        block = self.block
        trumps = block[_TRUMPS]
        winner = block[_LAST_LEADER] = block[_LEADER]
        for seat in range(self.players):
            if seat != winner and terms.beats(block[_TRICK + seat], block[_TRICK + winner], trumps):
                winner = seat
        self.events.add(terms.TOOK, winner, block[_TRICK + winner])
        side = winner % self.sides
        to_holder = self.options["low_to_holder"]
        for seat in range(self.players):
            card = block[_LAST_TRICK + seat] = block[_TRICK + seat]
            block[_TRICK + seat] = 0
            self.points.capture(card, trumps, side, seat % self.sides if to_holder else side)
        block[_TURN] = block[_LEADER] = winner
        block[_TRICKS] += 1
        if block[_TRICKS] == TRICKS:
            self._score()
            if not self._is_won():
                self._pass_the_deal()

    # Scoring and winning.

    def _score(self) -> None:
        block = self.block
        points = self.points
        taken = 0  # four bits for each side
        for point in range(terms.GAME + 1):
            taker = points.taker(point)
            self.events.add(point, taker, points.best(point))
            if taker != terms.UNCLAIMED:
                taken += 1 << 4 * taker
        bidding = block[_BIDDER] % self.sides
        for side in range(self.sides):
            took = taken >> 4 * side & 15
            old = points.score(side)
            new = old + took
            if side == bidding:
                new = terms.score_after(old, block[_BID], took, self.options["cinch_to_zero"])
            points.set_score(side, new)
            gain = new - old + terms.NO_GAIN
            self.events.add(terms.SCORED, side, points.count(side), gain & 0xFF, gain >> 8)
        took = taken >> 4 * bidding & 15
        self.events.add(terms.SETTLED, block[_BIDDER], block[_BID], took, block[_TRUMPS])

    def _is_won(self) -> bool:
        winner = self.block[_BIDDER] % self.sides
        if self.points.score(winner) < self.options["target"]:
            winner = NOBODY
            best = self.options["target"] - 1
            for side in range(self.sides):
                score = self.points.score(side)
                if score >= best:
                    winner = side if score > best else NOBODY
                    best = score
        for seat in range(self.players):
            self.block[_WINNERS] |= (seat % self.sides == winner) << seat
        return winner != NOBODY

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
        view.tricks = block[_TRICKS]
        view.leader = block[_LEADER]
        view.last_leader = block[_LAST_LEADER]
        view.playable = 0 if seat == NOBODY else self._playable(seat)
        view.hand[WHOLE] = self.cards.hands[seat]
        view.dealt[WHOLE] = self.cards.as_dealt[seat]
        view.bids[WHOLE] = self._bids
        view.kept[WHOLE] = self._kept
        view.trick[WHOLE] = self._trick
        view.last_trick[WHOLE] = self._last_trick
        if view.tricks == TRICKS - 1 and self._led():  # no choice is left, so all show at once
            for each in range(self.players):
                view.trick[each] = view.trick[each] or self.cards.card(each, 0)
        for side in range(self.sides):
            view.scores[side] = self.points.score(side)

    def recall(self, seat: int, view: CinchView) -> None:
        block = self.block
        for suit in range(4):
            view.gone[suit] = block[_GONE + 2 * suit] | block[_GONE + 2 * suit + 1] << 8
        for each in range(self.players):
            view.voids[each] = block[_VOIDS + each]
            view.trumps_shown[each] = block[_TRUMPS_SHOWN + each]
        for point in range(terms.GAME):
            view.point_cards[point] = self.points.best(point)
            view.takers[point] = self.points.taker(point)
        for side in range(self.sides):
            view.counts[side] = self.points.count(side)
