"""Searches the whole turn for the best place to stop, remembering what lies in the reserves."""

from micropython import const

from handful.game import NO_MOVE

from .. import codes
from .habits import Careful, nearest
from .sketch import OWN_PILES, Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

_PARKS_A_SLICE = const(7)
_STEPS = const(144)  # cards played or taken back in one search
_STEPS_A_SLICE = const(6)
_TRIES = 2 * OWN_PILES  # each pile is tried for the run's next card, and then for any other
_KEY_BITS = const(3)  # a position's key counts the cards played from each pile


class Bot(Careful):
    SLICES = 30  # two to copy the view, 24 for the search and four for parks

    def think(self) -> "Iterator[None]":
        move = self.move = self.view.duty(self.view.seat)
        if move != NO_MOVE:
            flinch = move == codes.PLAY_FLINCH
            self.reason = "The flinch card goes first" if flinch else "Holding a 1 is a flinch"
            return
        search = Search(Sketch(self.view))
        yield
        yield from search.run()
        self.move, self.reason = search.move, search.reason
        if self.move == NO_MOVE:
            yield from self._park()
            if search.tempted:
                self.reason = "A play would help a rival"

    def _park(self) -> "Iterator[None]":
        sketch = Sketch(self.view)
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


class Search:
    """Tries the plays of a turn, depth first, to find the first move of the best line."""

    def __init__(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._seen: list[int] = []  # the keys of the positions already judged
        self.move = NO_MOVE  # it stays so if it is best to play nothing
        self.reason = ""
        self.tempted = False  # some play was possible that helps the next player

    def run(self) -> "Iterator[None]":
        """Search in slices. It does not recurse, because the badge's stack is small."""
        sketch = self._sketch
        path: list[int] = []  # the try taken at each depth
        had_hand = sketch.held > 0
        best = sketch.worth()
        threat = sketch.threat()
        first = NO_MOVE
        key = tried = 0
        for step in range(1, _STEPS + 1):
            tried = self._next_try(tried, key)
            if tried < _TRIES:
                pile = tried % OWN_PILES
                if not path:
                    first = sketch.move_from(pile)
                path.append(tried)
                key += 1 << _KEY_BITS * pile
                self._seen.append(key)
                sketch.play(pile, 1)
                worth = sketch.worth()
                draws = had_hand and not sketch.held
                if worth > best:
                    best = worth
                    self.move = first
                    self.reason = self._why(draws, threat)
                elif len(path) == 1 and sketch.threat() > threat:
                    self.tempted = True
                tried = _TRIES if draws or sketch.reached() else 0  # unknown cards come into play
            elif path:
                pile = path[-1] % OWN_PILES
                key -= 1 << _KEY_BITS * pile
                sketch.play(pile, -1)
                tried = path.pop() + 1
            else:
                break
            if not step % _STEPS_A_SLICE:
                yield

    def _next_try(self, tried: int, key: int) -> int:
        """The first try from this one on that reaches a new position, or _TRIES."""
        sketch = self._sketch
        cards, tops = sketch.cards, sketch.tops
        next_in_run = 2 << nearest(sketch.middle, sketch.goal)
        fitting = sketch.open << 1
        while tried < _TRIES:
            pile = tried % OWN_PILES
            wanted = next_in_run if tried < OWN_PILES else ~next_in_run
            if 1 << cards[tops[pile]] & fitting & wanted:
                if key + (1 << _KEY_BITS * pile) not in self._seen:
                    break
            tried += 1
        return tried

    def _why(self, draws: bool, threat_before: int) -> str:
        if self._sketch.reached():
            return "It leads to a flinch card"
        if draws:
            return "Empty your hand, draw five"
        if self._sketch.threat() < threat_before:
            return "It hinders the next player"
        if self.move & codes.VERB == codes.PLAY_HAND:
            return "It clears your hand"
        return "It opens up your reserves"
