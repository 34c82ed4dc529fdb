"""The first screen, and each game's own."""

from micropython import const

from handful.keys import SELECT, START, A, B
from handful.lobby.labels import LabelMenu, draw_cover, height
from handful.lobby.setup import Setup, fall_back
from handful.options import resolve
from handful.saving import documents, profile
from handful.saving.documents import Damaged
from handful.sheet import Sheet
from handful.shell import CONTINUE, DEAL, LEARN, REMATCH, loader, memory
from handful.shell.dialogs import ask, report_trouble

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.lobby.labels import Cover, Row
    from handful.saving import Store
    from handful.saving.saved_game import SavedGame
    from handful.shell import Plan
    from handful.shell.console import Console, Flow

_BELOW_LOGO = const(48)
_BELOW_BRIEF_LOGO = const(18)
_BOTTOM = const(117)
_DETAIL_LETTERS = const(25)


def run(console: "Console", games: "list[Row]", covers: "dict[str, Cover]") -> "Flow[Plan]":
    """Offer these games, below the one to continue and the one to play again."""
    store = console.store
    titles = {game: title for title, _, game in games}
    rows = []
    to_continue = _to_continue(store, titles)
    if to_continue:
        rows.append(("Continue " + titles[to_continue.name], _progress(store, to_continue), ""))
    last = store.latest(store.settings["last"])
    if last and last.name in titles and not store.off:
        rows.append(("Rematch " + titles[last.name], "", ""))
    first_game = len(rows)
    rows += games or [("There are no games", "", "")]
    all_fit = _BELOW_LOGO + height(rows) <= _BOTTOM
    menu = LabelMenu(console.page, rows, _BELOW_LOGO if all_fit else _BELOW_BRIEF_LOGO)
    logo = Sheet("logo", 144, 44) if all_fit else Sheet("logo_in_brief", 88, 17)
    while True:
        yield from report_trouble(console)
        _draw(console, logo, 2 if all_fit else 0)
        key = yield from menu.run()
        plan: Plan | None = None
        if not games:
            continue
        if key == SELECT:
            yield from _more(console, titles)
        elif key != A and key != START:
            continue
        elif menu.at >= first_game:
            plan = yield from _game(console, rows[menu.at], covers[rows[menu.at][2]])
        elif to_continue and menu.at == 0:
            plan = (CONTINUE, to_continue.name)
        elif last:
            plan = yield from _rematch(console, last)
        if plan:
            return plan


def _to_continue(store: "Store", titles: dict[str, str]) -> "SavedGame | None":
    """A game whose result has not been put away, or else the latest unfinished one."""
    games = [saved for saved in store.games if saved.name in titles]
    ending = [saved for saved in games if saved.name == store.settings["ending"]]
    found = ending or [saved for saved in games if not saved.over]
    return found[0] if found else None


def _more(console: "Console", titles: dict[str, str]) -> "Flow[None]":
    memory.use("more")
    from handful.lobby import more

    return more.run(console, titles)


def _prepare(game: str) -> "tuple[Any, Any]":
    """Load a game's `about`, and the rules' reader. Its page does so while nobody waits."""
    memory.use(game)
    from handful.shell import reader

    return loader.about(game), reader


def _draw(console: "Console", logo: Sheet, y: int) -> None:
    page = console.page
    console.place = "home"
    page.clear()
    page.row(logo, logo.colours, 80 - logo.width // 2, y)
    page.hint("A choose  SELECT more")


def _progress(store: "Store", saved: "SavedGame") -> str:
    """One line that says who plays a saved game, and how far it has got."""
    far = "result" if saved.over else f"move {saved.latest.made + 1 if saved.latest else 1}"
    try:
        names = documents.read_table(store.pages, saved)[0].names
    except Damaged:
        names = []  # continuing will say so
    for count in range(len(names), 0, -1):
        others = f" +{len(names) - count}" if count < len(names) else ""
        line = ", ".join(names[:count]) + f"{others}: {far}"
        if len(line) <= _DETAIL_LETTERS:
            return line
    return far


def _game(console: "Console", row: "Row", cover: "Cover") -> "Flow[Plan | None]":
    page = console.page
    title, _, game = row
    console.after_frame.append(lambda: _prepare(game))
    saved = console.store.latest(game)
    rows = [("New game", "", "")]
    if saved and not saved.over:
        rows.insert(0, ("Continue", _progress(console.store, saved), ""))
    if loader.has(game, "lesson.txt"):
        rows.append(("Learn to play", "", ""))
    if loader.has(game, "help.txt"):
        rows.append(("Rules", "", ""))
    menu = LabelMenu(page, rows, (62 + _BOTTOM - height(rows)) // 2)
    while True:
        console.place = "game"
        page.clear()
        draw_cover(page, game, title, *cover)
        page.hint("A choose  B back")
        key = yield from menu.run()
        item = rows[menu.at][0] if key == A or key == START else ""
        if key == B:
            return None
        if item == "Continue" or item == "Learn to play":
            return (CONTINUE if item == "Continue" else LEARN, game)
        if item == "Rules":
            yield from _prepare(game)[1].rules(console, game)
        elif item == "New game":
            setup = Setup(console, game, _prepare(game)[0])
            while (yield from setup.run()):
                if (yield from _may_replace(console, saved)):
                    setup.save()
                    return (DEAL, game)


def _rematch(console: "Console", saved: "SavedGame") -> "Flow[Plan | None]":
    store, about = console.store, _prepare(saved.name)[0]
    try:
        table = profile.rematch(documents.read_table(store.pages, saved)[0], saved.winners, about)
        changed = yield from fall_back(console, about, table.options)
        resolve(about, len(table.names), table.options)
    except (Damaged, ValueError) as error:  # such as a deck that has shrunk
        yield from ask(console, "That cannot be dealt", str(error) or "Its table is damaged.")
        return None
    if not (yield from _may_replace(console, saved)):
        return None
    if changed:
        profile.save_setup(store, table, {})
    return (DEAL if changed else REMATCH, saved.name)


def _may_replace(console: "Console", saved: "SavedGame | None") -> "Flow[bool]":
    if not saved or saved.over:
        return True
    question = "There is an unfinished game of this. A new deal will replace it."
    return (yield from ask(console, "Replace your game?", question, "A replace  B keep"))
