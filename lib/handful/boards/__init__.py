"""The only code that touches hardware: one small module a board, named by its `board_id`."""

import sys

import board

from handful.keys import NO_KEY, PRESSED

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Board:
    """What the console needs of a handheld. Only buttons and a display are essential."""

    LIGHTS = 0  # how many colour LEDs
    SAMPLE_RATE = 0  # to aim for, if it must be high

    def __init__(self) -> None:
        self.display = board.DISPLAY
        self.keys: Any = None
        self._to_release = 0

    def scan(self, keys: "Any") -> None:
        """Take the buttons from a `keypad` scanner that numbers them as `handful.keys` does."""
        from keypad import Event

        self.keys, self.event = keys, Event()

    def button(self) -> int:
        """The next change: a key of `handful.keys`, plus PRESSED if it went down; or NO_KEY."""
        keys = self.keys
        if keys is None:
            return NO_KEY
        if keys.events.overflowed:  # a release may be lost, so let every key go and scan afresh
            keys.events.clear()
            keys.reset()
            self._to_release = keys.key_count
        if self._to_release:
            self._to_release -= 1
            return self._to_release
        if not keys.events.get_into(self.event):
            return NO_KEY
        return self.event.key_number + PRESSED * self.event.pressed

    def light(self, colours: bytearray) -> None:
        """Set the LEDs, from green, red and blue bytes for each."""

    def speaker(self) -> "Any":
        """Start the audio hardware and return its output, or None. Called once at most."""

    def amplify(self, on: bool) -> None:
        """Switch the amplifier."""

    def battery_low(self) -> bool:
        """Whether the battery is known to be nearly flat."""
        return False


def find() -> Board:
    """The board that this is running on."""
    name = "handful.boards." + board.board_id
    try:
        __import__(name)
        found: Board = sys.modules[name].Handheld()
    except ImportError as error:
        if board.board_id not in str(error):
            raise
        raise OSError("Unknown board " + board.board_id)  # `shell.fault` says how to add one
    return found
