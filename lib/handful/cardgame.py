"""Rules in which each seat has a hand and the seats take turns, and a move is mostly a card."""

from handful import cards
from handful.game import NOBODY, View
from handful.pilegame import PileGame, field, fields, pile, piles
from handful.piles import FACE_DOWN, IN_HAND, Pile, Spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.game import Moves, Options

__all__ = ["CardGame", "CardView", "field", "fields", "pile", "piles"]


class CardView(View):
    """Has each of the game's piles and fields by its name, and `hand`, the viewer's own."""

    other_moves: "dict[int, str]"
    hand = _no_hand = Pile(Spread(bytearray(2), 0, b"\0", b"\0", None), 0)


class CardGame(PileGame):
    """A move is a card, or one of OTHER_MOVES. A game writes `perform`, and what else differs."""

    DECK: "Sequence[int]" = cards.DECK
    DEALT = 5  # cards each
    OTHER_MOVES: "dict[int, str]" = {}  # the word for each, on its button and in records
    VIEW = CardView

    stock: Pile = pile(FACE_DOWN)
    hands: "list[Pile]" = piles(IN_HAND)
    turn: int = field()
    won: int = field()  # a bit for each seat

    def __init__(self, players: int, options: "Options") -> None:
        different = set(self.DECK)
        self._other_moves = sorted(self.OTHER_MOVES)
        if not different or different.intersection(self._other_moves):
            raise ValueError("DECK needs cards, and none of them may be a number in OTHER_MOVES")
        self.MOST_MOVES = max(self.MOST_MOVES, len(different) + len(self._other_moves))
        super().__init__(players, options)

    def deal(self) -> None:
        """Gather all the cards into the stock, shuffle it, and deal DEALT to each hand."""
        self.stock.gather()
        self.stock.shuffle()
        for dealt in range(self.DEALT * self.players):
            self.stock.deal(self.hands[dealt % self.players])

    def objection(self, seat: int, move: int) -> str:
        """Why the seat on turn cannot play this card of its hand, or make this other move."""
        return ""

    def next_turn(self) -> None:
        """Pass the turn to the next seat."""
        self.turn = (self.turn + 1) % self.players

    def win(self, seat: int) -> None:
        """End the game with this seat among its winners."""
        self.won |= 1 << seat

    def to_move(self) -> int:
        return NOBODY if self.won else self.turn

    def winners(self) -> int:
        return self.won

    def legal(self, seat: int, moves: "Moves") -> int:
        if seat != self.to_move() or seat == NOBODY:
            return 0
        hand = self.hands[seat]
        count = last = 0
        for place in range(len(hand)):
            card = hand[place]
            if card != last and not self.objection(seat, card):
                moves[count] = card
                count += 1
            last = card
        for move in self._other_moves:
            if not self.objection(seat, move):
                moves[count] = move
                count += 1
        return count

    def refusal(self, seat: int, move: int) -> str:
        if seat != self.to_move() or seat == NOBODY:
            return "It is not your turn"
        if move not in self.OTHER_MOVES and move not in self.hands[seat]:
            return "That card is not in your hand"
        return self.objection(seat, move)

    def new_view(self) -> "Any":
        view = super().new_view()
        view.other_moves = self.OTHER_MOVES
        return view

    def look(self, seat: int, view: "Any") -> None:
        super().look(seat, view)
        view.hand = view._no_hand if seat == NOBODY else view.hands[seat]
