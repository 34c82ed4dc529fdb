"""Keeps documents as numbered, checksummed pages of one file. docs/saving.md has the format.

A power cut during a write destroys the whole 4 KB flash sector around it. So each 512-byte page
has a 4 KB cell to itself, and a new version goes to a free cell before the old one is let go.
"""

import os
import struct
from binascii import crc32
from collections import namedtuple

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    Pieces = tuple[bytes | bytearray, ...]

PATH = "/saves/handful.sav"
CRASH_PATH = "/saves/crash.txt"
CRASH_SIZE = const(6144)
LABEL = b"Handful saves, format 1\n"  # every release starts the file so, with its own number
CELL = const(4096)  # cell 0 holds the file's label, and the rest a page each
CELLS = const(97)
PAGE = const(512)
# Kind, part, parts, next cell, damaged cells, layout, length, stamp, serial, moves, game.
HEADER = "<6BH3I24s"
BODY = const(44)
CHECKSUM = const(508)
_ROOM = const(CHECKSUM - BODY)

# Kinds of document. No page starts with 0 or 0xFF, so none is taken for blank flash.
SETTINGS = const(1)
TABLE = const(2)
SNAPSHOT = const(3)
LOG = const(4)
NAMES = const(5)
OWNERS_FILE = const(6)
SETUP = const(7)
WINS = const(8)  # and every kind above it

# What a cell is worth, least first.
FREE = const(0)
KEEPSAKE = const(1)  # of a game that is over or replaced
HISTORY = const(2)  # early moves of a game in progress, which only its record needs
NEEDED = const(3)

_FEWEST_FREE = const(16)  # to share the wear among
_PIECE = const(64)
_TRIES = const(3)
_EIO = const(5)
NO_ROOM = const(28)  # ENOSPC


# The stamp of its first page, the moves made by then, the game's layout, and its pages' cells.
Document = namedtuple("Document", ("stamp", "made", "layout", "cells"))


class Pages:
    """The save file, and which of its cells may be written."""

    def __init__(self, path: str = PATH) -> None:
        self.path = path
        # Files that this run has written. Closing one, or dropping it, rewrites its directory.
        self.unclosed: "list[BinaryIO]" = []
        self.worth = bytearray(CELLS)
        self._page = bytearray(PAGE)  # in mid-game the heap may have no piece this large
        self.next = 1  # each page names the cell after it, which tells a cut from other damage
        self.damaged = 0
        self.stamp = 0  # pages ever written
        self.landmark = (0, LABEL)  # a place and its bytes, by which we know our file
        self.exposed = False  # to a computer, at any time in this run
        self._file: "BinaryIO | None" = None

    def write(
        self, kind: int, game: str, pieces: "Pieces", serial: int, made: int, layout: int
    ) -> Document:
        """Put a document on the flash, or raise OSError.

        It comes in pieces, for a game may leave no gap in the heap to join them in.
        """
        parts = (sum(map(len, pieces)) + _ROOM - 1) // _ROOM
        document = Document(self.stamp + 1, made, layout, [])
        for part in range(parts):
            page = self._page
            struct.pack_into("512s", page, 0, b"")  # which fills it with zeros
            skip, end = part * _ROOM, BODY
            for piece in pieces:
                body = memoryview(piece)[skip : skip + CHECKSUM - end]
                page[end : end + len(body)] = body
                skip, end = max(0, skip - len(piece)), end + len(body)
            self.stamp += 1
            rest = (layout, end - BODY, self.stamp, serial, made, game.encode())
            document.cells.append(self._put(page, (kind, part, parts), rest))
        return document

    def claim_cache(self) -> None:
        """Write once before a game can fill the RAM, which makes the firmware take its cache."""
        try:
            file = self._open()
            file.seek(self.next * CELL)
            file.write(bytes(PAGE))
        except OSError:
            pass  # the first save will meet it too, and say so

    def close(self) -> None:
        """Close the written files, unless that would undo a computer's replacing ours."""
        if self.unclosed and self._is_ours():
            self._file = None
            while self.unclosed:
                self.unclosed.pop().close()

    def value(self, document: "Document | None", worth: int) -> None:
        """Say what a document's cells are now worth."""
        for cell in document.cells if document else ():
            self.worth[cell] = worth

    def make_room(self) -> None:
        """If few cells are free, give up the least valuable, and of those the next in turn."""
        short = _FEWEST_FREE
        for worth in range(NEEDED):
            for ahead in range(CELLS - 1):
                cell = (self.next - 1 + ahead) % (CELLS - 1) + 1
                if self.worth[cell] == worth:
                    self.worth[cell] = FREE
                    short -= 1
                    if not short:
                        return

    def _open(self) -> "BinaryIO":
        if (self.exposed or not self._file) and not self._is_ours():
            raise OSError(_EIO)
        if not self._file:
            self._file = open(self.path, "r+b")
            self.unclosed.append(self._file)
        return self._file

    def _is_ours(self) -> bool:
        """False if a computer has replaced the file, so that our open one may lead into others.

        Even after an exact copy, the open file no longer reads: its clusters are free, or reused.
        """
        try:
            with open(self.path, "rb") as by_name:
                for file in (by_name, self._file or by_name):
                    for place, expected in ((0, LABEL), self.landmark):
                        file.seek(place)
                        if file.read(len(expected)) != expected:
                            return False
        except OSError:
            return False
        return True

    def _put(self, page: bytearray, which: tuple[int, ...], rest: tuple[object, ...]) -> int:
        file = self._open()
        for failures in range(_TRIES):
            cell = self.next
            self.worth[cell] = NEEDED
            following = self._free_after(cell)
            struct.pack_into(HEADER, page, 0, *(which + (following, self.damaged) + rest))
            struct.pack_into("<I", page, CHECKSUM, crc32(memoryview(page)[:CHECKSUM]))
            file.seek(cell * CELL)
            file.write(page)
            os.sync()
            file.seek(cell * CELL)
            at = 0
            while at < PAGE and page[at : at + _PIECE] == file.read(_PIECE):
                at += _PIECE
            if at == PAGE:  # it is read back, since the firmware reports no failure
                self.next = following
                self.landmark = (cell * CELL + CHECKSUM, bytes(page[CHECKSUM:]))
                return cell
            if failures:  # a half-erased cell works the second time; a worn one never
                self.next = following
        raise OSError(_EIO)

    def _free_after(self, cell: int) -> int:
        for _ in range(CELLS):
            cell = cell % (CELLS - 1) + 1
            if self.worth[cell] == FREE:
                return cell
        raise OSError(NO_ROOM)
