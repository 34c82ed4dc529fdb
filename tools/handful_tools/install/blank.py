"""The empty save, crash and settings files.

The computer writes them, because a power cut while the badge made them could destroy the drive.
"""

import os
from pathlib import Path

from handful.saving import making, pages
from handful.saving.drive import SETTINGS_PATH, SIZE
from handful_tools.install import disk

SAVE_FILE = pages.PATH.lstrip("/")
# In the order to write them: crash.txt relies on the save file's padding before it.
_FILES = {
    SETTINGS_PATH.lstrip("/"): making.SAMPLE,
    SAVE_FILE: pages.LABEL.ljust(SIZE, b"\0"),
    pages.CRASH_PATH.lstrip("/"): b" " * pages.CRASH_SIZE,
}
# Copying a zip overwrites without asking, so it has them in a folder that never holds real saves.
FOR_ZIP = {
    f"{making.BLANK_FOLDER.lstrip('/')}/{path.rpartition('/')[2]}": data
    for path, data in _FILES.items()
}


def missing(drive: Path) -> dict[str, bytes]:
    """The files that a drive lacks. If it has a save file, even a damaged one, there are none."""
    if os.path.lexists(drive / SAVE_FILE) or (drive / SAVE_FILE).parent.is_file():
        return {}
    return {path: data for path, data in _FILES.items() if not os.path.lexists(drive / path)}


def put(staging: Path, drive: Path) -> None:
    """Move in what is still missing: the save file last, since `missing` goes by that one."""
    for path in sorted(_FILES, key=lambda path: path == SAVE_FILE):
        if (staging / path).is_file():
            if os.path.lexists(drive / path):
                disk.remove(staging / path)
            else:
                disk.move(staging / path, drive / path)
    disk.tidy(drive, [*_FILES, *(f"{staging.name}/{path}" for path in _FILES)])


def clear_spare(drive: Path) -> None:
    """Delete a zip's blank files, which are of no use once there is a save file."""
    _remove_unused(drive, FOR_ZIP)


def clear(drive: Path) -> None:
    """Delete all of them that were never used."""
    _remove_unused(drive, FOR_ZIP | _FILES)


def _remove_unused(drive: Path, files: dict[str, bytes]) -> None:
    for path, data in files.items():
        if disk.holds(drive / path, data):
            disk.remove(drive / path)
    disk.tidy(drive, files)
