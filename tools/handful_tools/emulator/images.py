"""Images of the flash chip, read and written as a computer would through USB."""

import contextlib
import datetime
import functools
from collections.abc import Iterator, Mapping
from typing import Any
from unittest import mock

from fatfs import RamDisk, create_extended_partition

from handful_tools.emulator.board import PyBadge
from handful_tools.errors import UserError

_FORMAT_MS = 6000  # long enough for the firmware to format an erased chip
# The badge reads its files' times, and what it reads moves the heap. So every run gets the same.
_COPIED_AT = datetime.datetime(2026, 1, 1)


@functools.cache
def formatted(firmware: bytes) -> bytes:
    """What this firmware makes of an erased chip."""
    badge = PyBadge(firmware)
    badge.wait(_FORMAT_MS)
    return badge.power_cut()


@contextlib.contextmanager
def _mounted(image: bytearray) -> Iterator[Any]:
    drive = create_extended_partition(RamDisk(image, sector_size=512))
    drive.mount()
    try:
        yield drive
    finally:
        drive.unmount()


def copy_in(image: bytes, files: Mapping[str, bytes | None]) -> bytes:
    """The image with these files written, or with None, deleted."""
    changed = bytearray(image)
    with _mounted(changed) as drive, mock.patch("fatfs.wrapper.datetime") as clock:
        clock.datetime.now.return_value = _COPIED_AT
        for path, data in files.items():
            if data is None:
                drive.remove(f"/{path}")
                continue
            drive.makedirs(f"/{path}".rpartition("/")[0], exist_ok=True)
            drive.write_file(f"/{path}", data)
            if drive.read_file(f"/{path}") != data:
                raise UserError(f"{path} does not fit on the badge's drive")
    return bytes(changed)


def read_file(image: bytes, path: str) -> bytes | None:
    """A file of the image, or None if it has no such file."""
    with _mounted(bytearray(image)) as drive:
        return bytes(drive.read_file(f"/{path}")) if drive.exists(f"/{path}") else None
