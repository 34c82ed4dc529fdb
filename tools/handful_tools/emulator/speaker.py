"""When the DMA feeds the DAC, and when the amplifier is on. No sound is made."""

import struct
from collections.abc import Callable
from functools import partial

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock
from handful_tools.emulator.cpu import Cpu
from handful_tools.emulator.display import CHANNELS, DMAC_BASEADDR, DMAC_CHCTRLA, ENABLE, STRIDE

DAC_DATABUF = 0x43002414
OUTCLR, OUTSET = 0x41008014, 0x41008018  # of PORT group A
SPEAKER_ENABLE = 1 << 27


class Spans(list[tuple[float, float]]):
    """Each time that something was on: when, and for how many milliseconds."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.since_ms: float | None = None  # while it is on

    def switch(self, on: bool) -> None:
        if on and self.since_ms is None:
            self.since_ms = self._clock.ms
        elif not on and self.since_ms is not None:
            self.append((self.since_ms, self._clock.ms - self.since_ms))
            self.since_ms = None


class Speaker:
    """Connect it after the display, whose DMA registers it listens in on."""

    def __init__(self, bus: Bus, cpu: Cpu, clock: Clock) -> None:
        self.notes, self.amplified = Spans(clock), Spans(clock)
        self._bus, self._cpu = bus, cpu
        self._channel: int | None = None
        bus.on_reset += [partial(spans.switch, False) for spans in (self.notes, self.amplified)]
        bus.writers[OUTCLR] = partial(self._drive, False)
        bus.writers[OUTSET] = partial(self._drive, True)
        for offset in range(0, CHANNELS * STRIDE, STRIDE):
            register = DMAC_CHCTRLA + offset
            bus.writers[register] = partial(self._control, bus.writers[register], offset)

    def _drive(self, high: bool, pins: int) -> None:
        if pins & SPEAKER_ENABLE:
            self.amplified.switch(high)

    def _control(self, display: Callable[[int], None], offset: int, chctrla: int) -> None:
        display(chctrla)
        if chctrla & ENABLE:
            dstaddr = self._cpu.read(self._bus.stored(DMAC_BASEADDR) + offset + 8, 4)
            if struct.unpack("<I", dstaddr) == (DAC_DATABUF,):
                self._channel = offset
        if offset == self._channel:
            self.notes.switch(bool(chctrla & ENABLE))
            self._channel = offset if chctrla & ENABLE else None
