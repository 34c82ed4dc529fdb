"""Finds the games and their optional files, or a default for one that is left out."""

import os

from handful.shell.game_code import blame, load, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.bot import Bot
    from handful.game import Options
    from handful.notation import Notation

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

    with blame(game, "about.py"):
        return with_defaults(load(f"games.{game}.about"))


def options(game: str, players: int, chosen: "Options") -> "Options":
    """Every option of a table. Raises ValueError if the table is impossible."""
    from handful.options import resolve

    return resolve(about(game), players, chosen)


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
    module = load("games." + game)
    for name in part.split("."):
        # An ImportError would not do: it says what is missing in the firmware's own language.
        path = getattr(module, "__path__", "")
        files = os.listdir(path if isinstance(path, str) else path[0]) if path else ()
        if not (name in files or name + ".py" in files or name + ".mpy" in files):
            return None
        module = load(module.__name__ + "." + name)
    return module
