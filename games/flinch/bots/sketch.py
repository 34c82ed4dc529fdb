"""The hard bot's scratch copy of a turn, on which plays are made, scored and taken back."""

from micropython import const

from ..codes import HAND, ONTO, PLAY_HAND, PLAY_RESERVE, RESERVES
from ..state import RECALLED
from .habits import between, nearest, set_of, size

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A sketch has three rows of short piles: the hand, with equal cards in one pile, then this seat's
# reserves, then the next player's.
OWN_RESERVES = HAND
OWN_PILES = OWN_RESERVES + RESERVES
PILES = OWN_PILES + RESERVES
_ROOM = HAND + 2  # for each pile: a place to park on, its cards, and a 0 below them

# These scores were tuned by self-play. The first two are indexed by how many cards are lacking for
# a run to a flinch card.
_OWN_RUN = (730, 560, 260, 120, 50)
_RIVAL_RUN = (1400, 610, 270, 60, 20)
_HAND_OF = (700, 370, 220, 120, 100, 120)  # a small hand is soon replaced by five new cards
_FLINCH_CARD = const(20000)
_NUMBER_AT_HAND = const(70)
_STEP_FROM_OWN_CARD = const(-15)  # from the nearest middle pile up to a card in the hand
_NUMBER_IN_RIVALS_REACH = const(70)  # their next flinch card could be any
_STEP_FROM_RIVALS_CARD = const(50)
# One card on another in a reserve.
_IN_ORDER = const(80)
_ON_ITS_TWIN = const(-80)
_ON_A_HIGHER = const(30)
_STEP_APART = const(4)  # distant numbers are seldom wanted together
# For each seat past the second. At a crowded table the stock runs dry, and cards are precious.
_CROWDED_DRAW = const(260)
_CROWDED_PILE_FINISHED = const(140)
_CROWDED_RESERVE_CARD = const(40)


