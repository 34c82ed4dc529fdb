"""Saving: games in progress, recent games and the profile, safe against a cut at any moment.

Only this file and `pages` stay in memory during play. The rest is loaded when it is needed.
"""

import struct
from binascii import crc32

from micropython import const

from handful.modules import borrowed
from handful.saving.pages import HISTORY, LOG, SNAPSHOT, Pages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.play.match import Match
    from handful.saving.keeper import Keeper
    from handful.saving.pages import Pieces
    from handful.saving.table import Table

# A page of the log: whether the game is over, its winners, the checksum of its block after the
# last move, the match's `seen`, and then a word for each move.
OUTCOME = "<HHI"
SEEN = const(8)
MOVES = const(44)
MOVES_A_PAGE = const(208)
SEAT_SHIFT = const(13)
_MOVES_A_SNAPSHOT = const(104)  # so resuming replays fewer than this, and a full page has one

_FAILING = "the save file was changed or is failing. Switch off and on when you can."


class Store:
    """All that the console knows of saving. A drive that fails sets `trouble`, and play goes on."""

    def __init__(self) -> None:
        self.trouble = ""  # to be shown once, and emptied
        self.off = False
        self.pages = Pages()
        self.log = bytearray(MOVES + 2 * MOVES_A_PAGE)
        self.unsaved: "dict[str, Any]" = {}  # what the menus must still know while saving is off
        self.never_closed: "list[Any]" = []  # other open files, for the reason that `Pages` gives
        self.keeper: "Keeper | None" = None

    def catalogued(self) -> "_Catalogued":
        """`with store.catalogued():` lets several calls share one reading of the save file."""
        return _Catalogued(self)

    def load_profile(self) -> "dict[str, Any]":
        """The names, settings and statistics that were last saved, or {}."""
        with self.catalogued() as keeper:
            return keeper.load_profile()

    def save_profile(self, profile: "dict[str, Any]") -> None:
        """Store up to 6 KB of JSON data."""
        with self.catalogued() as keeper:
            keeper.save_profile(profile)

    def in_progress(self) -> list[str]:
        """The names of the games that have an unfinished save, latest first."""
        with self.catalogued() as keeper:
            return keeper.in_progress()

    def finished(self, after: int = -1) -> "list[tuple[int, Table, int]]":
        """Recently finished games in the order they ended: a rising number, table and winners.

        Only those with a number over `after` are read. A seat that changed hands has the level of
        whoever made most of its moves.
        """
        with self.catalogued() as keeper:
            return keeper.finished(after)

    def begin(self, match: "Match") -> None:
        """Start saving a game that has just been dealt, in place of the last of its name."""
        with self.catalogued() as keeper:
            keeper.begin(match)

    def update(self, match: "Match") -> None:
        """Save a change to the table."""
        with self.catalogued() as keeper:
            keeper.update(match)

    def resume(self, name: str) -> "Match | None":
        """The saved game, which `record` will now add to; or None, with `trouble` set."""
        with self.catalogued() as keeper:
            return keeper.resume(name)

    def record(self, match: "Match", seat: int, move: int) -> None:
        """Log the move just applied. `commit` must follow before anyone sees it."""
        made = match.moves_made
        at = MOVES + (made - 1) % MOVES_A_PAGE * 2
        struct.pack_into("<H", self.log, at, seat << SEAT_SHIFT | move)
        if made % _MOVES_A_SNAPSHOT == 0:  # a snapshot is of this very move, so it cannot wait
            self._write_log(match)

    def commit(self, match: "Match", again: bool = False) -> None:
        """Put the moves just recorded on the flash, or `again`, a change to `match.seen`.

        The small moves of a choice share a write.
        """
        if again or match.moves_made % _MOVES_A_SNAPSHOT:
            self._write_log(match)

    def _write_log(self, match: "Match") -> None:
        game, log, made = match.game, self.log, match.moves_made
        over = game.to_move() < 0
        winners = game.winners() if over else 0
        struct.pack_into(OUTCOME, log, 0, over, winners, crc32(game.block))
        log[SEEN : SEEN + 4 * len(match.seen)] = bytes(match.seen)
        if not self.write(LOG, (log,), made):
            if over:
                self.pages.stamp += 1
                self.unsaved["result"] = (self.pages.stamp, match.table, winners)
        elif made % _MOVES_A_SNAPSHOT == 0 and not over:
            events = game.events
            self.write(SNAPSHOT, (game.block, events.ring, struct.pack("<I", events.count)), made)
            if made % MOVES_A_PAGE == 0:
                self.pages.release(LOG, HISTORY)
                self.pages.make_room()

    def write(self, kind: int, pieces: "Pieces", moves: int = 0) -> bool:
        """Write a document if the drive allows, and say whether it did."""
        if not self.off:
            try:
                self.pages.write(kind, pieces, moves)
            except OSError:
                self.stop()
        return not self.off

    def stop(self, reason: str = _FAILING) -> None:
        """Turn saving off, and say so unless it is off already."""
        if not self.off:
            self.off = True
            self.trouble = "Saving is off: " + reason


class _Catalogued(borrowed):
    """Gives a store its keeper for a while, unless it has one."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._outer = store.keeper

    def __enter__(self) -> "Keeper":  # type: ignore[override]
        super().__enter__()
        import handful.saving.catalog  # noqa: F401  (first, for it takes most room to compile)
        from handful.saving.keeper import Keeper

        keeper = self._store.keeper = self._outer or Keeper(self._store)
        return keeper

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        self._store.keeper = self._outer
        super().__exit__(kind, error, traceback)
