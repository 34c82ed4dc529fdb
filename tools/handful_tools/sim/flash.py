"""The PyBadge's flash chip and the firmware's cache in front of it, with power that can fail.

Follows supervisor/shared/external_flash/external_flash.c: blocks written to one sector gather in
RAM; a flush erases the whole sector and programs it again, page by page, in place.
"""

import random
from collections import Counter
from collections.abc import Callable

BLOCK = 512
SECTOR = 4096
BLOCKS = (2 * 1024 * 1024 - SECTOR) // BLOCK  # the firmware keeps the last sector for itself
_PAGE = 256
_ERASED = b"\xff"


class PowerCut(BaseException):
    """The badge went dark. Not an Exception, because no code on the badge could catch it."""


class Flash:
    """A *step* is one erase or one page programmed. A cut leaves its step partly done."""

    def __init__(self, memory: bytes | bytearray | None = None, seed: int = 0) -> None:
        self.memory = bytearray(memory or _ERASED * BLOCKS * BLOCK)
        self.erases: Counter[int] = Counter()  # by sector
        self.worn: set[int] = set()  # sectors that no longer hold what is written
        # Called in the middle of every step, when `memory` is as a cut would leave it.
        self.mid_step: Callable[[], None] | None = None
        self._cache: dict[int, bytes] = {}
        self._random = random.Random(seed)

    def cut_after(self, steps: int) -> None:
        """Raise PowerCut in the middle of the step that follows this many more."""

        def count() -> None:
            nonlocal steps
            steps -= 1
            if steps < 0:
                self.mid_step = None
                self._cache = {}
                raise PowerCut

        self.mid_step = count

    def read(self, block: int) -> bytes:
        return self._cache.get(block) or bytes(self.memory[block * BLOCK : (block + 1) * BLOCK])

    def write(self, block: int, data: bytes) -> None:
        """Take a block, which is safe only after `flush`."""
        start = block * BLOCK
        cached = next(iter(self._cache), -BLOCKS) * BLOCK // SECTOR
        if cached != start // SECTOR or block in self._cache:
            # The firmware's test for an erased block looks at only four bytes of it.
            if block not in self._cache and self.memory[start : start + 4] == _ERASED * 4:
                self._program(start, data)
                return
            self.flush()
        self._cache[block] = data

    def flush(self) -> None:
        """Rewrite the cached sector. Like the firmware, report no failure."""
        if self._cache:
            sector = next(iter(self._cache)) * BLOCK // SECTOR
            first = sector * SECTOR // BLOCK
            data = b"".join(self.read(first + block) for block in range(SECTOR // BLOCK))
            self._cache = {}
            self.erases[sector] += 1
            self._step(sector * SECTOR, _ERASED * SECTOR)
            self._program(sector * SECTOR, data)

    def forget(self) -> None:
        """Lose the cache, as any loss of power does."""
        self._cache = {}

    def _program(self, start: int, data: bytes) -> None:
        for at in range(start, start + len(data), _PAGE):
            wanted = int.from_bytes(data[at - start : at - start + _PAGE])
            if at // SECTOR in self.worn:
                wanted &= self._random.getrandbits(8 * _PAGE)
            # Programming can only clear bits.
            self._step(at, (wanted & int.from_bytes(self.memory[at : at + _PAGE])).to_bytes(_PAGE))

    def _step(self, start: int, result: bytes) -> None:
        span = slice(start, start + len(result))
        if self.mid_step:
            before, done = int.from_bytes(self.memory[span]), self._progress(8 * len(result))
            self.memory[span] = (int.from_bytes(result) & done | before & ~done).to_bytes(
                len(result)
            )
            self.mid_step()
        self.memory[span] = result

    def _progress(self, bits: int) -> int:
        """The bits that a step has reached: none, all, the first so many, or a scattering."""
        everything = (1 << bits) - 1
        scattered = self._random.getrandbits(bits)
        nearly_all = everything ^ 1 << self._random.randrange(bits)
        first = everything ^ everything >> self._random.randrange(bits)
        return self._random.choice((0, everything, first, scattered, nearly_all))
