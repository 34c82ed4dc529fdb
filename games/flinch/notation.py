"""Flinch as records write it. Text arrives in lower case, with single spaces."""

from games.flinch import terms
from games.flinch.piles import CARDS
from games.flinch.rules import Rules
from games.flinch.terms import RESERVES, reserve_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable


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


def census(game: Rules) -> list[int]:
    """Every card, wherever it is."""
    table = state(game)
    cards = list(game.block[CARDS - table["stock"] : CARDS])
    for seat in range(game.players):
        cards += table["hands"][seat] + table["flinch"][seat]
        for reserve in table["reserves"][seat]:
            cards += reserve
    for top in table["middle"] + [game.options["top"]] * game.set_aside():
        cards += list(range(1, top + 1))
    return sorted(cards)


def rearrange_hidden(game: Rules, seat: int, shuffle: "Callable[[list[int]], None]") -> None:
    """Deal afresh the stock, the others' hands and all that lies under the flinch cards.

    A card that a call put under a pile is dealt afresh too: no view remembers it.
    """
    block = game.block
    places = list(range(CARDS - game.piles.stock(), CARDS))
    for each in range(game.players):
        places += list(range(game.piles.total(0, each), game.piles.total(0, each + 1) - 1))
        if each != seat:
            places += [at for at in range(game.hand(each), game.hand(each + 1)) if block[at]]
    cards = [block[at] for at in places]
    shuffle(cards)
    for at, card in zip(places, cards):
        block[at] = card


def _pile(game: Rules, pile: int) -> list[int]:
    end = game.piles.total(0, pile + 1)
    return [game.block[end - 1 - depth] for depth in range(game.piles.size(pile))]


def _reserve(text: str) -> int:
    return (_number(text, "reserve", RESERVES) - 1) * terms.ONTO


def _number(text: str, what: str, highest: int) -> int:
    for number in range(1, highest + 1):
        if text == str(number):
            return number
    raise ValueError(f"unknown {what} {text!r}; they run from 1 to {highest}")
