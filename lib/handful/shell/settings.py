"""Sound, brightness and pace, from the menus or in the middle of a game."""

from micropython import const

from handful.saving import documents
from handful.shell.menu import Menu, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.shell.console import Console, Flow

_CHIME = const(((659, 80), (880, 120)))
_ROWS: "Sequence[tuple[str, str, Sequence[Any]]]" = (
    ("volume", "Sound", (0, 1, 2, 3)),
    ("brightness", "Brightness", (1, 2, 3, 4, 5)),
    ("pace", "Bots' pace", ("slow", "normal", "quick")),
)


def run(console: "Console") -> "Flow[int]":
    """Each change takes effect at once, and is saved when the buttons rest."""
    settings = console.settings

    def change(row: int, key: int) -> None:
        name, _, choices = _ROWS[row]
        settings[name] = turn(choices, settings[name], key)
        console.apply_settings()
        if name == "volume":
            console.sound.play(_CHIME)

    def value(row: int) -> str:
        return str(settings[_ROWS[row][0]] or "off")

    console.place = "settings"
    items = [row[1] for row in _ROWS]
    return Menu(console, 22, 14).adjust(
        "Settings", items, value, change, lambda: documents.save_settings(console.store)
    )
