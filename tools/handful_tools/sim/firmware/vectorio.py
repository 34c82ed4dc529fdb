"""Filled rectangles."""

from .displayio import Palette, _Layer

if __debug__:
    from . import checks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Rectangle(_Layer):
    def __init__(
        self,
        *,
        pixel_shader: Palette,
        width: int,
        height: int,
        x: int = 0,
        y: int = 0,
        color_index: int = 0,
    ) -> None:
        if __debug__:
            checks.integer(width, "width", 1)
            checks.integer(height, "height", 1)
        self.pixel_shader = pixel_shader
        self.width = width
        self.height = height
        self.x = x
        self.y = y
        self.color_index = color_index
        self._shape = (x,)  # brings it up to its weight in C, where it is two objects

    if __debug__:

        def __setattr__(self, name: str, value: "Any") -> None:
            if name == "x" or name == "y":
                checks.integer(value, name)
            elif name[0] != "_":
                if name == "pixel_shader":
                    checks.instance(value, name, Palette)
                elif name in ("width", "height", "color_index"):
                    checks.integer(value, name, 0)
                else:
                    checks.writable(self, name, ("hidden",))
                self._changed = True
            object.__setattr__(self, name, value)
