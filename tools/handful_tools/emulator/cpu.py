"""The Cortex-M4 and its memory, on Unicorn."""

import ctypes
import random
import struct
from collections.abc import Callable

import unicorn as uc
from unicorn import arm_const as arm

from handful_tools.emulator.firmware import APPLICATION, NVM, SRAM, SRAM_SIZE

NVM_CALIBRATION, BKUPRAM, BKUPRAM_SIZE = 0x00800000, 0x47000000, 0x2000
WFI = b"\x30\xbf"
HANDLER_RETURN = 0x100  # holds a WFI, which stops Unicorn when an interrupt handler returns
EXCEPTION_FRAME = 104  # bytes
HANDLER_LIMIT = 1_000_000  # instructions

Reader = Callable[[int, int], int]  # address, size
Writer = Callable[[int, int, int], None]  # address, size, value


class Fault(Exception):
    """The firmware did something that the model cannot follow."""


class Cpu:
    """Do not add Unicorn's TLB hook for speed: in 2.1.4 it corrupts Thumb IT blocks."""

    def __init__(self, firmware: bytes) -> None:
        self._uc = uc.Uc(uc.UC_ARCH_ARM, uc.UC_MODE_THUMB)
        self._uc.ctl_set_cpu_model(arm.UC_CPU_ARM_CORTEX_M4)
        self._uc.mem_map(0, NVM, uc.UC_PROT_READ | uc.UC_PROT_EXEC)
        writable = uc.UC_PROT_READ | uc.UC_PROT_WRITE
        for start, size in ((NVM_CALIBRATION, 0x8000), (BKUPRAM, BKUPRAM_SIZE)):
            self._uc.mem_map(start, size, writable)
        self.write(BKUPRAM, random.Random(0).randbytes(BKUPRAM_SIZE))  # undefined at power-on
        self.ram = memoryview(bytearray(SRAM_SIZE))  # shared with Unicorn, so free to look at
        address = ctypes.addressof(ctypes.c_char.from_buffer(self.ram))
        self._uc.mem_map_ptr(SRAM, SRAM_SIZE, writable, address)
        self._flash = bytearray((bytes(APPLICATION) + firmware).ljust(NVM, b"\xff")[:NVM])
        self._flash[HANDLER_RETURN : HANDLER_RETURN + len(WFI)] = WFI
        self.write(0, bytes(self._flash))
        self._uc.reg_write(arm.UC_ARM_REG_SP, self.word(APPLICATION))
        self._pc = self.word(APPLICATION + 4)
        self._context, self._at_reset = self._uc.context_save(), self._uc.context_save()

    def reset(self) -> None:
        """Start the firmware again. RAM keeps what it held."""
        self._uc.context_restore(self._at_reset)
        self._pc = self.word(APPLICATION + 4)

    def attach(self, start: int, size: int, read: Reader, write: Writer) -> None:
        self._uc.mmio_map(
            start,
            size,
            lambda _uc, offset, width, _data: read(start + offset, width),
            None,
            lambda _uc, offset, width, value, _data: write(start + offset, width, value),
            None,
        )

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._uc.mem_read(address, size))

    def write(self, address: int, data: bytes) -> None:
        self._uc.mem_write(address, data)

    def word(self, address: int) -> int:
        return int.from_bytes(self.read(address, 4), "little")

    def masked(self) -> bool:
        return bool(self._uc.reg_read(arm.UC_ARM_REG_PRIMASK))

    def run(self, instructions: int) -> bool:
        """Run so many instructions, or fewer and return True if the processor goes to sleep."""
        self._pc = self._run_from(self._pc, instructions)
        return self._flash[self._pc - 2 : self._pc] == WFI

    def interrupt(self, irq: int) -> None:
        """Call a handler to its end, as a plain function: Unicorn has no NVIC."""
        self._uc.context_update(self._context)
        stack = self._uc.reg_read(arm.UC_ARM_REG_SP)
        self._uc.reg_write(arm.UC_ARM_REG_SP, (stack - EXCEPTION_FRAME) & ~7)
        self._uc.reg_write(arm.UC_ARM_REG_LR, HANDLER_RETURN | 1)
        (handler,) = struct.unpack_from("<I", self._flash, APPLICATION + 4 * (16 + irq))
        if self._run_from(handler, HANDLER_LIMIT) != HANDLER_RETURN + len(WFI):
            raise Fault(f"the handler of interrupt {irq} did not return")
        self._uc.context_restore(self._context)

    def _run_from(self, address: int, instructions: int) -> int:
        try:
            self._uc.emu_start(address | 1, 0, count=instructions)
        except uc.UcError as error:
            raise Fault(f"{error} near {self._uc.reg_read(arm.UC_ARM_REG_PC):#x}") from error
        return self._uc.reg_read(arm.UC_ARM_REG_PC)
