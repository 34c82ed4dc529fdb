"""A beginner: plays whatever fits, parks by eye, and now and then flinches or misses a call."""

from micropython import const

from handful.game import NO_MOVE

from .. import codes
from ..codes import reserve_of
from .habits import Careful

_SLIPS_ONCE_IN = const(12)  # moves at which a flinch is possible
_MISSES_ONCE_IN = const(2)  # flinches that it could call


class Bot(Careful):
    def interject(self) -> int:
        return super().interject() if self.chance.below(_MISSES_ONCE_IN) else NO_MOVE

    def choose(self) -> int:
        view = self.view
        due = view.duty(view.seat)
        begins = not view.callers and not sum(view.middle)  # the table was told of this seat's 1
        if due != NO_MOVE and (self.chance.below(_SLIPS_ONCE_IN) or begins):
            return due
        best = due  # with `guard`, nothing else is listed
        best_appeal = -1
        tops = view.reserve_tops(view.seat)
        for at in range(self.may_call(), self.count):
            move = self.moves[at]
            if move != due:
                appeal = self._appeal(move, tops) + self.chance.below(10)
                if appeal > best_appeal:
                    best = move
                    best_appeal = appeal
        return best

    def _appeal(self, move: int, tops: list[int]) -> int:
        """Any play beats any park. It likes to park high cards, and in descending order."""
        if move < codes.PARK:
            return 100
        card = move & codes.CARD
        top = tops[reserve_of(move)]
        return card + (20 if 0 <= top - card <= 1 else 0)
