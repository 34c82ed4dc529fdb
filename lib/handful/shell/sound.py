"""Short tunes, played a note at a time."""

from array import array

from micropython import const
from supervisor import ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.boards import Board
    from handful.screen import Tune

_MIDPOINT = const(0x8000)
_TICKS_MASK = const((1 << 29) - 1)


class Sound:
    """`volume` is 0 to 3. While it has been 0, the audio hardware is never started."""

    def __init__(self, board: "Board") -> None:
        self.volume = 0
        self.tune: Tune = ()  # sounding, or about to
        self.board = board
        self._started = False
        self._output: Any = None
        self._wave = array("H")
        self._next = self.ms = self._ticks = 0

    def play(self, tune: "Tune") -> None:
        """Start a tune, once the page is still."""
        self.stop()
        if self.volume:
            self.tune = tune

    def stop(self) -> None:
        if self._next:
            self._note(0)
        self.tune = ()
        self._next = self.ms = 0

    def advance(self) -> int:
        """Play on, and return the milliseconds left of this note."""
        left_ms = self.ms - ((ticks_ms() - self._ticks) & _TICKS_MASK)
        if left_ms > 0:
            return left_ms
        self.start()
        if self._output and self._next < len(self.tune):
            hertz, self.ms = self.tune[self._next]
            self._next += 1
            self._note(hertz)
            self._ticks = ticks_ms()
        else:
            self.stop()
        return self.ms

    def start(self) -> None:
        """Ready the hardware, which takes a while, unless the sound is off."""
        if self.volume and not self._started:
            self._started = True
            self._output = self.board.speaker()

    def _note(self, hertz: int) -> None:
        if not hertz:
            self.board.amplify(False)  # first: a wave may stop off its midpoint
        self._output.stop()
        if not hertz:
            return
        side = max(4, self.board.SAMPLE_RATE // hertz // 4 * 2)
        if len(self._wave) != 2 * side:
            from audiocore import RawSample  # a board with no speaker may lack it

            self._wave = array("H", bytes(4 * side))
            self._sample = RawSample(self._wave)
        for at in range(side):  # a triangle
            height = (min(at, side - at) * 800 << 2 * self.volume) // side
            self._wave[at] = _MIDPOINT + height
            self._wave[at + side] = _MIDPOINT - height
        self._sample.sample_rate = hertz * 2 * side
        self._output.play(self._sample, loop=True)
        self.board.amplify(True)
