"""What the badge remembers between games: the names, and each game's set-up."""

from micropython import const

from handful.saving import documents
from handful.saving.pages import NAMES, SETUP
from handful.saving.table import HUMAN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store

MOST_NAMES = const(16)


def setup(store: "Store", game: str) -> "tuple[Table | None, dict[str, str]]":
    """The table as a game's set-up page last had it, and what its seats have set aside."""
    packed, spare = documents.load(store, SETUP, game) or (None, {})
    return Table(*packed) if packed else None, spare


def save_setup(store: "Store", table: Table, spare: dict[str, str]) -> None:
    """Save what `setup` returns."""
    documents.save(store, SETUP, table.game, [table.pack(), spare])


def rematch(table: Table, winners: int, about: "Any") -> Table:
    """A table as it was dealt, with the options that the game's `about` takes from its winners."""
    options = dict(table.options)
    if winners and hasattr(about, "carry_over"):
        options.update(about.carry_over(winners, len(table.names)))
    levels = table.levels_at_deal()[:]
    return Table(table.game, table.names, levels, options, table.helped, table.open_hands)


def note_deal(store: "Store", table: Table) -> None:
    """Remember the game for a rematch, and put its people first among the names."""
    people = [name for name, level in zip(table.names, table.levels) if level == HUMAN]
    others = [name for name in documents.load(store, NAMES) or () if name not in people]
    documents.save(store, NAMES, "", (people + others)[:MOST_NAMES])
    store.settings.update(last=table.game, ending="")
    documents.save_settings(store)
