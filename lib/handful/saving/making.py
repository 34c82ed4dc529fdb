"""Makes the badge's files at power-on, in as few erases as it can.

A cut in an erase of the FAT loses the whole drive. So a computer does this work where it can:
`handful install` writes the files, and the zip has them in a folder that needs only renaming.
"""

import os

from micropython import const

from handful.saving import drive
from handful.saving.drive import SETTINGS_PATH, SIZE, size
from handful.saving.pages import CELL, CELLS, CRASH_PATH, CRASH_SIZE, LABEL, PAGE, PATH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

FOLDER = "/saves"
BLANK_FOLDER = "/handful-blank"  # not in `saves`, so that copying a zip cannot replace that
SAMPLE = """# Handful's settings. Take the # off a line to use it, and save.

# names = Ann, Bo, Cy
# volume = 2          (0 to 3)
# brightness = 4      (1 to 5)
# pace = normal       (slow, normal or quick)
# level = normal      (of the bots: easy, normal or hard)

# A game's options go under its name:
# [flinch]
# pile = 5
""".replace("\n", "\r\n").encode()

_BLANK = BLANK_FOLDER + PATH[len(FOLDER) :]
_SET_ASIDE = FOLDER + "/damaged.sav"
_FILLER = "/handful.tmp"  # while this is there, the save file is still being made
_GAPS = const(32768)  # filling more would rewrite more of the FAT
_LOST = b"lost"


def make_files() -> None:
    """Make whatever is missing or ruined, if there is room. No computer may have the drive."""
    if _firmware_will_write():
        _warn()
    if drive.is_newer(drive.label()):
        return
    if not drive.is_whole():
        if size(PATH) < 0 and size(_BLANK) == SIZE:
            _take_blank()
        elif drive.free() >= drive.SPACE_NEEDED:
            _create()
        else:
            return
    if size(_FILLER) >= 0:
        _warn()
        os.remove(_FILLER)
    if size(CRASH_PATH) != CRASH_SIZE and drive.free() > drive.SLACK:
        _warn()
        with open(CRASH_PATH, "wb") as file:
            file.write(b" " * CRASH_SIZE)


def _firmware_will_write() -> bool:
    """It rewrites boot_out.txt after boot.py, the first time that either of them is new."""
    try:
        with open("/boot_out.txt", "rb") as file:
            text = file.read(PAGE)
    except OSError:
        return False
    return b"boot.py" not in text or os.uname().version.encode() not in text


_warned = False


def _warn() -> None:
    """Draw, for anything printed would go into boot_out.txt, and cost erases at the next start."""
    global _warned
    if not _warned:
        _warned = True
        from handful.boards import _terminal

        _terminal.draw("Setting up: keep me on")


def _take_blank() -> None:
    _warn()
    if size(FOLDER) < 0:
        os.rename(BLANK_FOLDER, FOLDER)
        if size(SETTINGS_PATH) < 0 < size(FOLDER + SETTINGS_PATH):
            os.rename(FOLDER + SETTINGS_PATH, SETTINGS_PATH)
    else:
        os.rename(_BLANK, PATH)


def _create() -> None:
    _warn()
    if size(_FILLER) < 0 <= size(PATH):
        if size(_SET_ASIDE) >= 0:
            os.remove(_SET_ASIDE)
        os.rename(PATH, _SET_ASIDE)
        salvage = True
    else:  # a salvage that was cut short starts again
        salvage = size(_FILLER) >= 0 and size(_SET_ASIDE) >= 0
    # The filler takes the gaps between other files, where ours would share flash sectors with them.
    with open(_FILLER, "wb") as filler:
        filler.seek(max(0, min(_GAPS, drive.free() - drive.SPACE_NEEDED)))
        if size(FOLDER) < 0:
            os.mkdir(FOLDER)
        # Each turn from the folder to the FAT and back costs erases, so the two grow together.
        with open(PATH, "w+b") as file, open(CRASH_PATH, "wb") as crash:
            file.seek(SIZE - PAGE)
            file.write(bytes(PAGE))
            crash.write(b" " * CRASH_SIZE)
            _fill_cells(file, salvage)
            file.seek(0)
            file.write(LABEL + bytes(PAGE - len(LABEL)))
        if size(SETTINGS_PATH) < 0:
            with open(SETTINGS_PATH, "wb") as sample:
                sample.write(SAMPLE)


def _fill_cells(file: "BinaryIO", salvage: bool) -> None:
    """Blank whatever deleted files left in the cells, or copy in the pages of a ruined file."""
    pages = _old_pages() if salvage else {}
    flushed = False
    for cell in range(1, CELLS):
        wanted = pages.get(cell) or bytes(PAGE)
        file.seek(cell * CELL)
        found = file.read(PAGE)
        if found != wanted and (cell in pages or found != b"\xff" * PAGE):
            if not flushed:  # this may be slow, and a cut must not strand the file's clusters
                file.flush()
                flushed = True
            file.seek(cell * CELL)
            file.write(wanted)


def _old_pages() -> dict[int, bytes]:
    """The pages that are not blank, and a spoiled one if any are gone, so that the menu says so."""
    pages = {}
    with open(_SET_ASIDE, "rb") as old:
        for cell in range(1, CELLS):
            old.seek(cell * CELL)
            page = old.read(PAGE)
            if page.strip(b"\0\xff"):
                pages[cell] = page + bytes(PAGE - len(page))
    if not pages or size(_SET_ASIDE) <= SIZE - CELL:
        for cell in (CELLS - 2, CELLS - 1):  # two, for one might be taken for a cut
            pages.setdefault(cell, _LOST + bytes(PAGE - len(_LOST)))
    return pages
