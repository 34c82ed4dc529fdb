"""What the hard bot knows of the race: whose cards are where, and how near each is to a win.

It follows every card that it has seen, and expects the rest to be spread evenly.
"""

from array import array

from micropython import const

from .. import codes
from ..codes import count_bits
from .reckoning import DRAW, LACKING, ROW, UNKNOWN, Reckoning

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from handful.chance import Chance
    from handful.game import Moves


_COUNTING_SLICES = const(3)


class Race(Reckoning):
    """All of this is worked out afresh for each decision."""

    def __init__(self, view: "Any", moves: "Moves", chance: "Chance") -> None:
        super().__init__(view, moves, chance)
        with open(view.pack.path, "rb") as file:
            file.seek(view.pack.draws)
            self.draws = file.read(4 * LACKING)  # by shape: how many it needs to win, times DRAW
        self.counts = bytearray(ROW * (UNKNOWN + 1))
        self.known = bytearray(UNKNOWN + 1)  # how many cards each row has
        self.kept = array("h", bytes(2 * (UNKNOWN + 1)))  # and the worth of their abilities
        self.kept_in = array("h", bytes(2 * len(self.counts)))  # likewise, by colour
        self.threats = array("i", bytes(4 * UNKNOWN))  # each rival's share, of DRAW in all
        self.gains = array("h", bytes(2 * ROW))  # from one more card of a colour
        self.losses = array("h", bytes(2 * ROW))  # from one fewer
        self.avoiders = 0  # a bit for each seat known to hold an avoid card
        self.protectors = 0  # a bit for each colour in which the hand has a protect card
        self.lead = 0  # the most sets that a rival has
        self.now = 0  # the hand's `standing` as it is
        self.raiders = 0  # cards still in play that could take a set

    def survey(self) -> "Iterator[None]":
        """Take in the view, a slice at a time."""
        view = self.view
        self._forget()
        stop = len(view.places)
        a_slice = stop // _COUNTING_SLICES + 1
        for first in range(1, stop, a_slice):
            yield
            self._count_cards(first, min(first + a_slice, stop))
        yield
        self.now = self.standing(view.sets[view.seat])
        for colour in range(view.rainbow + 1):
            self.gains[colour] = self.change(colour, 1)
        yield
        for colour in range(view.rainbow + 1):
            self.losses[colour] = -self.change(colour, -1) if view.counts[colour] else 0
        yield
        self._size_up_rivals()
        yield

    def _forget(self) -> None:
        view = self.view
        counts = self.counts
        kept_in = self.kept_in
        for at in range(len(counts)):
            counts[at] = kept_in[at] = 0
        for row in range(UNKNOWN + 1):
            self.known[row] = self.kept[row] = 0
        self.avoiders = self.raiders = self.protectors = self.lead = 0
        for seat in range(view.players):
            if seat != view.seat:
                sets = count_bits(view.sets[seat])
                self.lead = max(self.lead, sets)

    def _count_cards(self, first: int, stop: int) -> None:
        view = self.view
        places = view.places
        for card in range(first, stop):
            place = places[card]
            row = UNKNOWN if place == codes.UNKNOWN else place
            if place < codes.IN_DECK or place == codes.UNKNOWN:
                ability = view.abilities[card]
                at = row * ROW + view.colours[card]
                worth = self.keep(card)
                self.counts[at] += 1
                self.known[row] += 1
                self.kept[row] += worth
                self.kept_in[at] += worth
                if ability == codes.PROTECT and place == view.seat:
                    self.protectors |= 1 << view.colours[card]
                self.avoiders |= (ability == codes.AVOIDER) << row
                if codes.RAIDS >> ability & 1 and place != view.seat:
                    self.raiders += 1 if row == UNKNOWN else 3

    def _size_up_rivals(self) -> None:
        view = self.view
        total = 0
        for seat in range(view.players):
            sets = count_bits(view.sets[seat])
            lead = DRAW * (1 + 4 * sets) + self.hand_worth(seat, seat)
            self.threats[seat] = 0 if seat == view.seat else lead * lead // (DRAW * DRAW)
            total += self.threats[seat]
        for seat in range(view.players):
            self.threats[seat] = self.threats[seat] * DRAW // max(1, total)
