"""What every bot offers."""

from handful.chance import Chance
from handful.game import NO_MOVE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from handful.game import Moves


class Bot:
    """A player that knows only its view, its legal moves and its own random numbers.

    One bot serves every seat of its level, and is not saved, so it must keep nothing from one
    decision to the next.
    """

    SLICES = 1  # the most slices that `think` takes: 40 at most, each under 25 ms on the badge

    def __init__(self, view: "Any", moves: "Moves", chance: Chance) -> None:
        self.view = view
        self.moves = moves
        self.count = 0  # how many of `moves` are filled
        self.chance = chance
        self.move = NO_MOVE
        self.reason = ""  # why `move`, in one line of the screen, for hints

    def choose(self) -> int:
        """Pick a move at once, by default at random. A bot that needs longer writes `think`."""
        self.reason = self.reason or "Any move will do"
        return self.moves[self.chance.below(self.count)]

    def think(self) -> "Iterator[None]":
        """Set `move`, yielding after each slice of work."""
        self.move = self.choose()
        yield

    def interject(self) -> int:
        """Between turns, pick a move to make out of turn, or NO_MOVE."""
        return NO_MOVE
