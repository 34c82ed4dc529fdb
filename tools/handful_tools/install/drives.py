"""Find the badge among the computer's drives."""

import os
import re
import sys
from pathlib import Path

from handful_tools.errors import UserError
from handful_tools.install import firmware, manifest

_LABEL = "CIRCUITPY"
# The firmware makes these when it formats a drive, so they mark a renamed one too.
_MADE_BY_FIRMWARE = (".fseventsd/no_log", ".metadata_never_index", ".Trashes", "lib")
# What Linux, macOS and Windows call a FAT drive, and what WSL calls any drive of Windows.
_FILE_SYSTEMS = ("vfat", "msdos", "lifs", "FAT", "drvfs", "9p")
_CHROME_OS = Path("/mnt/chromeos/removable")  # one mount, with a folder for each drive
_LINUX_DEVICE = Path("/dev/disk/by-label", _LABEL)


def find(given: str | Path | None = None) -> Path:
    """The drive that the user named, or else the one badge that is plugged in."""
    if given is not None:
        return _named(str(given))
    volumes = _volumes()
    boards = list(filter(_runs_circuitpython, volumes))
    badges = [path for path in boards if not firmware.read(path).foreign_board]
    if len(badges) == 1:
        return badges[0]
    if badges:
        raise UserError(f"several badges are plugged in; name one: {', '.join(map(str, badges))}")
    if boards:  # perhaps a keyboard: never take it over unasked
        board = firmware.read(boards[0]).board
        raise UserError(f"{boards[0]} is a {board}, not a badge; name it to use it all the same")
    for path in volumes:
        _refuse_bootloader(path)
    if os.path.exists(_LINUX_DEVICE):
        raise UserError(f"the badge is not mounted: run udisksctl mount -b {_LINUX_DEVICE}")
    raise UserError(
        f"found no {_LABEL} drive: switch the badge on, use a cable that carries data, and see "
        "that it has CircuitPython (circuitpython.org); or name the drive's folder"
    )


def _named(given: str) -> Path:
    if sys.platform == "win32" and re.fullmatch("[A-Za-z]:", given):
        given += "\\"  # E: alone means the current folder on E:
    drive = Path(given)
    if not given or not os.path.exists(drive):
        raise UserError(f"there is no drive or folder at '{given}'; is the badge plugged in?")
    if not drive.is_dir():
        raise UserError(f"{given} is a file, not a drive or folder")
    _refuse_bootloader(drive)
    return drive


def _refuse_bootloader(drive: Path) -> None:
    if os.path.exists(drive / "INFO_UF2.TXT"):
        raise UserError(
            f"{drive} is the badge's bootloader: switch it off and on, or, if {_LABEL} never "
            "appears, copy CircuitPython's .uf2 file from circuitpython.org onto it"
        )


def _runs_circuitpython(drive: Path) -> bool:
    return (
        drive.name.upper().startswith(_LABEL)
        or firmware.read(drive).version is not None
        or os.path.exists(drive / manifest.PATH)
        or all(os.path.exists(drive / mark) for mark in _MADE_BY_FIRMWARE)
    )


def _volumes() -> list[Path]:
    """Each mounted volume that could be a badge."""
    import psutil

    mounts = psutil.disk_partitions(all=True)
    places = {Path(mount.mountpoint) for mount in mounts if mount.fstype in _FILE_SYSTEMS}
    return sorted(places.union(_CHROME_OS.glob("*")))
