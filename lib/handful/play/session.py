"""The order of things at the table: who is shown what next, and when bots move."""

from array import array

from micropython import const

from handful.events import News
from handful.game import NO_MOVE, NOBODY
from handful.keys import DOZE, NO_KEY, START
from handful.modules import borrowed, unload
from handful.play.pace import Pace
from handful.play.public import Public
from handful.saving.table import HUMAN
from handful.shell import loader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.bot import Bot
    from handful.play.match import Match
    from handful.play.roster import Roster
    from handful.shell.console import Console, Flow

# What the latest move waits for, in this order.
TO_SAVE = const(0)
TO_REVIEW = const(1)  # the table's look at it
TO_OFFER = const(2)  # the bots' chance to call it
SETTLED = const(3)

_SLICE_MS = const(25)


class Session:
    """Only this class fills a screen's view, so only through it can a hand be seen."""

    IS_REAL = True  # not a lesson, whose own code takes the room of the bots and the curtain

    move = NO_MOVE  # the one that `advice` speaks of

    def __init__(self, console: "Console", match: "Match") -> None:
        self.console = console
        self.page = console.page
        self.match = match
        self.table = table = match.table
        self.game = game = match.game
        self.view = game.new_view()
        self.news = News(game.events)
        names = list(table.shown or table.names)
        self.screen = loader.screen(table.game)(self.page, self.view, self.news, names)
        self._roster: Roster | None = None
        self.pace = Pace(console)
        self.public = Public(self)
        self.stage = TO_REVIEW  # a deal is shown to the table like any move
        self.holder = NOBODY  # whose hand is open
        self.advice = ""  # to say when the hand next opens
        self._viewer = NOBODY
        self._hidden = False  # even a lone human gets the curtain next

    @property
    def roster(self) -> "Roster":
        """The bots. The deal does not wait for their code."""
        if not self._roster:
            from handful.play.roster import Roster

            self._roster = Roster(self.table.game, self.game)
        return self._roster

    def run(self) -> "Flow[bool]":
        """Play to the end, which is True, or until the players leave."""
        while True:
            key = yield from self._until_interrupted()
            holder, self.holder = self.holder, NOBODY
            if key == DOZE:
                self.hide()
            elif key != START:
                return True
            elif not (yield from self._pause(holder)):
                return False

    def _until_interrupted(self) -> "Flow[int]":
        """Returns START or DOZE, or NO_KEY at the end of the game.

        `_turns` works out what to show from the state alone, so it can simply be dropped.
        """
        turns = self._turns()
        try:
            next(turns)
            key = yield
            while key != START and key != DOZE:
                turns.send(key)
                key = yield
            return key
        except StopIteration:
            return NO_KEY
        finally:
            turns.close()

    def _turns(self) -> "Flow[None]":
        game, store, public = self.game, self.console.store, self.public
        self.console.place = ""
        self.pace.owed_ms = 0
        public.table_is_up = False
        while True:
            seat = game.to_move()
            if self.stage == TO_SAVE:  # every move comes back here before it shows
                store.commit(self.match)
                self.stage = TO_REVIEW
            elif store.trouble:
                yield from self._report_trouble()
            elif self.stage == TO_REVIEW:
                if (yield from public.review()):
                    self.stage = TO_OFFER
            elif seat == NOBODY:
                yield from self.pace.let_it_land()  # the result is drawn ahead, like a bot's move
                return
            elif self.stage == TO_OFFER and self.between_turns():
                if not (yield from self.let_bots_call()):
                    self.stage = SETTLED
            elif self.is_asked(seat):
                yield from self._ask(seat)
            else:
                yield from self._move_unasked(seat)

    def _pause(self, holder: int) -> "Flow[bool]":
        """False to leave the game."""
        if self._roster:
            self._roster.keep(())  # the pause menu's pages need the room
        self._make_room()
        self.page.clear()
        self.page.forget()
        with borrowed():
            choice = yield from self._pause_menu(holder)
        if choice == "Hint":
            yield from self.advise(holder)
        return choice != "Leave"

    def _pause_menu(self, holder: int) -> "Flow[str]":
        from handful.play import pause

        return pause.run(self, holder)

    def _report_trouble(self) -> "Flow[None]":
        self.holder = NOBODY
        self.public.table_is_up = False
        with borrowed():
            from handful.shell.dialogs import report_trouble

            yield from report_trouble(self.console)

    # What may be seen.

    def show(self, seat: int, since: int = -1) -> None:
        """Let the screen see what a seat may, with news since a seat's move or the latest."""
        if seat != self._viewer:  # or the time to send a public page would depend on a hand
            self._viewer = seat
            self.page.unrelated = True
        self.game.look(seat, self.view)
        self.news.read_as(seat, self.match.seen[since])
        self.screen._legal_moves = ()

    def show_hand(self, seat: int) -> None:
        """Let the screen see a seat's own view, news and moves."""
        self.show(seat, seat)
        self.screen.helped = bool(self.table.helped >> seat & 1)
        moves = array("H", bytes(2 * self.game.MOST_MOVES))
        self.screen._legal_moves = moves[: self.game.legal(seat, moves)]

    def hide(self) -> None:
        """Let the curtain fall before the next hand, whoever's it is."""
        self._hidden = True

    def needs_curtain(self, seat: int) -> bool:
        """Whether this seat's hand must be opened from behind the curtain."""
        return self._hidden or (self.holder != seat and self.table.levels.count(HUMAN) > 1)

    # Moves.

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        """Apply a move, and return why not, or "". The caller must return without yielding."""
        reason = self.match.apply(seat, move, in_turn)
        if not reason:
            self.advice = ""
            self.keep(seat, move)
        return reason

    def keep(self, seat: int, move: int) -> None:
        """Note the move just made, to be saved."""
        self.console.store.record(self.match, seat, move)
        self.stage = TO_SAVE

    def is_asked(self, seat: int) -> bool:
        """Whether the next move comes from this seat's open hand."""
        return self.table.levels[seat] == HUMAN and self.game.formality() == NO_MOVE

    def between_turns(self) -> bool:
        """Whether the table is to be offered its calls now."""
        return self.game.between_turns()

    def _ask(self, seat: int) -> "Flow[None]":
        if self.pace.owed_ms > 0:  # let the page reach the display before anything is loaded
            self.pace.spend((yield))
        yield from self._hand_over(True)
        from handful.play.hand import open_hand

        if self.needs_curtain(seat):
            self.holder = NOBODY
            self.show(NOBODY, seat)
            if self.screen.asks_in_public() and not (self._hidden or self.advice):
                yield from open_hand(self, seat, True)
                return
            from handful.play.curtain import curtain

            yield from curtain(self, seat)
            self._hidden = False
        yield from open_hand(self, seat)

    def _hand_over(self, opens: bool) -> "Flow[None]":
        """Let the last page have its time, and meanwhile load the code of a hand that opens."""
        if opens:
            if self.IS_REAL and self.roster.bots:
                self._make_room()
            self.console.after_frame.append(self._fetch_hand)
        yield from self.pace.linger()
        self.public.announce()
        self.public.table_is_up = False

    def _move_unasked(self, seat: int) -> "Flow[None]":
        if not self.public.table_is_up:
            yield from self.public.watch()
        yield from self.pace.let_it_land()
        move = self.game.formality()
        if move == NO_MOVE:
            move = yield from self.think(self.table.levels[seat], seat)
        reason = self.make(seat, move)
        if reason:
            raise RuntimeError(f"A bot's move was refused: {reason}")

    def brief(self, level: str, seat: int) -> "Bot":
        """A bot, ready to decide for a seat."""
        if self.screen._hand_page:
            self._make_room()
        try:
            self.roster.bot(level)
        except MemoryError:  # try without other bots or the page, which the display still shows
            self.roster.keep(())
            self.page.clear()
            self.page.forget()
            self.page.withheld = True
        return self.roster.brief(level, seat, self.game.seed(), self.match.moves_made)

    def _fetch_hand(self) -> None:
        """Load the hand's code while the table waits."""
        try:
            self.screen.hand_page()
            if self.IS_REAL:
                import handful.play.curtain
            import handful.play.hand  # noqa: F401
        except MemoryError:  # `open_hand` will, with the room of this page
            pass

    def _make_room(self) -> None:
        """On a short heap, the bots and the open hand's code take turns in memory."""
        if not self.console.route.roomy:
            if self._roster:
                self._roster.keep(())
            self.screen._hand_page = None
            unload("handful.play.curtain")
            unload("handful.play.hand")

    # A lesson has its own ways with these.

    def coach(self) -> "Flow[None]":
        """A chance to speak, over a page that waits for the player."""
        yield from ()

    def let_bots_call(self) -> "Flow[bool]":
        """True if a bot has called."""
        from handful.play import calls

        return calls.offer_to_bots(self)

    def think(self, level: str, seat: int) -> "Flow[int]":
        """Let a bot decide, a slice a frame. Hurried or not, every decision takes as long."""
        bot = self.brief(level, seat)
        self.pace.spend((yield))  # it may have had to be loaded
        left_ms = bot.SLICES * _SLICE_MS
        for _ in bot.think():
            self.console.busy = True
            left_ms -= self.pace.spend((yield))
        yield from self.pace.linger(left_ms)
        return bot.move

    def advise(self, seat: int) -> "Flow[None]":
        """Find what the hard bot would do in this seat, to be said over its open hand."""
        yield  # the pause menu's last word shows first
        self.move = move = yield from self.think("hard", seat)
        self.show_hand(seat)
        reason = self.roster.bots["hard"].reason
        self.roster.keep(())
        with borrowed():
            self.advice = f"{self.screen.phrase(move)}. {reason}"
