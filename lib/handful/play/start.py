"""From the plan to a running session, its result, and any rematches."""

import os

from handful.game import NO_MOVE
from handful.play.match import Match
from handful.play.recorder import Recorder
from handful.play.session import Session
from handful.shell import CONTINUE, LEARN, REMATCH, game_code, memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow


def run(console: "Console") -> "Flow[None]":
    """Play the plan's game until the players leave it."""
    assert console.plan
    (verb, game), store = console.plan, console.store
    if verb != LEARN and not store.off:
        store.pages.claim_cache()
    table = None if verb in (LEARN, CONTINUE) else _planned_table(store, verb, game)
    memory.prepare_for_game()
    game_code.screen(game)  # this code stays, so it is loaded outside any part's turn
    game_code.rules(game)
    if verb == LEARN:
        from handful.play.lesson import Lesson

        console.session = Lesson(console, game)
    else:
        _seat(console, _deal(store, table) if table else _restore(store, game))
    console.after_frame.append(memory.grow_names)
    while console.session:
        table = yield from _play(console)
        console.session = None
        if table:
            yield from _rematch(console, table)
    if store.trouble:
        from handful.shell.dialogs import report_trouble

        yield from report_trouble(console)


def _play(console: "Console") -> "Flow[Table | None]":
    """Play the session's game. Returns the table for a rematch, or None."""
    session = console.session
    if (yield from session.run()):
        wins, table = _count_win(session)
        if (yield from _show_result(session, wins)):
            return table
    return None


def _rematch(console: "Console", table: "Table") -> "Flow[None]":
    """Deal again. This is a flow so that it takes the place of the last, which held that game."""
    console.page.clear()
    console.page.forget()
    _note_deal(console.store, table)
    _seat(console, _deal(console.store, table))
    yield from ()


def _seat(console: "Console", recorder: "Recorder | None") -> None:
    """Make the console's session, unless there is no game to play."""
    memory.release()
    if not recorder:
        return
    kind, game = Session, recorder.saved.name
    if game_code.screen(game).CALL != NO_MOVE:
        from handful.play.calls import Calling as kind
    with game_code.blame(game, "screen.py"):
        session = console.session = kind(console, recorder.match)
    session.recorder = recorder
    console.after_frame.append(console.sound.start)
    if recorder.saved.serial:
        session.hide()
    else:
        console.after_frame.append(recorder.begin)


def _restore(store: "Store", game: str) -> "Recorder | None":
    memory.use("saves")
    from handful.play.restore import restore

    return restore(store, game)


def _planned_table(store: "Store", verb: int, game: str) -> "Table":
    """The set-up page's table, or for a rematch, that of the last game."""
    memory.use("saves")
    from handful.saving import documents, profile

    saved = store.latest(game)
    if verb == REMATCH and saved:
        from handful.shell import loader

        last = documents.read_table(store.pages, saved)[0]
        table: Table | None = profile.rematch(last, saved.winners, loader.about(game))
    else:
        table = profile.setup(store, game)[0]
    assert table
    profile.note_deal(store, table)
    return table


def _note_deal(store: "Store", table: "Table") -> None:
    memory.use("saves")
    from handful.saving import profile

    profile.note_deal(store, table)


def _deal(store: "Store", table: "Table") -> Recorder:
    """The recorder of a new match, which it has yet to begin saving."""
    memory.use("saves")
    with game_code.blame(table.game, "rules.py"):
        match = Match(table)
        match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
    return Recorder(store, match)


def _count_win(session: "Session") -> "tuple[dict[str, int], Table | None]":
    memory.use("saves")
    from handful.play.ending import count_win

    return count_win(session)


def _show_result(session: "Session", wins: dict[str, int]) -> "Flow[bool]":
    memory.use("result")
    from handful.play import result

    return result.run(session, wins)
