"""Bids by computed odds, and tries each card against many guesses at the unseen ones."""

from micropython import const

from handful import bot
from handful.cards import JACK
from handful.tricks import beats

from ...rules import BID, PLAY, TRICKS, TRUMP
from ...scoring import COUNTS, PASS
from ...state import CinchView
from ..tactics import Round
from .auction import Auction
from .guess import Guess
from .playout import Playout
from .prospects import Prospects

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

# Work is counted in cards played out, each about a sixth of a millisecond on the badge.
_SLICE = const(118)
_WORK = const(38 * _SLICE)
_MOST_GUESSES = const(64)
# These are in points of lead, added up over the guesses.
_HEAD_START = const(7)  # for the rule of thumb's card
_HOPELESS = const(20)  # a card this far behind is tried no more; less, as the guesses run out
_FEWEST_GUESSES = const(4)  # before any card is given up
_TEN = const(10)
_FIVE = const(1 << 5)  # as a bit of a holding


class Bot(bot.Bot):
    """Leaves the normal bot's card only for one that does clearly better."""

    SLICES = 40

    def think(self) -> "Iterator[None]":
        view: CinchView = self.view
        if self.count == 1:
            self.move = self.moves[0]
            self.reason = "There is no other move"
        elif view.phase == BID:
            yield from self._weigh_bids()
        elif view.phase == TRUMP:
            auction = Auction(view)
            suit = auction.likeliest_suit(view.bid)
            self.move = TRUMP + suit
            self.reason = f"{auction.chance(suit, view.bid)}% to make the bid"
        elif view.phase == PLAY:
            known = Round(view)
            self.move = PLAY + known.choose(view)
            yield from self._try_cards(known)
            self.reason = self._explain(known, self.move - PLAY)
        else:
            self.move = self.moves[1]  # the lowest trump may be Low
            self.reason = "It is worth no point"
        yield

    # Bidding.

    def _weigh_bids(self) -> "Iterator[None]":
        view = self.view
        auction = Auction(view)
        best = None
        for place in range(self.count):
            call = self.moves[place]
            if call == PASS:
                holder, bid = view.bidder, view.bid
                worth = auction.others(holder, bid)
            else:
                holder, bid = view.seat, call
                worth = auction.own(auction.likeliest_suit(bid), bid)
            yield
            seat = view.dealer
            while seat != view.seat:  # those still to speak, last first
                if bid == PASS or (seat - holder) % view.sides:
                    worth = auction.outbid(seat, bid, worth)
                    yield
                seat = (seat - 1) % view.players
            if best is None or worth > best:
                best = worth
                self.move = call
        if self.move == self.moves[0] != PASS:
            self.reason = "The dealer must bid"
        elif self.move != PASS:
            odds = auction.chance(auction.likeliest_suit(self.move), self.move)
            self.reason = f"Made {odds}% of the time"
        elif view.bid and (view.bidder - view.seat) % view.sides == 0:
            self.reason = "Leave it to your partner"
        else:
            self.reason = "No bid is worth its risk"

    # Playing.

    def _candidates(self, live: int) -> list[int]:
        """The rule of thumb's card, then the rest. Of equivalent small cards, just the lowest."""
        view: CinchView = self.view
        cards = [self.move - PLAY]
        below = 0
        for place in range(self.count):
            card = self.moves[place] - PLAY
            alike = below > 0 and card >> 4 == below >> 4 and card & 15 < _TEN
            if alike and card >> 4 == view.trumps:  # no other lies between, and it is not Low
                lower = live & ((1 << (card & 15)) - 1)
                alike = lower >> (below & 15) == 1 and lower & (lower - 1) > 0
            below = card
            if card != cards[0] and not alike:
                cards.append(card)
        return cards

    def _try_cards(self, known: Round) -> "Iterator[None]":
        view: CinchView = self.view
        playout = Playout(view)
        cards = self._candidates(known.live)
        left = len(cards)  # still worth trying
        prospects = Prospects(view)
        point = prospects.point()
        totals = [point * _HEAD_START] + [0] * (left - 1)
        guess = Guess(view, known)
        yield
        guess.recall()
        yield
        tricks = TRICKS - view.tricks
        a_trick = view.players + 1
        to_score = view.sides + 3
        work = 0
        pause_at = _SLICE
        for guesses in range(1, _MOST_GUESSES + 1):
            guess.deal(self.chance)
            work += (tricks * a_trick + guess.steps) // 2
            if left == 1 or work + left * (tricks * a_trick + to_score) > _WORK:
                break
            best = worst = 0
            for place in range(left):
                card = cards[place]
                playout.begin(known, 1 << (card & 15) | card >> 4 ^ view.trumps)
                more = True
                while more:
                    if work >= pause_at:
                        pause_at += _SLICE
                        yield
                    more = playout.play_trick()
                    work += a_trick
                totals[place] += prospects.after(known.bidding, view.bid, playout.took)
                work += to_score
                best = place if totals[place] > totals[best] else best
                worst = place if totals[place] <= totals[worst] else worst
            self.move = PLAY + cards[best]
            hopeless = point * _HOPELESS * (_MOST_GUESSES - guesses) // _MOST_GUESSES
            if guesses >= _FEWEST_GUESSES and totals[best] - totals[worst] > hopeless:
                left -= 1
                cards[worst] = cards[left]
                totals[worst] = totals[left]

    def _explain(self, known: Round, card: int) -> str:
        """What the card does, in a line."""
        view: CinchView = self.view
        trump = card >> 4 == view.trumps
        bit = 1 << (card & 15)
        held = known.hands[view.seat][0]
        lower = known.live & (bit - 1)
        low = bit < known.low and not lower & held and lower < (1 if known.draw else _FIVE)
        prize = card & 15 == _TEN or trump and (card & 15 == JACK or low)
        if not known.best:
            if not trump:
                return "It risks no trump"
            is_best = bit > known.live ^ held
            return "No trump can beat it" if is_best else "It draws out their trumps"
        wins = beats(card, view.trick[known.winner], view.trumps)
        partners = not known.foes[view.seat] >> known.winner & 1
        if partners and (prize or COUNTS[card & 15] and not wins):
            return "It feeds your partner"
        if wins:
            if known.waiting & known.foes[view.seat]:
                return "It may take the trick"
            return "It takes a prize home" if prize else "It takes the trick"
        return "It gives away the least"
