"""The only pages that are drawn from a seat's own view."""

from handful import icons
from handful.game import NO_MOVE, NOBODY
from handful.keys import NO_KEY, A
from handful.play.curtain import curtain
from handful.screen import HIDE
from handful.shell.pad import finish_hold, hold

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.shell.console import Flow

_BEGIN = "Hold A or " + icons.LEFT_RIGHT + " to begin"


def open_hand(session: "Session", seat: int, public: bool = False) -> "Flow[None]":
    """Show a decision until its player has made a move, or has asked for the curtain.

    For a question that is asked in public, the screen keeps the table's view. The answer does not
    count as that seat's latest move, so its next curtain still tells what was done to it before.
    """
    screen, page, pad = session.screen, session.page, session.console.pad
    callers = []
    if public:
        session.bearers |= 1 << seat  # the badge may or may not be handed over for it
    else:
        session.holder = seat
        session.show_hand(seat)
        if session.table.open_hands:
            callers = session.find_callers()
    screen.helped = bool(session.table.helped >> seat & 1)
    session.load_hand()
    screen.open_hand()
    pad.reset()
    yield from session.coach()
    session.console.place = "question" if public else "hand"
    advice = session.advice and screen.phrase(session.move) + session.advice
    session.advice = ""
    if advice:
        screen.aim(session.move)
    key = yield from _first_press(session, advice)
    while True:
        move = screen.press(key) if key >= 0 else NO_MOVE
        if move == HIDE:
            if callers:
                yield from session.take_call(callers)
            else:
                session.hidden = True
            return
        if move != NO_MOVE:
            reason = session.make(seat, move, not public)
            if not reason:
                break
            if (yield from session.refuse(reason)):
                return
        key = yield
    page.say("")  # a thin line shows at once that the move is taken, for saving takes a while
    page.show(session.console.board.display)
    if public:  # as a change of viewer does after a hand, which frees this page's layers
        page.unrelated = True
    move = screen.follow_up()
    while move != NO_MOVE and not session.make(seat, move, False):
        move = screen.follow_up()
    following = session.game.to_move()
    if following in (seat, NOBODY) or not session.is_asked(following):
        pad.last = NO_KEY  # this A was meant, and no other person's decision comes of it


def _first_press(session: "Session", advice: str) -> "Flow[int]":
    """After a stray tap of A, further taps do nothing until A is held or another button is pressed.

    So no run of taps that began on another page can make a move. Returns a press for the screen.
    """
    console, page = session.console, session.page
    hint = page.hinted
    key = NO_KEY
    while True:
        if advice and (key < 0 or key == A):  # each press takes it down
            page.say(advice, True, session.screen.notice_y)
        session.awaits_hold = console.pad.last == A
        if not session.awaits_hold:
            page.hint(hint)
            return NO_KEY if key == A else key
        if not isinstance(hint, str) or "A " in hint:
            page.hint(_BEGIN)
        key = NO_KEY
        while key < 0:
            key = yield
        if key == A:
            key = yield from finish_hold(console)


def reveal(session: "Session", seat: int) -> "Flow[None]":
    """Show a seat what the latest move brought it, before the badge moves on."""
    yield from session.hand_over(True)
    if session.needs_curtain(seat):
        yield from curtain(session, seat)
    session.holder = seat
    session.show(seat)
    session.load_hand()
    session.screen.draw_private()
    session.page.hint("Hold A to go on")
    session.console.place = "reveal"
    while (yield from hold(session.console)) != A:
        pass
