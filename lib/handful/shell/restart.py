"""Goes from the menus to a game and back by restarting Python, so that each has a fresh heap.

A note crosses in `alarm.sleep_memory`, which keeps its contents until the power goes.
"""

import json
from binascii import crc32

import microcontroller
import supervisor
from alarm import sleep_memory
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store

    Plan = tuple[int, str]  # one of the numbers below, and a game's folder

DEAL = const(0)  # at the table that the set-up page has saved
REMATCH = const(1)  # at the table of the game's latest save
CONTINUE = const(2)
LEARN = const(3)

_TEXT = const(6)  # where the note's JSON starts, after its length and its checksum


def take_note() -> "dict[str, Any]":
    """What the last run left, or {} after power-on. A note can be read only once."""
    header = bytes(sleep_memory[:_TEXT])
    sleep_memory[:_TEXT] = bytes(_TEXT)
    end = _TEXT + int.from_bytes(header[:2], "little")
    text = bytes(sleep_memory[_TEXT : min(end, len(sleep_memory))])
    return json.loads(text) if text and _header(text) == header else {}


def leave_note(note: "dict[str, Any]") -> bool:
    """False if it does not fit. Some boards have only 256 bytes."""
    text = json.dumps(note).encode()
    fits = _TEXT + len(text) <= len(sleep_memory)
    if fits:
        sleep_memory[: _TEXT + len(text)] = _header(text) + text
    return fits


def restart(store: "Store") -> None:
    """Start code.py again, or return if that cannot be done safely now.

    A reload closes every file, and closing one that was written rewrites its directory, where a
    power cut would lose all the saves. A reset closes nothing. But it takes two seconds longer and
    drops USB, so while a computer holds the drive, we close the files and reload after all.
    """
    if supervisor.runtime.usb_connected:
        store.pages.close()
    elif store.pages.unclosed:
        microcontroller.reset()
    if not store.pages.unclosed:
        supervisor.reload()


def _header(text: bytes) -> bytes:
    return len(text).to_bytes(2, "little") + crc32(text).to_bytes(4, "little")
