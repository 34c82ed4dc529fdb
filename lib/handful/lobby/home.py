"""The first screen, and each game's own."""

import os

from micropython import const

from handful import theme
from handful.keys import SELECT, START, A, B
from handful.lobby.labels import LabelMenu
from handful.menu import ask, report_trouble
from handful.modules import load, unload
from handful.profile import Profile
from handful.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.console import Console, Flow
    from handful.play.start import Plan
    from handful.table import Table

_FOLDER = const(0x4000)  # in a file's mode


def run(console: "Console") -> "Flow[Plan]":
    """Browse until there is something to play."""
    page = console.page
    profile = Profile(console)
    if not console.place:  # just switched on
        settings, trouble = load("handful.saving.owner").read_settings()
        unload("handful.saving.owner")
        if trouble:
            yield from ask(console, "handful.txt", trouble)
        else:
            profile.adopt(settings)
    profile.apply()
    profile.count_wins()
    titles = _titles()
    saved = [game for game in console.store.in_progress() if game in titles]
    console.store.rest()
    last = profile.table(profile.data["last"]) if profile.data["last"] in titles else None
    games = sorted(titles)
    items = [titles[game] for game in games]
    if last:
        items.insert(0, "Rematch " + titles[last.game])
    if saved:
        items.insert(0, "Continue " + titles[saved[0]])
    first_game = len(items) - len(games)
    menu = LabelMenu(console, 53, 12, 16)
    while True:
        yield from report_trouble(console)
        console.place = "home"
        page.clear()
        logo = Sheet("logo", 144, 44)
        page.row(logo, logo.colours, 8, 4)
        del logo  # it goes with the page
        page.hint(b"A choose  SELECT more")
        key = yield from menu.run(items)
        plan: Plan | None = None
        if key == SELECT:
            yield from load("handful.lobby.more").run(console, profile, titles)
            unload("handful.lobby.more")
        elif key != A and key != START:
            continue
        elif menu.at >= first_game:
            plan = yield from _game(console, profile, games[menu.at - first_game], saved)
        elif saved and menu.at == 0:
            plan = ("continue", saved[0])
        elif last:
            plan = yield from _deal(console, profile, last, saved)
        if plan:
            return plan


def _titles() -> dict[str, str]:
    """Each game's title by its folder. Files, and whatever a computer leaves, are not games."""
    titles = {}
    for name in os.listdir("/games"):
        if "." not in name and os.stat("/games/" + name)[0] & _FOLDER:
            if [file for file in os.listdir("/games/" + name) if file.startswith("about.")]:
                titles[name] = load(f"games.{name}.about").TITLE
                unload("games." + name)
    return titles


def _game(console: "Console", profile: Profile, game: str, saved: list[str]) -> "Flow[Plan | None]":
    page = console.page
    about = load(f"games.{game}.about")
    items = ["Continue", "New game", "Learn to play", "Rules"]
    if game not in saved:
        items.remove("Continue")
    if "lesson.txt" not in os.listdir("/games/" + game):
        items.remove("Learn to play")
    menu = LabelMenu(console, 60, 13, 28)
    while True:
        console.place = "game"
        page.clear()
        page.box(0, 0, 160, 52, theme.PLUM)
        page.headline(6, about.TITLE, theme.GOLD)
        page.centred(80, 28, about.BLURB)
        page.centred(80, 39, f"{about.PLAYERS[0]} to {about.PLAYERS[-1]} players", theme.LILAC)
        page.hint(b"A choose  B back")
        key = yield from menu.run(items)
        item = items[menu.at] if key == A or key == START else ""
        if key == B:
            unload("games." + game)
            return None
        if item == "Continue" or item == "Learn to play":
            return ("continue" if item == "Continue" else "learn", game)
        if item == "Rules":
            page.clear()
            yield from load("handful.reader").rules(console, game)
            unload("handful.reader")
        elif item == "New game":
            page.clear()
            setup = load("handful.lobby.setup").Setup(console, profile, game, about)
            while (yield from setup.run()):
                plan = yield from _deal(console, profile, setup.table, saved)
                if plan:
                    return plan


def _deal(
    console: "Console", profile: Profile, table: "Table", saved: list[str]
) -> "Flow[Plan | None]":
    if table.game in saved:
        question = "There is an unfinished game of this. A new deal will replace it."
        if not (
            yield from ask(console, "Replace your game?", question, b"A replace it  B keep it")
        ):
            return None
    profile.remember(table)
    return ("deal", table)
