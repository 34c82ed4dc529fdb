"""The bots at a table, as the console and the desktop run them."""

from array import array

from handful.chance import Chance
from handful.game import NO_MOVE
from handful.shell import optional

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.bot import Bot
    from handful.game import Game, Moves


class Roster:
    """Loads a game's bots as they are needed, and shows each no more than its seat may know."""

    def __init__(self, name: str, game: "Game", moves: "Moves | None" = None) -> None:
        self.name = name
        self._game = game
        self.moves = moves or array("H", bytes(2 * game.MOST_MOVES))
        self._shared: tuple[Any, ...] = ()
        self.bots: dict[str, Bot] = {}

    def bot(self, level: str) -> "Bot":
        """The bot of a level."""
        if level not in self.bots:
            bot_class = optional.bot(self.name, level)
            if not self.bots:  # all bots share these, which come and go with them
                self._shared = (self._game.new_view(), self.moves, Chance())
            self.bots[level] = bot_class(*self._shared)
        return self.bots[level]

    def brief(self, level: str, seat: int, seed: int, moves_made: int) -> "Bot":
        """Ready a bot to `think` or `interject`. The same arguments give the same decision."""
        bot = self.bot(level)
        view, moves, chance = self._shared
        self._game.look(seat, view)
        self._game.recall(seat, view)
        bot.count = self._game.legal(seat, moves)
        bot.move = NO_MOVE
        bot.reason = ""
        chance.seed(seed, moves_made, seat + 1)
        return bot
