"""Who sits where, and what they play."""

from micropython import const

from handful import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Options

HUMAN = "human"
LEVELS = ("easy", "normal", "hard")
NAME_LENGTH = const(12)
_SHORT = const(6)  # four such names fit across the screen
_MOST_CHANGES = const(6)  # of seats, to remember in one game


class Table:
    """A game's name, its options, and for each seat a name and HUMAN or a bot's level."""

    def __init__(
        self,
        game: str,
        names: list[str],
        levels: list[str],
        options: "Options",
        helped: int = 0,
        open_hands: bool = False,
    ) -> None:
        self.game = game
        self.names = names
        self.levels = levels
        self.options = options  # only those chosen; `handful.options.resolve` adds the rest
        self.helped = helped  # a bit for each seat that gets a child's help
        self.open_hands = open_hands  # there are no curtains
        self.earlier: list[Any] = []  # for each change of seats: moves made, and levels until then

    def pack(self) -> "list[Any]":
        """Plain data for JSON, from which Table(*data) is this table."""
        return [self.game, self.names, self.levels, self.options, self.helped, self.open_hands]

    def change_seat(self, seat: int, level: str, moves_made: int) -> None:
        """Give a seat to a bot or a person in mid-game."""
        if not self.earlier or self.earlier[-1][0] < moves_made:
            self.earlier.append([moves_made, self.levels[:]])
            if len(self.earlier) > _MOST_CHANGES:
                del self.earlier[1]  # the first stays, for it has the levels of the deal
        self.levels[seat] = level

    def levels_at_deal(self) -> list[str]:
        """Who had each seat before any changed hands."""
        return self.earlier[0][1] if self.earlier else self.levels

    def short_names(self) -> list[str]:
        """Up to six letters for each seat, no two alike. A bot in a person's seat marks it."""
        whole = [
            icons.BOT + name if was == HUMAN != level else name
            for name, was, level in zip(self.names, self.levels_at_deal(), self.levels)
        ]
        short = [name if len(name) <= _SHORT else name[: _SHORT - 1] + "." for name in whole]
        for seat in _repeated(short):
            if len(whole[seat]) > _SHORT:
                short[seat] = whole[seat][: _SHORT - 2] + "." + whole[seat][-1]
        while seats := _repeated(short):
            for seat in seats:
                short[seat] = whole[seat][: _SHORT - 1] + str(seat + 1)
        return short


def _repeated(names: list[str]) -> list[int]:
    return [at for at in range(len(names)) if names.count(names[at]) > 1]
