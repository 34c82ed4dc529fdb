"""Pins as inputs and outputs."""

from . import hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Direction:
    INPUT = "INPUT"
    OUTPUT = "OUTPUT"


class Pull:
    UP = "UP"
    DOWN = "DOWN"


class DigitalInOut(hardware.Peripheral):
    def __init__(self, pin: "Any") -> None:
        hardware.claim(pin, self)
        self._button = hardware.wiring("switches", pin)
        self._lights = hardware.wiring("neopixels", pin)
        self._value = False
        self.switch_to_input()

    def switch_to_output(self, value: bool = False) -> None:
        self.direction = Direction.OUTPUT
        self._value = bool(value)

    def switch_to_input(self, pull: "str | None" = None) -> None:
        self.direction = Direction.INPUT
        self.pull = pull

    @property
    def value(self) -> bool:
        if self.direction == Direction.OUTPUT:
            return self._value
        return self.pull == Pull.UP and not hardware.is_down(self._button)

    @value.setter
    def value(self, value: bool) -> None:
        if __debug__:
            self._check_alive()
            if self.direction != Direction.OUTPUT:
                raise AttributeError("Cannot set value when direction is input.")
        self._value = bool(value)
