"""Finds the games, and reads what each says of itself in its about.py."""

import os

from handful.options import resolve, with_defaults
from handful.shell.game_code import blame, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.game import Options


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
    with blame(game, "about.py"):
        return with_defaults(load(f"games.{game}.about"))


def options(game: str, players: int, chosen: "Options") -> "Options":
    """Every option of a table. Raises ValueError if the table is impossible."""
    return resolve(about(game), players, chosen)