class Sketch:
    def __init__(self, view: "Any") -> None:
        self.top: int = view.options["top"]
        self.crowd: int = view.players - 2
        self.cards = cards = bytearray(PILES * _ROOM)
        self.tops = bytearray(PILES)  # where in `cards` each pile's top card is
        rival = (view.seat + 1) % view.players
        for pile in range(PILES):
            top = self.tops[pile] = pile * _ROOM + 1
            if pile >= OWN_RESERVES:
                at = (pile - OWN_RESERVES) * RECALLED
                cards[top : top + RECALLED] = view.recalled[at : at + RECALLED]
        self.hand = hand = view.hand()
        for card in hand:
            at = self.tops[hand.index(card)]
            while cards[at]:
                at += 1
            cards[at] = card
        self.held = len(hand)
        self.middle = middle = bytearray(view.middle)
        self.open = set_of([top for top in range(len(middle)) if middle[top]])
        self.goal: int = view.tops[view.seat]
        self.rival_goal: int = view.tops[rival]
        self.rival_needs = view.size(rival)
        self.rival_shows = set_of(view.reserve_tops(rival))
        self.threats: dict[int, int] = {}  # those worked out so far, by the rival's nearest pile
        self.gained = 0  # the worth of the plays so far, apart from where they lead

    def play(self, pile: int, count: int) -> None:
        """With a count of 1, play a pile's top card. With -1, take that back."""
        at = self.tops[pile] - (count < 0)
        card = self.cards[at]
        self.tops[pile] += count
        if pile < OWN_RESERVES:
            self.held -= count
        self.gained += count * self._gain(card, self.cards[at + 1], pile >= OWN_RESERVES)
        middle = self.middle
        middle[card - 1] -= count
        middle[card] += count
        now = (middle[card - 1] > 0) + 2 * (middle[card] > 0)
        self.open = self.open & ~(3 << card - 1) | now << card - 1

    def move_from(self, pile: int) -> int:
        """The move that plays a pile's top card."""
        if pile < OWN_RESERVES:
            return PLAY_HAND + self.cards[self.tops[pile]]
        return PLAY_RESERVE + (pile - OWN_RESERVES) * ONTO

    def reached(self) -> bool:
        """Whether the flinch card fits."""
        return self.middle[self.goal - 1] > 0

    def _gain(self, card: int, beneath: int, from_reserve: bool) -> int:
        """What playing a card is worth, apart from where it leads."""
        worth = _CROWDED_PILE_FINISHED * self.crowd if card == self.top else 0
        if from_reserve:
            worth -= _tidiness(card, beneath) + _CROWDED_RESERVE_CARD * self.crowd
        return worth

    def worth(self) -> int:
        """How good it is to stop here: to play the flinch card, to draw, or to end the turn."""
        worth = self.gained + _HAND_OF[self.held] + self._prospects()
        if self.reached():
            return worth + _FLINCH_CARD - self.threat() // 2  # the turn goes on, and may mend it
        if not self.held:
            worth += _CROWDED_DRAW * self.crowd
        return worth - self.threat()

    def worth_of_park(self, card: int, reserve: int) -> int:
        """How good a park is, beside the other parks."""
        tops = self.tops
        source = self.hand.index(card)
        target = OWN_RESERVES + reserve
        worth = _tidiness(card, self.cards[tops[target]])
        tops[source] += 1
        tops[target] -= 1
        self.cards[tops[target]] = card
        worth += self._prospects()
        tops[source] -= 1
        tops[target] += 1
        return worth

    def threat(self) -> int:
        """How much the middle offers the next player."""
        goal = self.rival_goal
        start = nearest(self.middle, goal)
        threat = self.threats.get(start)
        if threat is None:
            lacking = self._lacking(OWN_PILES, PILES, start, goal)
            threat = _RIVAL_RUN[lacking] if lacking < len(_RIVAL_RUN) else 0
            if self.rival_needs == 1:
                threat *= 2
            threat -= _STEP_FROM_RIVALS_CARD * (goal - start)
            self.threats[start] = threat
        reach = self.open
        while reach << 1 & self.rival_shows & ~reach:
            reach |= reach << 1 & self.rival_shows
        threat += _NUMBER_IN_RIVALS_REACH * size(reach & between(0, self.top))
        return threat // (self.crowd + 1)  # at a full table, one rival's luck matters less

    def _prospects(self) -> int:
        """What this seat's own cards promise for its next turn."""
        middle = self.middle
        cards = self.cards
        at_hand = 0
        waiting = 0  # cards that the middle must take before those in the hand
        for pile in range(OWN_PILES):
            at = self.tops[pile]
            at_hand |= 1 << cards[at]
            while pile < OWN_RESERVES and cards[at]:
                waiting += cards[at] - 1 - nearest(middle, cards[at])
                at += 1
        lacking = self._lacking(0, OWN_PILES, nearest(middle, self.goal), self.goal)
        worth = _OWN_RUN[lacking] if lacking < len(_OWN_RUN) else 0
        return worth + _NUMBER_AT_HAND * size(at_hand & ~1) + _STEP_FROM_OWN_CARD * waiting

    def _lacking(self, first: int, stop: int, start: int, goal: int) -> int:
        """How many cards of a run these piles cannot give, as the run itself uncovers them."""
        cards = self.cards
        run = between(start, goal)
        for pile in range(first, stop):
            at = self.tops[pile]
            card = start
            while cards[at] > card:
                card = cards[at]
                run &= ~(1 << card)
                at += 1
        return size(run)


def _tidiness(card: int, beneath: int) -> int:
    """What one card on another is worth, apart from the numbers that it leaves at hand."""
    if not beneath:
        return 0
    if beneath == card + 1:
        return _IN_ORDER
    if beneath == card:
        return _ON_ITS_TWIN
    return _STEP_APART * abs(beneath - card) + (_ON_A_HIGHER if beneath > card else -_ON_A_HIGHER)
