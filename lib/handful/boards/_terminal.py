"""The firmware's own display and text screen, for when there is no console."""

import board
import displayio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay


def find() -> "BusDisplay | None":
    """The display that the firmware has set up, if there is one."""
    return getattr(board, "DISPLAY", None)


def show() -> None:
    """Replace whatever is on the display with what is printed from now on."""
    display = find()
    if display:
        display.root_group = displayio.CIRCUITPYTHON_TERMINAL
        display.auto_refresh = True
        display.brightness = 1.0


def draw(text: str) -> None:
    """Show a message in Handful's own font, if that can be loaded.

    The Japanese, Korean and Russian firmware has no text screen, so there this is the only way.
    """
    try:
        from handful.page import Page

        display = find()
        if display:
            page = Page(display.width, display.height)
            page.paragraph(44, text)
            display.auto_refresh = False
            page.show(display)
    except Exception:  # the cause is what `text` explains, or what code.py will
        pass
