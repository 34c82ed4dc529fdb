"""A computer that opens the serial console and listens. It never mounts the drive."""

import math
import re
import struct
from functools import partial

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock
from handful_tools.emulator.cpu import Cpu

USB_IRQ = 80
NVIC_ISER2, NVIC_ICER2, IRQ_BIT = 0xE000E108, 0xE000E188, 1 << USB_IRQ - 64
USB = 0x41000000
INTENSET, INTFLAG, EPINTSMRY, DESCADD = (USB + n for n in (0x18, 0x1C, 0x20, 0x24))
EPSTATUSSET, EPINTFLAG = USB + 0x105, USB + 0x107
ENDPOINTS, STRIDE, BANK1 = 8, 0x20, 0x10  # registers and descriptors have the same stride
EORST, BK1RDY, TRCPT1, RXSTP, BYTE_COUNT = 1 << 3, 1 << 7, 1 << 1, 1 << 4, 0x3FFF
SET_CONFIGURATION = struct.pack("<BBHHH", 0x00, 0x09, 1, 0, 0)
SET_CONTROL_LINE_STATE = struct.pack("<BBHHH", 0x21, 0x22, 1, 0, 0)  # raises DTR
CONSOLE_ENDPOINT = 2
RESET_MS = 0.2
STEERING = re.compile(r"\x1b\].*?\x1b\\|\x1b\[\d*[A-Z]|\r")


class UsbHost:
    def __init__(self, bus: Bus, clock: Clock, cpu: Cpu) -> None:
        self.received = bytearray()
        self._bus, self._clock, self._cpu = bus, clock, cpu
        self._flags: dict[int, int] = {}
        self._reset()
        bus.on_reset.append(self._reset)
        for register in self._flags:
            bus.readers[register] = partial(self._flags.__getitem__, register)
            bus.writers[register] = partial(self._clear, register)
        for endpoint in range(ENDPOINTS):
            bus.writers[EPSTATUSSET + endpoint * STRIDE] = partial(self._take, endpoint)
        bus.fix(EPINTSMRY, (1 << ENDPOINTS) - 1)
        bus.writers[NVIC_ISER2] = partial(self._enable, True)
        bus.writers[NVIC_ICER2] = partial(self._enable, False)
        bus.writers[INTENSET] = self._attach

    def _reset(self) -> None:
        self._requests = [SET_CONFIGURATION, SET_CONTROL_LINE_STATE]
        self._enabled, self._resetting, self._turn_ms = False, False, math.inf
        self._flags |= {INTFLAG: 0} | {EPINTFLAG + n * STRIDE: 0 for n in range(ENDPOINTS)}

    def text(self) -> str:
        """What has been received, without the codes that steer a terminal."""
        return STEERING.sub("", self.received.decode(errors="replace"))

    def poll(self) -> bool:
        """Make the next request if its turn has come, and say whether an interrupt is due."""
        if self._requests and self._clock.ms > self._turn_ms and not any(self._flags.values()):
            self._cpu.write(self._cpu.word(self._bus.stored(DESCADD)), self._requests.pop(0))
            self._flags[EPINTFLAG] |= RXSTP
            self._turn_ms = math.inf
        return self._enabled and any(self._flags.values())

    def _attach(self, interrupts: int) -> None:
        if interrupts & EORST:
            self._flags[INTFLAG], self._resetting = EORST, True

    def _enable(self, enabled: bool, irqs: int) -> None:
        if irqs & IRQ_BIT:
            self._enabled = enabled
            # Older firmware loses a request that is queued behind the bus reset. It masks this
            # interrupt to read its queue, which shows that it has reached the reset.
            if self._resetting and not self._flags[INTFLAG]:
                self._resetting, self._turn_ms = False, self._clock.ms + RESET_MS

    def _clear(self, register: int, bits: int) -> None:
        self._flags[register] &= ~bits

    def _take(self, endpoint: int, status: int) -> None:
        if status & BK1RDY:
            bank = self._bus.stored(DESCADD) + endpoint * STRIDE + BANK1
            addr, pcksize = struct.unpack("<II", self._cpu.read(bank, 8))
            if endpoint == CONSOLE_ENDPOINT:
                self.received += self._cpu.read(addr, pcksize & BYTE_COUNT)
            self._turn_ms = self._clock.ms
            self._flags[EPINTFLAG + endpoint * STRIDE] |= TRCPT1
