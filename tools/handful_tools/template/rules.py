"""Each plays a card in turn. The highest takes the trick, and the most tricks win.

A move is a card. These methods should make no lists, tuples or strings: the badge's heap is small,
and a move that asks for no memory can never fail for want of it.
"""

from handful.cardgame import CardGame
from handful.cards import rank_of
from handful.pilegame import field, fields, pile
from handful.piles import FACE_UP

PLAYED, TOOK = range(2)  # the kinds of event, in the order of the screen's TOLD


class Rules(CardGame):
    DEALT = 5

    trick = pile(FACE_UP)
    taken = pile(FACE_UP)
    best = field()  # the card to beat
    leader = field()  # who played it
    tricks = fields()

    def objection(self, seat: int, move: int) -> str:
        """Why this card cannot be played now. Here, any card can."""
        return ""

    def perform(self, seat: int, move: int) -> None:
        if len(self.trick) == self.players:  # the last trick has been seen
            self.trick.deal(self.taken, self.players)
        self.hands[seat].give(move, self.trick)
        self.events.add(PLAYED, seat, move)
        if rank_of(move) > rank_of(self.best):
            self.best, self.leader = move, seat
        self.next_turn()
        if len(self.trick) == self.players:
            self._end_trick()

    def _end_trick(self) -> None:
        self.events.add(TOOK, self.leader, self.best)
        self.tricks[self.leader] += 1
        self.turn, self.best = self.leader, 0
        if not self.hands[self.turn]:
            self.win_by(self.tricks)
