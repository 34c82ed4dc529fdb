"""A beginner: lays any set at once, overlooks chances, and knows half of the groups."""

from micropython import const

from .. import codes
from . import normal

_OVERLOOKS_ONCE_IN = const(3)
_WHIM = const(40)  # the range of the noise that is added to each score
_EAGER = const(300)


class Bot(normal.Bot):
    KNOWS = 50

    def lay(self, colour: int) -> int:
        return _EAGER

    def score(self, verb: int, subject: int) -> int:
        if not subject and verb != codes.COLOUR:
            return 0
        optional = verb <= codes.USE or verb == codes.AVOID
        if optional and not self.chance.below(_OVERLOOKS_ONCE_IN):
            return -_WHIM
        return super().score(verb, subject) + self.chance.below(_WHIM) - _WHIM // 2
