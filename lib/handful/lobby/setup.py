"""Setting the table: how long, who sits where, and the options."""

from micropython import const

from handful.keys import LEFT, RIGHT, START, A, B
from handful.menu import Menu, ask, turn
from handful.modules import load, unload
from handful.options import settle
from handful.table import HUMAN, LEVELS, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.console import Console, Flow
    from handful.game import Options
    from handful.profile import Profile

_BOT_NAMES = ("Chip", "Dot", "Bolt", "Gizmo", "Pixel", "Servo", "Cog", "Widget")
_CHILD = "child"  # a human seat with help

# The rows.
_DEAL = const(0)
_LENGTH = const(1)
_OPTIONS = const(2)
_PLAYERS = const(3)
_SEATS = const(4)

_HINTS = (b"A deal  B back", b"\x06 change  START deal", b"A open  START deal")


class Setup:
    """Edits `table`, starting from the game's last one."""

    def __init__(self, console: "Console", profile: "Profile", game: str, about: "Any") -> None:
        self._console = console
        self._profile = profile
        self._about = about
        self._menu = Menu(console, 15)
        last = profile.table(game)
        if last:
            self.table = Table(game, last.names[:], last.levels[:], dict(last.options), last.helped)
        else:
            options = profile.data["options"].get(game) or about.PRESETS[0][1]
            self.table = Table(game, [], [], dict(options))
            self._seat(about.USUAL_PLAYERS)

    def run(self) -> "Flow[bool]":
        """True once the players want to deal a table that is possible; False if they go back."""
        console = self._console
        table = self.table
        while True:
            key = yield from self._show()
            row = self._menu.at
            if key == B:
                return False
            if key == START or (key == A and row == _DEAL):
                try:
                    settle(self._about, len(table.names), table.options)
                    return True
                except ValueError as error:
                    reason = str(error)
                yield from ask(console, "That cannot be dealt", reason)
            elif key == A and row == _OPTIONS:
                yield from self._options()
            elif key == A and row >= _SEATS:
                known = self._profile.data["names"]
                yield from load("handful.lobby.names").edit(
                    console, table.names, row - _SEATS, known
                )
                unload("handful.lobby.names")
            elif key == LEFT or key == RIGHT or key == A:
                self._change(row, key)

    def _show(self) -> "Flow[int]":
        page = self._console.page
        table = self.table
        players = len(table.names)
        try:
            length = (
                f"~{self._about.minutes(players, settle(self._about, players, table.options))} min"
            )
        except ValueError:
            length = "impossible"
        self._console.place = "setup"
        page.clear()
        page.title(self._about.TITLE, length)
        items = ["Deal!", "Length", "Options", "Players"]
        values = ["", f"\x01{self._preset()}\x02", "", f"\x01{players}\x02"]
        hints = list(_HINTS) + [_HINTS[_LENGTH]]
        for seat in range(players):
            icon = "\x15" if table.levels[seat] == HUMAN else "\x14"
            items.append(f"{seat + 1} {icon} {table.names[seat]}")
            values.append(f"\x01{self._kind(seat)}\x02")
            hints.append(b"\x06 who  A name  START deal")
        return self._menu.run(items, values, hints)

    def _change(self, row: int, key: int) -> None:
        table = self.table
        if row == _LENGTH:
            presets = dict(self._about.PRESETS)
            chosen = turn([name for name, _ in self._about.PRESETS], self._preset(), key)
            for name in self._timed():
                table.options.pop(name, None)
            table.options.update(presets[chosen])
        elif row == _PLAYERS:
            self._seat(turn(self._about.PLAYERS, len(table.names), key))
        elif row >= _SEATS:
            seat = row - _SEATS
            self._fill(seat, turn((_CHILD, HUMAN) + LEVELS, self._kind(seat), key))

    def _timed(self) -> list[str]:
        """The options that presets set. The others are house rules, which a preset leaves."""
        return [name for _, options in self._about.PRESETS for name in options]

    def _preset(self) -> str:
        timed = [option for option in self._about.OPTIONS if option.key in self._timed()]
        chosen = self.table.options
        for name, options in self._about.PRESETS:
            if all(chosen.get(o.key, o.default) == options.get(o.key, o.default) for o in timed):
                return str(name)
        return "Own"

    def _kind(self, seat: int) -> str:
        return _CHILD if self.table.helped >> seat & 1 else self.table.levels[seat]

    def _seat(self, players: int) -> None:
        """Add or remove seats at the end."""
        table = self.table
        del table.names[players:]
        del table.levels[players:]
        table.helped &= (1 << players) - 1
        for option in self._about.OPTIONS:
            if option.default is None:  # it depends on the table
                table.options.pop(option.key, None)
        for seat in range(len(table.names), players):
            table.names.append("")
            table.levels.append("")
            level = self._profile.data["level"]
            if level != "normal" and hasattr(self._about, "usual_level"):
                level = self._about.usual_level(players, self._settled(players), seat) or level
            self._fill(seat, level if seat else HUMAN)

    def _settled(self, players: int) -> "Options":
        try:
            return settle(self._about, players, self.table.options)
        except ValueError:
            return {o.key: self.table.options.get(o.key, o.default) for o in self._about.OPTIONS}

    def _fill(self, seat: int, kind: str) -> None:
        """Give a seat to a person or a bot, with a name to match."""
        table = self.table
        level = HUMAN if kind == _CHILD else kind
        table.helped = table.helped & ~(1 << seat) | (kind == _CHILD) << seat
        if not table.levels[seat] or (level == HUMAN) != (table.levels[seat] == HUMAN):
            people = self._profile.data["names"] + [f"P{(seat + n) % 9 + 1}" for n in range(9)]
            table.names[seat] = ""
            free = [n for n in (people if level == HUMAN else _BOT_NAMES) if n not in table.names]
            table.names[seat] = free[0]
        table.levels[seat] = level

    def _options(self) -> "Flow[None]":
        page = self._console.page
        options = self._about.OPTIONS
        menu = Menu(self._console, 15, 12, 1)
        if not options:
            yield from ask(self._console, "Options", "This game has none.")
        key = A
        while options and key != B and key != START:
            self._console.place = "options"
            page.clear()
            page.title(self._about.TITLE + " options")
            page.hint(b"\x06 change  B done")
            settled = self._settled(len(self.table.names))
            values = [word(settled[option.key]) for option in options]
            key = yield from menu.run([option.label for option in options], values)
            if key == LEFT or key == RIGHT or key == A:
                option = options[menu.at]
                self.table.options[option.key] = turn(option.values, settled[option.key], key)


def word(value: "Any") -> str:
    """An option's value as the badge shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "auto" if value is None else str(value).replace("_", " ")
