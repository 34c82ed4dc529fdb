"""Searches the whole turn for the best place to stop, remembering what lies in the reserves."""

from micropython import const

from handful.game import NO_MOVE

from ... import codes
from ..habits import Careful
from .scoring import ScoredSketch
from .search import Search

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

_PARKS_A_SLICE = const(7)


class Bot(Careful):
    SLICES = 30  # two to copy the view, 24 for the search and four for parks

    def think(self) -> "Iterator[None]":
        move = self.move = self.view.duty(self.view.seat)
        if move != NO_MOVE:
            flinch = move == codes.PLAY_FLINCH
            self.reason = "The flinch card goes first" if flinch else "Holding a 1 is a flinch"
            return
        search = Search(ScoredSketch(self.view))
        yield
        yield from search.run()
        self.move, self.reason = search.move, search.reason
        if self.move == NO_MOVE:
            yield from self._park()
            if search.tempted:
                self.reason = "A play would help a rival"

    def _park(self) -> "Iterator[None]":
        sketch = ScoredSketch(self.view)
        tops = self.view.reserve_tops(self.view.seat)
        yield
        self.move, self.reason = codes.PASS, "Nothing is worth playing"
        best = weighed = 0
        for at in range(self.count):
            move = self.moves[at]
            if move & codes.VERB == codes.PARK:
                card, reserve = move & codes.CARD, codes.reserve_of(move)
                worth = sketch.worth_of_park(card, reserve)
                if worth > best or not weighed:
                    best = worth
                    self.move = move
                    in_order = tops[reserve] == card + 1
                    self.reason = "They come off in order" if in_order else "It costs you least"
                weighed += 1
                if not weighed % _PARKS_A_SLICE:
                    yield
