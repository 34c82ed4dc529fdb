"""The pages that the whole table watches, drawn from the public view alone, and their pace."""

from micropython import const

from handful import icons
from handful.game import NOBODY
from handful.keys import NO_KEY, RIGHT, A
from handful.play.hand import reveal
from handful.saving.table import HUMAN
from handful.screen import LINGER, STRAIGHT_ON, STUDY
from handful.shell import memory
from handful.shell.pad import hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.screen import Tune
    from handful.shell.console import Console, Flow

_MOMENT_MS = const(1800)
_BEAT_MS = const(1300)  # between calls of `Screen.beat`
_LONG_BEATS = const(3)

_TICK = const(((880, 20),))
_SHOUT = const(((784, 70), (1047, 70), (784, 70), (1047, 70), (1568, 180)))
_HURRY = icons.RIGHT + " hurry"


class Pace:
    """Counts down the time for which the page on the display should stay. Any press ends it."""

    def __init__(self, console: "Console") -> None:
        self.console = console
        self.owed_ms = 0

    def spend(self, key: int) -> int:
        """Count a frame against that time, and return the frame's length."""
        ms = self.console.ms
        self.owed_ms = 0 if key >= 0 else self.owed_ms - ms
        return ms

    def linger(self, at_least_ms: int = 0) -> "Flow[None]":
        """Wait out the page's time. A press does not shorten `at_least_ms`."""
        while self.owed_ms > 0 or at_least_ms > 0:
            at_least_ms -= self.spend((yield))

    def let_it_land(self) -> "Flow[None]":
        """Wait until the page has been shown, and its animation and its tune have ended."""
        self.spend((yield))
        while self.console.page.sliding or self.console.sound.tune:
            self.spend((yield))


class Public:
    """Shows each move to the table, for as long as it needs."""

    def __init__(self, session: "Session") -> None:
        self.session = session
        self.console = session.console
        self.pace = session.pace
        self.tune: Tune = ()  # to play with the next page
        self._announced = -1  # the last move whose private result and moments have been shown
        self.table_is_up = False  # the page is the one that `watch` draws

    def watch(self, hint: str = _HURRY) -> "Flow[None]":
        """Show the table, and offer a call if one is open."""
        session = self.session
        session.show(NOBODY)
        callers = session.find_callers()
        session.screen.draw_table()
        session.page.hint(session.hint(hint, "START pause" if hint is _HURRY else ""))
        yield from self._unveil("watch", self.console.beat_ms)
        session.callers = callers
        self.table_is_up = True

    def stay_longer(self) -> None:
        """Give the table more time with the page that is up."""
        self.pace.owed_ms = _LONG_BEATS * self.console.beat_ms

    def _unveil(self, place: str, ms: int) -> "Flow[None]":
        """Show the page just drawn for this long, once the one on the display has had its time."""
        page = self.console.page
        self.session.holder = NOBODY
        self.table_is_up = False
        page.withheld = True
        yield from self.pace.linger()
        page.withheld = False
        self.console.place = place
        self.pace.owed_ms = ms
        self.announce()

    def announce(self) -> None:
        """Light the seat to move, and sound the latest move if it has not been heard."""
        seat = self.session.game.to_move()
        self.console.lights.seats = 1 << seat if seat != NOBODY else 0
        if self.tune:
            self.console.sound.play(self.tune)
            self.tune = ()

    def review(self) -> "Flow[None]":
        """Show the latest move, unless it leads straight from one open hand to the next page."""
        session = self.session
        seat = session.game.to_move()
        is_new = self._announced != session.match.moves_made
        session.look()
        shown_to = session.screen.shown_to() if is_new else NOBODY
        if shown_to not in (NOBODY, seat) and session.table.levels[shown_to] == HUMAN:
            yield from reveal(session, shown_to)
            session.look()
        person_next = seat != NOBODY and session.is_asked(seat)
        nothing_to_tell = session.news.fresh == session.news.end > 0
        hand_to_hand = person_next and (session.holder != NOBODY or nothing_to_tell)
        if is_new:
            yield from self._celebrate()
            self._announced = session.match.moves_made
        attention = session.screen.attention()
        if attention == STUDY:
            if memory.needs_room("study"):  # such a page may import code of its own
                memory.use("study")
            yield from self._study()
            return
        if attention != STRAIGHT_ON:
            session.holder = NOBODY  # the badge may well be shown round
        curtain_next = person_next and session.needs_curtain(seat)
        if not hand_to_hand or (attention != STRAIGHT_ON and not curtain_next):
            yield from self.watch()
            if attention == LINGER and not curtain_next:
                self.stay_longer()

    def _celebrate(self) -> "Flow[None]":
        """Choose the move's tune, and give each of its moments a page."""
        session = self.session
        news, page = session.news, session.page
        self.tune = _TICK if self._announced >= 0 else ()  # a deal has no tick
        for number in range(news.fresh, news.end):
            if not news.read(number):
                continue
            shout = session.screen.moment()
            self.tune = session.screen.tune() or (_SHOUT if shout else self.tune)
            if shout:
                page.fanfare(shout)
                page.forget()
                page.paragraph(76, session.screen.tell())
                page.hint(_HURRY)
                yield from self._unveil("moment", _MOMENT_MS)
                yield from self.pace.let_it_land()

    def _study(self) -> "Flow[None]":
        """Show the table until someone holds A."""
        session, console = self.session, self.console
        yield from self.watch("Hold A to go on")
        yield from session.coach()
        console.place = "study"
        console.pad.reset()
        self.pace.owed_ms = 0
        key = NO_KEY
        while key != A:
            key = yield from hold(console, _BEAT_MS)
            if key >= RIGHT:
                session.screen.browse(key)
            elif key == NO_KEY:
                session.screen.beat()
        console.place = "watch"
        session.page.hint(session.hint(_HURRY, "START pause"))
