"""Plays random games, listing, applying and looking with the heap locked.

Prints the most bytes that a move needed, the largest block, and any line that first allocated.
"""

import gc
import io
import json
import sys
from array import array

import micropython

from . import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_MOVES = 1500  # of one game

autoplay = host.autoplay()


def _exercise(game: "Any", seat: int, move: int, moves: "Any", view: "Any") -> None:
    game.apply(seat, move)
    game.refusal(seat, move)
    game.look(-1, view)
    for each in range(game.players):
        game.legal(each, moves)
        game.look(each, view)
        game.recall(each, view)
    game.winners()


def _line(error: Exception) -> str:
    """The game's own line that was running, as "games/snap/rules.py:12", or else the kit's."""
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined, unused-ignore]
    frames = [line.split('"') for line in text.getvalue().split("\n") if '", line ' in line]
    own = [frame for frame in frames if "games/" in frame[1]]
    if not frames:
        return ""
    _, path, rest = (own or frames)[-1]
    return path.strip("/").replace(".mpy", ".py") + ":" + rest.split()[2].strip(",")


def _allocated(game: "Any", seat: int, move: int, moves: "Any", view: "Any") -> tuple[int, str]:
    before = bytes(game.block)
    failure = None
    micropython.heap_lock()
    try:
        _exercise(game, seat, move, moves, view)
    except MemoryError as error:
        failure = error
    finally:
        micropython.heap_unlock()
    if not failure:
        return 0, ""
    line = _line(failure)
    game.block[:] = before
    gc.collect()
    used = gc.mem_alloc()
    _exercise(game, seat, move, moves, view)
    return max(1, gc.mem_alloc() - used), line


def start(name: str, games: str, chosen: str = "{}") -> bool:
    most = size = 0
    first = ""
    about = autoplay.loader.about(name)
    for players in about.PLAYERS:
        for seed in range(int(games)):
            options = dict(about.PRESETS[-seed % len(about.PRESETS)][1], **json.loads(chosen))
            game = autoplay.new_game(name, players, options)
            game.start((1 << 30) - 1 - seed)
            size = max(size, len(game.block))
            roster = autoplay.Roster(name, game)
            moves, view = array("H", bytes(2 * game.MOST_MOVES)), game.new_view()
            for made in range(_MOST_MOVES):
                if game.to_move() < 0:
                    break
                seat, move = autoplay.decide(game, roster, ["random"] * players, made)
                allocated, line = _allocated(game, seat, move, moves, view)
                most, first = max(most, allocated), first or line
    print(most, size, first)
    return False
