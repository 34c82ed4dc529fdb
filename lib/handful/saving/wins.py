"""Each person's wins at each game.

A game's wins are one small document, called a *sheet*. Only a profile from release 0.3.0 or earlier
can have more winners than fit on one, and those go on further sheets, of the kinds after WINS.
"""

from micropython import const

from handful.saving import documents, profile
from handful.saving.documents import Damaged
from handful.saving.pages import WINS
from handful.saving.saved_game import MOVES_A_PAGE
from handful.saving.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store
    from handful.saving.saved_game import SavedGame
    from handful.saving.table import Table

ON_A_SHEET = const(24)  # names, which keeps it to two pages


def sheets(store: "Store", game: str) -> range:
    """The kind of each of a game's sheets."""
    stop = WINS + 1
    while documents.load(store, stop, game):
        stop += 1
    return range(WINS, stop)


def read(store: "Store", game: str, sheet: int = WINS) -> "tuple[int, dict[str, int]]":
    """The stamp of the last finished game that was counted, and each person's wins."""
    counted, by_name = documents.load(store, sheet, game) or (-1, {})
    return counted, by_name


def of(store: "Store", game: str, names: list[str]) -> dict[str, int]:
    """The wins of those among these people who have any."""
    found = {}
    for sheet in sheets(store, game):
        by_name = read(store, game, sheet)[1]
        found.update({name: by_name[name] for name in names if name in by_name})
    return found


def reset(store: "Store", game: str) -> None:
    """Set everyone's wins at a game back to 0."""
    for sheet in reversed(sheets(store, game)):
        documents.save(store, sheet, game, [read(store, game)[0], {}] if sheet == WINS else None)


def is_counted(store: "Store", saved: "SavedGame", sheet: int = WINS) -> bool:
    """Whether a finished game is among the wins. One that never reached the flash is not."""
    return bool(saved.latest and saved.latest.stamp <= read(store, saved.name, sheet)[0])


def count(store: "Store", saved: "SavedGame", table: "Table", about: "Any") -> None:
    """Count a finished game. The first sheet is written last, so after a cut this is repeated."""
    game = saved.name
    store.settings["ending"] = game
    documents.save_settings(store)
    next_table, spare = profile.setup(store, game)
    if next_table and next_table.names == table.names:
        profile.save_setup(store, profile.rematch(next_table, saved.winners, about), spare)

    people = _played_by_people(store, saved, table)
    winners = [table.names[seat] for seat in people if saved.winners >> seat & 1]
    for sheet in reversed(sheets(store, game)):
        counted, by_name = read(store, game, sheet)
        listed = [name for name in winners if name in by_name or sheet == WINS]
        winners = [name for name in winners if name not in listed]
        if (listed or sheet == WINS) and not is_counted(store, saved, sheet):
            for name in listed:
                _add(store, by_name, name)
            counted = saved.latest.stamp if saved.latest else counted
            documents.save(store, sheet, game, [counted, by_name])


def _add(store: "Store", by_name: dict[str, int], name: str) -> None:
    if name in by_name or len(by_name) < ON_A_SHEET:
        by_name[name] = by_name.get(name, 0) + 1
    else:
        store.trouble = f"{name}'s win is not counted: the list is full. Reset it under Wins."


def _played_by_people(store: "Store", saved: "SavedGame", table: "Table") -> list[int]:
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
