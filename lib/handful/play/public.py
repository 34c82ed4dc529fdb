"""The pages that the whole table watches. They are drawn from the public view alone."""

from micropython import const

from handful.game import NOBODY
from handful.keys import RIGHT, A, B
from handful.screen import GLANCE, STUDY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.screen import Tune
    from handful.shell.console import Flow

_MOMENT_MS = const(1800)
_REPLAY_MS = const(1300)
_AFTER_HURRY_MS = const(1000)  # stillness that quick hurrying does not have

_TICK = ((880, 20),)
_SHOUT = ((784, 70), (1047, 70), (784, 70), (1047, 70), (1568, 180))
_HURRY = "A hurry  START pause"
_GO_ON = ("wait...", "A go on")


class Public:
    """Shows each move to the table, for as long as it needs."""

    def __init__(self, session: "Session") -> None:
        self._session = session
        self._console = session.console
        self._pace = session.pace
        self._tune: Tune = ()  # to play with the next page
        self._shouted = -1  # the last move whose moments have been shown
        self.table_is_up = False  # the page is the one that `watch` draws

    def watch(self, hint: str | bytes = _HURRY) -> "Flow[None]":
        """Show the table."""
        session = self._session
        session.show(NOBODY)
        session.screen.draw_table()
        session.page.hint(hint)
        yield from self.unveil("watch", self._console.beat_ms)
        self.table_is_up = True

    def unveil(self, place: str, ms: int) -> "Flow[None]":
        """Show the page just drawn, for this long, once the last has had its time.

        A bot's move is made, saved and drawn during that wait, so a press shows it at once.
        """
        page = self._console.page
        self._session.holder = NOBODY
        self.table_is_up = False
        page.withheld = True
        yield from self._pace.linger()
        page.withheld = False
        self._console.place = place
        self._pace.owed_ms = ms
        self.announce()

    def announce(self) -> None:
        """Light the seat to move, and sound the latest move if it has not been heard."""
        seat = self._session.game.to_move()
        self._console.lights.seats = 1 << seat if seat != NOBODY else 0
        if self._tune:
            self._console.sound.play(self._tune)
            self._tune = ()

    def review(self) -> "Flow[bool]":
        """Show the latest move. False if the table has not finished with it, or has moved on."""
        session = self._session
        seat = session.game.to_move()
        hand_to_hand = session.holder != NOBODY and seat != NOBODY and session.is_asked(seat)
        session.news.read_as(NOBODY, session.match.seen[-1])  # the view waits until a page needs it
        if self._shouted != session.match.moves_made:
            yield from self._celebrate()
            self._shouted = session.match.moves_made
        callers = []
        if session.between_turns():
            from handful.play import calls  # a game with no calls never loads them

            callers = calls.callers(session)
        attention = session.screen.attention()
        if callers or attention == STUDY:
            return (yield from self._study(callers))
        if attention == GLANCE:
            session.holder = NOBODY  # the badge may well be shown round
        if not hand_to_hand or (attention == GLANCE and not session.needs_curtain(seat)):
            yield from self.watch()
        return True

    def _celebrate(self) -> "Flow[None]":
        session = self._session
        news, page = session.news, session.page
        self._tune = _TICK if self._shouted >= 0 else ()  # a deal has no tick
        for number in range(news.fresh, news.end):
            if not news.read(number):
                continue
            shout = session.screen.moment()
            self._tune = session.screen.tune() or (_SHOUT if shout else self._tune)
            if shout:
                session.game.look(NOBODY, session.view)
                page.fanfare(shout)
                page.forget()
                page.paragraph(76, session.screen.tell())
                page.hint("A hurry")
                yield from self.unveil("moment", _MOMENT_MS)
                yield from self._pace.let_it_land()

    def _study(self, callers: list[int]) -> "Flow[bool]":
        """Wait for a deliberate A, which is True, or for a call."""
        session, console, pace = self._session, self._console, self._pace
        screen = session.screen
        hints = screen.CALL_HINTS if callers else _GO_ON
        yield from self.watch(hints[False])
        yield from session.coach()
        console.place = "study"
        if console.pad.hurried:
            console.pad.reset(_AFTER_HURRY_MS)
        else:
            console.pad.reset()
        pace.owed_ms = waited_ms = 0
        ready = False
        while True:
            session.page.hint(hints[ready])
            key = yield
            ready = ready or console.pad.calm
            waited_ms += console.ms
            if key == A and ready:
                console.place = "watch"
                session.page.hint(_HURRY)
                return True
            if key == A:
                console.pad.hurried = True
            if key == B and callers:
                from handful.play import calls

                yield from calls.take_call(session, callers)
                return False
            if key >= RIGHT:
                screen.browse(key)
            elif waited_ms >= _REPLAY_MS:
                waited_ms = 0
                screen.beat()
