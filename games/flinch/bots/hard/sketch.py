"""The hard bot's scratch copy of a turn, on which cards can be played and taken back."""

from ...codes import HAND, ONTO, PLAY_HAND, PLAY_RESERVE, RESERVES
from ...state import RECALLED
from ..habits import set_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A sketch has three rows of short piles: the hand, with equal cards in one pile, then this seat's
# reserves, then the next player's.
OWN_RESERVES = HAND
OWN_PILES = OWN_RESERVES + RESERVES
PILES = OWN_PILES + RESERVES
_ROOM = HAND + 2  # for each pile: a place to park on, its cards, and a 0 below them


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
        self.gained += count * self.gain(card, self.cards[at + 1], pile >= OWN_RESERVES)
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

    def gain(self, card: int, beneath: int, from_reserve: bool) -> int:
        """What playing a card is worth, apart from where it leads."""
        raise NotImplementedError
