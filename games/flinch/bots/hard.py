"""Searches the whole turn for the best place to stop, remembering what lies in the reserves."""

from micropython import const

from handful.game import NO_MOVE

from .. import codes
from ..codes import HAND, ONTO, RESERVES, duty, reserve_of
from .habits import Careful, nearest
from .sketch import OWN_PILES, OWN_RESERVES, RECALLED, Sketch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from handful.chance import Chance
    from handful.game import Moves

# `Bot.SLICES` must be large enough for the first three of these.
_STEPS = const(144)  # cards played or taken back in one search
_STEPS_A_SLICE = const(6)
_PARKS_A_SLICE = const(7)
_LONGEST_TURN = HAND + RESERVES * RECALLED
_TRIES = 2 * OWN_PILES  # each pile is tried for the run's next card, and then for any other
_KEY_BITS = const(3)  # a position's key counts the cards played from each pile


class Bot(Careful):
    """Plays out its turn on a Sketch, and makes the first move of the best line."""

    SLICES = 30  # two to copy the view, 24 for plays and four for parks

    def __init__(self, view: "Any", moves: "Moves", chance: "Chance") -> None:
        super().__init__(view, moves, chance)
        self._sketch = Sketch(view)
        self._path = bytearray(_LONGEST_TURN)  # the try taken at each depth
        self._seen = [0] * (_STEPS // 2 + _LONGEST_TURN)  # keys of positions already judged
        self._tempted = False  # some play was possible that helps the next player

    def think(self) -> "Iterator[None]":
        move = self.move = duty(self.view, self.view.seat)
        if move != NO_MOVE:
            flinch = move == codes.PLAY_FLINCH
            self.reason = "The flinch card goes first" if flinch else "Holding a 1 is a flinch"
            return
        self._start_sketch()
        yield
        yield from self._play()
        if self.move == NO_MOVE:
            self._start_sketch()
            yield
            yield from self._park()

    def _start_sketch(self) -> None:
        self._sketch.copy(self.showing((self.view.seat + 1) % self.view.players))

    def _play(self) -> "Iterator[None]":
        """Depth first, with no recursion. Leaves NO_MOVE if it is best to play nothing."""
        sketch = self._sketch
        path = self._path
        seen = self._seen
        had_hand = sketch.held > 0
        best = sketch.worth()
        threat = sketch.threat()
        first = NO_MOVE
        judged = depth = key = tried = 0
        self._tempted = False
        for step in range(1, _STEPS + 1):
            tried = self._next_try(tried, key)
            if tried < _TRIES:
                pile = tried % OWN_PILES
                if not depth:
                    first = self._move_from(pile)
                path[depth] = tried
                depth += 1
                key += 1 << _KEY_BITS * pile
                seen[judged] = key
                judged += 1
                sketch.play(pile, 1)
                worth = sketch.worth()
                draws = had_hand and not sketch.held
                if worth > best:
                    best = worth
                    self.move = first
                    self.reason = self._why_play(draws, threat)
                elif depth == 1 and sketch.threat() > threat:
                    self._tempted = True
                tried = _TRIES if draws or sketch.reached() else 0  # new cards come into play
            elif depth:
                depth -= 1
                pile = path[depth] % OWN_PILES
                key -= 1 << _KEY_BITS * pile
                sketch.play(pile, -1)
                tried = path[depth] + 1
            else:
                break
            if not step % _STEPS_A_SLICE:
                yield
        for at in range(judged):
            seen[at] = 0

    def _next_try(self, tried: int, key: int) -> int:
        """The first try from this one on that reaches a new position, or _TRIES."""
        sketch = self._sketch
        cards = sketch.cards
        tops = sketch.tops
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

    def _move_from(self, pile: int) -> int:
        if pile < OWN_RESERVES:
            return codes.PLAY_HAND + self._sketch.cards[self._sketch.tops[pile]]
        return codes.PLAY_RESERVE + (pile - OWN_RESERVES) * ONTO

    def _why_play(self, draws: bool, threat_before: int) -> str:
        if self._sketch.reached():
            return "It leads to a flinch card"
        if draws:
            return "Empty your hand, draw five"
        if self._sketch.threat() < threat_before:
            return "It hinders the next player"
        if self.move & codes.VERB == codes.PLAY_HAND:
            return "It clears your hand"
        return "It opens up your reserves"

    def _park(self) -> "Iterator[None]":
        best = 0
        self.move = codes.PASS
        self.reason = "Nothing is worth playing"
        weighed = 0
        for at in range(self.count):
            move = self.moves[at]
            if move & codes.VERB == codes.PARK:
                card = move & codes.CARD
                worth = self._sketch.worth_of_park(card, reserve_of(move))
                if worth > best or not weighed:
                    best = worth
                    self.move = move
                    in_order = self.top_of(reserve_of(move)) == card + 1
                    self.reason = "They come off in order" if in_order else "It costs you least"
                weighed += 1
                if not weighed % _PARKS_A_SLICE:
                    yield
        if self._tempted:
            self.reason = "A play would help a rival"
