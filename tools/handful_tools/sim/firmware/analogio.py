"""The battery's voltage and the stick's position."""

from . import hardware

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_FULL_SCALE = 65535
_REFERENCE_MILLIVOLTS = 3300


class AnalogIn(hardware.Peripheral):
    reference_voltage = 3.3

    def __init__(self, pin: "Any") -> None:
        hardware.claim(pin, self)
        self._divider = hardware.wiring("battery", pin)
        self._axis = hardware.wiring("stick", pin)

    @property
    def value(self) -> int:
        if __debug__:
            self._check_alive()
        if self._axis:
            low, high, rest = self._axis
            return 0 if hardware.is_down(low) else _FULL_SCALE if hardware.is_down(high) else rest
        if self._divider:
            millivolts: int = hardware.battery_millivolts // self._divider
            return min(_FULL_SCALE, millivolts * _FULL_SCALE // _REFERENCE_MILLIVOLTS)
        return 0
