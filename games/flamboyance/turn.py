"""How the d-pad turns to another item of an open hand, and how its other buttons are named."""

from handful.cursor import move_cursor
from handful.keys import DOWN, UP

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .pages import Pages


def turn(pages: "Pages", at: int, key: int, count: int, placed: int) -> int:
    """Keys along the strip or the list move by one item, and the other two by a page."""
    shown = pages.shown
    if count > shown and (key == UP or key == DOWN) != (pages.pitch > 0):
        return move_cursor(max(0, at) // shown, key, (count - 1) // shown + 1) * shown
    return move_cursor(0 if at < 0 and key == UP else at, key, count, -1 << placed)


def hint(text: str, picks: list[int], step: int) -> str:
    """Add B to the words for A, and SELECT if there is room on the line."""
    text += "  B back" if picks else "  B hide"
    return text + "  SEL table" if step < codes.TABLE and len(text) <= 15 else text
