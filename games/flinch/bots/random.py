"""Any legal move, evenly, but seldom a call. It is a yardstick, not a level on the badge."""

from micropython import const

from handful import bot
from handful.game import NO_MOVE

from ..codes import CALL

_CALLS_ONCE_IN = const(50)


class Bot(bot.Bot):
    def interject(self) -> int:
        return CALL if self._may_call() and not self.chance.below(_CALLS_ONCE_IN) else NO_MOVE

    def choose(self) -> int:
        first = int(self._may_call())
        return self.moves[first + self.chance.below(self.count - first)]

    def _may_call(self) -> bool:
        return self.count > 0 and self.moves[0] == CALL  # the rules list a call first
