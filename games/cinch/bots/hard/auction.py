"""The hard bot's bidding: weigh every call by the odds in odds.dat, and by the score."""

from micropython import const

from handful.cards import JACK

from ...scoring import CINCH, PASS
from ...state import CinchView
from .prospects import Prospects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable

TABLES = ((2, 2), (3, 3), (4, 2), (4, 4), (5, 5))  # players and sides, as odds.dat has them
# desktop/make_odds.py writes odds.dat.
# A table of odds is rows of six percentages: that the bidding side takes at least 1, 2, 3 and
# 4 points, that it makes a smudge, and that a point which it does not take goes to another side.
ROW = const(6)
HOLDINGS = const(160)  # rows by `holding`; then one for each bid, as a normal bot makes it
OUTBID = const(990)  # then for no bid and 1 to 4: the percentage of opponents who bid higher
_SHARED = const(5)  # the place of a row's last percentage
_SUITS = const(4)
_MOST_SPOTS = const(4)
# Taken off a cinch's worth for each percent of risk. By the odds alone, the bot would stake the
# game on a cinch whenever one could end it, which wins no more often and is no fun for a partner.
_CAUTION = const(2)


def read_odds(players: int, sides: int, draw: bool, rows: "Iterable[int]") -> bytes:
    """Some rows of one table. A whole one may not fit in the heap in one piece."""
    start = (2 * TABLES.index((players, sides)) + draw) * (OUTBID + CINCH)
    odds = b""
    with open(__file__.rpartition("auction.")[0] + "odds.dat", "rb") as file:
        for row in rows:
            file.seek(start + row * ROW)
            odds += file.read(ROW)
    return odds


def holding(hand: "Iterable[int]", suit: int) -> int:
    """A suit's row: which of jack to ace it has, how many of three to ten, and the deuce."""
    honours = spots = deuce = 0
    for card in hand:
        if card >> 4 == suit:
            rank = card & 15
            if rank >= JACK:
                honours |= 1 << rank - JACK
            elif rank == 2:
                deuce = 1
            else:
                spots += 1
    return (honours * (_MOST_SPOTS + 1) + min(spots, _MOST_SPOTS)) * 2 + deuce


class Auction:
    """Holds the odds for one decision: a row for each suit, then the rows that follow HOLDINGS."""

    def __init__(self, view: CinchView) -> None:
        self.view = view
        self.prospects = Prospects(view)
        self.took = [0] * view.sides
        hand = list(view.hand)
        rows = [holding(hand, suit) for suit in range(_SUITS)]
        rows += range(HOLDINGS, HOLDINGS + CINCH + 1)
        self.odds = read_odds(view.players, view.sides, view.options["draw"], rows)

    def chance(self, suit: int, bid: int) -> int:
        """The percentage of rounds in which the viewer makes a bid with these trumps."""
        needs: int = min(bid, 4 + self.view.options["smudge"])
        return self.odds[suit * ROW + needs - 1]

    def likeliest_suit(self, bid: int) -> int:
        """The best trumps for a bid."""
        chance = self.chance
        return max(
            range(4), key=lambda suit: 2 * chance(suit, bid) + chance(suit, 3) + chance(suit, 4)
        )

    def own(self, suit: int, bid: int) -> int:
        """The worth of playing for a bid with these trumps."""
        worth = self._contract(self.view.seat, bid, suit)
        return worth - _CAUTION * (100 - self.chance(suit, bid)) if bid == CINCH else worth

    def others(self, seat: int, bid: int) -> int:
        """The worth of another seat playing for a bid, or with PASS of a new deal."""
        if bid != PASS:
            return self._contract(seat, bid, _SUITS + bid - 1)
        for side in range(len(self.took)):
            self.took[side] = 0
        return self.prospects.after(0, PASS, self.took)

    def outbid(self, seat: int, bid: int, worth: int) -> int:
        """What is left of a bid's worth, or of no bid's, while this seat may yet take it away."""
        view = self.view
        if bid == CINCH:
            return worth
        if bid and seat == view.dealer and view.options["dealer_may_match"]:
            bid -= 1
        theirs = self.others(seat, max(bid + 1, 2))
        return worth + (theirs - worth) * self.odds[(_SUITS + CINCH) * ROW + bid] // 100

    def _contract(self, seat: int, bid: int, row: int) -> int:
        odds = self.odds
        took = self.took
        sides = len(took)
        bidding = seat % sides
        us = self.view.seat % sides
        at = row * ROW
        total = 0
        at_least = 100
        most = 4 + (bid == CINCH and self.view.options["smudge"])
        for points in range(most + 1):
            more = odds[at + points] if points < most else 0
            if at_least > more:
                for side in range(sides):
                    took[side] = 0
                took[bidding] = points
                worth = self.prospects.after(bidding, bid, took)
                # The other points go to one rival: the viewer, or else the next side.
                rival = (bidding + 1) % sides if bidding == us else us
                took[rival] = max(0, 4 - points)
                shared = self.prospects.after(bidding, bid, took) - worth
                if rival == us:
                    shared //= sides - 1
                total += (at_least - more) * (worth + shared * odds[at + _SHARED] // 100)
            at_least = more
        return total // 100
