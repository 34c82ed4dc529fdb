"""Finds what the save file holds: the latest whole version of every document."""

import json
import struct
from binascii import crc32
from collections import namedtuple

from micropython import const

from handful.saving import MOVES_A_PAGE, OUTCOME
from handful.saving.pages import (
    BODY,
    CELL,
    CELLS,
    CHECKSUM,
    HEADER,
    LABEL,
    LOG,
    PAGE,
    PROFILE,
    SNAPSHOT,
    TABLE,
)
from handful.saving.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, BinaryIO, Iterator

# The stamp of its first page, the moves made by then, the game's layout, and its pages' cells.
Document = namedtuple("Document", ("stamp", "made", "layout", "cells"))

_RECENT = const(8)  # games worth keeping for their records, besides the latest of each name
_TABLE_FIELDS = const(6)  # a later release may add more, but never change these
_BLANKS = (b"\0\0\0\0", b"\xff\xff\xff\xff")


class Damaged(Exception):
    """A document is missing or cannot be read."""


class Saved:
    """The documents of one game. Any of them may be missing."""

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


class Catalog:
    """What a save file held when it was read."""

    def __init__(self, path: str, page: bytearray) -> None:
        """Start empty. `page` is working space."""
        self._path = path
        self._page = page
        self.profile: "Document | None" = None
        self.games: list[Saved] = []  # last played first
        self.damaged: list[int] = []  # cells spoiled by something other than a cut
        self.known_damaged = self.stamp = 0
        self.next = 1
        self.landmark = (0, LABEL)

    def scan(self, file: "BinaryIO") -> None:
        """Read every page of the file, which has been opened and has our label."""
        page = self._page
        games: dict[int, Saved] = {}
        gathering: dict[tuple[int, int, int], list[int]] = {}
        blank, last = [], 0
        for cell in range(1, CELLS):
            file.seek(cell * CELL)
            whole = file.readinto(page) == PAGE
            if whole and page[:4] in _BLANKS:
                blank.append(cell)
                continue
            if not (whole and _intact(page)):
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
            if kind == PROFILE:
                self.profile = _later(self.profile, document)
            else:
                if serial not in games:
                    games[serial] = Saved(name.rstrip(b"\0").decode(), serial)
                self._file(games[serial], kind, document)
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

    def read(self, document: "Document | None") -> bytes:
        """The contents of a document. Raises Damaged."""
        data = b""
        for body in self.bodies(document):
            data += body
        return data

    def bodies(self, document: "Document | None") -> "Iterator[memoryview]":
        """The same, a page at a time. Each overwrites the last."""
        if not document:
            raise Damaged
        page = self._page
        for cell in document.cells:
            try:
                with open(self._path, "rb") as file:
                    file.seek(cell * CELL)
                    file.readinto(page)
            except OSError:
                raise Damaged
            _, part, _, _, _, _, length, stamp, _, _, _ = struct.unpack_from(HEADER, page)
            if not _intact(page) or stamp - part != document.stamp:
                raise Damaged
            yield memoryview(page)[BODY : BODY + length]

    def table(self, saved: Saved) -> tuple[Table, int]:
        """A game's table and seed."""
        packed, seed = self._parse(saved)[:2]
        return Table(*packed[:_TABLE_FIELDS]), seed

    def earlier(self, saved: Saved) -> "list[Any]":
        """For each change of seats: how many moves had been made, and the levels until then."""
        return self.notes(saved).get("seats", [])

    def notes(self, saved: Saved) -> "dict[str, Any]":
        """What later releases have added to a game's table."""
        found = self._parse(saved)[-1]
        return found if isinstance(found, dict) else {}

    def _parse(self, saved: Saved) -> "Any":
        try:
            return json.loads(self.read(saved.table).decode())
        except ValueError:  # whole pages, but of two files
            raise Damaged

    def _file(self, saved: Saved, kind: int, document: "Document") -> None:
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
                saved.over, saved.winners, _ = struct.unpack_from(OUTCOME, self._page, BODY)


def _later(known: "Document | None", found: "Document") -> "Document":
    return known if known and known.stamp > found.stamp else found


def _intact(page: bytearray) -> bool:
    """Whether a page matches its checksum."""
    checksum: int = struct.unpack_from("<I", page, CHECKSUM)[0]
    return checksum == crc32(memoryview(page)[:CHECKSUM])
