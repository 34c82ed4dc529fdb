"""Ask a player for a rank that you hold, and collect books of four. The most books win.

A move is a card of the hand, which stands for its rank, and the seat that is asked.
"""

from handful.cardgame import CardGame, card_of, target_of
from handful.cards import ACE, DECK, card_from, rank_of
from handful.pilegame import RECALLED, fields, pile
from handful.piles import FACE_UP, Pile

GOT_ONE, GOT, FISHED, LUCKY, DREW, BOOKED = range(6)  # the kinds of event


class Rules(CardGame):
    TARGETED = DECK

    laid = pile(FACE_UP)
    books = fields()
    # What the asking has told the table, with a bit for each rank.
    holds = fields(RECALLED, wide=True)
    lacks = fields(RECALLED, wide=True)

    def __init__(self, players: int, options: dict[str, int]) -> None:
        self.DEALT = 7 if players < 4 else 5
        super().__init__(players, options)

    def deal(self) -> None:
        super().deal()
        for seat in range(self.players):
            for rank in range(2, ACE + 1):
                self._lay_book(seat, rank)

    def objection(self, seat: int, move: int) -> str:
        return "" if self.hands[target_of(move)] else "That player has no cards"

    def perform(self, seat: int, move: int) -> None:
        rank, asked = rank_of(card_of(move)), target_of(move)
        got = _give_rank(self.hands[asked], rank, self.hands[seat])
        self._note(seat, rank, True)
        self._note(asked, rank, False)
        self.events.add(GOT if got > 1 else GOT_ONE if got else FISHED, seat, rank, asked)
        again = got > 0 or self._draw(seat, rank) == rank
        self._lay_book(seat, rank)
        for each in range(self.players):
            if not self.hands[each]:
                self._draw(each, 0)
        if len(self.laid) == len(DECK):
            self.win_by(self.books)
            return
        if not again:
            self.next_turn()
        while not self.hands[self.turn]:
            self.next_turn()

    def _note(self, seat: int, rank: int, held: bool) -> None:
        self.holds[seat] = self.holds[seat] & ~(1 << rank) | held << rank
        self.lacks[seat] = self.lacks[seat] & ~(1 << rank) | (not held) << rank

    def _draw(self, seat: int, wanted: int) -> int:
        """Draw a card if there is one, and return its rank. The rank that was wanted is shown."""
        card = self.stock.top()
        if self.stock.deal(self.hands[seat]):
            self.events.add(DREW, seat, card, to=1 << seat)
            self.lacks[seat] = 0  # the new card could be anything
            if rank_of(card) == wanted:
                self.events.add(LUCKY, seat, card)
            self._lay_book(seat, rank_of(card))
        return rank_of(card)

    def _lay_book(self, seat: int, rank: int) -> None:
        for suit in range(4):
            if card_from(suit, rank) not in self.hands[seat]:
                return
        _give_rank(self.hands[seat], rank, self.laid)
        self.books[seat] += 1
        self._note(seat, rank, False)
        self.events.add(BOOKED, seat, rank)


def _give_rank(hand: Pile, rank: int, to: Pile) -> int:
    """Give every card of a rank, and return how many there were."""
    given = 0
    for suit in range(4):
        if card_from(suit, rank) in hand:
            hand.give(card_from(suit, rank), to)
            given += 1
    return given
