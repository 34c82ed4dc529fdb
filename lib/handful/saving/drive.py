"""Lets the badge write beside a computer, and makes its files, once, while no computer can."""

import os

from micropython import const

from handful.saving.pages import CELL, CELLS, CRASH_PATH, CRASH_SIZE, LABEL, PAGE, PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

SETTINGS_PATH = "/handful.txt"
_SET_ASIDE = "/saves/damaged.sav"
_FILLER = "/saves/filler.tmp"

_SIZE = CELLS * CELL
_SLACK = const(16384)  # for directories, the settings file and the ends of clusters
SPACE_NEEDED = _SIZE + CRASH_SIZE + _SLACK
_LARGEST_FLASH = const(1 << 25)  # anything larger is a computer's disk
_LOST = b"lost"
_SAMPLE = """# Handful's settings. Take the # off a line to use it, and save.

# names = Ann, Bo, Cy
# volume = 2          (0 to 3)
# brightness = 4      (1 to 5)
# pace = normal       (slow, normal or quick)
# level = normal      (of the bots: easy, normal or hard)

# A game's options go under its name:
# [flinch]
# pile = 5
"""


def mend() -> str:
    """Make the drive writable and the files whole. Return "", or why there can be no saving."""
    label = _label()
    if is_newer(label):
        return "the saves are from a newer Handful, and are kept. Update to use them."
    whole = label.startswith(LABEL) and _size(PATH) >= _SIZE
    try:
        alone = _take_drive()
        if alone:
            _remove(_FILLER)
        if not whole and _free() < SPACE_NEEDED:
            return f"the drive is full. Free {SPACE_NEEDED // 1024} KB and restart the badge."
        if not alone:
            return "switch the badge off and on once to start it."
        if not whole:
            _create()
        if _size(CRASH_PATH) != CRASH_SIZE and _free() > _SLACK:
            _create_crash_file()
    except OSError:
        return "the drive cannot be written."
    return ""


def is_newer(start: bytes) -> bool:
    """Whether a file that starts with these bytes is a later release's save file."""
    words, _, number = start.split(b"\n")[0].rpartition(b" ")
    ours, _, our_number = LABEL.strip().rpartition(b" ")
    return words == ours and number.isdigit() and int(number) > int(our_number)


def _take_drive() -> bool:
    """Make the drive writable, unless a computer has it and would not notice new files.

    Ejecting is not enough: on firmware 10, remounting offers the drive to the computer again.
    """
    import storage  # here, because the desktop uses this module too
    import supervisor

    if supervisor.runtime.usb_connected:
        return False
    try:
        storage.remount("/", readonly=False, disable_concurrent_write_protection=True)
    except RuntimeError:  # unplugged without being ejected
        return False
    return True


def _create() -> None:
    if _size("/saves") < 0:
        os.mkdir("/saves")
    salvage = _size(PATH) > 0
    if salvage:
        _remove(_SET_ASIDE)
        os.rename(PATH, _SET_ASIDE)
    _remove(PATH)
    _remove(CRASH_PATH)
    try:
        _fill_gaps()
        with open(PATH, "w+b") as file:
            file.seek(_SIZE - PAGE)
            file.write(bytes(PAGE))
            _fill_cells(file, salvage)
            file.seek(0)
            file.write(LABEL)
        _create_crash_file()
    finally:
        _remove(_FILLER)
    if _size(SETTINGS_PATH) < 0:
        with open(SETTINGS_PATH, "w") as sample:
            sample.write(_SAMPLE.replace("\n", "\r\n"))


def _create_crash_file() -> None:
    with open(CRASH_PATH, "wb") as file:
        for _ in range(CRASH_SIZE // PAGE):
            file.write(b" " * PAGE)


def _fill_gaps() -> None:
    """Claim all free space but the end of the drive, so that our files are laid there unbroken.

    Laid in the gaps between other files, they would share flash sectors with them.
    """
    surplus = _free() - SPACE_NEEDED
    if 0 < surplus < _LARGEST_FLASH:
        with open(_FILLER, "wb") as file:
            file.write(b"\0")
            file.flush()  # from here on, removing it frees every cluster that it got
            file.seek(surplus)


def _fill_cells(file: "BinaryIO", salvage: bool) -> None:
    """Blank whatever deleted files left in the cells, or copy in the pages of a damaged file."""
    for cell in range(1, CELLS):
        wanted = bytes(PAGE)
        if salvage:
            with open(_SET_ASIDE, "rb") as old:
                old.seek(cell * CELL)
                wanted = ((old.read(PAGE) or _LOST) + wanted)[:PAGE]
        file.seek(cell * CELL)
        found = file.read(PAGE)
        if found != wanted and (salvage or found != b"\xff" * PAGE):
            file.seek(cell * CELL)
            file.write(wanted)


def _label() -> bytes:
    try:
        with open(PATH, "rb") as file:
            return file.read(2 * len(LABEL))
    except OSError:
        return b""


def _size(path: str) -> int:
    try:
        return os.stat(path)[6]
    except OSError:
        return -1


def _free() -> int:
    cluster, _, _, free = os.statvfs("/")[:4]
    return cluster * free


def _remove(path: str) -> None:
    if _size(path) >= 0:
        os.remove(path)
