"""Splits the large documents of earlier releases into small ones."""

from handful.saving import documents
from handful.saving.pages import NAMES, OWNERS_FILE, SETUP, WINS
from handful.saving.wins import ON_A_SHEET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store

_DRAFT = ", as set up"  # after a game's name, in the old profile's tables


def split_profile(store: "Store", old: "dict[str, Any]") -> None:
    """The settings are written last, in place of the old profile, so a cut only repeats this."""
    documents.save(store, NAMES, "", old.pop("names", []))
    old.pop("options", None)  # a copy of those in the owner's file
    owners_file = old.pop("file", None)
    if owners_file:
        documents.save(store, OWNERS_FILE, "", {"applied": owners_file, "shortened": True})

    tables = old.pop("tables", {})
    for game in sorted({key.replace(_DRAFT, "") for key in tables}):
        draft, spare = tables.get(game + _DRAFT, (None, {}))
        documents.save(store, SETUP, game, [draft or tables.get(game), spare])

    counted, wins = old.pop("counted", -1), old.pop("wins", {})
    for game in sorted(set(wins) | {saved.name for saved in store.games if saved.over}):
        save_sheets(store, game, counted, wins.pop(game, {}))

    store.settings.update(old)  # with any key that this release does not know
    documents.save_settings(store)


def save_sheets(store: "Store", game: str, counted: int, by_name: dict[str, int]) -> None:
    """Save any number of winners, most wins first. The first sheet is replaced last."""
    ranked = sorted(by_name, key=lambda name: (-by_name[name], name))
    for first in reversed(range(0, len(ranked) or 1, ON_A_SHEET)):
        sheet = {name: by_name[name] for name in ranked[first : first + ON_A_SHEET]}
        documents.save(store, WINS + first // ON_A_SHEET, game, [counted, sheet])
