"""What every game's screen offers the console.

A screen never holds the game. Before each call, the console fills `view` and `news` for whoever
may be looking: one seat while its hand is open, and the whole table at all other times. So a
public page cannot show a secret by mistake.
"""

from micropython import const

from handful.game import NO_MOVE, NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from handful.events import News
    from handful.page import Page

    Tune = tuple[tuple[int, int], ...]  # notes, as (hertz, milliseconds). 0 hertz is a rest

HIDE = const(-2)  # from `press`: drop the curtain

# How long the table looks at a move before play goes on.
STRAIGHT_ON = const(0)
GLANCE = const(1)  # as long as a bot's move, unless the curtain is about to show it anyway
STUDY = const(2)  # until someone holds A
LINGER = const(3)  # as GLANCE, but three times as long


class Screen:
    """Draws one game, turns presses into moves, and puts events into words."""

    CALL = NO_MOVE  # a move out of turn, which B makes on every page that the table watches
    CALL_NAME = "Call!"  # for the bottom line, in up to 7 letters

    notice_y = 0  # where a hint or a refusal starts over the open hand; it stops at the hint bar

    may_call = False  # the console sets it when the page to be drawn offers the call
    keep_clear = False  # the open hand shows something that a lesson's task must not cover

    open_moves: "Sequence[int]" = ()  # the console sets them
    _hand_page: "Any" = None

    def __init__(self, page: "Page", view: "Any", news: "News", names: list[str]) -> None:
        self.page = page
        self.view = view
        self.news = news
        self.names = names
        self.helped = False  # the open hand's seat gets a child's help

    def legal_moves(self) -> list[int]:
        """The moves that are open to the hand that is showing. Each call makes a new list."""
        return list(self.open_moves)  # the badge cannot look for a number `in` an array

    # The open hand. `news.fresh` is the first event of this seat's previous move.

    def new_hand_page(self) -> "Any":
        """Import and make an object that does the work of an open hand, if that is much code.

        The console unloads that object and its modules when the bots or the pause menu need room.
        """

    def hand_page(self) -> "Any":
        """The object from `new_hand_page`, which is made again if it has been unloaded."""
        if not self._hand_page:
            self._hand_page = self.new_hand_page()
        return self._hand_page

    def drop_hand_page(self) -> None:
        """Forget that object. The console calls this before it unloads it."""
        self._hand_page = None

    def open_hand(self) -> None:
        """Draw the whole page for a new decision, hint bar included."""
        raise NotImplementedError

    def press(self, key: int) -> int:
        """Handle any key but START. Return a move, NO_MOVE, or HIDE for a B with nothing to undo.

        If the rules refuse the move, the console says why and the page stays as it is.
        """
        raise NotImplementedError

    def aim(self, move: int) -> None:
        """Just after `open_hand`, put the cursor on a hinted move, so that A makes it.

        Set `notice_y` so that the hint covers nothing that it speaks of.
        """

    def follow_up(self) -> int:
        """After an accepted move, the next small move of the same choice, or NO_MOVE."""
        return NO_MOVE

    def may_hint(self) -> bool:
        """False if a hint would be cheating, as in a quiz."""
        return True

    def asks_in_public(self) -> bool:
        """From the table's view: whether to open this decision with no curtain, and that view.

        HIDE then brings the curtain, and after it the same decision from the seat's own view.
        """
        return False

    def phrase(self, move: int) -> str:
        """A legal move as advice, such as "Play the 7 from your hand"."""
        return f"Make move {move}"

    # In public. `news.fresh` is the first event of the latest move.

    def attention(self) -> int:
        """How long the table looks at the latest move: STRAIGHT_ON, GLANCE, LINGER or STUDY."""
        return STRAIGHT_ON

    def draw_table(self) -> None:
        """Draw the page that all watch during bots' moves and reviews, but for its hint bar."""
        news = self.news
        self.page.clear()
        if self.view.to_move != NOBODY:
            self.page.title(self.names[self.view.to_move] + "'s turn")
        self.draw_summary()
        for number in range(news.end - 1, news.fresh - 1, -1):
            told = self.tell() if news.read(number) else ""
            if told:
                self.page.paragraph(92, told)
                return

    def browse(self, key: int) -> None:
        """Handle a press of the pad on that page, while it waits after a STUDY."""

    def beat(self) -> None:
        """Called about once a second during that wait, to move a replay on."""

    def draw_summary(self) -> None:
        """Add the table in brief, between y 22 and y 85, to the curtain or the result."""

    def shows_winners(self) -> bool:
        """Whether `draw_summary` marks every winner, which the result page can do for only two."""
        return False

    def draw_curtain(self) -> bool:
        """Draw a curtain of your own, between y 21 and y 116, and return True.

        `news.fresh` is the first event of the next player's previous move. False asks for the
        standard curtain: `draw_summary`, and three lines of `tell`.
        """
        return False

    def concerns(self, seat: int) -> bool:
        """Whether the event loaded in `news` was done to this seat. Its curtain tells it first."""
        return False

    def shown_to(self) -> int:
        """The seat that must see a result of the latest move in private, such as a stolen card."""
        return NOBODY

    def draw_private(self) -> None:
        """Draw that result from the seat's own view: the whole page but for its hint bar."""

    def moment(self) -> str:
        """Up to 13 letters for a full-page banner, if the event loaded in `news` deserves one."""
        return ""

    def tune(self) -> "Tune":
        """The sound of the event loaded in `news`, or ()."""
        return ()

    # In a game with a CALL. The view is the table's, except that `holds_back` may get a seat's.

    def shows_slip(self) -> bool:
        """Whether a call would be right. Only then are the bots asked for one."""
        return True

    def holds_back(self, move: int) -> bool:
        """Whether a legal move, such as a winning one, must wait for the table's chance to call."""
        return False

    # In public or in an open hand.

    def tell(self) -> str:
        """The event loaded in `news`, in words and with names; "" to leave it out."""
        return ""

    def mid_story(self) -> bool:
        """Whether "What happened" should start further back than the event loaded in `news`."""
        return False

    def topic(self) -> str:
        """The heading in the game's help.txt that explains what is happening now."""
        return ""
