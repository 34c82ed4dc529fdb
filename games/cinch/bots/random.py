"""Plays any legal move, but bids seldom and low. With random bids, no game would ever end."""

from handful import bot

from ..rules import BID
from ..scoring import PASS


class Bot(bot.Bot):
    """The baseline against which self-play measures the other bots."""

    def choose(self) -> int:
        moves = self.moves
        if self.view.phase != BID:
            return moves[self.chance.below(self.count)]
        may_open = moves[0] == PASS and not self.view.bid
        return moves[1 if may_open and not self.chance.below(4) else 0]
