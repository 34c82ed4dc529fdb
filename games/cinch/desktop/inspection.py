"""The whole table, hidden cards included, for `handful replay` and the shared tests."""

from collections.abc import Callable
from typing import Any

from handful.cards import DECK
from handful.notation import write_card

from ..rules import Rules
from ..state import GONE, UNSEEN


def state(game: Rules) -> dict[str, Any]:
    """Each seat's hand and score, as a record gives them."""
    return {
        "hands": [[write_card(card) for card in hand] for hand in game.hands],
        "scores": [game.scores[seat % game.sides] for seat in range(game.players)],
    }


def census(game: Rules) -> list[int]:
    """Every card, wherever it is, in order."""
    return sorted([*game.deck[game.drawn :], *(c for c in DECK if game.places[c] != UNSEEN)])


def rearrange_hidden(game: Rules, seat: int, shuffle: Callable[[list[int]], None]) -> None:
    """Make the cards that a seat has not seen trade places."""
    places, dealt_to = bytes(game.places), bytes(game.dealt_to)
    hidden = [card for card in DECK if places[card] not in (seat, GONE) and dealt_to[card] != seat]
    others = list(hidden)
    shuffle(others)
    new = dict(zip(hidden, others))
    game.deck[:] = bytes(new.get(card, card) for card in game.deck)
    for card, other in new.items():
        game.places[other], game.dealt_to[other] = places[card], dealt_to[card]
