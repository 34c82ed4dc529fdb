"""The state that `handful replay` prints."""

from typing import Any

from ..rules import Rules


def state(game: Rules) -> dict[str, Any]:
    """The whole table, hidden cards too."""
    return {
        "hands": [list(hand) for hand in game.hands],
        "flinch": [list(pile) for pile in game.flinch],
        "reserves": [[list(pile) for pile in row] for row in game.reserves],
        "middle": [top for top, count in enumerate(game.middle) for _ in range(count)],
        "stock": len(game.stock),
    }
