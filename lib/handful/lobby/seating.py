"""Who sits where."""

from handful import icons
from handful.keys import SELECT, START, A, B
from handful.lobby.names import edit
from handful.saving import documents
from handful.saving.pages import NAMES
from handful.saving.table import HUMAN, LEVELS
from handful.shell.menu import Menu, adjustable, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from handful.saving.table import Table
    from handful.shell.console import Console, Flow

_BOT_NAMES = "Chip Dot Bolt Gizmo Pixel Servo Cog Widget"
_CHILD = "child"  # a human seat with help
_COUNT_HINT = icons.LEFT_RIGHT + " change  A next  B done"
_SEAT_HINT = icons.LEFT_RIGHT + " who  A name  B done"


class Seating:
    """Edits a table's names and levels. An empty table gets the game's usual seats.

    `spare` remembers what a seat had before a change, in case the change is undone. The key "2"
    holds the kind of player in seat 2, and "2" followed by an icon the name of its person or bot.
    """

    def __init__(
        self,
        console: "Console",
        about: "Any",
        table: "Table",
        spare: dict[str, str],
    ) -> None:
        self._spare = spare
        self._console = console
        self._known: list[str] = documents.load(console.store, NAMES) or []
        self._level: str = console.settings["level"]
        self._about = about
        self._table = table
        if not table.names:
            self.resize(about.USUAL_PLAYERS)

    def run(self, change: "Callable[[int], None]", keep: "Callable[[], None]") -> "Flow[None]":
        """Until B or START. `change` turns the count, and `keep` saves."""
        console = self._console
        table = self._table
        menu = Menu(console, 15, x=0)
        while True:
            seats = range(len(table.names))
            console.place = "players"
            console.page.clear()
            console.page.title("Players")
            key = yield from menu.run(
                ["How many"] + [self.label(seat, table.names[seat]) for seat in seats],
                [adjustable(value) for value in [len(seats)] + [self._kind(s) for s in seats]],
                [_COUNT_HINT] + [_SEAT_HINT] * len(seats),
            )
            seat = menu.at - 1  # the first row is the count
            if key == B or key == START:
                return
            if key == A and seat < 0:
                menu.at = 1
            elif key == A:
                yield from edit(console, table.names, seat, self._known, keep)
            elif key != SELECT and seat < 0:
                change(key)
            elif key != SELECT:
                self._fill(seat, turn((_CHILD, HUMAN) + LEVELS, self._kind(seat), key))
            menu.keep = keep

    def label(self, seat: int, name: str) -> str:
        """A seat's number, a person or a robot, and the name."""
        return f"{seat + 1} {_icon(self._table.levels[seat])} {name}"

    def resize(self, players: int) -> None:
        """Add or remove seats at the end."""
        table = self._table
        about = self._about
        for option in about.OPTIONS:
            if option.default is None and table.names:  # it was chosen for the old table
                table.options.pop(option.key, None)
        for seat in range(players, len(table.names)):
            self._spare[str(seat)] = self._kind(seat)
            self._set_aside(seat)
        del table.names[players:]
        del table.levels[players:]
        table.helped &= (1 << players) - 1
        for seat in range(len(table.names), players):
            table.names.append("")
            table.levels.append("")
            self._fill(seat, self._spare.pop(str(seat), self._level if seat else HUMAN))
        if not hasattr(about, "is_partner"):
            return
        for seat in range(players):
            if table.levels[seat] == self._level and about.is_partner(players, table.options, seat):
                table.levels[seat] = "normal"  # a partner's blunder spoils an evening

    def _kind(self, seat: int) -> str:
        return _CHILD if self._table.helped >> seat & 1 else self._table.levels[seat]

    def _set_aside(self, seat: int) -> None:
        table = self._table
        if table.levels[seat]:
            self._spare[str(seat) + _icon(table.levels[seat])] = table.names[seat]

    def _fill(self, seat: int, kind: str) -> None:
        """Give a seat to a person or a bot, with a name to match."""
        table = self._table
        level = HUMAN if kind == _CHILD else kind
        table.helped = table.helped & ~(1 << seat) | (kind == _CHILD) << seat
        if not table.levels[seat] or (level == HUMAN) != (table.levels[seat] == HUMAN):
            self._set_aside(seat)
            was, table.names[seat] = table.names[seat], ""
            if level == HUMAN:
                names = self._known + [f"P{(seat + later) % 8 + 1}" for later in range(8)]
            else:
                names = _BOT_NAMES.split()
            own = self._spare.pop(str(seat) + _icon(level), "")
            if level == HUMAN and was and was not in _BOT_NAMES.split():
                own = was  # it was typed on a bot's seat, for the person who now takes it
            names = [own] + [name for name in names if name not in self._spare.values()] + names
            table.names[seat] = [name for name in names if name not in table.names][0]
        table.levels[seat] = level


def _icon(level: str) -> str:
    return icons.PERSON if level == HUMAN else icons.BOT
