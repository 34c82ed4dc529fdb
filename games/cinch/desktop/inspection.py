"""The state of a game as a record gives it."""

from typing import Any

from handful.notation import write_card

from ..rules import Rules


def state(game: Rules) -> dict[str, Any]:
    """Each seat's hand and score, for `handful replay`."""
    return {
        "hands": [[write_card(card) for card in hand] for hand in game.hands],
        "scores": [game.scores[seat % game.sides] for seat in range(game.players)],
    }
