"""Chooses the table for a new game and deals it, and at its end counts the win."""

import os

from handful.play.match import Match
from handful.play.recorder import Recorder
from handful.saving import documents, profile
from handful.shell import DEAL, game_code, loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.saved_game import SavedGame
    from handful.saving.table import Table


def planned_table(store: "Store", verb: int, game: str) -> "Table":
    """The set-up page's table, or for a rematch, that of the last game."""
    saved = store.latest(game)
    if verb != DEAL and saved:
        return profile.rematch(
            documents.read_table(store.pages, saved)[0], saved.winners, loader.about(game)
        )
    table = profile.setup(store, game)[0]
    assert table
    return table


def deal(store: "Store", table: "Table") -> Recorder:
    """The recorder of a new match, which it has yet to begin saving."""
    with game_code.blame(table.game, "rules.py"):
        match = Match(table)
        match.game.start(int.from_bytes(os.urandom(4), "little") >> 2)
    profile.note_deal(store, table)
    return Recorder(store, match)


def close(store: "Store", saved: "SavedGame", table: "Table") -> "tuple[dict[str, int], Table]":
    """Count a finished game, once. Returns its players' wins, and the table for a rematch."""
    about = loader.about(table.game)
    if not profile.is_counted(store, saved):
        profile.count_win(store, saved, table, about)
    wins = profile.wins(store, table.game)[1]
    theirs = {name: wins[name] for name in table.names if name in wins}
    return theirs, profile.rematch(table, saved.winners, about)
