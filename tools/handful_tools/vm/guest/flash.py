"""The drive as a FAT file system in memory, so that timed code never enters the desktop's kernel.

The VM's FAT code is the firmware's too. Its medium lies outside the heap.
"""

import os

import ffi
import vfs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BLOCK = 512
_BLOCKS = 4096
_ASK_COUNT = 4
_ASK_SIZE = 5
_FOLDER = 0x4000
_ALL_PAGES_NOW = 1

_libc = ffi.open(None)
_read = _libc.func("v", "memcpy", "pLL")
_write = _libc.func("v", "memcpy", "LPL")
_medium = _libc.func("L", "calloc", "LL")(_BLOCKS, _BLOCK)


class Flash:
    def __init__(self, tally: "Any", place: int) -> None:
        """`tally[place]` counts the blocks that are read."""
        self._tally = tally
        self._place = place

    def readblocks(self, block: int, buffer: bytearray) -> None:
        self._tally[self._place] += len(buffer) // _BLOCK
        _read(buffer, _medium + block * _BLOCK, len(buffer))

    def writeblocks(self, block: int, buffer: bytearray) -> None:
        _write(_medium + block * _BLOCK, buffer, len(buffer))

    def ioctl(self, request: int, argument: int) -> int:
        return _BLOCKS if request == _ASK_COUNT else _BLOCK if request == _ASK_SIZE else 0


def _copy(folder: str, fat: "Any") -> None:
    for name in sorted(os.listdir(folder or "/")):
        path = f"{folder}/{name}"
        if os.stat(path)[0] & _FOLDER:
            fat.mkdir(path)
            _copy(path, fat)
        else:
            with open(path, "rb") as source, fat.open(path, "wb") as target:
                while block := source.read(_BLOCK):
                    target.write(block)


def move_drive(flash: Flash) -> None:
    """Copy what is at / to the flash, and put that at / instead."""
    vfs.VfsFat.mkfs(flash)
    fat = vfs.VfsFat(flash)
    _copy("", fat)
    vfs.umount("/")
    vfs.mount(fat, "/")
    os.chdir("/")
    _libc.func("i", "mlockall", "i")(_ALL_PAGES_NOW)  # where allowed: page faults are kernel time
