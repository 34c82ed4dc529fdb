"""Moves out of turn, such as "Flinch!". Only a game whose screen has a CALL loads this.

B makes the call on every page that the table watches. Whoever has the badge cannot dodge one: it
stays open until the next person has taken the badge, and only then may the bots make it.
"""

from handful.game import NO_MOVE, NOBODY
from handful.play.curtain import curtain
from handful.play.session import TO_REVIEW, Session
from handful.saving.table import HUMAN
from handful.shell import memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.shell.console import Flow


class Calling(Session):
    """A session of a game that has a call."""

    _held = NO_MOVE  # a winning move, which waits until the table has had its chance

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

    def find_callers(self) -> list[int]:
        seats = self._able(True)
        self.screen.may_call = bool(seats)
        return seats

    def take_call(self, seats: list[int]) -> "Flow[None]":
        row = 0
        if len(seats) > 1 or self.console.pad.twice:  # a second B may have been meant as "back"
            memory.use("pause")
            from handful.play import caller

            names = [self.table.names[seat] for seat in seats]
            row = yield from caller.ask(self.console, self.screen.CALL_NAME, names)
        if row >= 0:  # the badge may have reached the caller, or the next player
            self.bearers |= 1 << seats[row] | 1 << self.game.to_move()
            self.make(seats[row], self.screen.CALL, False)

    def offer_calls(self) -> "Flow[bool]":
        """Play waits for this after a turn, before a winning move, and at a lone person's slip."""
        game = self.game
        seat = game.to_move()
        if self._held == NO_MOVE and not game.between_turns():
            lone = self.people() == 1 and self.table.levels[seat] == HUMAN
            return lone and (yield from self._offer_to_bots())
        seats = self._able(True)
        opens = self._held == NO_MOVE and self.is_asked(seat)
        person = self._next_person(seats, opens)
        if person != NOBODY:
            yield from self.hand_over(opens)
            yield from curtain(self, person, "open" if opens else "go on")
        elif seats:
            if not self.public.table_is_up:
                yield from self.public.watch()
            self.public.stay_longer()
            yield from self.hand_over(True) if opens else self.pace.linger()
        if (yield from self._offer_to_bots()):
            return True
        if self._held != NO_MOVE:
            yield from self.pace.let_it_land()
            return not self.make(seat, self._held)
        if seats and opens:  # close the call
            self.match.seen[-1] = game.events.count
            self.console.after_frame.append(lambda: self.recorder.commit(True))
        if person == seat:  # that was this seat's own curtain
            self.holder = seat
        return False

    def _able(self, people: bool) -> list[int]:
        """The people who could call now, or the bots, from the seat to move onwards."""
        # A call is open only while the latest move of all is also some seat's latest move in turn.
        # So a verdict closes it, and so does `offer_calls`, in a way that is saved.
        seen = list(self.match.seen)
        if seen.pop() not in seen or self.game.to_move() == NOBODY:
            return []
        game, levels = self.game, self.table.levels
        seats = [(game.to_move() + step) % game.players for step in range(game.players)]
        call = self.screen.CALL
        return [s for s in seats if (levels[s] == HUMAN) == people and not game.refusal(s, call)]

    def _next_person(self, seats: list[int], opens: bool) -> int:
        """Who must take the badge before the call closes, or NOBODY."""
        if seats and self.people() > 1 and not self.table.open_hands:
            if opens:
                return self.game.to_move()
            if len(seats) < self.people():  # the accused is a person, and has the badge
                return seats[0]
        return NOBODY

    def _offer_to_bots(self) -> "Flow[bool]":
        """True if a bot has called. Loading them is slow, so they are asked only about a slip."""
        seats = self._able(False)
        self.look()
        if not (seats and self.screen.shows_slip()):
            return False
        if self.holder != NOBODY:
            yield from self.public.watch()
        for seat in seats:
            yield from self.pace.linger(1)
            move = self.brief(self.table.levels[seat], seat).interject()
            if move != NO_MOVE:
                return not self.make(seat, move, False)
        return False
