"""PORT group B, and the 74HC165 shift register that the buttons are read through."""

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock

KEYS = ("B", "A", "START", "SELECT", "RIGHT", "DOWN", "UP", "LEFT")  # in the order shifted out
PORTB = 0x41008080
OUT, OUTCLR, OUTSET, OUTTGL, IN = (PORTB + n for n in (0x10, 0x14, 0x18, 0x1C, 0x20))
LATCH, DATA, CLOCK = 1 << 0, 1 << 30, 1 << 31  # PB00, PB30, PB31


class Buttons:
    def __init__(self, bus: Bus, clock: Clock) -> None:
        self._clock = clock
        self._held = self._shifter = 0
        self.pins = 0  # the levels that group B drives
        self.scanned_ms: float | None = None  # when the firmware first read what is now held
        bus.readers |= {OUT: lambda: self.pins, IN: self._read}
        bus.on_reset.append(lambda: self._drive(0))
        bus.writers[OUT] = self._drive
        bus.writers[OUTCLR] = lambda bits: self._drive(self.pins & ~bits)
        bus.writers[OUTSET] = lambda bits: self._drive(self.pins | bits)
        bus.writers[OUTTGL] = lambda bits: self._drive(self.pins ^ bits)

    def hold(self, *keys: str) -> None:
        """Hold these keys down and let go of all others."""
        self._held = sum(1 << KEYS.index(key) for key in set(keys))
        self.scanned_ms = None

    def _read(self) -> int:
        return self.pins & ~DATA | (DATA if self._shifter & 1 else 0)

    def _drive(self, pins: int) -> None:
        rising, self.pins = pins & ~self.pins, pins
        if rising & LATCH:
            self._shifter = self._held
            if self.scanned_ms is None:
                self.scanned_ms = self._clock.ms
        elif rising & CLOCK:
            self._shifter >>= 1
