"""What the badge remembers between games: names, each game's set-up, and wins."""

from micropython import const

from handful.saving import documents
from handful.saving.documents import Damaged
from handful.saving.pages import NAMES, SETUP, WINS
from handful.saving.saved_game import MOVES_A_PAGE
from handful.saving.table import HUMAN, Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store
    from handful.saving.saved_game import SavedGame

MOST_NAMES = const(16)
_MOST_WINNERS = const(24)  # of one game, which keeps its document to two pages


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


def wins(store: "Store", game: str) -> "tuple[int, dict[str, int]]":
    """The stamp of the last finished game that was counted, and each person's wins."""
    counted, by_name = documents.load(store, WINS, game) or (-1, {})
    return counted, by_name


def is_counted(store: "Store", saved: "SavedGame") -> bool:
    """Whether a finished game is among the wins. One that never reached the flash is not."""
    return bool(saved.latest and saved.latest.stamp <= wins(store, saved.name)[0])


def count_win(store: "Store", saved: "SavedGame", table: Table, about: "Any") -> None:
    """Count a finished game. The wins are written last, so after a cut this is simply repeated."""
    store.settings["ending"] = saved.name
    documents.save_settings(store)
    next_table, spare = setup(store, saved.name)
    if next_table and next_table.names == table.names:
        save_setup(store, rematch(next_table, saved.winners, about), spare)

    counted, by_name = wins(store, saved.name)
    for seat in _played_by_people(store, saved, table):
        name = table.names[seat]
        if not saved.winners >> seat & 1:
            continue
        if name in by_name or len(by_name) < _MOST_WINNERS:
            by_name[name] = by_name.get(name, 0) + 1
        else:
            store.trouble = f"{name}'s win is not counted: the list is full. Reset it under Wins."
    documents.save(
        store, WINS, saved.name, [saved.latest.stamp if saved.latest else counted, by_name]
    )


def _played_by_people(store: "Store", saved: "SavedGame", table: Table) -> list[int]:
    """The seats in which a person made most of the moves. A tie goes to whoever sat there last."""
    lead = [0 if level == HUMAN else -1 for level in table.levels]
    if table.earlier and saved.log:
        counts, earlier = lead[:], table.earlier[:]
        made = min(saved.log) * MOVES_A_PAGE  # a very long game gives up its first pages
        try:
            for seat, _ in documents.read_moves(store.pages, saved, made):
                while earlier and earlier[0][0] <= made:
                    earlier.pop(0)
                levels = earlier[0][1] if earlier else table.levels
                counts[seat] += 1 if levels[seat] == HUMAN else -1
                made += 1
            lead = counts
        except Damaged:
            pass
    return [seat for seat in range(len(lead)) if lead[seat] >= 0]
