"""Remembers who has asked for what, and otherwise asks for the rank that it has most of."""

from handful import bot
from handful.cardgame import card_of, target_of
from handful.cards import rank_of


class Bot(bot.Bot):
    def choose(self) -> int:
        self._held = bytearray(16)  # by rank
        for card in self.view.hand:
            self._held[rank_of(card)] += 1
        move = max(self.moves[: self.count], key=self._promise)
        known = self._promise(move)[0] > 0
        self.reason = "They have shown that rank" if known else "Build on your best rank"
        return move

    def _promise(self, move: int) -> tuple[int, int, int]:
        rank, asked = rank_of(card_of(move)), target_of(move)
        told = (self.view.holds[asked] >> rank & 1) - (self.view.lacks[asked] >> rank & 1)
        return told, self._held[rank], self.chance.below(100)
