"""A bot's model of a round, and the rules of thumb for playing a card in it.

The hard bot plays out thousands of cards, so they have a quicker form here. A holding in one suit
has a bit for each rank: a higher card is a larger number, `m & -m` is the lowest card of m, and
`m & -card` is those from that card up. Suits are renumbered so that trumps are 0, and a single card
is its bit plus its suit.
"""

from micropython import const

from handful.tricks import beats

from ..scoring import COUNTS, LOW
from ..state import CinchView

_FIVE = const(1 << 5)
_TEN = const(1 << 10)
_JACK = const(1 << 11)
_KING = const(1 << 13)
_RANKS = const(0x7FFC)
_SUIT = const(3)


def highest(cards: int) -> int:
    """The highest card of a holding."""
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


class Round:
    """The trick in progress, and whichever hands are known or guessed."""

    def __init__(self, view: CinchView) -> None:
        self.players = view.players
        self.sides = view.sides
        self.draw: bool = view.options["draw"]  # without it, most trumps are never dealt
        self.lead_trump: bool = view.options["lead_trump"]
        self.trump_anytime: bool = view.options["trump_anytime"]
        self.low_to_holder: bool = view.options["low_to_holder"]
        self.hands = [[0, 0, 0, 0] for _ in range(view.players)]
        self.bidding = 0  # the side that holds the bid
        self.live = 0  # trumps not yet played
        self.low = 0  # the lowest trump that has been played
        self.dry = 0  # a bit for each seat known to have no trump
        self.waiting = 0  # a bit for each seat yet to play to this trick
        self.led = 0
        self.best = 0  # the card that holds the trick; 0 before the lead
        self.winner = 0
        self.pot = 0  # what the trick counts towards Game
        self.pot_trumps = 0
        # For each seat, a bit for each opponent.
        seats = range(view.players)
        self.foes = bytes(sum(1 << s for s in seats if (s - me) % view.sides) for me in seats)

    def load(self, view: CinchView) -> None:
        """Take the round as the viewer knows it. The other hands are left as they are."""
        trumps = view.trumps
        hand = self.hands[view.seat]
        hand[0] = hand[1] = hand[2] = hand[3] = 0
        for card in view.hand:
            hand[card >> 4 ^ trumps] |= 1 << (card & 15)
        self.bidding = view.bidder % self.sides
        self.live = _RANKS
        for card in view.gone:
            if card >> 4 == trumps:
                self.live ^= 1 << (card & 15)
        self.dry = 0
        for seat in range(self.players):
            self.dry |= (view.voids[seat] >> trumps & 1) << seat
        self.join(view.trick, view.leader, view.seat, trumps)
        played = self.pot_trumps | 1 << (view.best[LOW] & 15 or 15)
        self.low = played & -played

    def join(self, trick: memoryview, leader: int, seat: int, trumps: int) -> None:
        """Take a trick as it stood when this seat was to play."""
        self.led = trick[leader] >> 4 ^ trumps
        self.waiting = (1 << self.players) - 1
        self.best = self.pot = self.pot_trumps = 0
        self.winner = leader
        while leader != seat:
            card = trick[leader]
            self.waiting ^= 1 << leader
            self.pot += COUNTS[card & 15]
            self.pot_trumps |= (card >> 4 == trumps) << (card & 15)
            if not self.best or beats(card, trick[self.winner], trumps):
                self.best = 1 << (card & 15) | card >> 4 ^ trumps
                self.winner = leader
            leader = (leader + 1) % self.players

    def choose(self, view: CinchView) -> int:
        """Load a view, and return the viewer's `pick` as an ordinary card."""
        self.load(view)
        card = self.pick(view.seat)
        rank = 2
        while card >> rank > 1:
            rank += 1
        return 16 * (card & _SUIT ^ view.trumps) + rank

    def pick(self, seat: int) -> int:
        """The card that a sound player would play, seeing only this seat's hand."""
        hand = self.hands[seat]
        trumps = hand[0]
        out = self.live ^ trumps  # trumps that others may hold
        # Prizes are trumps worth a point or nearly: the jack, the ten and a likely Low.
        prizes = _JACK | _TEN
        low = trumps & -trumps
        if low < self.low and not self.low_to_holder:
            lower = out & (low - 1)
            if self.players < 4:
                lower &= lower - 1
            if not lower or (lower < _FIVE and not self.draw):
                prizes |= low
        # Danger is the trumps that an opponent may yet play to this trick.
        danger = out if self.waiting & self.foes[seat] & ~self.dry else 0
        plain = hand[1] | hand[2] | hand[3]
        if not self.best:
            if self.lead_trump and trumps and self.low > _RANKS:
                plain = 0
            card = self._lead(seat, trumps, plain, prizes, danger)
        elif self.led and hand[self.led]:
            trumps = trumps if self.trump_anytime else 0
            card = self._follow(seat, trumps, hand[self.led], prizes, danger)
            return card if card > 0 else -card | self.led
        else:
            card = self._follow(
                seat, trumps, plain if self.led or not trumps else 0, prizes, danger
            )
        if card > 0:
            return card
        card = -card
        return card | (1 if hand[1] & card else 2 if hand[2] & card else 3)

    # These two get the trumps and the plain ranks that may be played. They return a trump, or
    # a plain rank negated.

    def _lead(self, seat: int, trumps: int, plain: int, prizes: int, danger: int) -> int:
        top = highest(trumps)
        if top > danger and (danger or not plain):
            return top  # it cannot lose, and it draws the jack and Low
        spare = trumps & ~prizes
        if danger and spare:  # force the high trumps out
            bidding = seat % self.sides == self.bidding
            if self.players == 2 or (bidding and not self.draw):
                return highest(spare)
            rest = trumps & (trumps - 1)
            if rest & (rest - 1) and bidding:
                return spare & -spare
        if plain >= _JACK:
            return -highest(plain)
        plain = plain & ~_TEN or (0 if spare else plain)
        return -(plain & -plain) or spare & -spare or top

    def _follow(self, seat: int, trumps: int, plain: int, prizes: int, danger: int) -> int:
        best = self.best
        trumped = not best & _SUIT
        last = not self.waiting & self.foes[seat]
        holds = best > danger if trumped else last or best > _KING
        if holds and not self.foes[seat] >> self.winner & 1:
            # The trick is a partner's: give it whatever might be lost later.
            gift = trumps & prizes & ~_TEN or (0 if plain & _TEN else trumps & _TEN)
            if gift and (gift & -gift < self.live ^ trumps or not plain):
                return gift & -gift
            if plain >= _TEN:
                return -(plain & _TEN or highest(plain))
        else:
            winners = trumps & -best if trumped else trumps
            if winners:
                sure = winners & -(highest(danger) << 1) if danger else winners
                rich = self.pot_trumps & _JACK | (self.pot >= 10)
                if not (self.low_to_holder or self.live & (self.low - 1)):
                    rich |= self.pot_trumps & self.low
                gift = (winners if self.led else sure) & prizes  # win it for this side
                if gift and (gift != _JACK or rich or self.live ^ trumps > _JACK):
                    gift = gift & ~_TEN or gift
                    return gift & -gift
                if rich and (sure or winners & ~prizes):
                    return sure & -sure or highest(winners & ~prizes)
            if not trumped and self.hands[seat][self.led]:
                over = plain & -(best & _RANKS)
                if last and over & _TEN:
                    return -_TEN
                if over & ~_TEN:
                    return -highest(over & ~_TEN)
        # Throw whatever costs least.
        spare = plain & ~_TEN
        if spare:
            return -(spare & -spare)
        spare = trumps & ~prizes
        return spare & -spare or -plain or trumps & _TEN or trumps & -trumps
