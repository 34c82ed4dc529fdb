"""Each seat keeps its two cards or swaps one. Their ranks are then added to its score."""

from handful.cardgame import CardGame
from handful.cards import rank_of
from handful.pilegame import field, fields

KEEP = 64
KEPT, SWAPPED, SHOWN = range(3)


class Rules(CardGame):
    DEALT = 2
    OTHER_MOVES = {KEEP: "Keep"}

    rounds = field()
    scores = fields()
    shown = fields(size=DEALT)  # each hand as it was at the last showdown

    def perform(self, seat, move):
        if move != KEEP:
            self.stock.deal(self.hands[seat])
            self.hands[seat].give(move, self.stock)
            self.stock.shuffle()
        self.events.add(KEPT if move == KEEP else SWAPPED, seat)
        self.next_turn()
        if self.turn == 0:
            self._showdown()

    def _showdown(self):
        for seat in range(self.players):
            for place in range(self.DEALT):
                self.shown[seat][place] = self.hands[seat][place]
                self.scores[seat] += rank_of(self.hands[seat][place])
        self.events.add(SHOWN, 0)
        self.rounds += 1
        if self.rounds < self.options["rounds"]:
            self.deal()
        else:
            self.win_by(self.scores)
