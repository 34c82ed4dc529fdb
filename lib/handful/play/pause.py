"""The pause menu. It shows nothing private: a hint waits until the hand is open again."""

import os

from handful import theme
from handful.game import NOBODY
from handful.keys import START, A, B
from handful.saving.table import HUMAN, LEVELS
from handful.shell.menu import Menu, turn

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.shell.console import Flow


def run(session: "Session", holder: int) -> "Flow[str]":
    """Returns "Play on", "Hint" or "Leave". `holder` had a hand open, or is NOBODY."""
    console = session.console
    items = ["Play on", "Hint", "Rules", "What happened", "Seats", "Settings", "Leave"]
    if holder == NOBODY or not session.screen.may_hint():
        items.remove("Hint")
    if "help.txt" not in os.listdir("/games/" + session.table.game):
        items.remove("Rules")
    if not session.IS_REAL:
        items.remove("Seats")
    menu = Menu(console, 22, 12, 30)
    while True:
        console.place = "pause"
        session.page.clear(theme.PLUM)
        session.page.title("Paused")
        session.page.hint("A choose  B play on")
        console.after_frame.append(lambda: session.show(NOBODY, session.game.to_move()))
        key = yield from menu.run(items)
        item = "Play on" if key == B or key == START else items[menu.at] if key == A else ""
        if item == "Hint" and session.IS_REAL:
            session.page.say("Thinking...")
        if item == "Play on" or item == "Hint":
            return item
        if item == "Leave" and (yield from _may_leave(session)):
            return item
        yield from _open(session, item)


def _may_leave(session: "Session") -> "Flow[bool]":
    if not (session.console.store.off and session.IS_REAL):
        return True
    from handful.shell.dialogs import ask

    warning = "Saving is off, so this game will be lost."
    return (yield from ask(session.console, "Leave?", warning, "A to leave  B stay"))


def _open(session: "Session", item: str) -> "Flow[None]":
    console = session.console
    if item == "Rules":
        from handful.shell.reader import rules

        yield from rules(console, session.table.game, session.screen.topic())
    elif item == "What happened":
        from handful.shell.reader import story

        yield from story(console, session.screen, session.news)
    elif item == "Seats":
        yield from _seats(session)
    elif item == "Settings":
        from handful.shell import settings

        yield from settings.run(console)


def _seats(session: "Session") -> "Flow[None]":
    """Let a bot take over a seat, which marks its name, or give it back."""
    table = session.table
    before = list(table.levels)

    def change(seat: int, key: int) -> None:
        level = turn((HUMAN,) + LEVELS, table.levels[seat], key)
        table.change_seat(seat, level, session.match.moves_made)
        session.screen.names[:] = table.short_names()

    session.console.place = "seats"
    yield from Menu(session.console).adjust(
        "Who plays each seat?",
        table.names,
        lambda seat: table.levels[seat],
        change,
        session.recorder.save_table,
    )
    if table.levels != before:
        session.hide()
