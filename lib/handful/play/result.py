"""Who won, the final standings, and the offer of a rematch."""

from micropython import const

from handful import icons, theme
from handful.game import NOBODY
from handful.keys import NO_KEY, A, B
from handful.screen import Screen
from handful.sheet import Sheet
from handful.shell.pad import FOR_EVER_MS, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.page import Page
    from handful.play.session import Session
    from handful.saving.table import Table
    from handful.shell.console import Console, Flow

_FANFARE = const(((523, 120), (659, 120), (784, 120), (1047, 240), (784, 120), (1047, 400)))
_BEATS = const(21)  # of confetti and running lights. The first have a note each
_BEAT_MS = const(120)
_BESIDE_WINS = const(7)  # letters of a name that fit in the headline before " wins!"
_CHEER = const(15)  # letters between the cups


def run(session: "Session", all_wins: dict[str, int]) -> "Flow[bool]":
    """Show the result, with the winner's count of wins at this game. True for a rematch."""
    console, pace, page, table = session.console, session.pace, session.page, session.table
    lesson = not session.IS_REAL
    winners = session.game.winners()
    names = _named(table, winners)
    session.show(NOBODY)
    page.clear()
    page.forget()
    page.box(0, 0, 160, 21, theme.PLUM)
    long_name = len(names) == 1 and len(names[0]) > _BESIDE_WINS
    headline = "Winners!" if len(names) > 1 else names[0] if long_name else names[0] + " wins!"
    page.headline(2, headline, theme.GOLD)
    has_summary = type(session.screen).draw_summary is not Screen.draw_summary
    if has_summary and (len(names) <= 2 or session.screen.shows_winners()):
        session.screen.draw_summary()
    else:
        _crown(page, session.screen.names, winners)
    wins = all_wins.get(names[0], 0)

    page.box(0, 87, 160, 30, theme.PLUM)
    if len(names) > 1:
        cheer = " & ".join(names)
        cheer = cheer if len(cheer) <= _CHEER else "A shared win"
    elif lesson:
        cheer = "You are ready!"
    else:
        cheer = f"Win number {wins}" if wins else "The winner!" if long_name else "Good game"
    line = page.centred(80, 98, cheer, theme.GOLD)
    cup = Sheet("cup", 32, 30)
    cups = [page.tiles(cup, cup.colours, x, 87, (0,)) for x in (1, 127)]
    page.slide(line, 160, 98)
    page.withheld = True  # until the last move has had its time
    yield from pace.linger()
    page.withheld = False

    console.place = "result"
    page.hint("Hold A for the menu" if lesson else "Hold A rematch  B menu")
    key = NO_KEY
    beat = 0
    while key != A and key != B:
        wait_ms = 1 if page.sliding else FOR_EVER_MS  # nothing moves during a note
        if beat < _BEATS and not page.sliding:
            notes = _FANFARE[beat : beat + 1]
            if notes:
                console.sound.play(notes)
            wait_ms = notes[0][1] if notes else _BEAT_MS
            beat += 1
            console.lights.seats = 1 << beat % 5 if beat < _BEATS else winners
            cups[0][0] = cups[1][0] = beat % 3
            page.changed = True
        key = yield from hold(console, wait_ms)
    if key == B and not lesson:
        yield from _put_away(console)
    return key == A and not lesson


def _put_away(console: "Console") -> "Flow[None]":
    """The players are leaving, so the menus need not offer this result again."""
    yield from console.show_loading()
    from handful.saving import documents

    console.settings["ending"] = ""
    documents.save_settings(console.store)


def _named(table: "Table", seats: int) -> list[str]:
    return [name for seat, name in enumerate(table.names) if seats >> seat & 1]


def _crown(page: "Page", names: list[str], winners: int) -> None:
    """Everybody's name, and a crown for each winner, where nothing else would tell them all."""
    top = 57 - 7 * ((len(names) + 1) // 2)
    for seat in range(len(names)):
        x, y = 34 + seat % 2 * 66, top + seat // 2 * 14
        page.text(x, y, names[seat])
        if winners >> seat & 1:
            page.text(x - 10, y, icons.CROWN, theme.GOLD)
