"""Finds the games and their parts, or a default for a part that is left out.

No other module of the console imports a game.
"""

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.bot import Bot
    from handful.game import Game, Options
    from handful.notation import Notation
    from handful.screen import Screen

# For each level, the modules of a game that can play it, best first.
_BOTS = {
    "random": "bots.random",
    "easy": "bots.easy bots.normal bots.hard bot bots.random",
    "normal": "bots.normal bots.easy bots.hard bot bots.random",
    "hard": "bots.hard bots.normal bots.easy bot bots.random",
}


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


def names() -> list[str]:
    """Each game's folder. Files, and whatever a computer leaves, are not games."""
    found = sorted(os.listdir("/games"))
    return [n for n in found if "." not in n and (has(n, "about.mpy") or has(n, "about.py"))]


def has(game: str, file: str) -> bool:
    """Whether a game's folder holds this file."""
    try:
        os.stat(f"/games/{game}/{file}")
    except OSError:
        return False
    return True


def about(game: str) -> "Any":
    """A game's title, players, options and presets."""
    from handful.options import with_defaults

    with blame(game, "about.py"):
        return with_defaults(_load(f"games.{game}.about"))


def options(game: str, players: int, chosen: "Options") -> "Options":
    """Every option of a table. Raises ValueError if the table is impossible."""
    from handful.options import resolve

    return resolve(about(game), players, chosen)


def rules(game: str) -> "type[Game]":
    """A game's rules."""
    with blame(game, "rules.py"):
        return _load(f"games.{game}.rules").Rules


def screen(game: str) -> "type[Screen]":
    """A game's screen."""
    with blame(game, "screen.py"):
        return _load(f"games.{game}.screen").Screen


def notation(game: str) -> "Notation":
    """How a game's cards and moves are written."""
    from handful.notation import Notation

    with blame(game, "notation.py"):
        return Notation(rules(game), optional(game, "notation"))


def bot(game: str, level: str) -> "type[Bot]":
    """A game's bot of one level, or the nearest that it has."""
    for part in _BOTS[level].split():
        with blame(game, part.replace(".", "/") + ".py"):
            module = optional(game, part)
            if module:
                return module.Bot
    from handful.bot import Bot

    return Bot


def optional(game: str, part: str) -> "Any":
    """One of a game's modules, or None if it has no such file. A fault in the file is raised."""
    module = _load("games." + game)
    for name in part.split("."):
        # An ImportError would not do: it says what is missing in the firmware's own language.
        path = getattr(module, "__path__", "")
        files = os.listdir(path if isinstance(path, str) else path[0]) if path else ()
        if not (name in files or name + ".py" in files or name + ".mpy" in files):
            return None
        module = _load(module.__name__ + "." + name)
    return module


def _load(name: str) -> "Any":
    __import__(name)
    return sys.modules[name]
