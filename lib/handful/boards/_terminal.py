"""The firmware's own text screen, for when ours cannot be drawn."""

import board
import displayio


def show() -> None:
    """Replace whatever is on the display with what is printed from now on."""
    display = getattr(board, "DISPLAY", None)
    if display:
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL
        display.auto_refresh = True
        display.brightness = 1.0
