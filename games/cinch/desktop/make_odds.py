"""Compute the hard bot's bidding odds: run this module with `python -m`.

Every figure is a count of rounds played out by the normal bot's rules of thumb, so run this
again after changing bots/tactics.py or the normal bot's bidding.
"""

import handful_tools  # noqa: F401  # isort: skip  (makes `handful` importable)

import random
from array import array
from collections import Counter
from pathlib import Path
from typing import Any

from handful.cards import CLUBS, DECK, JACK
from handful.chance import Chance
from handful.options import resolve

from .. import about
from ..bots import normal
from ..bots.hard.auction import HOLDINGS, ROW, TABLES, holding
from ..bots.hard.playout import Playout
from ..bots.tactics import Round
from ..rules import BID, DEALT, TRICKS, TRUMP
from ..scoring import CINCH, PASS
from ..state import CinchView

ROUNDS_A_HOLDING = 2000
AUCTIONS = 20_000


class Table:
    """Plays single rounds without the rules, whose views would take most of the time."""

    def __init__(self, players: int, sides: int, draw: bool, smudge: bool, seed: int) -> None:
        options = {"teams": sides < players, "draw": draw, "smudge": smudge}
        options["lead_trump"] = options["trump_anytime"] = not draw  # as in Pitch
        view: Any = CinchView(players, resolve(about, players, options))
        view.hand = view.gone = ()  # plain sequences stand in for its piles
        self.view = view
        self.dice = random.Random(seed)
        self.size = DEALT if draw else TRICKS
        self._hands: list[list[int]] = []
        self._stock: list[int] = []
        self._known = Round(self.view)
        self._playout = Playout(self.view)
        self._bot = normal.Bot(self.view, array("H", [PASS, PASS]), Chance())
        self._bot.count = 2

    def deal(self, first_hand: list[int]) -> None:
        """Any seat deals, and the first seat's hand begins with these cards."""
        view, size = self.view, self.size
        deck = [card for card in DECK if card not in first_hand]
        self.dice.shuffle(deck)
        deck = first_hand + deck
        self._hands = [deck[seat * size : (seat + 1) * size] for seat in range(view.players)]
        self._stock = deck[view.players * size :]
        view.dealer = self.dice.randrange(view.players)
        view.bid = PASS

    def seats(self) -> list[int]:
        """From the dealer's left."""
        view = self.view
        return [(view.dealer + 1 + turn) % view.players for turn in range(view.players)]

    def normal_move(self, seat: int, phase: int) -> int:
        """The normal bot's call, or its trumps."""
        view = self.view
        view.seat, view.phase, view.hand = seat, phase, self._hands[seat]
        self._bot.moves[1] = view.bid + 1
        return self._bot.choose() - phase

    def play_out(self, trumps: int) -> tuple[int, int]:
        """Once the bidding is over, the points that the bidding side and the rest take."""
        view, known = self.view, self._known
        view.seat = view.leader = view.bidder
        view.trumps = trumps
        known.load(view)
        if known.draw:
            self._draw(trumps)
        for seat, cards in enumerate(self._hands):
            hand = known.hands[seat] = [0, 0, 0, 0]
            for card in cards:
                hand[card >> 4 ^ trumps] |= 1 << (card & 15)
        self._playout.begin(known, known.pick(view.bidder))
        while self._playout.play_trick():
            pass
        took = self._playout.took
        return took[known.bidding], sum(took) - took[known.bidding]

    def _draw(self, trumps: int) -> None:
        stock = self._stock
        discards = [card for hand in self._hands for card in hand if card >> 4 != trumps]
        for seat in self.seats():
            hand = self._hands[seat] = [card for card in self._hands[seat] if card >> 4 == trumps]
            while len(hand) > TRICKS:
                hand.sort()
                self._known.live ^= 1 << (hand.pop(1) & 15)
            while len(hand) < TRICKS:
                if not stock:
                    stock = discards
                    self.dice.shuffle(stock)
                hand.append(stock.pop())


def row(results: list[tuple[int, int]]) -> list[int]:
    """The six percentages that auction.py describes."""
    at_least = [sum(took >= points for took, _ in results) for points in range(1, ROW)]
    missed = sum(max(0, 4 - took) for took, _ in results)
    shared = round(100 * sum(rest for _, rest in results) / missed) if missed else 100
    return [round(100 * rounds / len(results)) for rounds in at_least] + [shared]


def holding_row(players: int, sides: int, draw: bool, number: int) -> list[int]:
    """Play rounds in which the bidder, in any seat, names a suit with this holding."""
    table = Table(players, sides, draw, True, number)
    honours, rest = divmod(number, HOLDINGS // 16)
    named = [JACK + step for step in range(4) if honours >> step & 1] + [2] * (rest % 2)
    if len(named) + rest // 2 > table.size:  # no hand has this holding
        return [0] * ROW
    results = []
    for _ in range(ROUNDS_A_HOLDING):
        suit = named + table.dice.sample(range(3, JACK), rest // 2)
        assert holding(suit, CLUBS) == number
        table.deal(suit + table.dice.sample(DECK[13:], table.size - len(suit)))
        table.view.bidder, table.view.bid = 0, CINCH
        results.append(table.play_out(CLUBS))
    return row(results)


def auction_rows(players: int, sides: int, draw: bool) -> list[int]:
    """Watch normal bots bid: a row for each bid, then how often each is outbid."""
    table = Table(players, sides, draw, False, HOLDINGS)
    view = table.view
    results: dict[int, list[tuple[int, int]]] = {bid: [] for bid in range(1, CINCH + 1)}
    faced: Counter[int] = Counter()
    raised: Counter[int] = Counter()
    for _ in range(AUCTIONS):
        table.deal([])
        for seat in table.seats():
            call = table.normal_move(seat, BID) if view.bid != CINCH else PASS
            if not view.bid or (seat - view.bidder) % sides:
                faced[view.bid] += 1
                raised[view.bid] += call != PASS
            if call != PASS:
                view.bidder, view.bid = seat, call
        if view.bid:
            results[view.bid].append(table.play_out(table.normal_move(view.bidder, TRUMP)))
    rows = []
    for bid in results:  # a bid too rare to judge takes after its neighbours
        nearest = min(
            (each for each in results if len(results[each]) >= 50), key=lambda each: abs(each - bid)
        )
        rows += row(results[nearest])
    return rows + [round(100 * raised[bid] / max(1, faced[bid])) for bid in range(CINCH)]


def main() -> None:
    """Write bots/hard/odds.dat."""
    odds: list[int] = []
    for players, sides in TABLES:
        for draw in (False, True):
            print(f"{players} players, {sides} sides, draw {draw}", flush=True)
            for number in range(HOLDINGS):
                odds += holding_row(players, sides, draw, number)
            odds += auction_rows(players, sides, draw)
    (Path(__file__).parents[1] / "bots/hard/odds.dat").write_bytes(bytes(odds))


if __name__ == "__main__":
    main()
