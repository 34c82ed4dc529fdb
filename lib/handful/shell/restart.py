"""Goes from the menus to a game and back by restarting Python, so that each has a fresh heap.

A note crosses in `alarm.sleep_memory`, which keeps its contents until the power goes. The next
run's console reads it.
"""

import json

import microcontroller
import supervisor
from alarm import sleep_memory
from micropython import const

from handful.saving.pages import SETUP
from handful.shell import NOTE_MARK, NOTE_TEXT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell import Plan
    from handful.shell.console import Console, Flow

_REPLACED = const("A computer has replaced the save file. Eject the drive, and switch off and on.")


def into(console: "Console", plan: "Plan | None") -> "Flow[None]":
    """Restart into a plan, or with None into the menus.

    A reload closes every file, and closing one that was written rewrites its directory, where a
    power cut would lose all the saves. A reset closes nothing. But it takes two seconds longer and
    drops USB, so while a computer holds the drive, we close the files and reload after all.
    """
    _leave_note(console, plan)
    pages = console.store.pages
    while True:
        if supervisor.runtime.usb_connected:
            pages.close()
        elif pages.unclosed:
            microcontroller.reset()
        if not pages.unclosed:
            supervisor.reload()
        console.page.clear()
        console.page.paragraph(24, _REPLACED)
        console.page.hint("")
        while supervisor.runtime.usb_connected:
            yield


def _leave_note(console: "Console", plan: "Plan | None") -> None:
    """Some boards have only 256 bytes. While saving is off, they carry just the game's table."""
    store = console.store
    key = f"{SETUP}{(plan or console.plan or (0, ''))[1]}"
    table = {key: [store.unsaved[key][0], {}]} if store.unsaved.get(key) else {}
    least = {"plan": plan, "off": store.off, "unsaved": table}
    console.note.update(least, unsaved=store.unsaved)
    for note in (console.note, least, {}):  # with none, the menus say again why saving is off
        text = json.dumps(note).encode()
        end = NOTE_TEXT + len(text)
        if end <= len(sleep_memory):
            sleep_memory[:end] = NOTE_MARK + len(text).to_bytes(2, "little") + text
            return
