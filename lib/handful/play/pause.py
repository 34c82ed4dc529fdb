"""The pause menu. It shows nothing private: a hint waits until the hand is open again."""

from handful import theme
from handful.game import NOBODY
from handful.keys import START, A, B
from handful.menu import Menu, ask, turn
from handful.modules import load, unload
from handful.table import HUMAN, LEVELS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.console import Flow
    from handful.play.session import Session


def run(session: "Session", holder: int) -> "Flow[str]":
    """`holder`'s hand has just closed, or NOBODY's. Ends in "Play on", "Hint" or "Leave"."""
    console = session.console
    items = ["Play on", "Hint", "Rules", "What happened", "Seats", "Settings", "Leave"]
    if holder == NOBODY:
        items.remove("Hint")
    if not session.IS_REAL:
        items.remove("Seats")
    session.show(NOBODY, session.game.to_move())
    session.roster.keep(())  # the pages that follow need the room
    session.screen.keep_hand(False)
    session.page.forget()
    menu = Menu(console, 22, 12, 30)
    while True:
        console.place = "pause"
        session.page.clear(theme.PLUM)
        session.page.title("Paused")
        session.page.hint(b"A choose  B play on")
        key = yield from menu.run(items)
        item = "Play on" if key == B or key == START else items[menu.at] if key == A else ""
        if item == "Leave" and console.store.off and session.IS_REAL:
            warning = "Saving is off, so this game will be lost."
            if not (yield from ask(console, "Leave?", warning, b"A leave  B stay")):
                continue
        if item in ("Play on", "Hint", "Leave"):
            return item
        if item == "Rules":
            topic = session.screen.topic()
            yield from load("handful.reader", True).rules(console, session.table.game, topic)
        elif item == "What happened":
            yield from load("handful.reader", True).story(console, session.screen, session.news)
        elif item == "Seats":
            yield from _seats(session)
        elif item == "Settings":
            yield from load("handful.settings").run(
                console, load("handful.profile").Profile(console)
            )
        for name in ("reader", "settings", "profile"):
            unload("handful." + name)
        console.store.rest()


def _seats(session: "Session") -> "Flow[None]":
    """Let a bot take over a seat, or give it back."""
    table = session.table
    before = list(table.levels)

    def change(seat: int, key: int) -> None:
        table.levels[seat] = turn((HUMAN,) + LEVELS, table.levels[seat], key)

    session.console.place = "seats"
    yield from Menu(session.console).adjust(
        "Who plays each seat?", table.names, lambda seat: table.levels[seat], change
    )
    if table.levels != before:
        session.hidden = True
        session.console.store.update(session.match)
