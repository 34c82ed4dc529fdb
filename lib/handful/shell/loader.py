"""Finds the games and their parts, or a default for a part that is left out.

No other module of the console imports a game.
"""

import os

from handful.modules import load, unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.bot import Bot
    from handful.game import Game
    from handful.notation import Notation
    from handful.screen import Screen

# For each level, the modules of a game that can play it, best first.
_BOTS = {
    "random": "bots.random",
    "easy": "bots.easy bots.normal bots.hard bot bots.random",
    "normal": "bots.normal bots.easy bots.hard bot bots.random",
    "hard": "bots.hard bots.normal bots.easy bot bots.random",
}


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

    return with_defaults(load(f"games.{game}.about", True))


def rules(game: str) -> "type[Game]":
    """A game's rules."""
    return load(f"games.{game}.rules").Rules


def screen(game: str) -> "type[Screen]":
    """A game's screen."""
    return load(f"games.{game}.screen").Screen


def notation(game: str) -> "Notation":
    """How a game's cards and moves are written."""
    from handful.notation import Notation

    return Notation(rules(game), optional(game, "notation"))


def bot(game: str, level: str) -> "type[Bot]":
    """A game's bot of one level, or the nearest that it has."""
    for part in _BOTS[level].split():
        module = optional(game, part)
        if module:
            return module.Bot
    from handful.bot import Bot

    return Bot


def put_back_bots(game: str) -> None:
    """Unload all of a game's bots."""
    unload(f"games.{game}.bots")
    unload(f"games.{game}.bot")


def optional(game: str, part: str) -> "Any":
    """One of a game's modules, or None if it has no such file. A fault in the file is raised."""
    module = load("games." + game, True)
    for name in part.split("."):
        # An ImportError would not do: it says what is missing in the firmware's own language.
        path = getattr(module, "__path__", "")
        files = os.listdir(path if isinstance(path, str) else path[0]) if path else ()
        if not (name in files or name + ".py" in files or name + ".mpy" in files):
            return None
        module = load(module.__name__ + "." + name)
    return module
