"""Saves what comes of a finished game: the win, and the table for a rematch."""

from handful.saving import profile, wins
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.saving.table import Table


def count_win(session: "Session") -> "tuple[dict[str, int], Table | None]":
    """Count a finished game, once. Returns its players' wins, and the table for a rematch."""
    if not session.IS_REAL:
        return {}, None
    store, saved, table = session.console.store, session.recorder.saved, session.table
    about = loader.about(table.game)
    if not wins.is_counted(store, saved):
        wins.count(store, saved, table, about)
    return wins.of(store, table.game, table.names), profile.rematch(table, saved.winners, about)
