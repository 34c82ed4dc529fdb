"""Takes stock of the drive and the saves, and then opens the first screen."""

import os
from binascii import crc32

from handful import icons
from handful.options import resolve
from handful.saving import documents, wins
from handful.saving.documents import Damaged
from handful.saving.loss import has_lost_saves
from handful.saving.pages import WINS
from handful.shell import game_code, loader, memory, restart  # noqa: F401  (so no deal waits for it)
from handful.shell.dialogs import ask

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.lobby.labels import Cover, Row
    from handful.saving import Store
    from handful.shell import Plan
    from handful.shell.console import Console, Flow

_LONGEST_TITLE = 13
_LONGEST_FOLDER = 24  # bytes, in a page of the save file
_LOST = (
    "This badge's saved games and wins are gone. If you have a backup of saves/handful.sav, "
    "copy it to the drive now."
)


def run(console: "Console") -> "Flow[Plan]":
    """Browse until there is something to play."""
    notices = [("Saves lost", _LOST)] if has_lost_saves(console.store) else []
    notices += _apply_owners_file(console)
    games, covers = [], {}
    for name in loader.names():
        if name not in console.note.get("broken", ()):
            memory.use(name)
            _split_long_sheet(console.store, name)
            try:
                with game_code.blame(name, "about.py"):
                    row, covers[name] = _describe(name)
                    _count_missed_win(console.store, name)
                games.append(row)
            except MemoryError:
                raise
            except Exception as error:
                notices.append(_leave_out(console, error, name))
    memory.release()
    for title, text in notices:
        yield from ask(console, title, text)
    from handful.lobby import home

    return (yield from home.run(console, games, covers))


def _apply_owners_file(console: "Console") -> "list[tuple[str, str]]":
    """At power-on, and after an edit. Returns a notice if something is wrong with the file."""
    names = [name for name in os.listdir("/") if name.lower().startswith("handful.")]
    version = crc32(str([os.stat("/" + name)[6:] for name in names]).encode()) & 0xFFFFFF
    if version == console.note.get("file"):
        return []
    console.note["file"] = version
    memory.use("owner")
    from handful.lobby import adoption, owner

    settings, trouble = owner.read_settings()
    if settings or not trouble:
        adoption.adopt(console.store, settings)
        console.apply_settings()
    return [("handful.txt", trouble)] if trouble else []


def _describe(game: str) -> "tuple[Row, Cover]":
    """What the menus show of a game. Raises now whatever its `about` would raise later."""
    about = loader.about(game)
    if not (isinstance(about.TITLE, str) and isinstance(about.BLURB, str)):
        raise ValueError("TITLE and BLURB must be text")
    if len(game.encode()) > _LONGEST_FOLDER:
        raise ValueError(f"the folder's name has over {_LONGEST_FOLDER} letters")
    usual, players = about.USUAL_PLAYERS, _span(about.PLAYERS)
    minutes = [about.minutes(usual, resolve(about, usual, about.PRESETS[0][1]))]
    for _, options in about.PRESETS[1:]:
        try:
            minutes.append(about.minutes(usual, resolve(about, usual, options)))
        except ValueError:  # the set-up will say why it is impossible
            pass
    detail = f"{icons.PERSON} {players}  {_span(minutes)} min"
    row = (about.TITLE or game)[:_LONGEST_TITLE], detail[:17], game
    return row, (about.BLURB, players + " players")


def _span(numbers: list[int]) -> str:
    least, most = min(numbers), max(numbers)
    return f"{least}-{most}" if least < most else str(least)


def _split_long_sheet(store: "Store", game: str) -> None:
    """Release 0.4.0 left all of an old profile's winners on one sheet, too long for a game."""
    sheet = store.profile.get((WINS, game))
    if sheet and len(sheet.cells) > 1 and not store.off:
        counted, by_name = wins.read(store, game)
        if len(by_name) > wins.ON_A_SHEET:
            from handful.saving.migration import save_sheets

            save_sheets(store, game, counted, by_name)


def _count_missed_win(store: "Store", game: str) -> None:
    """A game counts its own win, unless the power failed on its last move."""
    saved = store.latest(game)
    if saved and saved.over and not wins.is_counted(store, saved):
        try:
            table = documents.read_table(store.pages, saved)[0]
            wins.count(store, saved, table, loader.about(game))
        except Damaged:
            pass  # the store has said so


def _leave_out(console: "Console", error: Exception, game: str) -> tuple[str, str]:
    from handful.shell import crash, fault

    fault.record(error, game, False, console.store.pages.unclosed)
    return crash.LEFT_OUT, crash.leave_out(console, error)
