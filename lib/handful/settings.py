"""Sound, brightness and pace, from the menus or in the middle of a game."""

from handful import theme
from handful.keys import LEFT, RIGHT, START, A, B
from handful.menu import Menu, turn
from handful.profile import PACES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.console import Console, Flow
    from handful.profile import Profile

_ROWS: "Sequence[tuple[str, str, Sequence[Any]]]" = (
    ("volume", "Sound", (0, 1, 2, 3)),
    ("brightness", "Brightness", (1, 2, 3, 4, 5)),
    ("pace", "Bots' pace", PACES),
)
_CHIME = b"\x42\x08\x58\x0c"


def run(console: "Console", profile: "Profile") -> "Flow[None]":
    """Each change takes effect at once, and all are saved on leaving."""
    data = profile.data
    menu = Menu(console, 22, 14)
    changed = False
    key = A
    while key != B and key != START:
        console.place = "settings"
        console.page.clear(theme.PLUM)
        console.page.title("Settings")
        console.page.hint(b"\x06 change  B done")
        values = [f"\x01{data[row[0]] or 'off'}\x02" for row in _ROWS]
        key = yield from menu.run([row[1] for row in _ROWS], values)
        if key == LEFT or key == RIGHT or key == A:
            name, _, choices = _ROWS[menu.at]
            data[name] = turn(choices, data[name], key)
            changed = True
            profile.apply()
            if name == "volume":
                console.sound(_CHIME)
    if changed:
        profile.save()
