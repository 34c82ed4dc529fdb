"""Rules in which each seat has a hand and the seats take turns, and a move is mostly a card."""

from handful import cards
from handful.game import NOBODY, View
from handful.pilegame import PileGame, field, fields, pile, piles
from handful.piles import FACE_DOWN, IN_HAND, Pile, Spread

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.game import Moves, Options

__all__ = ["CardGame", "CardView", "card_of", "target_of", "with_target"]
__all__ += ["field", "fields", "pile", "piles"]


def with_target(card: int, seat: int) -> int:
    """The move that plays a TARGETED card, or makes such another move, at a seat."""
    return card | (seat + 1) << 8


def card_of(move: int) -> int:
    """Such a move without its target."""
    return move & 0xFF


def target_of(move: int) -> int:
    """The seat that such a move is made at, or NOBODY."""
    return (move >> 8) - 1


class CardView(View):
    """Has each of the game's piles and fields by its name, and `hand`, the viewer's own."""

    other_moves: "dict[int, str]"
    targeted: "set[int]"
    hand: Pile
    _no_hand = Pile(Spread(bytearray(2), 0, b"\0", b"\0", None), 0)


class CardGame(PileGame):
    """A move is a card, or one of OTHER_MOVES. A game writes `perform`, and what else differs."""

    DECK: "Sequence[int]" = cards.DECK
    DEALT = 5  # cards each
    OTHER_MOVES: "dict[int, str]" = {}  # the word for each, on its button and in records
    TARGETED: "Sequence[int]" = ()  # the cards and other moves that are played at another seat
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
        self._targeted = set(self.TARGETED)
        if self._targeted and self._other_moves and self._other_moves[-1] > 0xFF:
            raise ValueError("with TARGETED, the numbers in OTHER_MOVES must be under 256")
        most = len(different) + len(self._other_moves) + len(self._targeted) * max(0, players - 2)
        self.MOST_MOVES = max(self.MOST_MOVES, most)
        super().__init__(players, options)

    def deal(self) -> None:
        """Gather all the cards into the stock, shuffle it, and deal DEALT to each hand."""
        self.stock.gather()
        self.stock.shuffle()
        each = min(self.DEALT, len(self.stock) // self.players)
        self.stock.deal_round(self.hands, each)
        if each < self.DEALT:  # the deck ran out, and the first seats get what is left
            for seat in range(self.players):
                self.stock.deal(self.hands[seat])

    def objection(self, seat: int, move: int) -> str:
        """Why the seat on turn cannot play this card of its hand, or make this other move."""
        return ""

    def next_turn(self) -> None:
        """Pass the turn to the next seat."""
        self.turn = (self.turn + 1) % self.players

    def win(self, seat: int) -> None:
        """End the game with this seat among its winners."""
        self.won |= 1 << seat

    def win_by(self, scores: "Sequence[int]", lowest: bool = False) -> None:
        """End the game, with every seat that has the highest score, or the lowest, as a winner."""
        best = scores[0]
        for seat in range(self.players):
            best = min(best, scores[seat]) if lowest else max(best, scores[seat])
        for seat in range(self.players):
            if scores[seat] == best:
                self.win(seat)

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
            if card != last:
                count = self._list_move(seat, card, moves, count)
            last = card
        for move in self._other_moves:
            count = self._list_move(seat, move, moves, count)
        return count

    def _list_move(self, seat: int, choice: int, moves: "Moves", count: int) -> int:
        """List a card or another move, once for each target if it takes one."""
        targeted = choice in self._targeted
        for target in range(self.players if targeted else 1):
            move = with_target(choice, target) if targeted else choice
            if not (targeted and target == seat) and not self.objection(seat, move):
                moves[count] = move
                count += 1
        return count

    def refusal(self, seat: int, move: int) -> str:
        if seat != self.to_move() or seat == NOBODY:
            return "It is not your turn"
        choice = move
        if card_of(move) in self._targeted:
            choice = card_of(move)
            if not 0 <= target_of(move) < self.players or target_of(move) == seat:
                return "Choose another player"
        if choice not in self.OTHER_MOVES and choice not in self.hands[seat]:
            return "That card is not in your hand"
        return self.objection(seat, move)

    def new_view(self) -> "Any":
        view = super().new_view()
        view.other_moves = self.OTHER_MOVES
        view.targeted = self._targeted
        view.hand = view._no_hand  # for `look` to add the attribute would allocate
        return view

    def look(self, seat: int, view: "Any") -> None:
        super().look(seat, view)
        view.hand = view._no_hand if seat == NOBODY else view.hands[seat]
