"""Bids by computed odds, and tries each card against many guesses at the unseen ones."""

from micropython import const

from games.cinch.bots import normal
from games.cinch.bots.hard.auction import Auction
from games.cinch.bots.hard.guess import Guess
from games.cinch.bots.hard.playout import Playout
from games.cinch.bots.hard.prospects import Prospects
from games.cinch.terms import (
    BID,
    COUNTS,
    JACK,
    PASS,
    PLAY,
    TEN,
    TRICKS,
    TRUMP,
    CinchView,
    beats,
)
from handful.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from handful.game import Moves

H = [60, 38, 48, 6, 3, 6]


class Bot(normal.Bot):
    """Leaves the normal bot's card only for one that does clearly better."""

    SLICES = 40

    def __init__(self, view: CinchView, moves: "Moves", chance: Chance) -> None:
        super().__init__(view, moves, chance)
        self._prospects = Prospects(view)
        self._auction = Auction(view, self._prospects)
        self._playout = Playout(view)

    def think(self) -> "Iterator[None]":
        view = self.view
        self.move = self.choose()
        if self.count == 1:
            self.reason = "There is no other move"
        elif view.phase == BID:
            yield from self._weigh_bids()
        elif view.phase == TRUMP:
            suit = self._likeliest_suit(view.bid)
            self.move = TRUMP + suit
            self.reason = f"Makes the bid {self._auction.chance(suit, view.bid)}% of the time"
        elif view.phase == PLAY:
            yield from self._try_cards()
            self.reason = self._explain(self.move - PLAY)
        else:
            self.reason = "It is worth no point"
        yield

    # Bidding.

    def _likeliest_suit(self, bid: int) -> int:
        chance = self._auction.chance
        return max(
            range(4), key=lambda suit: 2 * chance(suit, bid) + chance(suit, 3) + chance(suit, 4)
        )

    def _weigh_bids(self) -> "Iterator[None]":
        view = self.view
        auction = self._auction
        best = None
        for place in range(self.count):
            call = self.moves[place]
            if call == PASS:
                holder, bid = view.bidder, view.bid
                worth = auction.others(holder, bid)
            else:
                holder, bid = view.seat, call
                suit = self._likeliest_suit(bid)
                worth = auction.own(suit, bid)
            yield
            seat = view.dealer
            while seat != view.seat:  # those still to speak, last first
                if bid == PASS or (seat - holder) % view.sides:
                    if auction.outbid(bid):
                        theirs = auction.others(seat, max(bid + 1, 2))
                        worth += (theirs - worth) * auction.outbid(bid) // 100
                        yield
                seat = (seat - 1) % view.players
            if best is None or worth > best:
                best = worth
                self.move = call
        if self.move != PASS:
            odds = auction.chance(self._likeliest_suit(self.move), self.move)
            self.reason = f"Made {odds}% of the time"
        elif view.bid and (view.bidder - view.seat) % view.sides == 0:
            self.reason = "Leave it to your partner"
        else:
            self.reason = "No bid is worth its risk"

    # Playing.

    def _candidates(self) -> list[int]:
        """The rule of thumb's card, then the others, less low plain cards between two more."""
        cards = [self.move - PLAY]
        for place in range(self.count):
            card = self.moves[place] - PLAY
            if card != cards[0]:
                below = self.moves[place - 1] - PLAY if place else 0
                if (
                    card >> 4 == self.view.trumps
                    or card & 15 >= TEN
                    or below >> 4 != card >> 4
                    or not below
                ):
                    cards.append(card)
        return cards

    def guess(self) -> Guess:
        """Whatever fills in the other hands of `round`."""
        return Guess(self.view, self.round)

    def _try_cards(self) -> "Iterator[None]":
        view = self.view
        playout = self._playout
        cards = self._candidates()
        totals = [0] * len(cards)
        point = self._prospects.point()
        totals[0] = point * H[3] // 4
        guess = self.guess()
        yield
        work = (TRICKS - view.tricks) * view.players
        done = 0
        slices = 2
        for _ in range(H[2]):
            if len(cards) == 1 or slices + (done + work * (len(cards) + 1)) // H[0] >= H[1]:
                break
            guess.deal(self.chance)
            done += work // 2
            for place in range(len(cards)):
                if done + work > H[0]:
                    yield
                    slices += 1
                    done = 0
                card = cards[place]
                playout.finish(self.round, 1 << (card & 15) | card >> 4 ^ view.trumps)
                totals[place] += self._prospects.after(self.round.bidding, view.bid, playout.took)
                done += work
            worst = totals.index(min(totals))
            if _ >= H[4] and max(totals) - totals[worst] > point * H[5] * 2:
                del cards[worst], totals[worst]
        self.move = PLAY + cards[totals.index(max(totals))]

    def _explain(self, card: int) -> str:
        """What the card does, in a line."""
        view: CinchView = self.view
        known = self.round
        trump = card >> 4 == view.trumps
        bit = 1 << (card & 15)
        prize = card & 15 == TEN or trump and (card & 15 == JACK or bit == known.live & -known.live)
        if not known.best:
            if not trump:
                return "It saves your trumps"
            is_best = bit > known.live ^ known.hands[view.seat][0]
            return "No trump can beat it" if is_best else "It draws out their trumps"
        if not known.foes[view.seat] >> known.winner & 1 and COUNTS[card & 15] + prize:
            return "It feeds your partner"
        if beats(card, view.trick[known.winner], view.trumps):
            if known.waiting & known.foes[view.seat]:
                return "It may take the trick"
            return "It takes a prize home" if prize else "It takes the trick"
        return "It gives away the least"
