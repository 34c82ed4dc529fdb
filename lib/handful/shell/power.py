"""The backlight, which dims and goes dark when the badge is left alone, and the battery."""

from micropython import const

from handful.keys import DOZE, NO_KEY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.boards import Board
    from handful.shell.pad import Pad

_DIM_MS = const(45_000)
_DARK_MS = const(90_000)
_BATTERY_EVERY_MS = const(120_000)

_BRIGHT = const(0)
_DIM = const(1)
_DARK = const(2)


class Power:
    """`dark` says that the display is off, and nothing should happen until a press."""

    def __init__(self, board: "Board", pad: "Pad") -> None:
        self.brightness = 4
        self.dark = False
        self.board = board
        self.pad = pad
        self.state = _BRIGHT
        self._battery_ms = 0

    def set_brightness(self, level: int) -> None:
        """From 1 to 5."""
        self.brightness = level
        self.board.display.brightness = (level * level / 25, 0.02, 0.0)[self.state]

    def rest(self, key: int) -> int:
        """Dim, go dark or wake. Returns the key to act on: a press that wakes does no more."""
        idle_ms = self.pad.idle_ms
        state = _BRIGHT if idle_ms < _DIM_MS else _DIM if idle_ms < _DARK_MS else _DARK
        if state == self.state:
            return key
        self.state = state
        self.dark = state == _DARK
        self.pad.reset()
        self.set_brightness(self.brightness)
        return DOZE if self.dark else NO_KEY

    def warns_of_battery(self, ms: int) -> bool:
        """Let some time pass. True every two minutes while the battery is nearly flat."""
        self._battery_ms -= ms
        if self._battery_ms >= 0:
            return False
        self._battery_ms = _BATTERY_EVERY_MS
        return self.board.battery_low()
