"""Any legal move, but few bids and low ones: with even bidding, scores sink for ever."""

from handful import bot

from ..rules import BID
from ..scoring import PASS


class Bot(bot.Bot):
    """The yardstick of self-play."""

    def choose(self) -> int:
        moves = self.moves
        if self.view.phase != BID:
            return moves[self.chance.below(self.count)]
        may_open = moves[0] == PASS and not self.view.bid
        return moves[1 if may_open and not self.chance.below(4) else 0]
