"""From the plan to a running session, its result, and any rematches."""

import os

from handful.game import NO_MOVE
from handful.play.match import Match
from handful.play.recorder import Recorder
from handful.shell import loader, memory
from handful.shell.restart import CONTINUE, DEAL, LEARN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.saving import Store
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow


def run(console: "Console") -> "Flow[None]":
    """Play the plan's game until the players leave it."""
    assert console.plan
    (verb, game), store = console.plan, console.store
    if verb != LEARN and not store.off:
        store.pages.claim_cache()
    loader.rules(game)  # outside any part's turn, so that they stay
    if verb == LEARN:
        from handful.play.lesson import Lesson

        console.session = Lesson(console, game)
    else:
        _seat(console, _restore(store, game) if verb == CONTINUE else _deal(store, verb, game))
    while console.session and (yield from console.session.run()):
        table = yield from _finish(console.session)
        console.session = None
        if table:
            _seat(console, _deal_at(store, table))
    if store.trouble:
        from handful.shell.dialogs import report_trouble

        yield from report_trouble(console)


def _seat(console: "Console", recorder: "Recorder | None") -> None:
    """Make the console's session, unless there is no game to play."""
    memory.release()
    if not recorder:
        return
    from handful.play.session import Session

    kind, game = Session, recorder.saved.name
    if loader.screen(game).CALL != NO_MOVE:
        from handful.play.calls import Calling as kind
    with loader.blame(game, "screen.py"):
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


def _deal(store: "Store", verb: int, game: str) -> Recorder:
    """Deal at the set-up page's table, or at that of the last game."""
    memory.use("saves")
    from handful.saving import profile

    saved = store.latest(game)
    if verb == DEAL or not saved:
        table = profile.setup(store, game)[0]
    else:
        table = profile.rematch(saved.read_table(store.pages)[0], saved.winners, loader.about(game))
    assert table
    return _deal_at(store, table)


def _deal_at(store: "Store", table: "Table") -> Recorder:
    from handful.saving import profile

    with loader.blame(table.game, "rules.py"):
        match = Match(table)
        match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
    profile.note_deal(store, table)
    return Recorder(store, match)


def _finish(session: "Session") -> "Flow[Table | None]":
    """Count the win and show the result. Returns the table for a rematch, or None."""
    memory.use("result")
    from handful.play import result
    from handful.saving import profile

    if not session.IS_REAL:
        yield from result.run(session, {})
        return None
    store, table, saved = session.console.store, session.table, session.recorder.saved
    about = loader.about(table.game)
    if not profile.is_counted(store, saved):
        profile.count_win(store, saved, table, about)
    if (yield from result.run(session, profile.wins(store, table.game)[1])):
        return profile.rematch(table, saved.winners, about)
    store.settings["ending"] = ""
    store.save_settings()
    return None
