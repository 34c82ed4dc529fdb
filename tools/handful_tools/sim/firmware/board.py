"""The board's name, pins and display, from the model that the host chose."""

from . import hardware as _hardware
from .busdisplay import BusDisplay as _BusDisplay
from .microcontroller import Pin as _Pin

board_id = _hardware.model["id"]
if "display" in _hardware.model:
    DISPLAY = _BusDisplay()

_pins: "dict[str, _Pin]" = {}


def __getattr__(name: str) -> _Pin:
    chip_pin = _hardware.chip_pin(name)
    if chip_pin is None:
        raise AttributeError(f"'module' object has no attribute '{name}'")
    return _pins.setdefault(chip_pin, _Pin(chip_pin))
