"""What the badge remembers between games: settings, names, last tables and wins."""

from micropython import const

from handful.saving.table import HUMAN, Table
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Container

    from handful.shell.console import Console

_MOST_NAMES = const(16)
_DRAFT = "%s, as set up"


class Profile:
    """`data` is the JSON that the store keeps. Keys that it does not know are kept too."""

    def __init__(self, console: "Console") -> None:
        self._console = console
        self.data: dict[str, Any] = {
            "level": "normal",  # of a new bot
            "names": [],  # of people, latest first
            "options": {},  # by game, from the owner's file
            "tables": {},  # by game, the last one played; and as _DRAFT, the set-up page's
            "last": "",  # the game last played
            "ending": "",  # a finished game whose result has yet to be put away
            "wins": {},  # by game, then by name
            "counted": -1,  # the serial of the last game in those wins
            "file": {},  # the owner's file as it was last applied
        }
        self.data.update(console.settings)
        self.data.update(console.store.load_profile())

    def save(self) -> None:
        """Write it to the drive."""
        self._console.store.save_profile(self.data)

    def keep_settings(self) -> None:
        """Save the settings that are in effect."""
        self.data.update(self._console.settings)
        self.save()

    def adopt(self, settings: "dict[str, Any]") -> None:
        """Take what changed in the owner's file. Later choices on the badge win until then."""
        data = self.data
        old, options = data["file"], settings.get("options", {})
        if settings == old and options == data["options"]:
            return
        changed = {key: value for key, value in settings.items() if value != old.get(key)}
        for key, value in dict(self._console.settings, level="normal").items():
            if key not in settings and old.get(key) == data[key] != value:  # its line is gone
                changed[key] = value
        for key in list(data["tables"]):
            game = key.partition(",")[0]  # its draft goes too
            seats = "names" in changed or "level" in changed
            if seats or options.get(game) != data["options"].get(game):
                del data["tables"][key]
        data.update(changed, file=settings, options=options)
        self.save()

    def table(self, game: str) -> Table | None:
        """The last table of a game."""
        packed = self.data["tables"].get(game)
        return Table(*packed) if packed else None

    def draft(self, game: str) -> "tuple[Table | None, dict[str, str]]":
        """The table as the set-up page last had it, and what its seats have set aside."""
        packed, spare = self.data["tables"].get(_DRAFT % game, (None, {}))
        return Table(*packed) if packed else self.table(game), spare

    def keep_draft(self, table: Table, spare: dict[str, str]) -> None:
        """Save a table that has not been dealt."""
        self.data["tables"][_DRAFT % table.game] = [table.pack(), spare]
        self.save()

    def remember(self, table: Table) -> None:
        """Keep a table for a rematch, and its people's names."""
        data = self.data
        people = _people(table)
        data["names"] = (people + [n for n in data["names"] if n not in people])[:_MOST_NAMES]
        tables = data["tables"]
        if tables.get(table.game) != table.pack() and _DRAFT % table.game in tables:
            tables[_DRAFT % table.game][0] = None  # no rematch, so this is the set-up page's
        tables[table.game] = table.pack()
        data["last"] = table.game
        data["ending"] = ""
        self.save()

    def count_wins(self, games: "Container[str]") -> None:
        """Count each finished game once, even if the power failed on its last move.

        If it is one of these games, which can be played, its next table learns who won.
        """
        data = self.data
        counted = data["counted"]
        for serial, table, winners in self._console.store.finished(counted):
            data["counted"] = serial
            wins = data["wins"].setdefault(table.game, {})
            for name in _people(table):
                if winners >> table.names.index(name) & 1:
                    wins[name] = wins.get(name, 0) + 1
            if table.game in games:
                data["ending"] = table.game
                self._carry_over(table, winners)
        if data["counted"] != counted:
            self.save()

    def _carry_over(self, table: Table, winners: int) -> None:
        about = loader.about(table.game)
        for each in (self.table(table.game), self.draft(table.game)[0]):
            if each and each.names == table.names and hasattr(about, "carry_over"):
                each.options.update(about.carry_over(winners, len(table.names)))


def _people(table: Table) -> list[str]:
    return [name for name, level in zip(table.names, table.levels) if level == HUMAN]
