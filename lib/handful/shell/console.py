"""The main loop: buttons in, one refresh out.

Everything that the player sees is a *flow*: a generator that draws a page and then yields once
a frame. Each `yield` comes back with that frame's key, mostly NO_KEY. Flows call each other with
`yield from`, so they read from top to bottom, and they wait on the heap, not on the small stack.
"""

import gc
import json
import time

from alarm import sleep_memory
from micropython import const
from supervisor import runtime, ticks_ms

from handful import boards, icons
from handful.keys import DOZE, NO_KEY
from handful.page import Page
from handful.saving import Store
from handful.shell import NOTE_MARK, NOTE_TEXT, memory
from handful.shell.lights import Lights
from handful.shell.pad import Pad
from handful.shell.power import Power
from handful.shell.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Generator, TypeVar

    from handful.shell import Plan

    T = TypeVar("T")
    Flow = Generator[None, int, T]

_TICKS_MASK = const((1 << 29) - 1)
_FRAME_MS = const(10)
_LONGEST_FRAME_MS = const(50)  # time spent loading is not time that a player had to look
_BEATS_MS = {"slow": 1400, "normal": 900, "quick": 500}


class Console:
    """All that a flow has to work with."""

    def __init__(self, program: "Callable[[Console], Flow[Plan | None]]") -> None:
        """`program` makes this run's flow, which ends in a plan, or in None for the menus."""
        self.note = _take_note()  # what is put here lasts until the power goes
        self.plan: Plan | None = self.note.pop("plan", None)  # None in the menus
        runtime.autoreload = not self.plan  # a computer's write must never end a game
        self.board = board = boards.find()
        board.display.auto_refresh = False
        self.page = Page(board.display.width, board.display.height)
        board.display.root_group = None  # this frees the terminal
        self.page.withheld = True  # the display says "Loading..." until the first page is drawn
        self.pad = Pad(board)
        self.power = Power(board, self.pad)
        self.lights = Lights(board)
        self.sound = Sound(board)
        self.store = Store(self.note.pop("unsaved", {}))
        self.settings = self.store.settings
        self.crash: Exception | None = None
        self.ms = 0  # since the flow last ran
        self.busy = False  # the flow has more work, so the next frame should come at once
        self.after_frame: list[Callable[[], object]] = []  # to do once this frame has shown
        self.beat_ms = 0  # how long a bot's move shows
        self.place = ""  # what is showing, for bug reports, lessons and tests
        self.session: Any = None
        self.program = program
        self._ticks = ticks_ms()
        self._flow: Flow[None] | None = None
        self.apply_settings()

    def apply_settings(self) -> None:
        """Put a change to `settings` into effect."""
        self.sound.volume = self.settings["volume"]
        self.power.set_brightness(self.settings["brightness"])
        self.beat_ms = _BEATS_MS[self.settings["pace"]]

    def run(self) -> None:
        """Run for ever. All state is in objects, so a simulator may leave and call this again."""
        while True:
            try:
                self._frame()
                time.sleep(0.1 if self.power.dark else 0.001 if self.busy else 0.01)
            except KeyboardInterrupt:  # Ctrl-C at the serial console, which ends this run
                self.sound.stop()
                self.store.pages.close()
                if not self.store.pages.unclosed:
                    raise
            except Exception as error:
                self.sound.stop()
                if self._flow:  # the badge closes no generator that is merely dropped
                    self._flow.close()
                self._flow = self.session = None
                self.after_frame.clear()
                if self.crash:  # not even the crash screen works
                    raise
                self.crash = error

    def _run_program(self) -> "Flow[None]":
        """Run the menus or a game, or explain its crash, and then restart into what comes next."""
        if self.crash:
            memory.release_program()
            from handful.shell.crash import explain

            plan = yield from explain(self, self.crash)
        else:
            flow = self.program(self)
            self._open_store()
            self.apply_settings()
            plan = yield from flow
        yield from self.show_loading()
        from handful.shell import restart

        yield from restart.into(self, plan)

    def show_loading(self) -> "Flow[None]":
        """Say over the page that this run is ending."""
        self.place = "loading"
        self.sound.stop()
        self.lights.seats = 0
        self.page.withheld = False
        self.page.hint("Please wait")
        self.page.say("Loading...")
        yield

    def _open_store(self) -> None:
        memory.use("saves")
        from handful.saving.opening import open_store

        open_store(self.store, self.plan[1] if self.plan else "")
        if self.store.off and self.note.get("off"):
            self.store.trouble = ""  # the last run has said so

    def _frame(self) -> None:
        now = ticks_ms()
        ms = min((now - self._ticks) & _TICKS_MASK, _LONGEST_FRAME_MS)
        self._ticks = now
        self.busy = False
        if runtime.usb_connected:
            self._share_drive()
        key = self.power.rest(self.pad.poll(ms))
        self.lights.update(self.power.dark)  # a frame late, so that no page waits for them
        if self.power.dark and key != DOZE:
            return
        page = self.page
        self.ms += ms
        if key != NO_KEY:
            self.sound.stop()
        elif self.sound.tune and not page.sliding:  # any other work would stretch a note
            self.busy = 0 < self.sound.advance() < _FRAME_MS
            return
        page.animate(key != NO_KEY)
        if key != NO_KEY:
            page.hush()
            page.has_garbage = True  # or a collection might fall in the next press
        elif page.has_garbage:  # collect it while nobody waits
            page.has_garbage = False
            gc.collect()
        if self._flow:
            self._flow.send(key)
        else:
            self._flow = self._run_program()
            next(self._flow)
            while self.board.button() != NO_KEY:  # these presses were made before this page showed
                pass
        self.ms = 0
        if key == NO_KEY and self.power.warns_of_battery(ms):
            page.say(icons.BATTERY + " Battery low: plug me in")
        if (page.changed or key != NO_KEY) and not page.withheld:
            page.show(self.board.display)
        while self.after_frame:
            self.after_frame.pop(0)()

    def _share_drive(self) -> None:
        """A computer may replace the save file. In the menus, have it closed by then."""
        self.store.pages.exposed = True
        if not self.plan:
            self.store.pages.close()


def _take_note() -> "dict[str, Any]":
    """What the last run left, or {} after power-on. A note can be read only once."""
    if sleep_memory[: len(NOTE_MARK)] != NOTE_MARK:
        return {}
    sleep_memory[0] = 0
    length = int.from_bytes(sleep_memory[len(NOTE_MARK) : NOTE_TEXT], "little")
    return json.loads(bytes(sleep_memory[NOTE_TEXT : NOTE_TEXT + length]))
