"""A beginner: plays whatever fits, parks by eye, and now and then flinches or misses a call."""

from micropython import const

from handful.game import NO_MOVE, NOBODY

from .. import codes
from ..codes import RESERVES, reserve_of
from .habits import Careful

_SLIPS_ONCE_IN = const(12)  # moves at which a flinch is possible
_MISSES_ONCE_IN = const(2)  # flinches that it could call


class Bot(Careful):
    """Its dice decide when it errs."""

    def interject(self) -> int:
        return super().interject() if self.chance.below(_MISSES_ONCE_IN) else NO_MOVE

    def choose(self) -> int:
        duty = self.duty()
        begins = self.view.accused == NOBODY and not sum(self.view.middle)  # with the opening 1
        if duty != NO_MOVE and (self.chance.below(_SLIPS_ONCE_IN) or begins):
            return duty
        best = duty  # with `guard`, nothing else is listed
        best_appeal = -1
        for at in range(self.may_call(), self.count):
            move = self.moves[at]
            if move != duty:
                appeal = self._appeal(move) + self.chance.below(10)
                if appeal > best_appeal:
                    best = move
                    best_appeal = appeal
        return best

    def _appeal(self, move: int) -> int:
        if move < codes.PARK:
            return 100
        card = move & codes.CARD
        top = self.view.reserves[self.view.seat * RESERVES + reserve_of(move)]
        return card + (20 if 0 <= top - card <= 1 else 0)
