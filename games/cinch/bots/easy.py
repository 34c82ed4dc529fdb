"""A beginner, who overrates a hand and often plays just to win the trick."""

from micropython import const

from handful.tricks import beats, trick_winner

from ..rules import BID, PLAY
from ..state import CinchView
from . import normal

_MOST_OPTIMISM = const(6)  # added to the strength of a hand
_CARELESS = const(2)  # one card in this many is played without thought


class Bot(normal.Bot):
    """Plays as the normal bot does, but for those two mistakes."""

    def choose(self) -> int:
        if self.view.phase == BID:
            return self.bid(self.chance.below(_MOST_OPTIMISM + 1))
        if self.view.phase == PLAY and not self.chance.below(_CARELESS):
            return self._grab()
        return super().choose()

    def _grab(self) -> int:
        """Any card that beats the trick, whoever holds it and whatever it is worth."""
        view: CinchView = self.view
        best = view.trick[trick_winner(view.trick, view.leader, view.trumps)]
        moves = [self.moves[place] for place in range(self.count)]
        moves = [move for move in moves if best and beats(move - PLAY, best, view.trumps)] or moves
        return moves[self.chance.below(len(moves))]
