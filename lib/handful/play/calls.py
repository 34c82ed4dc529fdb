"""Moves out of turn, which the rules offer when `Game.between_turns` says so, or at any time."""

from handful import icons, theme
from handful.game import NO_MOVE, NOBODY
from handful.play.curtain import curtain
from handful.play.session import TO_REVIEW, Session
from handful.saving.table import HUMAN
from handful.shell.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.shell.console import Flow


class Calling(Session):
    """A game whose screen has a CALL_NAME. Whoever holds the badge cannot dodge a call.

    A call that the table has let pass leaves the latest move with no fresh news, and is saved so.
    """

    screen: "Any"

    _held = NO_MOVE  # a winning move, which waits until the table has had its chance

    def show(self, seat: int, since: int = -1) -> None:
        self.screen.in_company = self.table.levels.count(HUMAN) > 1
        super().show(seat, since)

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        mover = self.game.to_move()
        if in_turn and self._held == NO_MOVE and self.screen.holds_back(move):
            self._held = move
            self.holder = NOBODY
            self.stage = TO_REVIEW
            return ""
        reason = super().make(seat, move, in_turn)
        if in_turn or self.game.to_move() != mover:
            self._held = NO_MOVE
        return reason

    def between_turns(self) -> bool:
        """Also before a winning move, and when the only person at the table has slipped."""
        if self._held != NO_MOVE:
            return True
        if _has_passed(self):
            return False
        levels = self.table.levels
        return self.game.between_turns() or (
            levels.count(HUMAN) == 1 and levels[self.game.to_move()] == HUMAN and self._slipped()
        )

    def let_bots_call(self) -> "Flow[bool]":
        """After the people, who may call until the next of them has taken the badge."""
        seat = self.game.to_move()
        seats = callers(self)
        person = self._next_person(seats)
        if person != NOBODY and (yield from self._pass_to(person, seats)):
            return True
        if self._slipped():
            if person == NOBODY and not self.public.table_is_up:
                yield from self.public.watch()
            if (yield from offer_to_bots(self)):
                return True
        if self._held != NO_MOVE:
            yield from self.pace.let_it_land()
            return not self.make(seat, self._held)
        if seats:
            self.match.seen[-1] = self.game.events.count
            self.console.after_frame.append(lambda: self.recorder.commit(True))
        if person == seat:  # that was this seat's own curtain
            self.holder = seat
            self._hidden = False
        return False

    def _slipped(self) -> bool:
        self.game.look(NOBODY, self.view)  # not `show`: nothing is drawn, so a hand's page may stay
        self.news.read_as(NOBODY, self.match.seen[-1])
        return bool(self.screen.shows_slip())

    def _next_person(self, seats: list[int]) -> int:
        """Who must take the badge before the call closes, or NOBODY."""
        seat = self.game.to_move()
        people = self.table.levels.count(HUMAN)
        if seats and people > 1:
            if self._held == NO_MOVE and self.is_asked(seat):
                return seat
            if len(seats) < people:  # the one who holds it may be the accused
                return min(seats, key=lambda each: (each - seat) % self.game.players)
        return NOBODY

    def _pass_to(self, person: int, seats: list[int]) -> "Flow[bool]":
        """A curtain that takes a call. True if one was made."""
        opens = person == self.game.to_move()
        yield from self._hand_over(opens)
        self.holder = NOBODY
        hint = f"B {self.screen.CALL_NAME} {icons.DOWN} story  "
        hints = (hint + "wait...", hint + ("A open" if opens else "A go on"))
        while not (yield from curtain(self, person, hints)):
            if (yield from take_call(self, seats)):
                return True
        self.page.hint(hints[False])
        return False


def _has_passed(session: Session) -> bool:
    return bool(session.screen.CALL_NAME) and session.match.seen[-1] == session.game.events.count


def callers(session: Session) -> list[int]:
    """The people who could call now."""
    if _has_passed(session):
        return []
    game, levels = session.game, session.table.levels
    call = session.screen.CALL
    return [s for s in range(len(levels)) if levels[s] == HUMAN and not game.refusal(s, call)]


def take_call(session: Session, seats: list[int]) -> "Flow[bool]":
    """Ask which of these seats has called, and make its call. False if it is taken back."""
    page = session.page
    session.console.place = "who"
    session.public.table_is_up = False
    page.clear(theme.PLUM)
    page.headline(4, "Who called?", theme.GOLD)
    page.hint("A call it  B take it back")
    names = [session.table.names[seat] for seat in seats]
    row = yield from Menu(session.console, 28, x=52).choose(names)
    return row >= 0 and not session.make(seats[row], session.screen.CALL, False)


def offer_to_bots(session: Session) -> "Flow[bool]":
    """Offer each bot a call, one a frame. True if one was made."""
    game = session.game
    for offset in range(game.players):
        seat = (game.to_move() + offset) % game.players
        level = session.table.levels[seat]
        if level != HUMAN:
            yield from session.pace.linger(1)
            move = session.brief(level, seat).interject()
            if move != NO_MOVE:
                return not session.make(seat, move, False)
    return False
