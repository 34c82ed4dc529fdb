"""Any legal move, evenly. It is a yardstick, not a level on the badge."""

from handful import bot


class Bot(bot.Bot):
    def choose(self) -> int:
        return self.moves[self.chance.below(self.count)]
