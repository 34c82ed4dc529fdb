"""Buttons, scanned into a queue of events."""

from . import hardware

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_EVENT_BYTES = 6  # as in C: the key, whether pressed, and the ticks


class Event:
    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: "int | None" = None
    ) -> None:
        self._key = key_number
        self._pressed = pressed
        self._ticks = hardware.ticks() if timestamp is None else timestamp

    @property
    def key_number(self) -> int:
        return self._key

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def released(self) -> bool:
        return not self._pressed

    @property
    def timestamp(self) -> int:
        return self._ticks


class EventQueue:
    """Only a scanner makes one. When it is full, new events are lost."""

    def __init__(self, max_events: int) -> None:
        self._ring = bytearray(max_events * _EVENT_BYTES)
        self._first = self._bytes = 0
        self.overflowed = False

    def _record(self, key: int, pressed: bool) -> None:
        ring = self._ring
        if self._bytes == len(ring):
            self.overflowed = True
            return
        at = (self._first + self._bytes) % len(ring)
        ring[at] = key
        ring[at + 1] = pressed
        for byte in range(4):
            ring[at + 2 + byte] = hardware.ticks() >> 8 * byte & 0xFF
        self._bytes += _EVENT_BYTES

    def get_into(self, event: Event) -> bool:
        if __debug__:
            checks.instance(event, "event", Event)
        if not self._bytes:
            return False
        ring, at = self._ring, self._first
        event._key = ring[at]
        event._pressed = ring[at + 1] == 1
        event._ticks = ring[at + 2] | ring[at + 3] << 8 | ring[at + 4] << 16 | ring[at + 5] << 24
        self._first = (at + _EVENT_BYTES) % len(ring)
        self._bytes -= _EVENT_BYTES
        return True

    def get(self) -> "Event | None":
        event = Event()
        return event if self.get_into(event) else None

    def clear(self) -> None:
        self._bytes = 0
        self.overflowed = False

    def __len__(self) -> int:
        return self._bytes // _EVENT_BYTES


class _Scanner(hardware.Peripheral):
    def _start(self, buttons: "list[Any]", inverted: bool, max_events: int) -> None:
        if __debug__:
            checks.integer(max_events, "max_events", 1)
        self._buttons = buttons
        self._inverted = inverted
        self.key_count = len(buttons)
        self.events = EventQueue(max_events)
        hardware.scanners.append(self)
        self.reset()

    def reset(self) -> None:
        self._down = 0
        self._scan()

    def _scan(self) -> None:
        for key in range(self.key_count):
            pressed = hardware.is_down(self._buttons[key]) != self._inverted
            if pressed != self._down >> key & 1:
                self._down ^= 1 << key
                self.events._record(key, pressed)


class ShiftRegisterKeys(_Scanner):
    def __init__(
        self,
        *,
        clock: "Any",
        data: "Any",
        latch: "Any",
        value_to_latch: bool = True,
        key_count: int,
        value_when_pressed: bool,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        wired = value_to_latch
        for role, pin in (("clock", clock), ("data", data), ("latch", latch)):
            hardware.claim(pin, self)
            wired = wired and hardware.wiring("register_pins", pin) == role
        buttons = list(hardware.model["register"]) if wired else []
        self._start((buttons + [None] * key_count)[:key_count], not value_when_pressed, max_events)


class Keys(_Scanner):
    def __init__(
        self,
        pins: "Any",
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
    ) -> None:
        for pin in pins:
            hardware.claim(pin, self)
        buttons = [hardware.wiring("switches", pin) for pin in pins]
        self._start(buttons, value_when_pressed, max_events)  # a switch pulls its pin low
