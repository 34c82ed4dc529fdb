"""The Adafruit PyGamer: a PyBadge with a stick in place of the pad."""

import analogio
import board
from micropython import const

from handful.boards import pybadge
from handful.keys import DOWN, LEFT, NO_KEY, PRESSED, RIGHT, UP

# The stick rests off centre. It lets go nearer in than it presses, so that a tremble is one press.
_CENTRE = const(32500)
_PRESS = const(17500)
_LET_GO = const(12500)


class Handheld(pybadge.Handheld):
    KEYS = 4

    def __init__(self) -> None:
        super().__init__()
        self._x = analogio.AnalogIn(board.JOYSTICK_X)
        self._y = analogio.AnalogIn(board.JOYSTICK_Y)
        self._direction = NO_KEY  # one at a time: a slanted push is the nearer of the two

    def button(self) -> int:
        change = super().button()
        if change != NO_KEY:
            return change
        right = self._x.value - _CENTRE
        down = self._y.value - _CENTRE
        held = self._direction
        if held != NO_KEY:
            lean = right if held == RIGHT or held == LEFT else down
            if (lean if held == RIGHT or held == DOWN else -lean) > _LET_GO:
                return NO_KEY
            self._direction = NO_KEY
            return held
        if abs(right) <= _PRESS and abs(down) <= _PRESS:
            return NO_KEY
        if abs(right) > abs(down):
            self._direction = RIGHT if right > 0 else LEFT
        else:
            self._direction = DOWN if down > 0 else UP
        return self._direction + PRESSED
