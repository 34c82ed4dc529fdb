"""The real-time counter, which gives the firmware its time and its tick."""

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock

RTC_IRQ = 11
RTC = 0x40002400
INTENCLR, INTENSET, INTFLAG, COUNT, COMP0 = (RTC + n for n in (0x08, 0x0A, 0x0C, 0x18, 0x20))
PER2, CMP0 = 1 << 2, 1 << 8
COUNT_MS = 1000 / 16384
ROUNDING = 1e-6  # so that a sleep until a count never ends just short of it
COUNTS_PER_TICK = 16
TICKS_A_SLEEP = 4
POLLING = 8  # more reads of COUNT than this, with the clock standing still, are a busy wait


class Rtc:
    def __init__(self, bus: Bus, clock: Clock) -> None:
        self._clock = clock
        self._reset()
        bus.on_reset.append(self._reset)
        bus.readers |= {COUNT: self._read_count, INTFLAG: self._read_flags}
        bus.writers |= {INTENCLR: self._disable, INTENSET: self._enable}
        bus.writers |= {INTFLAG: self._clear, COMP0: self._set_compare}

    def _reset(self) -> None:
        self._enabled = self._flags = self._tick = self._reads = 0
        self._compare: int | None = None
        self._read_ms = self._zero_ms = self._clock.ms

    def pending(self) -> bool:
        return bool(self._read_flags() & self._enabled)

    def next_event_ms(self) -> float:
        """When a sleep ends. Its ticks are delivered several at once, which is much quicker."""
        tick = (self._tick + TICKS_A_SLEEP) * COUNTS_PER_TICK
        return self._zero_ms + min(tick, self._compare or tick) * COUNT_MS

    def _count(self) -> int:
        return int((self._clock.ms - self._zero_ms) / COUNT_MS + ROUNDING)

    def _read_count(self) -> int:
        self._reads = self._reads + 1 if self._clock.ms == self._read_ms else 0
        if self._reads > POLLING:
            self._clock.idle_until(self._zero_ms + (self._count() + 1) * COUNT_MS)
        self._read_ms = self._clock.ms
        return self._count()

    def _read_flags(self) -> int:
        count = self._count()
        if count // COUNTS_PER_TICK > self._tick:
            self._tick = count // COUNTS_PER_TICK
            self._flags |= PER2
        if self._compare is not None and count >= self._compare:
            self._compare = None
            self._flags |= CMP0
        return self._flags

    def _enable(self, bits: int) -> None:
        self._enabled |= bits

    def _disable(self, bits: int) -> None:
        self._enabled &= ~bits

    def _clear(self, bits: int) -> None:
        self._flags = self._read_flags() & ~bits

    def _set_compare(self, count: int) -> None:
        self._compare = count
