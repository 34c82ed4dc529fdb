"""The first screen, and each game's own."""

from micropython import const

from handful import icons
from handful.keys import SELECT, START, A, B
from handful.lobby.labels import LabelMenu, draw_cover, height
from handful.lobby.setup import Setup, fall_back
from handful.modules import borrowed
from handful.options import resolve
from handful.play import CONTINUE, DEAL, LEARN, Plan
from handful.saving.profile import Profile
from handful.sheet import Sheet
from handful.shell import loader
from handful.shell.dialogs import ask, report_trouble
from handful.shell.reader import rules

_LONGEST_TITLE = const(13)
_BELOW_LOGO = const(48)
_BELOW_BRIEF_LOGO = const(18)
_BOTTOM = const(117)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.lobby.labels import Row
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow


def run(console: "Console") -> "Flow[Plan]":
    """Browse until there is something to play."""
    games, notices = _titles(console.route.broken)
    titles = {game: title for title, _, game in games}
    with console.store.catalogued() as keeper:
        profile = Profile(console)
        if console.route.just_started:
            console.route.just_started = False
            notices += _adopt_settings(profile)
        profile.count_wins(titles)
        playing = [game for game in keeper.in_progress() if game in titles]
        saved = {game: _progress(*keeper.progress(game)) for game in playing}
        ending = profile.data["ending"]
        to_continue = ending if ending in titles else playing[0] if playing else ""
        rows = []
        if to_continue:
            detail = saved.get(to_continue) or _progress(keeper.progress(to_continue)[0], -1)
            rows.append(("Continue " + titles[to_continue], detail, ""))
    del keeper  # with all that it read
    console.configure(profile.data)
    for title, text in notices:
        yield from ask(console, title, text)
    last = profile.table(profile.data["last"]) if profile.data["last"] in titles else None
    if last:
        rows.append(("Rematch " + titles[last.game], "", ""))
    first_game = len(rows)
    rows += games or [("There are no games", "", "")]
    roomy = _BELOW_LOGO + height(rows) <= _BOTTOM
    menu = LabelMenu(console.page, rows, _BELOW_LOGO if roomy else _BELOW_BRIEF_LOGO)
    while True:
        yield from report_trouble(console)
        _draw(console, roomy)
        key = yield from menu.run()
        plan: Plan | None = None
        if not games:
            continue
        if key == SELECT:
            with borrowed():
                yield from _more(console, profile, titles)
        elif key != A and key != START:
            continue
        elif menu.at >= first_game:
            plan = yield from _game(console, profile, rows[menu.at], saved)
        elif to_continue and menu.at == 0:
            plan = Plan(CONTINUE, to_continue)
        elif last:
            plan = yield from _deal(console, last, saved)
        if plan:
            return plan


def _more(console: "Console", profile: Profile, titles: dict[str, str]) -> "Flow[None]":
    from handful.lobby import more

    return more.run(console, profile, titles)


def _draw(console: "Console", roomy: bool) -> None:
    page = console.page
    console.place = "home"
    page.clear()
    logo = Sheet("logo", 144, 44) if roomy else Sheet("logo_in_brief", 88, 17)
    page.row(logo, logo.colours, 80 - logo.width // 2, 2 if roomy else 0)
    page.hint("A choose  SELECT more")


def _progress(names: list[str], moves: int) -> str:
    """Who plays a saved game and how far it is, in 25 letters. One that is over has -1 moves."""
    far = "result" if moves < 0 else f"move {moves + 1}"
    for count in range(len(names), 0, -1):
        who = ", ".join(names[:count]) + (f" +{len(names) - count}" if count < len(names) else "")
        if len(who) + len(far) <= 23:
            return f"{who}: {far}"
    return "As it was left"


def _titles(broken: dict[str, str]) -> "tuple[list[Row], list[tuple[str, str]]]":
    """Each game's row, and a notice for each that is newly found broken."""
    games, notices = [], []
    for name in loader.names():
        try:
            if name not in broken:
                games.append(_row(name))
        except Exception as error:
            from handful.shell import blame, fault

            found = blame.Blame(error, name)
            if isinstance(error, MemoryError) and not found.has_line:
                raise
            fault.record(error, name, False)
            if not found.has_line:
                found.place = f"games/{name}/about.py"
            broken[name] = found.place
            notices.append((blame.LEFT_OUT, found.words()))
    return games, notices


def _row(game: str) -> "Row":
    """Raises now whatever this game's `about` would make the menus raise later."""
    about = loader.about(game)
    players = about.USUAL_PLAYERS
    least = most = about.minutes(players, resolve(about, players, about.PRESETS[0][1]))
    for _, options in about.PRESETS[1:]:
        try:
            minutes = about.minutes(players, resolve(about, players, options))
        except ValueError:  # the set-up will say why it is impossible
            continue
        least, most = min(least, minutes), max(most, minutes)
    for text in (about.TITLE, about.BLURB):
        if not isinstance(text, str) or len(text.encode()) != len(text):
            raise ValueError("TITLE and BLURB must be ASCII text")
    detail = f"{icons.PERSON} {_range(about.PLAYERS[0], about.PLAYERS[-1]):<5}{_range(least, most)}"
    return (about.TITLE or game)[:_LONGEST_TITLE], (detail + " min")[:17], game


def _range(least: int, most: int) -> str:
    return f"{least}-{most}" if least < most else str(least)


def _adopt_settings(profile: Profile) -> "list[tuple[str, str]]":
    """Take up the owner's file, or return a notice of what is wrong with it."""
    from handful.saving.owner import read_settings

    settings, trouble = read_settings()
    if settings or not trouble:
        profile.adopt(settings)
    return [("handful.txt", trouble)] if trouble else []


def _game(
    console: "Console", profile: Profile, row: "Row", saved: dict[str, str]
) -> "Flow[Plan | None]":
    page = console.page
    title, _, game = row
    about = loader.about(game)
    items = ["Continue", "New game"] if game in saved else ["New game"]
    if loader.has(game, "lesson.txt"):
        items.append("Learn to play")
    if loader.has(game, "help.txt"):
        items.append("Rules")
    rows = [(item, saved[game] if item == "Continue" else "", "") for item in items]
    menu = LabelMenu(page, rows, (62 + _BOTTOM - height(rows)) // 2)
    while True:
        console.place = "game"
        page.clear()
        players = _range(about.PLAYERS[0], about.PLAYERS[-1]) + " players"
        draw_cover(page, game, title, about.BLURB, players)
        page.hint("A choose  B back")
        key = yield from menu.run()
        item = items[menu.at] if key == A or key == START else ""
        if key == B:
            return None
        if item == "Continue" or item == "Learn to play":
            return Plan(CONTINUE if item == "Continue" else LEARN, game)
        if item == "Rules":
            page.clear()
            yield from rules(console, game)
        elif item == "New game":
            page.clear()
            setup = Setup(console, profile, game, about)
            while (yield from setup.run()):
                plan = yield from _deal(console, setup.table, saved)
                if plan:
                    return plan


def _deal(console: "Console", table: "Table", saved: dict[str, str]) -> "Flow[Plan | None]":
    about = loader.about(table.game)
    yield from fall_back(console, about, table.options)
    try:
        options = resolve(about, len(table.names), table.options)
    except ValueError as error:  # a rematch, with a deck that has shrunk
        yield from ask(console, "That cannot be dealt", str(error))
        return None
    if table.game in saved:
        question = "There is an unfinished game of this. A new deal will replace it."
        if not (yield from ask(console, "Replace your game?", question, "A replace it  B keep it")):
            return None
    return Plan(DEAL, table.game, table, options)
