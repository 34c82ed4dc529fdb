"""Setting the table: how long to play, by which rules, and the options."""

from micropython import const

from handful import icons, theme
from handful.keys import LEFT, RIGHT, START, A, B
from handful.lobby.seating import Seating
from handful.options import resolve
from handful.saving import documents, profile
from handful.saving.pages import OWNERS_FILE
from handful.saving.table import Table
from handful.shell.dialogs import ask
from handful.shell.menu import Menu, adjustable, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.game import Options
    from handful.shell.console import Console, Flow

_ROWS = ("Deal!", "Length", "Players", "Options", "Rules")  # the last for a game with VARIANTS
_DEAL = const(0)
_LENGTH = const(1)
_PLAYERS = const(2)
_OPTIONS = const(3)
_RULES = const(4)
_MENU_Y = const(13)
_OPEN = "A open    START deal"
_CHANGE = icons.LEFT_RIGHT + " change  START deal"
_HINTS = ("A deal    B back", _CHANGE, _OPEN, _OPEN, _CHANGE)

# An option with this many numbers goes in tens, and then hundreds, while a button is held.
_MANY = const(100)
_TENS_MS = const(1000)
_HUNDREDS_MS = const(2500)


class Setup:
    """Edits `table`, starting from how the players last left it."""

    def __init__(self, console: "Console", game: str, about: "Any") -> None:
        self._console = console
        self._about = about
        self._menu = Menu(console, _MENU_Y, 10 if about.VARIANTS else 11)
        self._rows = _ROWS if about.VARIANTS else _ROWS[:_RULES]
        table, self._spare = profile.setup(console.store, game)
        if not table:
            owners = (
                (documents.load(console.store, OWNERS_FILE) or {})
                .get("applied", {})
                .get("options", {})
            )
            table = Table(game, [], [], dict(owners.get(game) or about.PRESETS[0][1]))
        self.table = table
        self._seating = Seating(console, about, table, self._spare)
        self._saved = str(table.pack())

    def run(self) -> "Flow[bool]":
        """True once the players want to deal a table that is possible; False if they go back."""
        menu = self._menu
        yield from fall_back(self._console, self._about, self.table.options)
        self._keep()
        while True:
            impossible = self._draw()
            length, rules = adjustable(self._preset(_LENGTH)), adjustable(self._preset(_RULES))
            values = ("", length, str(len(self.table.names)), "", rules)
            menu.keep = self._keep
            key = yield from menu.run(self._rows, values, _HINTS)
            row = menu.at
            if key == B:
                menu.save_change()
                return False
            if key == A and row == _PLAYERS:
                yield from self._seating.run(self._resize, self._keep)
            elif key == A and row == _OPTIONS:
                yield from self._options()
            elif key == A and row == _LENGTH:
                menu.at = _PLAYERS
            elif row in (_LENGTH, _RULES) and key in (LEFT, RIGHT):
                names = [name for name, _ in self.presets(row)]
                self._set_preset(row, turn(names, self._preset(row), key))
            elif row == _PLAYERS and key in (LEFT, RIGHT):
                self._resize(key)
            if key == START or (key == A and row == _DEAL):
                if not impossible:
                    return True
                yield from ask(self._console, "That cannot be dealt", impossible)

    def save(self) -> None:
        """Save the table, for the deal and for the next visit."""
        self._saved = str(self.table.pack())
        profile.save_setup(self._console.store, self.table, self._spare)

    def _keep(self) -> None:
        if self._saved != str(self.table.pack()):
            self.save()

    def _resize(self, key: int) -> None:
        preset = self._preset(_LENGTH)
        self._seating.resize(turn(self._about.PLAYERS, len(self.table.names), key))
        self._set_preset(_LENGTH, preset)  # for the table as it now is

    def _draw(self) -> str:
        """Draw all but the menu. Returns why the table is impossible, or ""."""
        page = self._console.page
        players = len(self.table.names)
        try:
            minutes = self._about.minutes(
                players, resolve(self._about, players, self.table.options)
            )
            impossible = ""
        except ValueError as error:
            impossible = str(error)
        self._console.place = "setup"
        page.clear()
        variant = self._preset(_RULES)
        title = variant if variant in self._about.VARIANTS else self._about.TITLE
        page.title(title[:15], "impossible" if impossible else f"~{minutes} min")
        rows = (players + 1) // 2
        top = 117 - 10 * rows
        page.box(0, top - 1, 160, 10 * rows + 1, theme.SHADE)
        for seat, name in enumerate(self.table.short_names()):
            y = top + seat % rows * 10
            page.text(12 + seat // rows * 76, y, self._seating.label(seat, name), theme.MINT)
        lines = self._changes()
        y = _MENU_Y + 1 + self._menu.pitch * len(self._rows)
        room = (top - y) // 9
        if len(lines) > room:
            lines[room - 1 :] = [f"{len(lines) - room + 1} more under Options"]
        for row in range(len(lines)):
            page.text(12, y + 9 * row, lines[row][:24], theme.SKY)
        return impossible

    def _changes(self) -> list[str]:
        """Each option that is not as the game's rules have it."""
        chosen = self.table.options
        changes = [
            f"{option.label}: {word(chosen[option.key])}"
            for option in self._about.OPTIONS
            if option.default is not None
            and chosen.get(option.key, option.default) != option.default
        ]
        return (changes or ["The standard rules"]) + ["Open hands"] * self.table.open_hands

    def presets(self, row: int) -> "list[tuple[str, Options]]":
        """What Length or Rules offers. Each sets the options that any of them names."""
        about = self._about
        presets = about.presets(len(self.table.names))
        if row == _LENGTH:
            return [preset for preset in presets if preset[0] not in about.VARIANTS]
        return [(about.TITLE, {})] + [preset for preset in presets if preset[0] in about.VARIANTS]

    def _preset(self, row: int) -> str:
        presets = self.presets(row)
        named = [o for o in self._about.OPTIONS if any(o.key in p[1] for p in presets)]
        chosen = [self.table.options.get(option.key, option.default) for option in named]
        for name, options in presets:
            if chosen == [options.get(option.key, option.default) for option in named]:
                return name
        return "Own"

    def _set_preset(self, row: int, preset: str) -> None:
        """Options that none of the row's presets names are house rules, and stay."""
        presets = self.presets(row)
        for name, options in presets:
            if name == preset:
                for _, other in presets:
                    for key in other:
                        self.table.options.pop(key, None)
                self.table.options.update(options)

    def _options(self) -> "Flow[int]":
        """The game's own options, and last, the table's choice of open hands."""
        table, chosen = self.table, self.table.options
        options = [o for o in self._about.OPTIONS if len(o.values) > 1 or o.default is None]

        def shown(row: int) -> str:
            if row == len(options):
                return word(table.open_hands)
            return word(chosen.get(options[row].key, options[row].default))

        def change(row: int, key: int) -> None:
            if row == len(options):
                table.open_hands = not table.open_hands
                return
            option = options[row]
            automatic = [None] if option.default is None else []
            value = chosen.pop(option.key, option.default)
            values = option.values
            many = isinstance(values, range) and len(values) >= _MANY and values[1] == values[0] + 1
            if many and not automatic and option.allows(value):
                value = _count(values, value, key, self._console.pad.idle_ms)
            else:
                value = turn(automatic + list(values), value, key)
            if value is not None:
                chosen[option.key] = value

        self._console.place = "options"
        labels = [option.label for option in options] + ["Open hands"]
        menu = Menu(self._console, 15, 12, 1)
        return menu.adjust(self._about.TITLE + " options", labels, shown, change, self._keep)


def fall_back(console: "Console", about: "Any", chosen: "Options") -> "Flow[bool]":
    """Drop each remembered choice that is no longer offered, such as a deck. True if any was."""
    before = len(chosen)
    for option in about.OPTIONS:
        if option.key in chosen and not option.allows(chosen[option.key]):
            gone, usual = word(chosen.pop(option.key)), word(option.default)
            yield from ask(console, option.label, f'"{gone}" is gone. Back to "{usual}".')
    return len(chosen) < before


def _count(values: "Sequence[int]", value: int, key: int, held_ms: int) -> int:
    """The next number. A press goes round at the ends, and a button that is held stops there."""
    step = 1 if held_ms < _TENS_MS else 10 if held_ms < _HUNDREDS_MS else 100
    value = (value - 1 if key == LEFT else value + step) // step * step
    if held_ms:
        return max(values[0], min(value, values[-1]))
    return values[(value - values[0]) % len(values)]


def word(value: "Any") -> str:
    """An option's value as the badge shows it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "auto" if value is None else str(value).replace("_", " ")
