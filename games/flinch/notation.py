"""Flinch as records write it. Text arrives in lower case, with single spaces."""

from games.flinch import terms
from games.flinch.rules import Rules
from games.flinch.terms import RESERVES, reserve_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def write_card(card: int) -> int:
    """A card as JSON."""
    return card


def read_card(value: "Any") -> int:
    """A card from JSON. Raises ValueError if there is no such card."""
    return _number(str(value), "card", 15)


def write_move(move: int) -> str:
    """A move without its seat."""
    verb = move & terms.VERB
    card = move & terms.CARD
    if verb == terms.PLAY_FLINCH:
        return "play F"
    if verb == terms.PLAY_HAND:
        return f"play H{card}"
    if verb == terms.PLAY_RESERVE:
        return f"play R{reserve_of(move) + 1}"
    if verb == terms.PARK:
        return f"park {card} {reserve_of(move) + 1}"
    return "pass" if verb == terms.PASS else "call"


def read_move(text: str) -> int:
    """A move without its seat. Raises ValueError if no table could ever make it."""
    words = text.split()
    if text == "pass":
        return terms.PASS
    if text == "call":
        return terms.CALL
    if text == "play f":
        return terms.PLAY_FLINCH
    if len(words) == 2 and text.startswith("play h"):
        return terms.PLAY_HAND + read_card(words[1][1:])
    if len(words) == 2 and text.startswith("play r"):
        return terms.PLAY_RESERVE + _reserve(words[1][1:])
    if len(words) == 3 and words[0] == "park":
        return terms.PARK + read_card(words[1]) + _reserve(words[2])
    raise ValueError("unknown move; Flinch has play F, play H7, play R3, park 7 3, pass and call")


def state(game: Rules) -> "dict[str, Any]":
    """The whole table, hidden cards too, for `handful replay`."""
    view = game.new_view()
    seats = range(game.players)
    hands = []
    for seat in seats:
        game.look(seat, view)
        hands.append([card for card in view.hand if card])
    return {
        "hands": hands,
        "flinch": [_pile(game, seat) for seat in seats],
        "reserves": [[_pile(game, game.reserve(s, r)) for r in range(RESERVES)] for s in seats],
        "middle": [top for top in range(len(view.middle)) for _ in range(view.middle[top])],
        "stock": view.stock,
    }


def _pile(game: Rules, pile: int) -> list[int]:
    return [game.piles.top(pile, depth) for depth in range(game.piles.size(pile))]


def _reserve(text: str) -> int:
    return (_number(text, "reserve", RESERVES) - 1) * terms.ONTO


def _number(text: str, what: str, highest: int) -> int:
    for number in range(1, highest + 1):
        if text == str(number):
            return number
    raise ValueError(f"unknown {what} {text!r}; they run from 1 to {highest}")
