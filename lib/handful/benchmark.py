"""Times a real board, to check the emulator's times. At the REPL:

>>> from handful import benchmark
>>> benchmark.run()

It saves nothing and changes nothing that is saved.
"""

import gc
import os
from array import array

from micropython import const
from supervisor import ticks_ms

from handful import boards
from handful.events import News
from handful.game import NOBODY
from handful.page import Page
from handful.saving.table import LEVELS, Table
from handful.shell import game_code, loader, memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICKS_MASK = const((1 << 29) - 1)
_MOVES = const(40)  # for each level


def run() -> None:
    """Play the start of each game at its largest table, and print the longest of each wait."""
    display = boards.find().display
    display.auto_refresh = False
    page = Page(display.width, display.height)
    print(os.uname().machine, os.uname().release)
    for name in loader.names():
        _measure(name, page, display)
        page.clear()
        page.forget()
        memory.release_program()
    display.auto_refresh = True


def _since(started: int) -> int:
    return (ticks_ms() - started) & _TICKS_MASK


def _measure(name: str, page: Page, display: "Any") -> None:
    from handful.play.match import Match
    from handful.play.roster import Roster

    started = ticks_ms()
    players = loader.about(name).PLAYERS[-1]
    match = Match(Table(name, ["Player"] * players, [], {}))
    game = match.game
    view, news = game.new_view(), News(game.events)
    screen = game_code.screen(name)(page, view, news, match.table.names)
    moves = array("H", bytes(2 * game.MOST_MOVES))
    print(f"{name}: loading {_since(started)} ms")
    for level in LEVELS:
        game.start(1)
        thinking = drawing = sending = 0
        free = gc.mem_free() + gc.mem_alloc()
        for made in range(_MOVES):
            seat = game.to_move()
            bot = memory.use(level, lambda: Roster(name, game)).brief(level, seat, 1, made)
            started = ticks_ms()
            for _ in bot.think():
                pass
            thinking = max(thinking, _since(started))

            move = bot.move
            bot = None  # `del` would not let go of it
            memory.use("hand", screen.hand_page, screen.drop_hand_page)
            started = ticks_ms()
            game.apply(seat, move)
            seat = game.to_move()
            if seat == NOBODY:
                break
            game.look(seat, view)
            news.read_as(seat, game.events.count)
            if game.formality() < 0:
                screen.open_moves = moves[: game.legal(seat, moves)]
                screen.open_hand()
            drawing = max(drawing, _since(started))

            started = ticks_ms()
            page.show(display)
            sending = max(sending, _since(started))
            gc.collect()
            free = min(free, gc.mem_free())
        print(
            f"  {level}: decision {thinking} ms, move and page {drawing} ms,",
            f"display {sending} ms, least free heap {free} bytes",
        )
