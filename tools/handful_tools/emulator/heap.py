"""Notes the free heap after each garbage collection, from the collector's tables in RAM."""

import struct
from typing import NamedTuple

from handful_tools.emulator.clock import Clock
from handful_tools.emulator.firmware import SRAM, SRAM_SIZE

STATIC_SIZE = 0x4000  # the first area's record is a static variable, so it lies below this
RECORD_WORDS = 7  # next area, table, table length, one or two more tables, pool start, pool end
BLOCK, BLOCKS_PER_BYTE = 16, 4  # a table has two bits a block: 00 is free, 11 is marked
TLSF_FREE, TLSF_FLAGS = 1, 3  # the low bits of the size word before each outer allocation
_SEARCH_EVERY_MS = 50
_LOW_BITS = int.from_bytes(b"\x55" * (SRAM_SIZE // BLOCK // BLOCKS_PER_BYTE), "little")


class Collection(NamedTuple):
    ms: float
    free: int  # bytes, counting what the heap could still grow into


class Heap:
    """Relies on the layout of CircuitPython 9 and 10."""

    def __init__(self, ram: memoryview, clock: Clock) -> None:
        self.collections: list[Collection] = []
        self.collecting = False
        self._ram = ram
        self._clock = clock
        self._first = self._most = 0
        self._search_ms = 0.0

    def watch(self) -> None:
        """Call this several times in each collection.

        Marked blocks show that one has begun. It has ended when the free space stops growing.
        """
        areas = self._areas()
        table = b"".join(self._ram[start - SRAM :][:length] for start, length in areas)
        bits = int.from_bytes(table, "little")
        if bits & bits >> 1 & _LOW_BITS:
            self.collecting, self._most = True, 0
        elif areas and self.collecting:
            used = ((bits | bits >> 1) & _LOW_BITS).bit_count()
            free = BLOCK * (len(table) * BLOCKS_PER_BYTE - used) + self._unclaimed(min(areas)[0])
            if free <= self._most:
                self.collections.append(Collection(self._clock.ms, self._most))
            self.collecting, self._most = free > self._most, free

    def _areas(self) -> list[tuple[int, int]]:
        """The address and length of each area's table."""
        if not self._first and self._clock.ms >= self._search_ms:
            self._search_ms = self._clock.ms + _SEARCH_EVERY_MS
            places = range(SRAM, SRAM + STATIC_SIZE, 4)
            self._first = next((address for address in places if self._area(address)), 0)
        areas, address = [], self._first
        while area := self._area(address):
            address = area[0]
            areas.append(area[1:])
        return areas

    def _area(self, address: int) -> tuple[int, int, int] | None:
        """Recognise an area's record: its pool is exactly as large as its table can describe."""
        if not SRAM <= address <= SRAM + SRAM_SIZE - 4 * RECORD_WORDS:
            return None
        record = struct.unpack_from(f"<{RECORD_WORDS}I", self._ram, address - SRAM)
        following, table, length, *rest = record
        if length and SRAM <= table < rest[0] < SRAM + SRAM_SIZE:
            if length * BLOCKS_PER_BYTE * BLOCK in (rest[2] - rest[1], rest[3] - rest[2]):
                return following, table, length
        return None

    def _unclaimed(self, allocation: int) -> int:
        """What the heap could still grow into: the outer allocator's free blocks from here on."""
        free, at = 0, allocation - 4 - SRAM
        while at < SRAM_SIZE:
            (word,) = struct.unpack_from("<I", self._ram, at)
            size = word & ~TLSF_FLAGS
            if not size:
                break
            free += size if word & TLSF_FREE else 0
            at += 4 + size
        return free
