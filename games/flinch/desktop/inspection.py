"""The whole table laid bare, for `handful replay` and the tests."""

from collections.abc import Callable
from typing import Any

from ..cards import CARDS
from ..codes import RESERVES
from ..rules import Rules


def state(game: Rules) -> dict[str, Any]:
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
        "reserves": [
            [_pile(game, game.cards.reserve(s, r)) for r in range(RESERVES)] for s in seats
        ],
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


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Deal afresh the stock, the others' hands and all that lies under the flinch cards.

    A card that a call put under a pile is dealt afresh too: no view remembers it.
    """
    block = game.block
    places = list(range(CARDS - game.cards.stock(), CARDS))
    for each in range(game.players):
        places += list(range(game.cards.total(0, each), game.cards.total(0, each + 1) - 1))
        if each != seat:
            places += [
                at for at in range(game.cards.hand(each), game.cards.hand(each + 1)) if block[at]
            ]
    cards = [block[at] for at in places]
    shuffle(cards)
    for at, card in zip(places, cards):
        block[at] = card


def _pile(game: Rules, pile: int) -> list[int]:
    end = game.cards.total(0, pile + 1)
    return [game.block[end - 1 - depth] for depth in range(game.cards.size(pile))]
