"""What the three levels share. They keep a set of numbers as an int with a bit for each."""

from handful import bot
from handful.game import NO_MOVE

from ..codes import CALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterable


class Careful(bot.Bot):
    """Calls every flinch that the table has seen."""

    def may_call(self) -> bool:
        return self.count > 0 and self.moves[0] == CALL  # the rules list a call first

    def interject(self) -> int:
        if not (self.view.shown and self.may_call()):
            return NO_MOVE
        self.reason = "That turn showed a flinch"
        return CALL


def set_of(cards: "Iterable[int]") -> int:
    """The set of these cards' numbers."""
    numbers = 0
    for card in cards:
        numbers |= 1 << card
    return numbers & ~1


def nearest(middle: bytearray, card: int) -> int:
    """The highest number below a card that a middle pile shows, or 0."""
    card -= 1
    while card and not middle[card]:
        card -= 1
    return card


def between(low: int, high: int) -> int:
    """The set of numbers above one and below another."""
    return (1 << high) - (2 << low)


def size(numbers: int) -> int:
    """How many numbers a set has."""
    count = 0
    while numbers:
        numbers &= numbers - 1
        count += 1
    return count
