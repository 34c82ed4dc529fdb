"""The rules of Cinch and Pitch: deal, bid, name trumps, refill, play six tricks, and score.

Cards are those of `handful.cards`: `card >> 4` is the suit, and `card & 15` the rank.
"""

from micropython import const

from handful.cards import DECK, JACK
from handful.game import NO_MOVE, NOBODY, WHOLE
from handful.tricks import NO_TRUMPS, count_suit, must_follow, trick_winner

from .scoring import CINCH, COUNTS, GAME, HIGH, KNAVE, LOW, PASS, POINTS, score_after, side_ahead
from .state import DISCARDED, GONE, UNSEEN, State

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Moves

DEALT = const(9)  # cards each; without the draw, one for each trick
TRICKS = const(6)

# The phases of a round. A move is its phase plus a bid, a suit or a card.
BID = const(0x00)
TRUMP = const(0x40)
DROP = const(0x80)
PLAY = const(0xC0)
DETAIL = const(0x3F)  # the bits of a move that are not its phase

SILENT = const(6)  # in `bids`: the seat has yet to speak
UNCLAIMED = const(7)  # in `takers` and `bidder`: nobody has the point, or the bid

# Events 0 to 3 award the four points. Their seat is from `takers`, and a is from `best`.
SCORED = const(4)  # for each side; a: its count, b and c: its gain plus NO_GAIN, low byte first
SETTLED = const(5)  # for the bidder; a: the bid, b: the points taken, c: trumps
NEW_DEAL = const(6)
SPOKE = const(7)  # a: the bid, or PASS, b: whether it only matches the last
ALL_PASSED = const(8)
NAMED = const(9)  # a: trumps
DROPPED = const(10)  # a: the card
RESHUFFLED = const(11)
DREW = const(12)  # a: how many
PLAYED = const(13)  # a: the card
TOOK = const(14)  # a: the card that won the trick
NO_GAIN = const(256)

_DUE = {
    BID: "It is time to bid or pass",
    TRUMP: "It is time to name trumps",
    DROP: "Drop a trump first: a hand holds six",
    PLAY: "It is time to play a card",
}


def _fill(row: memoryview, value: int) -> None:
    for at in range(len(row)):
        row[at] = value


