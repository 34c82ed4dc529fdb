"""Any legal move, evenly, but seldom a call. It is a yardstick, not a level on the badge."""

from micropython import const

from handful.game import NO_MOVE

from ..codes import CALL
from .habits import Careful

_CALLS_ONCE_IN = const(50)


class Bot(Careful):
    def interject(self) -> int:
        return CALL if self.may_call() and not self.chance.below(_CALLS_ONCE_IN) else NO_MOVE

    def choose(self) -> int:
        first = int(self.may_call())
        return self.moves[first + self.chance.below(self.count - first)]
