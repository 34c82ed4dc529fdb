"""From the plan to a running session, its result, and any rematches."""

from handful.game import NO_MOVE
from handful.play.recorder import Recorder
from handful.play.session import Session
from handful.shell import CONTINUE, LEARN, REMATCH, loader, memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow


def run(console: "Console") -> "Flow[None]":
    """Play the plan's game until the players leave it."""
    assert console.plan
    (verb, game), store = console.plan, console.store
    if verb == LEARN:
        from handful.play.lesson import Lesson

        _load(game)
        console.session = Lesson(console, game)
    else:
        if not store.off:
            store.pages.claim_cache()
        _load(game)
        _seat(
            console, _restore(store, game) if verb == CONTINUE else _deal(store, verb, game, None)
        )
    while console.session:
        table = yield from _play(console)
        console.session = None
        if table:
            yield from _rematch(console, table)
    if store.trouble:
        from handful.shell.dialogs import report_trouble

        yield from report_trouble(console)


def _load(game: str) -> None:
    """Load the code that stays, outside any part's turn. A screen tends to be the larger file."""
    loader.screen(game)
    loader.rules(game)
    memory.grow_names()


def _play(console: "Console") -> "Flow[Table | None]":
    """Play the session's game. Returns the table for a rematch, or None."""
    if (yield from console.session.run()):
        return (yield from _finish(console.session))
    return None


def _rematch(console: "Console", table: "Table") -> "Flow[None]":
    """Deal again. This is a flow so that it takes the place of the last, which held that game."""
    console.page.clear()
    console.page.forget()
    _seat(console, _deal(console.store, REMATCH, table.game, table))
    yield from ()


def _seat(console: "Console", recorder: "Recorder | None") -> None:
    """Make the console's session, unless there is no game to play."""
    memory.release()
    if not recorder:
        return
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
