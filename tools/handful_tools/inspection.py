"""Lays any game bare, for `handful replay` and the shared tests."""

import functools
from collections.abc import Callable
from typing import Any

from handful.piles import SORTED, Pile
from handful.shell import optional


@functools.cache
def inspector(name: str) -> "Inspector":
    """The inspector of the game in this folder."""
    return Inspector(name)


class Inspector:
    """These three functions serve any PileGame.

    A function of the same name in the game's desktop/inspection.py replaces one.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        module = optional.module(name, "desktop.inspection")
        for function in ("state", "census", "rearrange_hidden"):
            if hasattr(module, function):
                setattr(self, function, getattr(module, function))

    def state(self, game: Any) -> dict[str, Any]:
        """The whole table as JSON, hidden cards too."""
        if not hasattr(game, "parts"):
            return {"block": list(game.block[: game.SIZE])}
        write = optional.notation(self._name).write_card

        def plain(part: Any) -> Any:
            if isinstance(part, int):
                return part
            return [write(each) if _is_pile(part) else plain(each) for each in part]

        return {key: plain(part) for key, part in game.parts().items()}

    def census(self, game: Any) -> list[int]:
        """Every card, wherever it is, in order."""
        return sorted(card for pile in self._piles(game, "census") for card in pile)

    def rearrange_hidden(self, game: Any, seat: int, shuffle: Callable[[list[int]], None]) -> None:
        """Deal differently every card that the declarations hide from a seat, or from the table.

        The game's own `look` is not asked, so that a card which it shows by mistake changes too.
        """
        piles = self._piles(game, "rearrange_hidden")
        known = game.new_view()._spread
        game._spread.show(seat, known, True)
        hidden = [at for at, card in enumerate(known.cards) if not card]
        cards = [game.block[at] for at in hidden]
        shuffle(cards)
        for at, card in zip(hidden, cards):
            game.block[at] = card
        for pile in piles:
            if known.kinds[pile._index] & SORTED:
                for depth, card in enumerate(sorted(pile)):
                    pile[depth] = card

    def _piles(self, game: Any, wanted: str) -> list[Pile]:
        if not hasattr(game, "parts"):
            raise LookupError(
                f"{self._name} declares no piles, so it needs {wanted}() in desktop/inspection.py"
            )
        return _piles_in(list(game.parts().values()))


def _piles_in(part: Any) -> list[Pile]:
    if isinstance(part, list):
        return [pile for each in part for pile in _piles_in(each)]
    return [part] if _is_pile(part) else []


def _is_pile(part: object) -> bool:
    return hasattr(part, "places")  # a simulated badge has a Pile class of its own
