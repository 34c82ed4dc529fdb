"""Who sits where, and what they play."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Options

HUMAN = "human"
LEVELS = ("easy", "normal", "hard")
NAME_LENGTH = 6  # four names fit across the screen


class Table:
    """A game's name, its options, and for each seat a name and HUMAN or a bot's level."""

    def __init__(
        self,
        game: str,
        names: list[str],
        levels: list[str],
        options: "Options",
        helped: int = 0,
        shown: "list[str] | None" = None,
    ) -> None:
        self.game = game
        self.names = names
        self.levels = levels
        self.options = options  # only those chosen; `handful.options.resolve` adds the rest
        self.helped = helped  # a bit for each seat that gets a child's help
        self.shown = shown  # the names on the screen, once a bot has taken over a seat

    def pack(self) -> "list[Any]":
        """Plain data for JSON, from which Table(*data) is this table as it was set."""
        return [self.game, self.names, self.levels, self.options, self.helped]
