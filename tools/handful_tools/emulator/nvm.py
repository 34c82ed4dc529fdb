"""The last block of the processor's own flash, which Python sees as `microcontroller.nvm`."""

from handful_tools.emulator.bus import Bus
from handful_tools.emulator.clock import Clock
from handful_tools.emulator.cpu import Fault
from handful_tools.emulator.firmware import FLASH_SIZE, NVM, NVM_SIZE
from handful_tools.emulator.flash import Cells

NVMCTRL = 0x41004000
CTRLB, PARAM, INTFLAG, STATUS, ADDR, RUNLOCK = (NVMCTRL + n for n in (4, 8, 0x10, 0x12, 0x14, 0x18))
ERASE_BLOCK, WRITE_PAGE, COMMAND = 0x01, 0x03, 0x7F
PAGE, READY, UNLOCKED = 512, 1, 0xFFFFFFFF
ERASE_MS, WRITE_MS = 50.0, 1.5


class Nvm(Cells):
    def __init__(self, bus: Bus, clock: Clock, image: bytes) -> None:
        super().__init__(clock, image.ljust(NVM_SIZE, b"\xff"))
        self.erases: list[float] = []
        self._bus = bus
        self._page = bytearray(b"\xff" * PAGE)
        bus.fix(PARAM, FLASH_SIZE // PAGE)
        bus.fix(RUNLOCK, UNLOCKED)
        bus.fix(INTFLAG, READY)
        bus.readers[STATUS] = lambda: 0 if self.poll_busy() else READY
        bus.writers[CTRLB] = self._command

    def read(self, address: int, size: int) -> int:
        return int.from_bytes(self.memory[address - NVM :][:size], "little")

    def write(self, address: int, size: int, value: int) -> None:
        """A store goes to the page buffer, until a command writes that to the flash."""
        self._page[address % PAGE : address % PAGE + size] = value.to_bytes(8, "little")[:size]

    def _command(self, ctrlb: int) -> None:
        command, offset = ctrlb & COMMAND, self._bus.stored(ADDR) - NVM
        if command in (ERASE_BLOCK, WRITE_PAGE) and not 0 <= offset < NVM_SIZE:
            raise Fault("the firmware wrote to its own flash, outside microcontroller.nvm")
        if command == ERASE_BLOCK:
            self.erases.append(self._clock.ms)
            self.erase(0, NVM_SIZE, ERASE_MS)
        elif command == WRITE_PAGE:
            self.program(offset - offset % PAGE, self._page, WRITE_MS)
        self._page[:] = b"\xff" * PAGE
