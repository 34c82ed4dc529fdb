"""The built-in display."""

from . import hardware
from .displayio import CIRCUITPYTHON_TERMINAL, Group

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class BusDisplay:
    """Only `board` makes one."""

    rotation = 0
    auto_refresh = True
    brightness = 1.0
    root_group: "Group | None" = CIRCUITPYTHON_TERMINAL
    _changed = True  # the next refresh sends the whole screen

    @property
    def width(self) -> "Any":
        return hardware.model["display"][0]

    @property
    def height(self) -> "Any":
        return hardware.model["display"][1]

    def refresh(
        self, *, target_frames_per_second: "int | None" = None, minimum_frames_per_second: int = 0
    ) -> bool:
        hardware.on_refresh(self)
        return True

    if __debug__:

        def __setattr__(self, name: str, value: "Any") -> None:
            checks.writable(self, name, ("auto_refresh", "brightness", "root_group"))
            if name == "brightness" and not 0 <= value <= 1:
                raise ValueError("brightness must be 0-1")
            if name == "root_group" and value is not self.root_group:
                if value is not None:
                    checks.instance(value, name, Group)
                    if value._in_group:
                        raise ValueError("Group already used")
                    value._in_group = True
                if self.root_group is not None:
                    self.root_group._in_group = False
                self._changed = True
            object.__setattr__(self, name, value)
