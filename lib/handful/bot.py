"""What every bot offers, and the roster from which the console and the desktop run them."""

from array import array

from handful.chance import Chance
from handful.game import NO_MOVE, Game
from handful.modules import load, unload
from handful.table import LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, Sequence

    from handful.game import Moves


class Bot:
    """A player that knows only its view, its legal moves and its own dice.

    It keeps nothing from one decision to the next, so one bot serves every seat of its level.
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
        """Pick a move at once: here, any. A bot that needs longer writes `think` instead."""
        return self.moves[self.chance.below(self.count)]

    def think(self) -> "Iterator[None]":
        """Set `move`, yielding after each slice of work."""
        self.move = self.choose()
        yield

    def interject(self) -> int:
        """Between turns, pick a move to make out of turn, or NO_MOVE."""
        return NO_MOVE

    def give_room(self) -> None:
        """Called on a hard bot as its turn ends: unload what only `think` needs."""


class Roster:
    """Loads a game's bots as they are needed, and shows each no more than its seat may know."""

    def __init__(self, name: str, game: Game) -> None:
        self._package = "games." + name + ".bots."
        self._game = game
        self._view = game.new_view()
        self._moves = array("H", bytes(2 * game.MOST_MOVES))
        self._chance = Chance()
        self.bots: dict[str, Bot] = {}

    def hire(self, level: str) -> Bot:
        """The bot of a level."""
        if level not in self.bots:
            bot_class = load(self._package + level).Bot
            self.bots[level] = bot_class(self._view, self._moves, self._chance)
        return self.bots[level]

    def keep(self, levels: "Sequence[str]") -> None:
        """Have in memory the bots of these levels, and no others."""
        for level in LEVELS:
            if level not in levels:
                self.bots.pop(level, None)
                unload(self._package + level)
        for level in LEVELS:
            if level in levels:
                self.hire(level)

    def brief(self, level: str, seat: int, seed: int, moves_made: int) -> Bot:
        """Ready a bot to `think` or `interject`. The same arguments give the same decision."""
        bot = self.hire(level)
        self._game.look(seat, self._view)
        self._game.recall(seat, self._view)
        bot.count = self._game.legal(seat, self._moves)
        bot.move = NO_MOVE
        bot.reason = ""
        self._chance.seed(seed, moves_made, seat + 1)
        return bot
