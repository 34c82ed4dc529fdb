"""Finds what the save file holds: the latest whole version of every document."""

import struct

from micropython import const

from handful.saving.documents import is_intact
from handful.saving.pages import (
    BODY,
    CELL,
    CELLS,
    CHECKSUM,
    FREE,
    HEADER,
    HISTORY,
    KEEPSAKE,
    LABEL,
    LOG,
    NEEDED,
    PAGE,
    SNAPSHOT,
    TABLE,
    Document,
)
from handful.saving.saved_game import MOVES_A_PAGE, OUTCOME, SavedGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from handful.saving.pages import Pages

_RECENT = const(8)  # games worth keeping for their records, besides the latest of each name
_MOST_DAMAGED = const(16)  # cells to keep as they are; more would crowd out the games
_BLANKS = const((b"\0\0\0\0", b"\xff\xff\xff\xff"))


class Catalog:
    """What a save file held when it was read."""

    def __init__(self) -> None:
        self.page = bytearray(PAGE)
        self.profile: dict[tuple[int, str], Document] = {}  # by kind and game
        self.games: list[SavedGame] = []  # last played first
        self.damaged: list[int] = []  # cells spoiled by something other than a cut
        self.known_damaged = self.stamp = 0
        self.next = 1
        self.landmark = (0, LABEL)

    def scan(self, file: "BinaryIO") -> None:
        """Read every page of the file, which has been opened and has our label."""
        page = self.page
        games: dict[int, SavedGame] = {}
        gathering: dict[tuple[int, int, int], list[int]] = {}
        blank, last = [], 0
        for cell in range(1, CELLS):
            file.seek(cell * CELL)
            whole = file.readinto(page) == PAGE
            if whole and page[:4] in _BLANKS:
                blank.append(cell)
                continue
            if not (whole and is_intact(page)):
                self.damaged.append(cell)
                continue
            kind, part, parts, following, damaged, layout, _, stamp, serial, made, name = (
                struct.unpack_from(HEADER, page)
            )
            last = cell
            if stamp > self.stamp:
                self.stamp, self.next, self.known_damaged = stamp, following, damaged
                self.landmark = (cell * CELL + CHECKSUM, bytes(page[CHECKSUM:]))
            which = (stamp - part, kind, parts)  # the stamp alone may match another file's page
            cells = gathering.pop(which, None) or [0] * parts
            cells[part] = cell
            if 0 in cells:
                gathering[which] = cells
                continue
            document = Document(stamp - part, made, layout, cells)
            name = name.rstrip(b"\0").decode()
            if TABLE <= kind <= LOG:
                if serial not in games:
                    games[serial] = SavedGame(name, serial)
                self._file(games[serial], kind, document)
            else:
                key = (kind, name if kind > LOG else "")  # older settings name a game by chance
                self.profile[key] = _later(self.profile.get(key), document)
        for cell in blank:  # cells are written in turn, and one that has had its turn was erased
            if cell < self.next or self.next <= last:
                self.damaged.append(cell)
        if self.next in self.damaged:
            self.damaged.remove(self.next)
        names = set()
        for saved in sorted(games.values(), key=lambda saved: -saved.stamp):
            saved.replaced = saved.name in names
            names.add(saved.name)
            if not saved.replaced or len(self.games) < _RECENT:
                self.games.append(saved)

    def prepare(self, pages: "Pages") -> None:
        """Tell the writer where the file has got to, and which cells it may use."""
        pages.next, pages.stamp, pages.landmark = self.next, self.stamp, self.landmark
        pages.damaged = len(self.damaged)
        for cell in self.damaged[:_MOST_DAMAGED]:
            pages.worth[cell] = KEEPSAKE
        for document in self.profile.values():
            pages.value(document, NEEDED)
        for saved in self.games:
            playing = not saved.over | saved.replaced
            snapshot_at = saved.snapshot.made if saved.snapshot else 0
            for page in saved.log.values():
                needed = NEEDED if page.made > snapshot_at else HISTORY
                pages.value(page, needed if playing else KEEPSAKE)
            pages.value(saved.snapshot, NEEDED if playing else FREE)
            # The end of a finished game stays, or the game that it replaced might come back.
            pages.value(saved.table, KEEPSAKE if saved.replaced else NEEDED)
            pages.value(saved.latest, KEEPSAKE if saved.replaced else NEEDED)
        pages.make_room()

    def _file(self, saved: SavedGame, kind: int, document: "Document") -> None:
        saved.stamp = max(saved.stamp, document.stamp)
        if kind == TABLE:
            saved.table = _later(saved.table, document)
        elif kind == SNAPSHOT:
            saved.snapshot = _later(saved.snapshot, document)
        elif kind == LOG:
            number = (document.made - 1) // MOVES_A_PAGE
            saved.log[number] = _later(saved.log.get(number), document)
            saved.latest = _later(saved.latest, document)
            if saved.latest is document:
                saved.over, saved.winners, _ = struct.unpack_from(OUTCOME, self.page, BODY)


def _later(known: "Document | None", found: "Document") -> "Document":
    return known if known and known.stamp > found.stamp else found
