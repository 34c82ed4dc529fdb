"""Reads documents from the save file, and replaces those of the profile.

A game needs this only as it starts, pauses and ends, so none of it is in the store itself.
"""

import json
import struct
from binascii import crc32

from micropython import const

from handful.saving.pages import BODY, CELL, CHECKSUM, FREE, HEADER, PAGE, SETTINGS
from handful.saving.saved_game import MOVES, MOVES_A_PAGE, SEAT_SHIFT
from handful.saving.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator

    from handful.saving import Store
    from handful.saving.pages import Document, Pages
    from handful.saving.saved_game import SavedGame

PROFILE_VERSION = const(2)  # raise it when an earlier release would misread the profile
DAMAGED = (
    "Part of the save file is damaged. A saved game, names or scores may be missing or out of date."
)


class Damaged(Exception):
    """A document is missing or cannot be read."""


def is_intact(page: bytearray) -> bool:
    """Whether a page matches its checksum."""
    checksum: int = struct.unpack_from("<I", page, CHECKSUM)[0]
    return checksum == crc32(memoryview(page)[:CHECKSUM])


def read(pages: "Pages", document: "Document | None") -> "Iterator[bytes]":
    """The contents of a document, a page at a time. Raises Damaged."""
    if not document:
        raise Damaged
    page = bytearray(PAGE)
    for cell in document.cells:
        try:
            with open(pages.path, "rb") as file:
                file.seek(cell * CELL)
                file.readinto(page)
        except OSError:
            raise Damaged
        _, part, _, _, _, _, length, stamp, _, _, _ = struct.unpack_from(HEADER, page)
        if not is_intact(page) or stamp - part != document.stamp:
            raise Damaged
        yield bytes(memoryview(page)[BODY : BODY + length])


def read_table(pages: "Pages", saved: "SavedGame") -> tuple[Table, int, str]:
    """The table, the seed, and the deck's fingerprint or "". Raises Damaged."""
    try:
        fields, seed, *rest = json.loads(b"".join(read(pages, saved.table)))
    except ValueError:  # whole pages, but of two files
        raise Damaged
    notes = rest[-1] if rest and isinstance(rest[-1], dict) else {}
    table = Table(*fields[:5])
    table.open_hands = notes.get("open_hands", False)
    table.earlier = notes.get("seats", [])
    return table, seed, notes.get("fingerprint", "")


def read_moves(pages: "Pages", saved: "SavedGame", start: int = 0) -> "Iterator[tuple[int, int]]":
    """The seat and move of each move from `start` on. Raises Damaged at a gap in the log."""
    page = b""
    for made in range(start, saved.latest.made if saved.latest else 0):
        document = saved.log.get(made // MOVES_A_PAGE)
        if not document or document.made <= made:
            raise Damaged
        if not page or made % MOVES_A_PAGE == 0:
            page = next(read(pages, document))
        word = struct.unpack_from("<H", page, MOVES + made % MOVES_A_PAGE * 2)[0]
        yield word >> SEAT_SHIFT, word & (1 << SEAT_SHIFT) - 1


def load(store: "Store", kind: int, game: str = "") -> "Any":
    """A document of the profile, or None."""
    if f"{kind}{game}" in store.unsaved:
        return json.loads(json.dumps(store.unsaved[f"{kind}{game}"]))  # a copy
    if (kind, game) not in store.profile:
        return None
    try:
        return json.loads(b"".join(read(store.pages, store.profile[kind, game])))
    except (Damaged, ValueError):
        store.trouble = store.trouble or DAMAGED
        return None


def save(store: "Store", kind: int, game: str, value: "Any") -> None:
    """Replace a document of the profile. If it has not changed, nothing is written."""
    if value == load(store, kind, game):
        return
    text = json.dumps(value)
    document = store.write(kind, game, (text.encode(),))
    if document:
        store.pages.value(store.profile.get((kind, game)), FREE)
        store.pages.make_room()
        store.profile[kind, game] = document
        store.unsaved.pop(f"{kind}{game}", None)
    else:
        store.unsaved[f"{kind}{game}"] = json.loads(text)


def save_settings(store: "Store") -> None:
    """Save any change to `settings`."""
    save(store, SETTINGS, "", [PROFILE_VERSION, store.settings])
