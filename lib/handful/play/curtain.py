"""The privacy screen between hands. It is drawn from the public view and public news alone."""

from micropython import const

from handful import icons, theme
from handful.game import NOBODY
from handful.keys import DOWN, A, B
from handful.page import wrap
from handful.shell import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.shell.console import Flow

_LINES = const(3)
_HINTS = (icons.DOWN + " full story    wait...", icons.DOWN + " full story    A open")


def curtain(session: "Session", seat: int, hints: tuple[str, ...] = ()) -> "Flow[bool]":
    """Wait for an A that follows a moment with every button up, all of it behind the curtain.

    With `hints` of the caller's own, for before and after that moment, B ends it too, in False.
    """
    console = session.console
    session.show(NOBODY, seat)
    while True:
        _draw(session, seat)
        console.place = "curtain"
        console.pad.reset()
        while True:
            session.page.hint((hints or _HINTS)[console.pad.calm])
            key = yield
            if key == A:
                if console.pad.calm:
                    return True
                console.pad.hurried = True
            if key == B and hints:
                return False
            if key == DOWN:
                break
        yield from _story(session)


def _story(session: "Session") -> "Flow[None]":
    memory.use("pause")
    from handful.shell import reader

    yield from reader.story(session.console, session.screen, session.news)


def _draw(session: "Session", seat: int) -> None:
    page = session.page
    page.clear()
    page.box(0, 0, 160, 21, theme.PLUM)
    page.text(4, 9, "Pass to", theme.LILAC)
    page.headline(2, "    " + session.table.names[seat], theme.GOLD)
    session.screen.draw_summary()
    page.box(0, 86, 160, 31, theme.PLUM)
    news = session.news
    lines: list[str] = []
    for number in range(news.end - 1, news.fresh - 1, -1):
        told = session.screen.tell() if news.read(number) else ""
        if told:
            more = wrap(told)
            if lines and len(more) + len(lines) > _LINES:
                break
            lines = more + lines
            if len(lines) >= _LINES:
                break
    for row in range(min(_LINES, len(lines))):
        page.text(2, 87 + 10 * row, lines[row])
