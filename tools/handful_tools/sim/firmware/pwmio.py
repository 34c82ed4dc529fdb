"""Pulse-width outputs, which dim the three colours of a plain RGB light."""

from . import hardware

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_light = bytearray(3)


class PWMOut(hardware.Peripheral):
    def __init__(
        self,
        pin: "Any",
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        hardware.claim(pin, self)
        shared = hardware.wiring("shared_timers", pin)
        if shared and (variable_frequency or frequency != shared):
            self.deinit()
            raise RuntimeError("Internal resource(s) in use")
        self._channel = hardware.wiring("rgb_light", pin)
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, duty_cycle: int) -> None:
        if __debug__:
            self._check_alive()
            checks.integer(duty_cycle, "duty_cycle", 0, 0xFFFF)
        self._duty_cycle = duty_cycle
        if self._channel is not None:
            _light[self._channel] = duty_cycle >> 8
            hardware.on_lights(_light)
