"""Short tunes, played a note at a time between frames. Never loaded while the sound is off."""

from array import array

from audiocore import RawSample
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MIDPOINT = const(0x8000)
_WAVE = (0, 1, 2, 1, 0, -1, -2, -1)  # a triangle


class Speaker:
    """A tune is pairs of bytes: a pitch in tens of hertz, and a length in hundredths."""

    def __init__(self, output: "Any") -> None:
        self._output = output
        self._wave = array("H", _WAVE[:1] * len(_WAVE))
        self._sample = RawSample(self._wave)
        self._tune = b""
        self._volume = self._next = 0
        self._left_ms = 0

    def play(self, tune: bytes, volume: int) -> None:
        """Start a tune, in place of any other, at a volume of 1 to 3."""
        self._output.stop()
        for index in range(len(_WAVE) if volume != self._volume else 0):
            self._wave[index] = _MIDPOINT + (_WAVE[index] * 200 << 2 * volume)
        self._volume = volume
        self._tune = tune
        self._next = self._left_ms = 0

    def advance(self, ms: int) -> None:
        """Let some time pass."""
        if not self._tune:
            return
        self._left_ms -= ms
        if self._left_ms > 0:
            return
        self._output.stop()
        if self._next == len(self._tune):
            self._tune = b""
            return
        self._sample.sample_rate = self._tune[self._next] * 10 * len(_WAVE)
        self._left_ms = self._tune[self._next + 1] * 10
        self._next += 2
        self._output.play(self._sample, loop=True)
