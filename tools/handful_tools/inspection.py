"""Lays any game bare, for `handful replay` and the shared tests."""

import functools
from collections.abc import Callable
from typing import Any

from handful.piles import Pile
from handful.shell import loader


@functools.cache
def inspector(name: str) -> "Inspector":
    """The inspector of the game in this folder."""
    return Inspector(name)


class Inspector:
    """These three functions serve a CardGame.

    A game's own come first: in its desktop/inspection.py, or else in its notation.py.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        for module in (loader.optional(name, part) for part in ("notation", "desktop.inspection")):
            for function in ("state", "census", "rearrange_hidden"):
                if hasattr(module, function):
                    setattr(self, function, getattr(module, function))

    def state(self, game: Any) -> dict[str, Any]:
        """The whole table as JSON, hidden cards too."""
        if not hasattr(game, "parts"):
            return {"block": list(game.block[: game.SIZE])}
        write = loader.notation(self._name).write_card

        def plain(part: Any) -> Any:
            if isinstance(part, int):
                return part
            return [write(each) if _is_pile(part) else plain(each) for each in part]

        return {key: plain(part) for key, part in game.parts().items()}

    def census(self, game: Any) -> list[int]:
        """Every card, wherever it is, in order."""
        return sorted(card for pile in self._piles(game, "census") for card in pile)

    def rearrange_hidden(self, game: Any, seat: int, shuffle: Callable[[list[int]], None]) -> None:
        """Deal differently all that a seat, or with NOBODY the table, cannot know."""
        hidden = [pile for pile in self._piles(game, "rearrange_hidden") if not pile.shows(seat)]
        cards = [card for pile in hidden for card in pile]
        shuffle(cards)
        for pile in hidden:
            dealt = [cards.pop() for _ in pile]
            is_hand = any(pile.shows(each) for each in range(game.players))
            for at, card in zip(pile.places(), sorted(dealt) if is_hand else dealt):
                game.block[at] = card

    def _piles(self, game: Any, wanted: str) -> list[Pile]:
        if not hasattr(game, "parts"):
            raise LookupError(
                f"{self._name} is no CardGame, so it needs {wanted}() in desktop/inspection.py"
            )
        rows = [part if isinstance(part, list) else [part] for part in game.parts().values()]
        return [each for row in rows for each in row if _is_pile(each)]


def _is_pile(part: object) -> bool:
    return hasattr(part, "places")  # a simulated badge has a Pile class of its own
