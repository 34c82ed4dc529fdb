"""Passing one badge round the table: who may look, what all must see, and when bots move."""

from micropython import const

from handful.bot import Roster
from handful.events import News
from handful.game import NO_MOVE, NOBODY
from handful.keys import DOZE, NO_KEY, RIGHT, START, A, B
from handful.modules import load, unload
from handful.play.curtain import curtain
from handful.screen import GLANCE, HIDE, STUDY, Screen
from handful.table import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.console import Console, Flow
    from handful.match import Match

_SLICE_MS = const(25)
_MOMENT_MS = const(1800)
_REPLAY_MS = const(1300)
_AFTER_HURRY_MS = const(1000)  # stillness that no rhythm of hurrying has

_HURRY = b"A hurry  START pause"
_GO_ON = (b"wait...", b"A go on")

_TICK = b"\x58\x02"
_SHOUT = b"\x4e\x07\x68\x07\x4e\x07\x68\x07\x9d\x12"


class Session:
    """Only this class hands a screen its view, so only here can a hand be opened."""

    IS_REAL = True  # not a lesson

    def __init__(self, console: "Console", match: "Match") -> None:
        self.console = console
        self.page = console.page
        self.match = match
        self.table = table = match.table
        self.game = game = match.game
        self.view = game.new_view()
        self.news = News(game.events)
        self.screen: Screen = load("games." + table.game + ".screen").Screen(
            self.page, self.view, self.news, table.names
        )
        self.roster = Roster(table.game, game)
        self.roster.keep(table.levels)
        self.holder = NOBODY  # whose hand is open
        self.hidden = False  # even a lone human gets the curtain next
        self.advice = ""  # to say when the hand next opens
        self.reviewed = not match.moves_made  # the table has had its look at the latest move
        self._offered = False  # the bots have had their chance to call it
        self._by_hand = False  # the latest move came from an open hand
        self._unsaved = False
        self._heard = True
        self._hurried = False  # a page was cut short since the last review or hand
        self._owed_ms = 0  # how much longer the public page should stay

    def run(self) -> "Flow[bool]":
        """Play to the end, which is True, or until the players leave.

        `_turns` works out what to show from the state alone, so a pause or a doze simply drops
        it and starts another.
        """
        while True:
            turns = self._turns()
            try:
                next(turns)
                key = yield
                while key != START and key != DOZE:
                    if key == NO_KEY and self.table.levels[self.game.to_move()] == HUMAN:
                        self.screen.keep_hand(True)
                    turns.send(key)
                    key = yield
            except StopIteration:
                return True
            turns = None  # type: ignore[assignment]  # it may hold a bot; `del` would not let go
            holder, self.holder = self.holder, NOBODY
            if key == DOZE:
                self.hidden = True
                continue
            choice = yield from load("handful.play.pause", True).run(self, holder)
            unload("handful.play.pause")
            unload("handful.menu")
            if choice == "Leave":
                return False
            if choice == "Hint":
                yield from self.advise(holder)
            self.roster.keep(self.table.levels)

    def _turns(self) -> "Flow[None]":
        game = self.game
        self.console.place = ""
        self._owed_ms = 0
        while True:
            if self._unsaved:  # every move comes back here before it shows
                self._unsaved = False
                self.console.store.commit(self.match)
            seat = game.to_move()
            if self.console.store.trouble:
                self.holder = NOBODY
                yield from load("handful.menu").report_trouble(self.console)
            if not self.reviewed:
                yield from self._review()
            elif seat == NOBODY:
                yield from self._let_it_land()  # the result is drawn ahead, like a bot's move
                return
            elif game.between_turns() and not self._offered:
                self._offered = not (yield from self.let_bots_call())
            elif not self._is_asked(seat):
                yield from self._move_unasked(seat)
            else:
                yield from self._linger(0)
                self._announce()
                if self._needs_curtain(seat):
                    self.holder = NOBODY
                    yield from curtain(self, seat)
                    self.hidden = False
                yield from self._hand(seat)

    def show(self, seat: int, since: int = -1) -> None:
        """Let the screen see what a seat may, with news since a seat's move or the latest."""
        self.game.look(seat, self.view)
        self.news.tune(seat, self.match.seen[since])

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        """Apply a move, and return why not, or "". The caller must return without yielding."""
        reason = self.match.apply(seat, move, in_turn)
        if not reason:
            self.save(seat, move)
            self.reviewed = self._offered = self._by_hand = self._heard = False
            self.advice = ""
        return reason

    def save(self, seat: int, move: int) -> None:
        """Keep a move. A lesson does not."""
        self.console.store.record(self.match, seat, move)
        self._unsaved = True

    def coach(self) -> "Flow[None]":
        """A lesson's chance to speak, over a page that waits for the player."""
        yield from ()

    # Hands.

    def _is_asked(self, seat: int) -> bool:
        """Whether the next move comes from this seat's open hand."""
        return self.table.levels[seat] == HUMAN and self.game.formality() == NO_MOVE

    def _needs_curtain(self, seat: int) -> bool:
        return self.hidden or (self.holder != seat and self.table.levels.count(HUMAN) > 1)

    def _hand(self, seat: int) -> "Flow[None]":
        screen = self.screen
        pad = self.console.pad
        self.holder = seat
        self._hurried = False
        self.show(seat, seat)
        screen.helped = bool(self.table.helped >> seat & 1)
        screen.open_hand()
        yield from self.coach()
        self.console.place = "hand"
        if self.advice:
            self.page.say(self.advice, True)
            self.advice = ""
        pad.reset()
        ready = False  # until then, an A belongs to whatever came before
        while True:
            key = yield
            if not ready and (pad.calm or key >= RIGHT):
                ready = True
                if key == NO_KEY:
                    screen.settle()
                    self.page.changed = True
            if key < 0 or (key == A and not ready):
                continue
            move = screen.press(key)
            if move == HIDE:
                self.hidden = True
                return
            reason = self.make(seat, move) if move != NO_MOVE else ""
            if reason:
                self.page.say(reason, True)
            elif move != NO_MOVE:
                move = screen.follow_up()
                while move != NO_MOVE and not self.make(seat, move, False):
                    move = screen.follow_up()
                self._by_hand = True
                return

    # In public.

    def _watch(self, hint: bytes = _HURRY) -> "Flow[None]":
        self.show(NOBODY)
        self.screen.draw_table()
        self.page.hint(hint)
        yield from self.unveil("watch", self.console.beat_ms)

    def unveil(self, place: str, ms: int) -> "Flow[None]":
        """Show the public page just drawn, for this long, once the last has had its time.

        A bot's move is made, saved and drawn during that wait, so a press shows it at once.
        """
        self.holder = NOBODY
        self.page.withheld = True
        yield from self._linger(0)
        self.page.withheld = False
        self.console.place = place
        self._owed_ms = ms
        self._announce()

    def _announce(self) -> None:
        """Light the seat to move, and sound the latest move if it has not been heard."""
        seat = self.game.to_move()
        self.console.light(1 << seat if seat != NOBODY else 0)
        if not self._heard:
            self._heard = True
            self.console.sound(_TICK)

    def _linger(self, at_least_ms: int) -> "Flow[None]":
        """Leave the page up for the time that is owed. A press cuts that short."""
        while self._owed_ms > 0 or at_least_ms > 0:
            at_least_ms -= self._spend((yield))

    def _let_it_land(self) -> "Flow[None]":
        """Before drawing the next page, let this one reach the display and finish moving."""
        self._spend((yield))
        while self.page.sliding:
            self._spend((yield))

    def _spend(self, key: int) -> int:
        """Count a frame against the time that is owed, and return its length."""
        self._owed_ms -= self.console.ms
        if key >= 0:
            self._owed_ms = 0
            self._hurried = True
        return self.console.ms

    def _review(self) -> "Flow[None]":
        """Show the table the latest move, for as long as it needs."""
        game = self.game
        seat = game.to_move()
        self.news.tune(NOBODY, self.match.seen[-1])  # the view waits until a page needs it
        yield from self._celebrate()
        callers = self._callers()
        attention = self.screen.attention()
        if callers or attention == STUDY:
            yield from self._study(callers)
            return
        if attention == GLANCE:
            self.holder = NOBODY  # the badge may well be shown round
        watched = not self._by_hand or seat == NOBODY or not self._is_asked(seat)
        if watched or (attention == GLANCE and not self._needs_curtain(seat)):
            yield from self._watch()
        self.reviewed = True

    def _celebrate(self) -> "Flow[None]":
        news = self.news
        for number in range(news.fresh, news.end):
            shout = self.screen.moment() if news.read(number) else ""
            if shout:
                self.game.look(NOBODY, self.view)
                self.page.fanfare(shout)
                self.page.forget()
                self.page.paragraph(76, self.screen.tell())
                self.page.hint(b"A hurry")
                yield from self.unveil("moment", _MOMENT_MS)
                self.console.sound(_SHOUT)
                yield from self._let_it_land()

    def _callers(self) -> list[int]:
        """The humans who could move out of turn."""
        if not self.game.between_turns():
            return []
        levels = self.table.levels
        call = self.screen.CALL
        seats = range(len(levels))
        return [s for s in seats if levels[s] == HUMAN and not self.game.refusal(s, call)]

    def _study(self, callers: list[int]) -> "Flow[None]":
        """Wait for a deliberate A, or a call."""
        screen = self.screen
        console = self.console
        hints = screen.CALL_HINTS if callers else _GO_ON
        yield from self._watch(hints[False])
        yield from self.coach()
        console.place = "study"
        if self._hurried:
            console.pad.reset(_AFTER_HURRY_MS)
        else:
            console.pad.reset()
        self._hurried = False
        self._owed_ms = waited_ms = 0
        ready = False
        while True:
            self.page.hint(hints[ready])
            key = yield
            ready = ready or console.pad.calm
            waited_ms += console.ms
            if key == A and ready:
                self.reviewed = True
                console.place = "watch"
                self.page.hint(_HURRY)
                return
            if key == B and callers:
                yield from self._ask_who(callers)
                return
            if key >= RIGHT:
                screen.browse(key)
            elif waited_ms >= _REPLAY_MS:
                waited_ms = 0
                screen.beat()

    def _ask_who(self, callers: list[int]) -> "Flow[None]":
        row = yield from load("handful.menu", True).ask_who(self.console, self.table.names, callers)
        unload("handful.menu")
        if row >= 0:
            self.make(callers[row], self.screen.CALL, False)

    # Bots.

    def let_bots_call(self) -> "Flow[bool]":
        """Offer each bot a move out of turn, one a frame. True if one was made."""
        game = self.game
        for offset in range(game.players):
            seat = (game.to_move() + offset) % game.players
            level = self.table.levels[seat]
            if level != HUMAN:
                yield from self._linger(1)
                move = self.roster.brief(
                    level, seat, game.seed(), self.match.moves_made
                ).interject()
                if move != NO_MOVE:
                    return not self.make(seat, move, False)
        return False

    def _move_unasked(self, seat: int) -> "Flow[None]":
        if self.console.place != "watch":
            yield from self._watch()
        yield from self._let_it_land()
        level = self.table.levels[seat]
        move = self.game.formality()
        if move == NO_MOVE:
            move = yield from self.think(level, seat)
        reason = self.make(seat, move)
        if reason:
            raise RuntimeError(f"A bot's move was refused: {reason}")
        if level == "hard" and self.game.to_move() != seat:
            self.roster.hire(level).give_room()

    def think(self, level: str, seat: int) -> "Flow[int]":
        """Let a bot decide, a slice a frame. Hurried or not, every decision takes as long."""
        bot = self.roster.brief(level, seat, self.game.seed(), self.match.moves_made)
        if level == "hard":
            self.screen.keep_hand(False)
        left_ms = bot.SLICES * _SLICE_MS
        for _ in bot.think():
            self.console.busy = True
            left_ms -= self._spend((yield))
        yield from self._linger(left_ms)
        return bot.move

    def advise(self, seat: int) -> "Flow[None]":
        """Find what the hard bot would do in this seat, to be said over its open hand."""
        self.console.place = "watch"
        self.page.say("Thinking...")
        yield
        move = yield from self.think("hard", seat)
        self.show(seat, seat)
        self.advice = f"{self.screen.phrase(move)}. {self.roster.bots['hard'].reason}"
        self.roster.keep(())  # the hand needs the room
