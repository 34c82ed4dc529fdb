"""Match the top card's suit or rank, or play an eight and name a suit. Empty your hand to win."""

from handful.cardgame import CardGame
from handful.cards import SUITS, rank_of, suit_of
from handful.pilegame import field, pile
from handful.piles import FACE_UP

WILD = 8
DRAW, NAME = 64, 65  # the moves that are not cards; NAME + suit names that suit
PLAYED, DREW, PASSED, NAMED = range(4)  # the kinds of event; NAMED + suit likewise


class Rules(CardGame):
    OTHER_MOVES = {DRAW: "Draw"} | {NAME + suit: SUITS[suit] for suit in range(4)}

    discards = pile(FACE_UP)
    suit = field()  # to follow
    naming = field()  # whether an eight is waiting for its suit

    def deal(self) -> None:
        super().deal()
        self.stock.deal(self.discards)
        self.suit = suit_of(self.discards.top())

    def objection(self, seat: int, move: int) -> str:
        if self.naming:
            return "" if move >= NAME else "Name a suit first"
        if move >= NAME:
            return "Only an eight names a suit"
        if move == DRAW:
            return "You have a card to play" if self._can_play(seat) else ""
        return "" if self._fits(move) else "Match the suit or the rank, or play an eight"

    def perform(self, seat: int, move: int) -> None:
        if move >= NAME:
            self.suit, self.naming = move - NAME, False
            self.events.add(NAMED + self.suit, seat)
        elif move == DRAW:
            self._refill()
            self.events.add(DREW if self.stock.deal(self.hands[seat]) else PASSED, seat)
        else:
            self.hands[seat].give(move, self.discards)
            self.suit, self.naming = suit_of(move), rank_of(move) == WILD
            self.events.add(PLAYED, seat, move)
        if not self.hands[seat]:
            self.win(seat)
        elif not self.naming:
            self.next_turn()

    def _fits(self, card: int) -> bool:
        rank = rank_of(card)
        return rank == WILD or rank == rank_of(self.discards.top()) or suit_of(card) == self.suit

    def _can_play(self, seat: int) -> bool:
        for place in range(len(self.hands[seat])):
            if self._fits(self.hands[seat][place]):
                return True
        return False

    def _refill(self) -> None:
        """Shuffle all but the top discard into an empty stock."""
        if not self.stock:
            while len(self.discards) > 1:
                self.discards.give(self.discards[1], self.stock)
            self.stock.shuffle()
