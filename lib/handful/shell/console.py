"""The main loop: buttons in, one refresh out.

Everything that the player sees is a *flow*: a generator that draws a page and then yields once
a frame. Each `yield` comes back with that frame's key, mostly NO_KEY. Flows call each other with
`yield from`, so they read from top to bottom, and they wait on the heap, not on the small stack.
"""

import gc
import time

from micropython import const
from supervisor import runtime, ticks_ms

from handful import boards, icons
from handful.keys import DOZE, NO_KEY
from handful.page import Page
from handful.saving import Store
from handful.shell.lights import Lights
from handful.shell.pad import Pad
from handful.shell.power import Power
from handful.shell.route import Route
from handful.shell.sound import Sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Generator, TypeVar

    from handful.play.session import Session

    T = TypeVar("T")
    Flow = Generator[None, int, T]

_TICKS_MASK = const((1 << 29) - 1)
_FRAME_MS = const(10)
_LONGEST_FRAME_MS = const(50)  # time spent loading is not time that a player had to look
_BEATS_MS = {"slow": 1400, "normal": 900, "quick": 500}


class Console:
    """All that a flow has to work with."""

    def __init__(self) -> None:
        self.board = board = boards.find()
        board.display.auto_refresh = False
        self.page = Page(board.display.width, board.display.height)
        self.pad = Pad(board)
        self.power = Power(board, self.pad)
        self.lights = Lights(board)
        self.sound = Sound(board)
        self.store = Store()
        self.store.pages.exposed = False  # each frame looks out for a computer
        self.route = Route(self)
        self.ms = 0  # since the flow last ran
        self.busy = False  # the flow has more work, so the next frame should come at once
        self.after_frame: list[Callable[[], object]] = []  # to do once this frame has shown
        self.settings: dict[str, Any] = {"volume": 1, "brightness": 4, "pace": "normal"}
        self.beat_ms = 0  # how long a bot's move shows
        # For bug reports and tests. Nothing on the badge acts on these two.
        self.place = ""  # what is showing
        self.session: Session | None = None
        self._ticks = ticks_ms()
        self._flow: Flow[None] | None = None
        self.configure(self.settings)

    def configure(self, settings: "dict[str, Any]") -> None:
        """Put settings into effect. Any other keys are ignored."""
        for name in self.settings:
            self.settings[name] = settings[name]
        self.sound.volume = settings["volume"]
        self.power.set_brightness(settings["brightness"])
        self.beat_ms = _BEATS_MS[settings["pace"]]

    def run(self) -> None:
        """Run for ever. All state is in objects, so a simulator may leave and call this again."""
        while True:
            try:
                self._frame()
            except Exception as error:
                self.sound.stop()
                if self._flow:  # the badge closes no generator that is merely dropped
                    self._flow.close()
                self._flow = self.session = None
                self.after_frame.clear()
                if self.route.crash:  # not even the crash screen works
                    raise
                self.route.crash = error
            time.sleep(0.1 if self.power.dark else 0.001 if self.busy else 0.01)

    def _frame(self) -> None:
        now = ticks_ms()
        ms = min((now - self._ticks) & _TICKS_MASK, _LONGEST_FRAME_MS)
        self._ticks = now
        self.busy = False
        if runtime.usb_connected:
            self.store.pages.exposed = True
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
        elif page.has_garbage:  # collect it while nobody waits
            page.has_garbage = False
            gc.collect()
        if self._flow:
            self._flow.send(key)
        else:
            self._flow = self.route.run()
            next(self._flow)
        self.ms = 0
        if key == NO_KEY and self.power.warns_of_battery(ms):
            page.say(icons.BATTERY + " Battery low: plug me in")
        if (page.changed or key != NO_KEY) and not page.withheld:
            page.show(self.board.display)
        while self.after_frame:
            self.after_frame.pop(0)()
