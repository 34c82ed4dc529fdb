"""Sound rules of thumb: never flinch, always call, and build towards the flinch card."""

from games.flinch import terms
from games.flinch.terms import RESERVES, reserve_of
from handful import bot
from handful.game import NO_MOVE


class Bot(bot.Bot):
    def interject(self) -> int:
        view = self.view
        return terms.CALL if view.shown and self.count and self.moves[0] == terms.CALL else NO_MOVE

    def choose(self) -> int:
        best = best_worth = -1000
        for at in range(self.count):
            worth = self._worth(self.moves[at])
            if worth > best_worth:
                best, best_worth = self.moves[at], worth
        return best

    def _worth(self, move: int) -> int:
        view = self.view
        verb = move & terms.VERB
        card = move & terms.CARD
        top = view.reserves[view.seat * RESERVES + reserve_of(move)]
        if verb == terms.PLAY_FLINCH:
            return 200
        if verb == terms.PARK:
            return 20 if top == card + 1 else card - abs(top - card)
        if verb == terms.PLAY_HAND or verb == terms.PLAY_RESERVE:
            return 150 if card == 1 else 100
        return 0 if verb == terms.PASS else -100
