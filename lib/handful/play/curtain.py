"""The page that hides every hand while the badge changes hands.

It is drawn from the public view and the public events alone.
"""

from micropython import const

from handful import icons, theme
from handful.game import NOBODY
from handful.keys import DOWN, A
from handful.page import wrap
from handful.shell import memory
from handful.shell.pad import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.shell.console import Flow

_LINES = const(3)
_LARGE_LETTERS = const(9)  # of a name, beside "Pass to"


def curtain(session: "Session", seat: int, verb: str = "open") -> "Flow[None]":
    """Wait until this seat holds A. The curtain also offers a call, if one is open."""
    console = session.console
    session.holder = NOBODY
    console.pad.reset()
    key = DOWN
    while key != A:
        if key == DOWN:  # at first, and after the story
            session.show(NOBODY, seat)
            session.callers = session.find_callers()
            _draw(session, seat)
            session.page.hint(session.hint("Hold A to " + verb, icons.DOWN + " story"))
            console.place = "curtain"
        key = yield from hold(console)
        if key == DOWN:
            session.callers = []  # B now closes the story
            yield from _story(session)
    session.callers = []
    session.hidden = False
    session.bearers = 1 << seat


def _story(session: "Session") -> "Flow[None]":
    memory.use("pause")
    from handful.shell import reader

    return reader.story(session.console, session.screen, session.news)


def _draw(session: "Session", seat: int) -> None:
    page, screen = session.page, session.screen
    name = session.table.names[seat]
    words = "Ready," if session.bearers >> seat & 1 or session.people() == 1 else "Pass to"
    page.clear()
    page.box(0, 0, 160, 21, theme.PLUM)
    if len(name) <= _LARGE_LETTERS:
        page.text(4, 9, words, theme.LILAC)
        page.headline(2, "    " + name, theme.GOLD)
    else:
        page.text(4, 6, words, theme.LILAC)
        page.text(52, 6, name, theme.GOLD)
    if not screen.draw_curtain():
        screen.draw_summary()
        page.box(0, 86, 160, 31, theme.PLUM)
        suffered = _latest(session, seat, True, _LINES)
        lines = suffered + _latest(session, seat, False, _LINES - len(suffered))
        for row in range(len(lines)):
            colour = theme.GOLD if row < len(suffered) else theme.PAPER
            page.text(2, 87 + 10 * row, lines[row], colour)


def _latest(session: "Session", seat: int, done_to_seat: bool, room: int) -> list[str]:
    """As many as fit of the latest events that were done to this seat, or of the others."""
    news, screen = session.news, session.screen
    lines: list[str] = []
    for number in range(news.end - 1, news.fresh - 1, -1):
        told = news.read(number) and screen.concerns(seat) == done_to_seat and screen.tell()
        if told:
            more = wrap(told)
            if len(more) + len(lines) > room:
                return lines or more[:_LINES] * (room == _LINES)  # cut only what can never fit
            lines = more + lines
    return lines
