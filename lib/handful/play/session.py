"""The order of things at the table: who is shown what next, and when bots move."""

from array import array

from micropython import const

from handful.events import News
from handful.game import NO_MOVE, NOBODY
from handful.keys import DOZE, NO_KEY, START, B
from handful.play.curtain import curtain
from handful.play.hand import open_hand
from handful.play.public import Pace, Public
from handful.saving.table import HUMAN
from handful.screen import Screen
from handful.shell import game_code, memory

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.bot import Bot
    from handful.play.match import Match
    from handful.play.recorder import Recorder
    from handful.play.roster import Roster
    from handful.shell.console import Console, Flow

# What the latest move waits for, in this order.
_TO_SAVE = const(0)
TO_REVIEW = const(1)  # the table's look at it
TO_OFFER = const(2)  # the last chance to call it
_SETTLED = const(3)

_SLICE_MS = const(25)


class Session:
    """Only this class fills a screen's view, so only through it can a hand be seen."""

    IS_REAL = True  # not a lesson

    recorder: "Recorder"  # a lesson has none

    move = NO_MOVE  # the one that `advice` speaks of

    def __init__(self, console: "Console", match: "Match") -> None:
        self.console = console
        self.page = console.page
        self.match = match
        self.table = table = match.table
        self.game = game = match.game
        self.view = game.new_view()
        self.moves = array("H", bytes(2 * game.MOST_MOVES))  # a heap in pieces may lack room later
        self.news = News(game.events)
        names = table.short_names()
        self.screen = game_code.screen(table.game)(self.page, self.view, self.news, names)
        self.pace = Pace(console)
        self.public = Public(self)
        self.stage = TO_REVIEW  # a deal is shown to the table like any move
        self.holder = NOBODY  # whose hand is open
        self.bearers = 0  # a bit for each person who may have the badge in their hands
        self.hidden = False  # the next hand needs the curtain, whoever's it is
        self.awaits_hold = False  # the open hand takes no tap of A yet
        self.callers: list[int] = []  # the people to whom the public page on show offers a call
        self.advice = ""  # to say after the words for `move`, when the hand next opens
        self._wants_hint = False
        self._reason = ""  # for the last move that a bot chose
        self._viewer = NOBODY
        self._looked = False  # the view is the table's, and up to date

    def run(self) -> "Flow[bool]":
        """Play to the end, which is True, or until the players leave."""
        while True:
            key = yield from self._until_interrupted()
            holder, self.holder = self.holder, NOBODY
            callers, self.callers = self.callers, []
            self._looked = False
            if key == DOZE:
                self.hide()
            elif key == B:
                yield from self.take_call(callers)
            elif key != START:
                return True
            else:
                choice = yield from self._pause(holder)
                if choice == "Leave":
                    return False
                self._wants_hint = choice == "Hint"

    def _until_interrupted(self) -> "Flow[int]":
        """Returns START, DOZE or the B of a call, or NO_KEY at the end of the game.

        `_turns` works out what to show from the state alone, so it can simply be dropped.
        """
        turns = self._turns()
        try:
            next(turns)
            key = yield
            while key != START and key != DOZE and not (key == B and self.callers):
                turns.send(key)
                key = yield
            return key
        except StopIteration:
            return NO_KEY
        finally:
            turns.close()

    def _turns(self) -> "Flow[None]":
        """Take one step after another.

        On the badge a finished generator keeps its locals until another takes its place. So each
        step that uses the hand, the bots or the pause menu returns here before the next is loaded.
        """
        self.console.place = ""
        self._looked = False
        self.pace.owed_ms = 0
        self.public.table_is_up = False
        while True:
            seat = self.game.to_move()
            if self._wants_hint:
                self._wants_hint = False
                yield from self.advise(seat)
            elif self.stage == _TO_SAVE:  # every move comes back here before it shows
                self.recorder.commit()
                self.stage = TO_REVIEW
            elif self.console.store.trouble:
                yield from self._report_trouble()
            elif self.stage == TO_REVIEW:
                yield from self.public.review()
                self.stage = TO_OFFER
            elif seat == NOBODY:
                yield from self.pace.let_it_land()
                return
            elif self.stage == TO_OFFER:
                if not (yield from self.offer_calls()):
                    self.stage = _SETTLED
            elif self.is_asked(seat):
                yield from self._ask(seat)
            else:
                yield from self._move_unasked(seat)

    def _pause(self, holder: int) -> "Flow[str]":
        memory.use("pause")
        from handful.play import pause

        return pause.run(self, holder)

    def _report_trouble(self) -> "Flow[None]":
        self.holder = NOBODY
        self.callers = []
        self.public.table_is_up = False
        memory.use("pause")
        from handful.shell.dialogs import report_trouble

        return report_trouble(self.console)

    # What may be seen.

    def look(self, seat: int = NOBODY, since: int = -1) -> None:
        """Let the screen see what a seat may, with the news since a seat's move or the latest."""
        if seat != NOBODY or not self._looked:  # several steps in a row may want the table's view
            self.game.look(seat, self.view)
        self._looked = seat == NOBODY
        self.news.read_as(seat, self.match.seen[since])
        self.screen.open_moves = ()

    def show(self, seat: int, since: int = -1) -> None:
        """As `look`, for a new page."""
        if seat != self._viewer:  # or the time to send a public page would depend on a hand
            self._viewer = seat
            self.page.unrelated = True
        self.callers = []
        self.screen.may_call = False
        self.look(seat, since)

    def show_hand(self, seat: int) -> None:
        """Let the screen see a seat's own view, news and moves."""
        self.show(seat, seat)
        self.screen.open_moves = self.moves[: self.game.legal(seat, self.moves)]

    def people(self) -> int:
        """How many seats are played by people."""
        return self.table.levels.count(HUMAN)

    def hide(self) -> None:
        """Nobody knows who has the badge now, so let the curtain fall if this table has one."""
        self.hidden = self.hidden or not self.table.open_hands

    def needs_curtain(self, seat: int) -> bool:
        """Whether this seat's hand must be opened from behind the curtain."""
        private = self.people() > 1 and not self.table.open_hands
        return self.hidden or (private and self.holder != seat)

    def hint(self, first: str, second: str) -> str:
        """The bottom line of a public page. A call takes the place of the second part."""
        if self.screen.may_call:
            return f"B {self.screen.CALL_NAME}  {first}"
        return f"{first}  {second}"

    # Moves.

    def make(self, seat: int, move: int, in_turn: bool = True) -> str:
        """Apply a move, and return why not, or "". The caller must return without yielding."""
        reason = self.match.apply(seat, move, in_turn)
        if not reason:
            self.advice = ""
            self.callers = []
            self._looked = False
            self.keep(seat, move)
        return reason

    def is_asked(self, seat: int) -> bool:
        """Whether the next move comes from this seat's open hand."""
        return self.table.levels[seat] == HUMAN and self.game.formality() == NO_MOVE

    def _ask(self, seat: int) -> "Flow[None]":
        yield from self.hand_over(True)
        if self.needs_curtain(seat):
            self.holder = NOBODY
            self.show(NOBODY, seat)
            if self.screen.asks_in_public() and not (self.hidden or self.advice):
                yield from open_hand(self, seat, True)
                return
            yield from curtain(self, seat)
        yield from open_hand(self, seat)

    def hand_over(self, opens: bool) -> "Flow[None]":
        """Let the last page have its time, and meanwhile load the code of a hand that opens."""
        if self.pace.owed_ms > 0:  # let that page reach the display before anything is loaded
            self.pace.spend((yield))
        if opens and self._hand_is_away():  # so the page on the display is no open hand
            if self.pace.owed_ms > 0 or memory.needs_room("hand"):
                yield from self.pace.let_it_land()
                self._free_layers()
                self.load_hand()  # before the next page's layers take their room
            else:
                self.console.after_frame.append(self.load_hand)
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
        if self.callers:  # their B must meet the position that they see
            yield from self.pace.linger()
        reason = self.make(seat, move)
        if reason:
            raise RuntimeError(f"A bot's move was refused: {reason}")

    def brief(self, level: str, seat: int) -> "Bot":
        """A bot, ready to decide for a seat."""
        part = "bots " + level  # each level takes its own turn
        if memory.needs_room(part):
            self._free_layers()
        roster: Roster = memory.use(part, self._new_roster)
        return roster.brief(level, seat, self.game.seed(), self.match.moves_made)

    def _free_layers(self) -> None:
        """Make room for a part to load. The display keeps its picture until the next page."""
        self.page.clear()
        self.page.forget()
        self.page.withheld = True

    def _new_roster(self) -> "Roster":
        from handful.play.roster import Roster

        return Roster(self.table.game, self.game, self.moves)

    def _hand_is_away(self) -> bool:
        apart = type(self.screen).new_hand_page is not Screen.new_hand_page
        return apart and memory.in_use != "hand"

    def load_hand(self) -> None:
        """Give the open hand's code its turn in memory, if the game keeps that apart."""
        if self._hand_is_away():
            if memory.needs_room("hand"):
                self._free_layers()
            with game_code.blame(self.table.game, "screen.py"):
                memory.use("hand", self.screen.hand_page, self.screen.drop_hand_page)

    # A game with a call, and a lesson, have their own ways with these.

    def find_callers(self) -> list[int]:
        """The people who may call from the page about to be drawn. Sets the screen's `may_call`."""
        return []

    def take_call(self, seats: list[int]) -> "Flow[None]":
        """One of these people has pressed B to call."""
        self.make(seats[0], self.screen.CALL, False)
        yield from ()

    def offer_calls(self) -> "Flow[bool]":
        """Give the table its last chance to call the latest move. True if a move was made."""
        yield from ()
        return False

    def keep(self, seat: int, move: int) -> None:
        """Note the move just made, to be saved."""
        self.recorder.record(seat, move)
        self.stage = _TO_SAVE

    def refuse(self, reason: str) -> "Flow[bool]":
        """Say why a move was refused. True if the hand must then be opened afresh."""
        self.page.say(reason, True, self.screen.notice_y)
        yield from ()
        return False

    def coach(self) -> "Flow[None]":
        """A chance to speak, over a page that waits for the player."""
        yield from ()

    def think(self, level: str, seat: int) -> "Flow[int]":
        """Let a bot decide, a slice a frame. Hurried or not, every decision takes as long."""
        bot = self.brief(level, seat)
        self.pace.spend((yield))  # it may have had to be loaded
        left_ms = bot.SLICES * _SLICE_MS
        for _ in bot.think():
            self.console.busy = True
            left_ms -= self.pace.spend((yield))
        yield from self.pace.linger(left_ms)
        self._reason = bot.reason
        move = bot.move
        bot = None  # type: ignore[assignment]  # or this flow, once finished, could keep it
        return move

    def advise(self, seat: int) -> "Flow[None]":
        """Find what the hard bot would do in this seat, to be said over its open hand."""
        self.console.place = "watch"
        yield  # the pause menu's "Thinking..." shows first
        self.move = yield from self.think("hard", seat)
        self.advice = ". " + self._reason
