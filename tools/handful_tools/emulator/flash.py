"""The GD25Q16C flash chip, behind the QSPI controller and its memory window."""

import random

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock

QSPI_AHB, QSPI_SIZE, SECTOR = 0x04000000, 0x200000, 4096
QSPI = 0x42003400
CTRLA, INTFLAG, INSTRADDR, INSTRCTRL = (QSPI + n for n in (0x00, 0x1C, 0x30, 0x34))
LASTXFER, INSTREND = 1 << 24, 1 << 10

PAGE_PROGRAM, WRITE_DISABLE, READ_STATUS_1, WRITE_ENABLE = 0x02, 0x04, 0x05, 0x06
SECTOR_ERASE, READ_STATUS_2, READ_ID = 0x20, 0x35, 0x9F
WIP, WEL, QE = 1, 2, 2
JEDEC_ID = b"\xc8\x40\x15"
ERASE_MS, PROGRAM_MS = 45.0, 0.6  # the datasheet's typical times
READ_BYTE_MS, WRITE_BYTE_MS = 2 / 20_000, 4 / 20_000
POLL_MS = 0.25  # a status read skips this much of a wait


class Cells:
    """Flash memory. An erase sets bits and a write clears them, and each takes time."""

    def __init__(self, clock: Clock, image: bytes) -> None:
        self.memory = bytearray(image)
        self._clock = clock
        self._busy_until = 0.0
        self._undo = (0, b"")  # where the latest change was, and what was there before

    def torn(self, seed: int) -> bytes:
        """What would be left if the power went now: a change under way reaches only some bits."""
        image, chance = bytearray(self.memory), random.Random(seed)
        if self._clock.ms < self._busy_until:
            start, before = self._undo
            for address, old in enumerate(before, start):
                image[address] ^= (image[address] ^ old) & chance.getrandbits(8)
        return bytes(image)

    def poll_busy(self) -> bool:
        """Whether a change is under way. Asking skips some of the wait for it."""
        busy = self._clock.ms < self._busy_until
        if busy:
            self._clock.ms = min(self._clock.ms + POLL_MS, self._busy_until)
        return busy

    def erase(self, start: int, size: int, ms: float) -> None:
        self._change(start, b"\xff" * size, ms)

    def program(self, start: int, data: bytearray, ms: float) -> None:
        self._change(start, bytes(self.memory[at] & new for at, new in enumerate(data, start)), ms)

    def _change(self, start: int, data: bytes, ms: float) -> None:
        self._undo = (start, bytes(self.memory[start : start + len(data)]))
        self.memory[start : start + len(data)] = data
        self._busy_until = self._clock.ms + ms


class Flash(Cells):
    def __init__(self, bus: Bus, clock: Clock, image: bytes) -> None:
        super().__init__(clock, image.ljust(QSPI_SIZE, b"\xff"))
        self.erases: list[tuple[float, int]] = []  # time and sector
        self._bus = bus
        self._write_enabled = False
        self._page, self._page_address = bytearray(), 0
        bus.fix(INTFLAG, INSTREND)
        bus.writers[CTRLA] = self._control

    def read_window(self, address: int, size: int) -> int:
        offset, command = address - QSPI_AHB, self._bus.stored(INSTRCTRL) & 0xFF
        self._clock.ms += size * READ_BYTE_MS
        if command == READ_STATUS_1:
            if self.poll_busy():
                return WIP | WEL
            return WEL if self._write_enabled else 0
        if command == READ_STATUS_2:
            return QE
        source = JEDEC_ID if command == READ_ID else self.memory
        return int.from_bytes(source[offset : offset + size], "little")

    def write_window(self, address: int, size: int, value: int) -> None:
        self._clock.ms += size * WRITE_BYTE_MS
        if not self._page:
            self._page_address = address - QSPI_AHB
        self._page += value.to_bytes(8, "little")[:size]

    def _control(self, ctrla: int) -> None:
        """A command takes effect when its transfer ends."""
        if not ctrla & LASTXFER:
            return
        command = self._bus.stored(INSTRCTRL) & 0xFF
        if command in (WRITE_ENABLE, WRITE_DISABLE):
            self._write_enabled = command == WRITE_ENABLE
        elif command == SECTOR_ERASE and self._write_enabled:
            sector = self._bus.stored(INSTRADDR) % QSPI_SIZE // SECTOR
            self.erases.append((self._clock.ms, sector))
            self.erase(sector * SECTOR, SECTOR, ERASE_MS)
            self._write_enabled = False
        elif command == PAGE_PROGRAM and self._write_enabled:
            self.program(self._page_address, self._page, PROGRAM_MS)
            self._write_enabled = False
        self._page.clear()
