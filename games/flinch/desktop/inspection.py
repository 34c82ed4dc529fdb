"""The whole table laid bare, for `handful replay` and the shared tests."""

from collections.abc import Callable
from typing import Any

from ..codes import RESERVES
from ..rules import Rules
from ..state import CARDS


def state(game: Rules) -> dict[str, Any]:
    """The whole table, hidden cards too."""
    seats = range(game.players)
    return {
        "hands": [[card for card in game.hands[seat] if card] for seat in seats],
        "flinch": [_pile(game, seat) for seat in seats],
        "reserves": [[_pile(game, game.reserve(s, r)) for r in range(RESERVES)] for s in seats],
        "middle": [top for top, count in enumerate(game.middle) for _ in range(count)],
        "stock": game.stock(),
    }


def census(game: Rules) -> list[int]:
    """Every card, wherever it is."""
    table = state(game)
    runs = [range(1, top + 1) for top in table["middle"] + [game.options["top"]] * game.set_aside]
    piles = game.block[: game.end_of(game.reserve(game.players - 1, RESERVES - 1))]
    stock = game.block[CARDS - game.stock() : CARDS]
    return sorted(card for cards in (piles, stock, *table["hands"], *runs) for card in cards)


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Deal afresh the stock, the others' hands and all that lies under the flinch cards."""
    places: list[tuple[Any, int]] = [(game.block, at) for at in range(CARDS - game.stock(), CARDS)]
    for each in range(game.players):
        hand, end = game.hands[each], game.end_of(each)
        places += [(game.block, at) for at in range(end - game.size(each), end - 1)]
        places += [(hand, at) for at, card in enumerate(hand) if card and each != seat]
    cards = [row[at] for row, at in places]
    shuffle(cards)
    for (row, at), card in zip(places, cards):
        row[at] = card


def _pile(game: Rules, pile: int) -> list[int]:
    return [game.block[game.end_of(pile) - 1 - depth] for depth in range(game.size(pile))]
