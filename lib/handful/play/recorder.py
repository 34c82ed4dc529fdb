"""Keeps a match's save up to date as it is played."""

import struct
from binascii import crc32

from micropython import const

from handful.play.match import Match
from handful.saving.pages import FREE, HISTORY, KEEPSAKE, LOG, SNAPSHOT, TABLE
from handful.saving.saved_game import (
    MOVES,
    MOVES_A_PAGE,
    OUTCOME,
    SEAT_SHIFT,
    SEEN,
    SavedGame,
    write_table,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving import Store
    from handful.saving.pages import Document, Pieces

_MOVES_A_SNAPSHOT = const(104)  # so resuming replays fewer than this, and a full page has one


class Recorder:
    """Adds to `saved`, or without one, to the new save that `begin` starts."""

    def __init__(self, store: "Store", match: Match, saved: "SavedGame | None" = None) -> None:
        self.store = store
        self.match = match
        self.saved = saved or SavedGame(match.table.game, 0)
        self.log = bytearray(MOVES + 2 * MOVES_A_PAGE)  # the page that the next move goes in

    def begin(self) -> None:
        """Save a new deal, which replaces the last game of its name."""
        store, pages = self.store, self.store.pages
        old = store.latest(self.saved.name)
        self.saved.serial = pages.stamp + 1
        self.save_table()
        store.games = [self.saved] + [saved for saved in store.games if saved is not old]
        if old and not store.off:
            for page in old.log.values():
                if pages.worth[page.cells[0]] == HISTORY:  # or it has been given up and reused
                    pages.value(page, KEEPSAKE)
            pages.value(old.table, KEEPSAKE)
            pages.value(old.latest, KEEPSAKE)
            pages.value(old.snapshot, FREE)
            pages.make_room()

    def save_table(self) -> None:
        """Save the table, which has changed."""
        game = self.match.game
        text = write_table(self.match.table, game.seed(), game.fingerprint)
        self.saved.table = self._replace(self.saved.table, TABLE, (text,))

    def record(self, seat: int, move: int) -> None:
        """Log the move just applied. `commit` must follow before anyone sees it."""
        made = self.match.moves_made
        at = MOVES + (made - 1) % MOVES_A_PAGE * 2
        struct.pack_into("<H", self.log, at, seat << SEAT_SHIFT | move)
        if made % _MOVES_A_SNAPSHOT == 0:  # a snapshot is of this very move, so it cannot wait
            self._write_log()

    def commit(self, again: bool = False) -> None:
        """Put the moves just recorded on the flash, or `again`, a change to `match.seen`.

        The small moves of a choice share a write.
        """
        if again or self.match.moves_made % _MOVES_A_SNAPSHOT:
            self._write_log()

    def save_snapshot(self) -> None:
        """Save the whole state, so that the moves before it are needed only for the record."""
        game, saved, pages = self.match.game, self.saved, self.store.pages
        pieces = (game.block, game.events.ring, struct.pack("<I", game.events.count))
        saved.snapshot = self._replace(saved.snapshot, SNAPSHOT, pieces)
        pages.make_room()

    def _write_log(self) -> None:
        match, saved, log = self.match, self.saved, self.log
        game, made = match.game, match.moves_made
        saved.over = game.to_move() < 0
        saved.winners = game.winners() if saved.over else 0
        struct.pack_into(OUTCOME, log, 0, saved.over, saved.winners, crc32(game.block))
        log[SEEN : SEEN + 4 * len(match.seen)] = bytes(match.seen)
        number, full = (made - 1) // MOVES_A_PAGE, saved.latest
        saved.latest = self._replace(saved.log.get(number), LOG, (log,))
        if not saved.latest:
            return
        saved.log[number] = saved.latest
        if full and full.made == number * MOVES_A_PAGE and saved.snapshot:
            if saved.snapshot.made >= full.made:  # which a cut may have prevented
                self.store.pages.value(full, HISTORY)
        if made % _MOVES_A_SNAPSHOT == 0 and not saved.over:
            self.save_snapshot()

    def _replace(self, old: "Document | None", kind: int, pieces: "Pieces") -> "Document | None":
        """None if saving is off."""
        saved, match = self.saved, self.match
        made, layout = match.moves_made, match.game.LAYOUT
        new = self.store.write(kind, saved.name, pieces, saved.serial, made, layout)
        if new:
            self.store.pages.value(old, FREE)
        return new
