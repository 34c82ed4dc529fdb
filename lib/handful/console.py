"""The main loop.

Everything that the player sees is a *flow*: a generator that draws a page and then yields once
a frame. Each `yield` comes back with that frame's key, mostly NO_KEY. Flows call each other with
`yield from`, so they read from top to bottom, and they wait on the heap, not on the small stack.
"""

import gc
import time

from micropython import const
from supervisor import runtime, ticks_ms

from handful import boards, updates
from handful.keys import DOZE, NO_KEY
from handful.modules import load, unload
from handful.pad import Pad
from handful.page import Page
from handful.saving import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generator, TypeVar

    from handful.play.session import Session
    from handful.sound import Speaker

    T = TypeVar("T")
    Flow = Generator[None, int, T]

_TICKS_MASK = const((1 << 29) - 1)
_LONGEST_FRAME_MS = const(50)  # time spent loading is not time that a player had to look
_DIM_MS = const(45_000)
_DARK_MS = const(90_000)
_BATTERY_EVERY_MS = const(120_000)

_PASSING = "lobby play menu profile options match game events bot screen"  # not needed at all times

_LARGEST_BLOCK = const(32)  # the heap's unit is 16 bytes on the badge, and 32 on a 64-bit VM
_LONG_STRETCH = const(48)  # blocks
_MOST_CRUMBS = const(800)

_BRIGHT = const(0)
_DIM = const(1)
_DARK = const(2)

# Green, red and blue for each seat, dim enough for a dark room.
_SEAT_LIGHTS = b"\0\6\0\0\0\6\4\5\0\5\0\0\0\4\5\4\0\4\2\6\0\3\3\3"


def _tidy() -> None:
    """Ready the heap while nobody waits, so that the next page is quick to draw.

    Collecting leaves crumbs of free space among the lasting objects. The allocator searches from
    the first crumb for everything larger than one, which can double the time that a page takes.
    So fill them with garbage, up to the first long free stretch.
    """
    gc.collect()
    in_a_row = last = 0
    for _ in range(_MOST_CRUMBS):
        address = id(object())
        in_a_row = in_a_row + 1 if address - last <= _LARGEST_BLOCK else 0
        last = address
        if in_a_row == _LONG_STRETCH:
            return


class Console:
    """The hardware, the page, the store and the running flow."""

    def __init__(self) -> None:
        self.board = boards.find()
        display = self.board.display
        display.auto_refresh = False
        self.page = Page(display.width, display.height)
        self.pad = Pad(self.board)
        self.store = Store()
        self.store.pages.exposed = False  # each frame looks out for a computer
        self.session: Session | None = None
        self.place = ""  # what is showing, for bug reports and tests
        self.busy = False  # the flow has more work, so the next frame should come at once
        self.ms = 0  # since the last frame
        self.beat_ms = 900  # how long a bot's move shows
        self.volume = 0
        self.brightness = 4
        self._speaker: Speaker | None = None
        self._lights = bytearray(3 * self.board.LIGHTS)
        self._lit = self._shining = 0  # the seats to light, and those that are
        self._wakefulness = _BRIGHT
        self._battery_ms = 0
        self._ticks = ticks_ms()
        self._flow: Flow[None] | None = None
        self._crash: Exception | None = None
        self.crashed_at = -1  # how many pages had been saved by the last crash
        self.plan: Any = None  # what is being played

    def run(self) -> None:
        """Run for ever. All state is in objects, so a simulator may leave and call this again."""
        while True:
            try:
                self._step()
            except Exception as error:
                self._flow = self.session = None
                if self._crash:  # not even the crash screen works
                    raise
                self._crash = error
            time.sleep(0.1 if self._wakefulness == _DARK else 0.001 if self.busy else 0.01)

    def _main(self) -> "Flow[None]":
        """Menus, then a game, then menus. Each is unloaded before the other is loaded."""
        if self._crash:
            self._leave()
            self.plan = yield from load("handful.crash").recover(self, self._crash)
            self._crash = None
            unload("handful.crash")
            unload("handful.fault")
        while True:
            if not self.plan:
                updates.allow(self.store)
                self.plan = yield from load("handful.lobby.home").run(self)
                self._leave()
            updates.hold()
            self.plan = yield from load("handful.play.start").run(self, self.plan)
            self._leave()

    def _leave(self) -> None:
        self.session = None
        self.page.clear()
        self.page.forget()
        self.light(0)
        for name in _PASSING.split():
            unload("handful." + name)
        for name in ("games", "adafruit_display_text", "adafruit_displayio_layout"):
            unload(name)

    def _step(self) -> None:
        now = ticks_ms()
        self.ms = ms = min((now - self._ticks) & _TICKS_MASK, _LONGEST_FRAME_MS)
        self._ticks = now
        self.busy = False
        if runtime.usb_connected:
            self.store.pages.exposed = True
        page = self.page
        key = self.pad.poll(ms)
        if self._wakefulness != _BRIGHT or self.pad.idle_ms >= _DIM_MS:
            key = self._rest(key)
            if self._wakefulness == _DARK and key != DOZE:
                return
        if self._lit != self._shining:  # a frame late, so that the page does not wait for it
            self._shine()
        page.animate(key != NO_KEY)
        if key != NO_KEY:
            page.hush()
        elif page.litter:
            page.litter = False
            _tidy()
        if self._flow:
            self._flow.send(key)
        else:
            self._flow = self._main()
            next(self._flow)
        if self._speaker:
            self._speaker.advance(ms)
        self._battery_ms -= ms
        if self._battery_ms < 0 and key == NO_KEY:
            self._battery_ms = _BATTERY_EVERY_MS
            if self.board.battery_low():
                page.say("\x19 Battery low: plug me in")
        if (page.changed or key != NO_KEY) and not page.withheld:
            page.show(self.board.display)

    def _rest(self, key: int) -> int:
        """Dim, then go dark, then wake. Returns the key that the flow should get."""
        idle = self.pad.idle_ms
        wakefulness = _BRIGHT if idle < _DIM_MS else _DIM if idle < _DARK_MS else _DARK
        if wakefulness == self._wakefulness:
            return key
        self._wakefulness = wakefulness
        self.pad.reset()
        self.set_brightness(self.brightness)
        self._shine()
        return DOZE if wakefulness == _DARK else NO_KEY

    def set_brightness(self, level: int) -> None:
        """From 1 to 5."""
        self.brightness = level
        self.board.display.brightness = (level * level / 25, 0.02, 0.0)[self._wakefulness]

    def light(self, seats: int) -> None:
        """Light an LED in its own colour for each seat with a bit here."""
        self._lit = seats

    def _shine(self) -> None:
        self._shining = self._lit
        lights = self._lights
        for at in range(len(lights)):
            lights[at] = 0
        seats = self._lit if lights and self._wakefulness != _DARK else 0
        seat = 0
        while seats >> seat:
            if seats >> seat & 1:
                for at in range(3 * seat, 3 * seat + 3):
                    lights[at % len(lights)] = _SEAT_LIGHTS[at]
            seat += 1
        self.board.light(lights)

    def sound(self, tune: bytes) -> None:
        """Start a tune of `handful.sound`, unless the sound is off."""
        if self.volume and not self._speaker:
            output = self.board.speaker()
            if output:
                self._speaker = load("handful.sound").Speaker(output)
        if self.volume and self._speaker:
            self._speaker.play(tune, self.volume)
