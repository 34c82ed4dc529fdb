"""Turns the buttons' ups and downs into presses, and a held A into a deliberate yes.

No press is ever ignored for its timing. Whatever a stray tap must not do waits for `hold`.
"""

from micropython import const

from handful import theme
from handful.keys import NO_KEY, PRESSED, RIGHT, A

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.boards import Board
    from handful.shell.console import Console, Flow

_CALM_MS = const(600)
_HOLD_MS = const(600)  # well beyond a small child's tap
_BAR_STEPS = const(10)
_REPEAT_AFTER_MS = const(400)
_REPEAT_EVERY_MS = const(110)
FOR_EVER_MS = const(1 << 24)


class Pad:
    """The state of the buttons."""

    def __init__(self, board: "Board") -> None:
        self.board = board
        self._repeating = NO_KEY
        self._repeat_ms = 0
        self.down = 0  # a bit for each button
        self.idle_ms = 0  # since the last press or release
        self.last = NO_KEY  # the latest press
        self.twice = False  # the press before it was of the same button

    @property
    def calm(self) -> bool:
        """Whether the buttons have rested, so that a slow job such as saving delays no press."""
        return self.idle_ms >= _CALM_MS and not self.down

    def poll(self, ms: int) -> int:
        """Let some time pass, and return the next press or NO_KEY. Held directions repeat."""
        change = self.board.button()
        if change == NO_KEY:
            self.idle_ms = min(self.idle_ms + ms, FOR_EVER_MS)
            self._repeat_ms -= ms if self._repeating != NO_KEY else 0
            if self._repeat_ms >= 0:
                return NO_KEY
            self._repeat_ms = _REPEAT_EVERY_MS
            return self._repeating
        self.idle_ms = 0
        key = change % PRESSED
        self._repeating = key if change >= PRESSED + RIGHT else NO_KEY
        self._repeat_ms = _REPEAT_AFTER_MS
        if change < PRESSED:
            self.down &= ~(1 << key)
            return NO_KEY
        self.down |= 1 << key
        self.twice = key == self.last
        self.last = key
        return key

    def reset(self) -> None:
        """Stop a held direction from repeating into a new page."""
        self._repeating = NO_KEY


def hold(console: "Console", ms: int = FOR_EVER_MS) -> "Flow[int]":
    """Wait for a hold of A, and return A. Any other press is returned at once.

    Only a press made during this wait counts. Returns NO_KEY once `ms` have passed with A up.
    """
    key = NO_KEY
    while key < 0 and ms > 0:
        key = yield
        ms -= console.ms
        if key == A:
            key = yield from finish_hold(console)
    return key


def finish_hold(console: "Console") -> "Flow[int]":
    """A has just gone down: draw a growing bar. Returns A, another press, or NO_KEY for a tap."""
    pad, page = console.pad, console.page
    layers = page.mark()
    bar = page.box(0, 116, 160 // _BAR_STEPS, 2, theme.GOLD)
    key = NO_KEY
    while key < 0 and pad.down >> A & 1:
        if pad.idle_ms >= _HOLD_MS:
            pad.last = NO_KEY  # it was no tap
            key = A
            break
        width = (pad.idle_ms * _BAR_STEPS // _HOLD_MS + 1) * (160 // _BAR_STEPS)
        if width != bar.width:
            bar.width = width
            page.changed = True
        key = yield
        if key == A:  # its release was lost, so this is a new press
            key = NO_KEY
    page.erase_to(layers)
    return key
