"""One game in the save file: its table, its log of moves, and its latest snapshot."""

import json

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.saving.pages import Document
    from handful.saving.table import Table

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


def write_table(table: "Table", seed: int, fingerprint: str) -> bytes:
    """The document that `documents.read_table` reads."""
    notes = {"seats": table.earlier, "fingerprint": fingerprint, "open_hands": table.open_hands}
    return json.dumps([table.pack()[:5], seed, notes]).encode()
