"""Brings the profile into line with the owner's file."""

from handful.saving import USUAL_SETTINGS, documents, profile
from handful.saving.documents import Damaged
from handful.saving.pages import FREE, NAMES, OWNERS_FILE, SETUP, TABLE, WINS
from handful.saving.saved_game import write_table
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.saving import Store


def adopt(store: "Store", new: "dict[str, Any]") -> None:
    """Take what has changed in the file. Until it does, later choices on the badge win.

    The file's contents are noted last, so after a power cut this is simply repeated.
    """
    noted = documents.load(store, OWNERS_FILE) or {}
    old = noted.get("applied", {})
    if noted.get("shortened") and _lengthen_names(
        store, old.get("names", []), new.get("names", [])
    ):
        old["names"] = new["names"]
    changed = [key for key in new if new[key] != old.get(key)]
    settings = store.settings
    for key, usual in USUAL_SETTINGS.items():
        if key in changed:
            settings[key] = new[key]
        elif key not in new and old.get(key) == settings[key]:  # its line is gone
            settings[key] = usual
            changed.append(key)
    if "names" in changed:
        documents.save(store, NAMES, "", new["names"])
    for game in loader.names():
        options = [each.get("options", {}).get(game) for each in (old, new)]
        if "names" in changed or "level" in changed or options[0] != options[1]:
            documents.save(store, SETUP, game, None)
            if settings["last"] == game:
                settings["last"] = ""
    if noted or new:
        documents.save_settings(store)
        documents.save(store, OWNERS_FILE, "", {"applied": new})


def _lengthen_names(store: "Store", old: list[str], new: list[str]) -> bool:
    """Releases up to 0.3.0 kept six letters of each name in the file, without accents.

    If that is all that differs, give the same people their whole names everywhere.
    """
    if old == new or len(old) != len(new) or not all(map(_is_shortened, old, new)):
        return False
    whole = dict(zip(old, new))

    def lengthened(names: list[str]) -> list[str]:
        return [name if whole.get(name, name) in names else whole.get(name, name) for name in names]

    documents.save(store, NAMES, "", lengthened(documents.load(store, NAMES) or []))
    for kind, game in list(store.profile):
        if kind >= WINS:
            counted, wins = documents.load(store, kind, game) or (-1, {})
            if wins:
                renamed = dict(zip(lengthened(list(wins)), wins.values()))
                documents.save(store, kind, game, [counted, renamed])
        elif kind == SETUP:
            table, spare = profile.setup(store, game)
            if table:
                table.names = lengthened(table.names)
                profile.save_setup(store, table, spare)
    for saved in reversed(store.games):  # so that the last played is still the last written
        try:
            table, seed, fingerprint = documents.read_table(store.pages, saved)
        except Damaged:
            continue
        table.names = lengthened(table.names)
        before, text = saved.table, write_table(table, seed, fingerprint)
        assert before
        written = store.write(TABLE, saved.name, (text,), saved.serial, before.made, before.layout)
        if written:
            store.pages.value(before, FREE)
            saved.table = written
    return True


def _is_shortened(old: str, new: str) -> bool:
    """An accented letter may have become one plain letter or two, so compare up to the first."""
    for at in range(len(new)):
        if new[at] > "~":
            return old[:at] == new[:at][:6].strip() or old[:at] == new[:at]
    return old == new[:6].strip()
