"""Watches CircuitPython's call stack in RAM, to learn when Python runs and how deep it goes."""

import itertools
from typing import NamedTuple

from handful_tools.emulator.clock import Clock
from handful_tools.emulator.firmware import SRAM
from handful_tools.emulator.heap import STATIC_SIZE

_SIZES = (1536, 2048)  # of the stack, in CircuitPython 9 and in 10
_SEARCH_EVERY_MS = 5
_PAINT = 0xA5A5A5A5


class Frame(NamedTuple):
    """A stretch of time in which Python ran without sleeping."""

    start_ms: float
    end_ms: float
    stack: int  # the most bytes in use
    last: bool = False  # it ended because Python stopped


class Vm:
    """At each sleep the free part of the stack is painted with a pattern, which calls overwrite."""

    def __init__(self, words: memoryview, clock: Clock) -> None:
        self.frames: list[Frame] = []
        self.starts: list[float] = []  # of each run of Python that got as far as a sleep
        self.asleep_ms = 0.0  # in all, inside Python's own sleeps
        self._words = words
        self._clock = clock
        self._record = 0  # the place in `words` of the stack's start, end and top
        self._painted = 0  # the place where the paint begins
        self._woke_ms = self._search_ms = self._began_ms = 0.0

    def running(self) -> bool:
        """Whether boot.py or code.py is under way."""
        start, _, top = self._stack()
        return top > start

    def watch(self) -> None:
        """Paint the stack of a VM that has just started, or note the end of one."""
        start, end, top = self._stack()
        if top <= start:
            self.note_end()
        elif not self._painted:
            self._woke_ms = self._began_ms = self._clock.ms
            self._paint(top, end)

    def note_end(self) -> None:
        """Python has stopped, or is about to be reset, with no sleep after its last frame."""
        start, end, _ = self._stack()
        if self._painted and end:
            self._note_frame(start, self._painted, end, last=True)
        self._painted = 0

    def note_sleep(self, ms: float) -> None:
        """The processor is about to sleep for this long."""
        self.watch()
        start, end, top = self._stack()
        words = self._words
        if self._painted:
            self.asleep_ms += ms
            if self._began_ms not in self.starts[-1:]:
                self.starts.append(self._began_ms)
            # If nothing was overwritten, only the firmware's tick woke the processor.
            if self._painted != top or words[top] != _PAINT or words[top + 1] != _PAINT:
                self._paint(top, self._note_frame(start, top, end))
        self._woke_ms = self._clock.ms + ms

    def _note_frame(self, start: int, top: int, end: int, last: bool = False) -> int:
        """Returns the place above the highest word that has lost its paint."""
        while end > top and self._words[end - 1] == _PAINT:
            end -= 1
        self.frames.append(Frame(self._woke_ms, self._clock.ms, 4 * (end - start), last))
        return end

    def _paint(self, top: int, end: int) -> None:
        self._painted = top
        for at in range(top, end):
            self._words[at] = _PAINT

    def _stack(self) -> tuple[int, int, int]:
        """Its start, end and top as places in `words`, or zeros until there is one."""
        words = self._words
        if not self._record and self._clock.ms >= self._search_ms:
            self._search_ms = self._clock.ms + _SEARCH_EVERY_MS
            pairs = enumerate(itertools.pairwise(words[: STATIC_SIZE // 4]))
            sized = (at for at, (start, end) in pairs if end - start in _SIZES)
            self._record = next(filter(self._is_record, sized), 0)
        if not self._record or not self._is_record(self._record):
            return 0, 0, 0
        start, end, top = words[self._record : self._record + 3]
        return (start - SRAM) // 4, (end - SRAM) // 4, (top - SRAM) // 4

    def _is_record(self, at: int) -> bool:
        start, end, top = self._words[at : at + 3]
        return end - start in _SIZES and SRAM + STATIC_SIZE // 4 < start <= top <= end
