"""From the plan to a running session, its result, and any rematches."""

from handful.game import NO_MOVE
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
    if verb == LEARN:
        from handful.play.lesson import Lesson

        _load(game)
        memory.grow_names()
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
    game_code.screen(game)
    game_code.rules(game)


def _play(console: "Console") -> "Flow[Table | None]":
    """Play the session's game. Returns the table for a rematch, or None."""
    session = console.session
    if (yield from session.run()):
        wins, table = _count_win(session)
        if (yield from _show_result(session, wins)):
            return table
        if table:
            _put_result_away(console.store)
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
    memory.grow_names()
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


def _deal(store: "Store", verb: int, game: str, table: "Table | None") -> Recorder:
    memory.use("saves")
    from handful.play import dealing

    return dealing.deal(store, table or dealing.planned_table(store, verb, game))


def _count_win(session: "Session") -> "tuple[dict[str, int], Table | None]":
    """Returns the players' wins, and the table for a rematch."""
    if not session.IS_REAL:
        return {}, None
    memory.use("saves")
    from handful.play import dealing

    return dealing.close(session.console.store, session.recorder.saved, session.table)


def _show_result(session: "Session", wins: dict[str, int]) -> "Flow[bool]":
    memory.use("result")
    from handful.play import result

    return result.run(session, wins)


def _put_result_away(store: "Store") -> None:
    memory.use("saves")
    from handful.saving import documents

    store.settings["ending"] = ""
    documents.save_settings(store)