class Rules(State):
    """The fields that the rules use are in state.py."""

    MOST_MOVES = DEALT

    # Which moves are open.

    def to_move(self) -> int:
        return NOBODY if self.won else self.turn

    def winners(self) -> int:
        return self.won

    def legal(self, seat: int, moves: "Moves") -> int:
        if self.won or seat != self.turn:
            return 0
        phase = self.phase
        hand = self.hands[seat]
        count = 0
        for detail in range(CINCH + 1 if phase < DROP else DETAIL):
            if (phase < DROP or detail in hand) and not self.refusal(seat, phase + detail):
                moves[count] = phase + detail
                count += 1
        return count

    def refusal(self, seat: int, move: int) -> str:
        phase = self.phase
        detail = move - phase
        if seat != self.turn:
            return "It is not your turn"
        if not 0 <= detail <= DETAIL:
            return _DUE[phase]
        if phase == BID:
            return self._bid_refusal(seat, detail)
        if phase == TRUMP:
            return "" if detail < NO_TRUMPS else "There are four suits"
        return self._card_refusal(self.hands[seat], detail)

    def _bid_refusal(self, seat: int, bid: int) -> str:
        if bid == PASS:
            stuck = self.options["stick_dealer"] and seat == self.dealer and not self.bid
            return "All others passed, so the dealer must bid" if stuck else ""
        if bid > CINCH:
            return "There is no such bid"
        if self.options["dealer_may_match"] and seat == self.dealer:
            if bid < self.bid:
                return "The dealer must match the bid or beat it"
        elif bid <= self.bid:
            return "A bid must beat the last one"
        return "The lowest bid is 2" if bid < self.options["min_bid"] else ""

    def _card_refusal(self, hand: "Any", card: int) -> str:
        if card not in hand:
            return "That card is not in your hand"
        led = self.trick[self.leader]
        if card >> 4 == self.trumps:
            if self.options["trump_anytime"]:
                return ""
        elif not led and self._opens_with_trumps() and count_suit(hand, self.trumps):
            return "The first lead must be a trump"
        return must_follow(hand, card, led)

    def _opens_with_trumps(self) -> bool:
        return bool(self.options["lead_trump"] and not self.tricks)

    def formality(self) -> int:
        return PLAY + self.hands[self.turn].top() if self.tricks == TRICKS - 1 else NO_MOVE

    def perform(self, seat: int, move: int) -> None:
        phase = self.phase
        if phase == BID:
            self._speak(seat, move - BID)
        elif phase == TRUMP:
            self._name_trumps(seat, move - TRUMP)
        elif phase == DROP:
            self._show_card(seat, move - DROP, DROPPED)
            self._drop_or_refill()
        else:
            self._play(seat, move - PLAY)

    # The deal and the bidding.

    def deal(self) -> None:
        self.phase = BID
        self.turn = (self.dealer + 1) % self.players
        self.bidder = UNCLAIMED
        self.trumps = NO_TRUMPS
        self.bid = self.tricks = self.leader = self.last_leader = self.drawn = 0
        for seat in range(self.players):
            self.bids[seat] = SILENT
            self.kept[seat] = self.tricks_won[seat] = self.last_trick[seat] = 0
            self.voids[seat] = self.trumps_shown[seat] = 0
        _fill(self.counts, 0)
        _fill(self.best, 0)
        _fill(self.takers, UNCLAIMED)

        _fill(self.places, UNSEEN)
        self.deck[WHOLE] = DECK
        self.shuffle(0, len(DECK))
        size = DEALT if self.options["draw"] else TRICKS
        for turn in range(self.turn, self.turn + size * self.players):
            self._draw(turn % self.players)
        self.dealt_to[WHOLE] = self.places
        self.events.add(NEW_DEAL, self.dealer)

    def _draw(self, seat: int) -> None:
        self.places[self.deck[self.drawn]] = seat
        self.drawn += 1

    def _pass_the_deal(self) -> None:
        self.dealer = (self.dealer + 1) % self.players
        self.deal()

    def _speak(self, seat: int, bid: int) -> None:
        self.bids[seat] = bid
        self.events.add(SPOKE, seat, bid, PASS < bid == self.bid)
        if bid != PASS:
            self.bid = bid
            self.bidder = seat
        if seat != self.dealer and bid != CINCH:
            self.turn = (seat + 1) % self.players
        elif self.bid:
            self.phase = TRUMP
            self.turn = self.leader = self.bidder
        else:
            self.events.add(ALL_PASSED, seat)
            self._pass_the_deal()

    # Trumps, the discard and the refill.

    def _name_trumps(self, bidder: int, trumps: int) -> None:
        self.trumps = trumps
        self.events.add(NAMED, bidder, trumps)
        if not self.options["draw"]:
            self.phase = PLAY
            return
        for card in DECK:
            seat = self.places[card]
            if seat != UNSEEN and card >> 4 == trumps:
                self.kept[seat] += 1
            elif seat != UNSEEN:
                self.places[card] = DISCARDED
        self._drop_or_refill()

    def _drop_or_refill(self) -> None:
        for seat in range(self.players):
            if len(self.hands[seat]) > TRICKS:  # of 13 trumps, only one seat can have a seventh
                self.phase = DROP
                self.turn = seat
                return
        for turn in range(1, self.players + 1):
            self._refill((self.dealer + turn) % self.players)
        self.phase = PLAY
        self.turn = self.bidder

    def _refill(self, seat: int) -> None:
        needs = TRICKS - len(self.hands[seat])
        for _ in range(needs):
            if self.drawn == len(DECK):
                self._shuffle_discards()
                self.events.add(RESHUFFLED, seat)
            self._draw(seat)
        self.events.add(DREW, seat, needs)

    def _shuffle_discards(self) -> None:
        """They go into the stock seat by seat. Records depend on that order."""
        for seat in range(self.players):
            for card in DECK:
                if self.dealt_to[card] == seat and self.places[card] == DISCARDED:
                    self.drawn -= 1
                    self.deck[self.drawn] = card
                    self.places[card] = UNSEEN
        self.shuffle(self.drawn, len(DECK))

    # The tricks.

    def _show_card(self, seat: int, card: int, event: int) -> None:
        self.places[card] = GONE
        self.trumps_shown[seat] += card >> 4 == self.trumps
        self.events.add(event, seat, card)

    def _play(self, seat: int, card: int) -> None:
        leader = self.leader
        if seat == leader and self.tricks == TRICKS - 1:  # no choice is left, so all show at once
            for each in range(self.players):
                self.trick[each] = self.hands[each].top()
        self._show_card(seat, card, PLAYED)
        self.trick[seat] = card
        suit = card >> 4
        due = self.trick[leader] >> 4
        if seat == leader and self._opens_with_trumps():
            due = self.trumps
        if suit != due and not (suit == self.trumps and self.options["trump_anytime"]):
            self.voids[seat] |= 1 << due
        self.turn = (seat + 1) % self.players
        if self.turn == leader:
            self._finish_trick()

    def _finish_trick(self) -> None:
        winner = trick_winner(self.trick, self.leader, self.trumps)
        self.events.add(TOOK, winner, self.trick[winner])
        for seat in range(self.players):
            self._capture(self.trick[seat], winner % self.sides, seat % self.sides)
            self.last_trick[seat] = self.trick[seat]
        _fill(self.trick, 0)
        self.last_leader = self.leader
        self.turn = self.leader = winner
        self.tricks_won[winner] += 1
        self.tricks += 1
        if self.tricks == TRICKS:
            self._score_the_round()
            self._win_or_deal()

    # The four points, the score and the end.

    def _capture(self, card: int, side: int, holder: int) -> None:
        """Give a side one card of a trick, which the side `holder` played."""
        self.counts[side] += COUNTS[card & 15]
        if self.counts[side] >= self.best[GAME]:
            ahead = side_ahead(self.counts)
            self._award(GAME, self.counts[side], UNCLAIMED if ahead == NOBODY else ahead)
        if card >> 4 == self.trumps:
            if card > self.best[HIGH]:
                self._award(HIGH, card, side)
            if card < self.best[LOW] or not self.best[LOW]:
                self._award(LOW, card, holder if self.options["low_to_holder"] else side)
            if card & 15 == JACK:
                self._award(KNAVE, card, side)

    def _award(self, point: int, card: int, side: int) -> None:
        self.best[point] = card
        self.takers[point] = side

    def _points_of(self, side: int) -> int:
        points = tricks = 0
        for point in range(POINTS):
            points += self.takers[point] == side
        for seat in range(self.players):
            if seat % self.sides == side:
                tricks += self.tricks_won[seat]
        smudging = self.options["smudge"] and self.bid == CINCH and side == self.bidder % self.sides
        return points + 1 if smudging and points == POINTS and tricks == TRICKS else points

    def _score_the_round(self) -> None:
        for point in range(POINTS):
            self.events.add(point, self.takers[point], self.best[point])
        bidding = self.bidder % self.sides
        took = self._points_of(bidding)
        for side in range(self.sides):
            before = self.scores[side]
            if side == bidding:
                self.scores[side] = score_after(before, self.bid, took, self.options)
            else:
                self.scores[side] += self._points_of(side)
            gain = self.scores[side] - before + NO_GAIN
            self.events.add(SCORED, side, self.counts[side], gain & 0xFF, gain >> 8)
        self.events.add(SETTLED, self.bidder, self.bid, took, self.trumps)

    def _win_or_deal(self) -> None:
        """The bidding side goes out first. Otherwise the highest does, and a tie plays on."""
        target = self.options["target"]
        side = self.bidder % self.sides
        if self.scores[side] < target:
            side = side_ahead(self.scores)
        if side == NOBODY or self.scores[side] < target:
            self._pass_the_deal()
            return
        for seat in range(self.players):
            self.won |= (seat % self.sides == side) << seat
