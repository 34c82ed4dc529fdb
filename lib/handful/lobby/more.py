"""The rest of the menus: wins, settings and the self-test."""

from handful import icons
from handful.keys import LEFT, RIGHT, SELECT, START, B
from handful.saving import wins
from handful.saving.pages import WINS
from handful.shell import settings
from handful.shell.dialogs import ask
from handful.shell.menu import Menu, adjustable, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable

    from handful.shell.console import Console, Flow


def run(console: "Console", titles: dict[str, str]) -> "Flow[None]":
    """Until B."""
    menu = Menu(console, 22, 14, 30)
    console.after_frame.append(_self_test)
    while True:
        console.place = "more"
        console.page.clear()
        console.page.title("More")
        console.page.hint("A choose  B back")
        row = yield from menu.choose(("Wins", "Settings", "Self-test"))
        if row < 0:
            return
        if row == 0:
            yield from _wins(console, titles)
        elif row == 1:
            yield from settings.run(console)
        else:
            yield from _self_test()(console)


def _self_test() -> "Callable[[Console], Flow[None]]":
    """This is loaded once the menu shows, so that no press waits for it."""
    from handful.lobby.selftest import self_test

    return self_test


def _wins(console: "Console", titles: dict[str, str]) -> "Flow[None]":
    page, store = console.page, console.store
    game = store.settings["last"] if store.settings["last"] in titles else min(titles)
    sheet = WINS
    while True:
        console.place = "wins"
        page.clear()
        page.title("Wins" if sheet == WINS else "More wins", adjustable(titles[game]))
        sheets = wins.sheets(store, game)
        turns = "page" if len(sheets) > 1 else "game"
        page.hint(f"{icons.LEFT_RIGHT} {turns}  SEL reset  B back")
        by_name = wins.read(store, game, sheet)[1]
        ranked = sorted([(-count, name) for name, count in by_name.items()])
        names = [name for _, name in ranked] or ["No person has won yet"]
        key = yield from Menu(console).run(names, [str(-count) for count, _ in ranked])
        if key == B or key == START:
            return
        if key == RIGHT and sheet + 1 in sheets:
            sheet += 1
        elif key == LEFT and sheet > WINS:
            sheet -= 1
        elif key == LEFT or key == RIGHT:
            game, sheet = turn(sorted(titles), game, key), WINS
        elif key == SELECT and by_name:
            question = f"Set everyone's wins at {titles[game]} back to 0?"
            if (yield from ask(console, "Reset", question, "A reset  B keep them")):
                wins.reset(store, game)
                sheet = WINS
