"""One game in the save file: its table, its log of moves, and its latest snapshot."""

import json
import struct

from micropython import const

from handful.saving.pages import Damaged
from handful.saving.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Iterator

    from handful.saving.pages import Document, Pages

# A page of the log: whether the game is over, its winners, the checksum of its block after the
# last move, the match's `seen`, and then a word for each move.
OUTCOME = "<HHI"
SEEN = const(8)
MOVES = const(44)
MOVES_A_PAGE = const(208)
SEAT_SHIFT = const(13)


class SavedGame:
    """Where a game's documents are. Any of them may be missing."""

    def __init__(self, name: str, serial: int) -> None:
        self.name = name
        self.serial = serial
        self.stamp = serial  # when it was last written to
        self.table: "Document | None" = None
        self.snapshot: "Document | None" = None
        self.log: "dict[int, Document]" = {}
        self.latest: "Document | None" = None  # the page of the log that has the last move
        self.over = self.winners = 0
        self.replaced = False  # by a later game of the same name

    def read_table(self, pages: "Pages") -> tuple[Table, int, str]:
        """The table, the seed, and the deck's fingerprint or "". Raises Damaged."""
        try:
            fields, seed, *rest = json.loads(b"".join(pages.read(self.table)))
        except ValueError:  # whole pages, but of two files
            raise Damaged
        notes = rest[-1] if rest and isinstance(rest[-1], dict) else {}
        table = Table(*fields[:5])
        table.open_hands = notes.get("open_hands", False)
        table.earlier = notes.get("seats", [])
        return table, seed, notes.get("fingerprint", "")

    def read_moves(self, pages: "Pages", start: int = 0) -> "Iterator[tuple[int, int]]":
        """The seat and move of each move from `start` on. Raises Damaged at a gap in the log."""
        page = b""
        for made in range(start, self.latest.made if self.latest else 0):
            document = self.log.get(made // MOVES_A_PAGE)
            if not document or document.made <= made:
                raise Damaged
            if not page or made % MOVES_A_PAGE == 0:
                page = next(pages.read(document))
            word = struct.unpack_from("<H", page, MOVES + made % MOVES_A_PAGE * 2)[0]
            yield word >> SEAT_SHIFT, word & (1 << SEAT_SHIFT) - 1


def write_table(table: Table, seed: int, fingerprint: str) -> bytes:
    """The document that `read_table` reads."""
    notes = {"seats": table.earlier, "fingerprint": fingerprint, "open_hands": table.open_hands}
    return json.dumps([table.pack()[:5], seed, notes]).encode()
