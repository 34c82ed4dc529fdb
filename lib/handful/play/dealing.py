"""Chooses the table for a new game, and deals it."""

import os

from handful.play.match import Match
from handful.play.recorder import Recorder
from handful.saving import profile
from handful.shell import DEAL, loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.table import Table


def planned_table(store: "Store", verb: int, game: str) -> "Table":
    """The set-up page's table, or for a rematch, that of the last game."""
    saved = store.latest(game)
    if verb != DEAL and saved:
        return profile.rematch(saved.read_table(store.pages)[0], saved.winners, loader.about(game))
    table = profile.setup(store, game)[0]
    assert table
    return table


def deal(store: "Store", table: "Table") -> Recorder:
    """The recorder of a new match, which it has yet to begin saving."""
    with loader.blame(table.game, "rules.py"):
        match = Match(table)
        match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
    profile.note_deal(store, table)
    return Recorder(store, match)
