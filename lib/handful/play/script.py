"""Checks a game's lesson.txt, and turns the moves and cards written in it into numbers.

A lesson does this once, at its start, so that the game's notation need not stay in the heap.
"""

import json

from handful.game import NO_MOVE
from handful.play.match import Match
from handful.saving.table import HUMAN, Table
from handful.shell import optional

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.notation import Notation


def read(game: str, path: str) -> "tuple[Match, list[Any]]":
    """The table, and for each line: its deal, its move, the moves that it replies to, or None."""
    notation = optional.notation(game)
    meanings: list[Any] = []
    try:
        with open(path, "rb") as file:
            first = file.readline().decode().replace("\ufeff", "")  # Notepad's byte-order mark
            deal = _deal(first, notation)
            match = Match(_table(game, deal["players"], deal["options"]))
            meanings.append(deal)
            while line := file.readline():
                meanings.append(_meaning(line.decode().strip(), notation, deal["players"]))
    except UnicodeError:
        raise ValueError(f"{path[1:]}, line {len(meanings) + 1}, which must be saved as UTF-8")
    except (AttributeError, IndexError, KeyError, TypeError, ValueError):
        raise ValueError(f"{path[1:]}, line {len(meanings) + 1}")
    return match, meanings


def _table(game: str, players: int, options: "dict[str, Any]") -> Table:
    names = ["Rookie", "Chip", "Dot", "Bolt", "Gizmo", "Pixel", "Widget", "Zip"][:players]
    return Table(game, names, [HUMAN] + ["script"] * (players - 1), options)


def _deal(line: str, notation: "Notation") -> "Any":
    deal = json.loads(line)
    deal["tops"] = [bytes(map(notation.read_card, top)) for top in deal.get("tops", ())]
    return deal


def _meaning(line: str, notation: "Notation", players: int) -> "Any":
    kind, rest = line[:1], line[1:].strip().lower()
    if kind == "{":
        return _deal(line, notation)
    if kind == "=":
        moves = rest[: rest.index(":")].split(",")
        return [notation.read_move(move.strip()) if move.strip() else NO_MOVE for move in moves]
    if kind == "@":
        place = [int(word) for word in rest.split()]
        if len(place) != 1 and (len(place) != 5 or min(place[3:]) < 1):
            raise ValueError
    elif line and kind not in ">!":
        if not 1 <= int(kind) <= players:
            raise ValueError
        return notation.read_move(rest)
    return None
