"""A game's optional files, and the default for each one that is left out."""

import os

from handful.shell.game_code import blame, load, rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.bot import Bot
    from handful.notation import Notation

# For each level, the modules of a game that can play it, best first.
_BOTS = {
    "random": "bots.random",
    "easy": "bots.easy bots.normal bots.hard bot bots.random",
    "normal": "bots.normal bots.easy bots.hard bot bots.random",
    "hard": "bots.hard bots.normal bots.easy bot bots.random",
}


def notation(game: str) -> "Notation":
    """How a game's cards and moves are written."""
    from handful.notation import Notation

    with blame(game, "notation.py"):
        return Notation(rules(game), module(game, "notation"))


def bot(game: str, level: str) -> "type[Bot]":
    """A game's bot of one level, or the nearest that it has."""
    for part in _BOTS[level].split():
        with blame(game, part.replace(".", "/") + ".py"):
            found = module(game, part)
            if found:
                return found.Bot
    from handful.bot import Bot

    return Bot


def module(game: str, part: str) -> "Any":
    """One of a game's modules, or None if it has no such file. A fault in the file is raised."""
    found = load("games." + game)
    for name in part.split("."):
        # An ImportError would not do: it says what is missing in the firmware's own language.
        path = getattr(found, "__path__", "")
        files = os.listdir(path if isinstance(path, str) else path[0]) if path else ()
        if not (name in files or name + ".py" in files or name + ".mpy" in files):
            return None
        found = load(found.__name__ + "." + name)
    return found
