"""Turns a badge's save file into records, using the badge's own reader."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from handful.saving import documents, pages
from handful.saving.catalog import Catalog
from handful.saving.documents import Damaged
from handful.saving.drive import is_newer
from handful.saving.pages import Pages
from handful.saving.saved_game import SavedGame
from handful_tools import device, faults
from handful_tools.errors import UserError
from handful_tools.records import autoplay, checking

Record = dict[str, Any]
Warn = Callable[[str], None]


def records(drive: Path, warn: Warn) -> list[Record]:
    """A record of every game on a drive. `warn` hears of each that is not whole."""
    path = drive / pages.PATH.lstrip("/")
    catalog, file = _catalog(path), Pages(str(path))
    if catalog.damaged:
        warn(f"{len(catalog.damaged)} of the save file's pages are damaged")
    found = [record for saved in catalog.games if (record := _record(file, saved, warn))]
    crash_file = drive / pages.CRASH_PATH.lstrip("/")
    crash = _crash(crash_file)
    if not found:
        see = f"; the last crash is in {crash_file}" if crash else ""
        raise UserError(f"{drive} has no games to export{see}")
    if crash:
        found[0]["crash"] = crash
    return found


def _catalog(path: Path) -> Catalog:
    catalog = Catalog()
    try:
        with open(path, "rb") as file:
            _forget(file.fileno())
            label = file.readline(pages.PAGE)
            if is_newer(label):
                raise UserError(f"{path} is from a newer Handful; update this one")
            catalog.scan(file)
            if label != pages.LABEL and not catalog.stamp:
                raise UserError(f"{path} is empty or ruined: no page of it can be read")
    except FileNotFoundError:
        raise UserError(f"there is no {path}: Handful has not yet saved anything there")
    except OSError as error:
        raise UserError(f"cannot read {path}: {error.strerror}")
    return catalog


def _crash(path: Path) -> list[str]:
    try:
        with open(path, "rb") as file:
            _forget(file.fileno())
            return file.read(pages.CRASH_SIZE).decode(errors="replace").strip().splitlines()
    except OSError:
        return []


def _forget(descriptor: int) -> None:
    """Drop what the computer read earlier: the badge writes without telling it."""
    if hasattr(os, "posix_fadvise"):
        os.posix_fadvise(descriptor, 0, 0, os.POSIX_FADV_DONTNEED)


def _record(file: Pages, saved: SavedGame, warn: Warn) -> Record | None:
    which = f"a game of {saved.name}"
    if saved.name not in device.game_names():
        warn(f"{which} is left out: this Handful has no such game; bring it with --add")
        return None
    try:
        table, seed, fingerprint = documents.read_table(file, saved)
    except Damaged:
        warn(f"{which} is left out: its table is damaged, or made way for a longer game")
        return None
    moves: list[tuple[int, int]] = []
    try:
        moves += documents.read_moves(file, saved)
    except Damaged:
        warn(f"{which} stops at move {len(moves)}: the rest is damaged, or was too long to keep")
    try:
        checking.check_deck(saved.name, table.options, fingerprint)
        record = autoplay.write_record(saved.name, len(table.names), table.options, seed, moves)
    except Exception as error:
        if fault := faults.in_a_game(error, expected=isinstance(error, ValueError)):
            warn(f"{which} is left out: {fault}")
        elif isinstance(error, ValueError):
            warn(f"{which} is left out, for it was played with other rules or cards: {error}")
        else:
            raise
        return None
    return record | {"levels": table.levels}
