"""Imports a game's rules and screen, and notes whose fault it is if that fails."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Game
    from handful.screen import Screen


class blame:
    """`with blame(game, file):` notes that an exception inside it means that the game is broken."""

    found: "tuple[object, str, str]" = (None, "", "")  # the latest exception, its game and file

    def __init__(self, game: str, file: str) -> None:
        self._game, self._file = game, file

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        if error and error is not blame.found[0] and not isinstance(error, MemoryError):
            blame.found = (error, self._game, self._file)


def rules(game: str) -> "type[Game]":
    """A game's rules."""
    with blame(game, "rules.py"):
        return load(f"games.{game}.rules").Rules


def screen(game: str) -> "type[Screen]":
    """A game's screen."""
    with blame(game, "screen.py"):
        return load(f"games.{game}.screen").Screen


def load(name: str) -> "Any":
    """A module, by its dotted name."""
    __import__(name)
    return sys.modules[name]
