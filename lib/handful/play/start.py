"""From the plan to a running session, its result, and any rematches."""

from handful.game import NO_MOVE
from handful.play.recorder import Recorder
from handful.shell import CONTINUE, LEARN, loader, memory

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
    table = yield from _play(console, None)
    while table:
        console.session = None
        console.page.clear()
        console.page.forget()
        table = yield from _play(console, table)
    if store.trouble:
        from handful.shell.dialogs import report_trouble

        yield from report_trouble(console)


def _play(console: "Console", rematch: "Table | None") -> "Flow[Table | None]":
    """Play one game. Returns the table for a rematch, or None.

    Each game has a flow of its own, since on the badge a flow holds on to all that it has used.
    """
    assert console.plan
    (verb, game), store = console.plan, console.store
    if verb == LEARN:
        from handful.play.lesson import Lesson

        memory.grow_names()
        console.session = Lesson(console, game)
    elif verb == CONTINUE and not rematch:
        _seat(console, _restore(store, game))
    else:
        _seat(console, _deal(store, verb, game, rematch))
    if console.session and (yield from console.session.run()):
        return (yield from _finish(console.session))
    return None


def _seat(console: "Console", recorder: "Recorder | None") -> None:
    """Make the console's session, unless there is no game to play."""
    memory.release()
    if not recorder:
        return
    from handful.play.session import Session

    memory.grow_names()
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


def _deal(store: "Store", verb: int, game: str, table: "Table | None") -> Recorder:
    memory.use("saves")
    from handful.play import dealing

    return dealing.deal(store, table or dealing.planned_table(store, verb, game))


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
