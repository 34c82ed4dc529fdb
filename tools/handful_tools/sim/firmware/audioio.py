"""The speaker, on a board that drives it from a DAC."""

from . import hardware
from .audiocore import RawSample

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FASTEST = 350_000  # samples a second


class AudioOut(hardware.Peripheral):
    def __init__(self, left_channel: "Any", *, quiescent_value: int = 0x8000) -> None:
        hardware.claim(left_channel, self)
        if not hardware.wiring("speaker", left_channel):
            self.deinit()
            raise ValueError("Invalid left_channel pin")
        self._looping = False
        self._until = 0

    def play(self, sample: RawSample, *, loop: bool = False) -> None:
        if __debug__:
            self._check_alive()
            checks.instance(sample, "sample", RawSample)
            checks.integer(sample.sample_rate, "sample_rate", 1, _FASTEST)
        self._looping = loop
        self._until = hardware.now + len(sample._buffer) * 1000 // sample.sample_rate
        hardware.on_sound(sample, loop)

    def stop(self) -> None:
        if self.playing:
            hardware.on_sound(None, False)
        self._looping = False
        self._until = 0

    @property
    def playing(self) -> bool:
        if __debug__:
            self._check_alive()
        return self._looping or hardware.now < self._until
