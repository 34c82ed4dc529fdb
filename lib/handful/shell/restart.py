"""Goes from the menus to a game and back by restarting Python, so that each has a fresh heap.

A note crosses in `alarm.sleep_memory`, which keeps its contents until the power goes.
"""

import json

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

_MARK = b"Handful"  # boot.py knows it too. At power-on, the memory holds noise
_TEXT = const(9)  # where the note's JSON starts, after the mark and its length


def take_note() -> "dict[str, Any]":
    """What the last run left, or {} after power-on. A note can be read only once."""
    if sleep_memory[: len(_MARK)] != _MARK:
        return {}
    sleep_memory[0] = 0
    length = int.from_bytes(sleep_memory[len(_MARK) : _TEXT], "little")
    return json.loads(sleep_memory[_TEXT : _TEXT + length])


def leave_note(note: "dict[str, Any]") -> bool:
    """False if it does not fit. Some boards have only 256 bytes."""
    text = json.dumps(note).encode()
    fits = _TEXT + len(text) <= len(sleep_memory)
    if fits:
        sleep_memory[: _TEXT + len(text)] = _MARK + len(text).to_bytes(2, "little") + text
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
