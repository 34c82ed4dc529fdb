"""Reads the note that `restart` left."""

import json

import alarm
from micropython import const

from handful.play import Plan
from handful.saving.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell.console import Console

MARK = b"Handful:"  # then two bytes of length, and the note in JSON
NOTE = const(10)


def resume(console: "Console") -> "Plan | None":
    """The plan that the last run left, if it did. A note is read only once."""
    memory = alarm.sleep_memory
    if memory[: len(MARK)] != MARK:
        return None
    memory[0] = 0
    length = int.from_bytes(memory[len(MARK) : NOTE], "little")
    note = bytes(memory[NOTE : NOTE + length]).decode()
    verb, game, table, options, settings, saving = json.loads(note)
    console.configure(settings)
    console.store.off, profile = saving
    if profile:
        console.store.unsaved["profile"] = profile
    return Plan(verb, game, table and Table(*table), options)
