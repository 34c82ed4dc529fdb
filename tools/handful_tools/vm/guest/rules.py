"""Plays random games, listing, applying and looking with the heap locked.

Prints the most bytes that a move needed, and the largest block.
"""

import gc
import json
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


def _allocated(game: "Any", seat: int, move: int, moves: "Any", view: "Any") -> int:
    before = bytes(game.block)
    micropython.heap_lock()
    try:
        _exercise(game, seat, move, moves, view)
        return 0
    except MemoryError:
        pass
    finally:
        micropython.heap_unlock()
    game.block[:] = before
    gc.collect()
    used = gc.mem_alloc()
    _exercise(game, seat, move, moves, view)
    return max(1, gc.mem_alloc() - used)


def start(name: str, games: str, chosen: str = "{}") -> bool:
    most = size = 0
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
                most = max(most, _allocated(game, seat, move, moves, view))
    print(most, size)
    return False
