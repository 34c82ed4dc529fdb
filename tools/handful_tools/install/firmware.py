"""What a drive's own files say about the board and its firmware."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

from handful_tools import device
from handful_tools.errors import UserError
from handful_tools.install import disk

OLDEST = 9
NEWEST = 10
_NEWEST_COMPILED = 11  # later firmware may not load our compiled modules
SOURCE_WARNING = (
    "The badge compiles source files as it goes, so a game takes several seconds to load. "
    "Keep it on meanwhile."
)
_BOOT_OUT = "boot_out.txt"
_BOOT_PY_RAN = b"boot.py output:\r\n"
_SMALLEST_STACK = 1536  # CircuitPython 9's default, in bytes
_LARGEST_STACK = 8192  # the stack and the heap come out of the same memory


@dataclass(frozen=True)
class Firmware:
    """Whatever boot_out.txt does not say is None."""

    version: str | None = None
    board: str | None = None

    @property
    def major(self) -> int | None:
        return int(self.version.partition(".")[0]) if self.version else None

    @property
    def loads_compiled(self) -> bool:
        return self.major is None or self.major <= _NEWEST_COMPILED

    @property
    def foreign_board(self) -> bool:
        return self.board is not None and self.board not in device.board_files()


def read(drive: Path) -> Firmware:
    """Read the boot_out.txt that the firmware writes at every start."""
    text = _text(drive / _BOOT_OUT)
    version = re.search(r"CircuitPython (\d{1,3}\.[\w.-]+)", text, re.ASCII)
    board = re.search(r"^Board ID: *([\w.-]+)", text, re.ASCII | re.MULTILINE)
    return Firmware(version and version[1], board and board[1])


def predict_boot_out(drive: Path) -> None:
    """Put in boot_out.txt what the next start would, so that the firmware need not rewrite it.

    The rewrite erases the FAT, and a power cut then can empty the drive. After its own header, the
    firmware logs a line if there is a boot.py, and then what that prints. Ours prints nothing.
    """
    if read(drive).board is None:
        return
    logged = (drive / _BOOT_OUT).read_bytes()
    ran = re.search(rb"(?m)^boot\.(py|txt) .*\n", logged)
    wanted = logged[: ran.start()] if ran else logged
    if (drive / "boot.py").exists():  # the line is translated, so the firmware's own is best
        wanted += ran[0].replace(b".txt", b".py") if ran else _BOOT_PY_RAN
    if wanted != logged:
        disk.write(drive / _BOOT_OUT, wanted)


def check(drive: Path, firmware: Firmware) -> list[str]:
    """Refuse firmware that cannot run Handful. Return what else its owner should know."""
    notes = []
    if firmware.major is None:
        notes.append(
            f"boot_out.txt does not name the firmware, so this assumes CircuitPython {OLDEST} or "
            f"{NEWEST}. If Handful does not start, switch off and on, and install again."
        )
    elif firmware.major < OLDEST:
        raise UserError(
            f"the badge has CircuitPython {firmware.version}, and Handful needs {OLDEST} or "
            f"{NEWEST}: update it from circuitpython.org, then install again"
        )
    elif firmware.major > NEWEST:
        notes.append(f"Handful is untested on CircuitPython {firmware.version}.")
    added_earlier = any(drive.glob(f"lib/handful/boards/{firmware.board}.*py"))
    if firmware.foreign_board and not added_earlier:
        notes.append(
            f"Handful has no file for the board {firmware.board}; docs/boards.md says how to add "
            "one."
        )
    return notes + _check_stack(drive)


def _check_stack(drive: Path) -> list[str]:
    """settings.toml often holds passwords, so it is named but never changed."""
    try:
        size = tomllib.loads(_text(drive / "settings.toml")).get("CIRCUITPY_PYSTACK_SIZE")
    except (ValueError, RecursionError):
        return []
    if type(size) is not int or _SMALLEST_STACK <= size <= _LARGEST_STACK:
        return []
    harm = "is too small for Handful" if size < _SMALLEST_STACK else "takes memory from Handful"
    return [f"CIRCUITPY_PYSTACK_SIZE in settings.toml {harm}: remove that line."]


def _text(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
