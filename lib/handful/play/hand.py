"""An open hand: the one page that is drawn from a seat's own view."""

from micropython import const

from handful.game import NO_MOVE
from handful.keys import NO_KEY, RIGHT, A, B
from handful.screen import HIDE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.play.session import Session
    from handful.shell.console import Flow

_DOUBLE_TAP_MS = const(400)


def open_hand(session: "Session", seat: int, public: bool = False) -> "Flow[None]":
    """Until its player has made a move, or asked for the curtain.

    For a question that is asked in public, the screen keeps the table's view.
    """
    screen, page, pad = session.screen, session.page, session.console.pad
    if not public:
        session.holder = seat
        session.show_hand(seat)
    session.load_hand()
    screen.open_hand()
    yield from session.coach()
    session.console.place = "question" if public else "hand"
    if session.advice:
        screen.aim(session.move)
        page.say(session.advice, True, screen.notice_y)
        session.advice = ""
    pad.reset()
    ready = False  # until then, an A belongs to whatever came before
    stopped = False  # so did the last one, which was still hurrying
    tap_ms = 0  # while this lasts, another A is the rest of a double tap, and makes no move
    while True:
        key = yield
        tap_ms -= session.console.ms
        if not ready and (pad.calm or key >= RIGHT):
            ready = True
            if key == NO_KEY:
                screen.settle()
                page.changed = True
        if key < 0:
            continue
        begins = stopped and key == B
        stopped = key == A and pad.hurried
        if stopped:
            page.say("Your turn! B to begin", True, screen.notice_y)
        if stopped or begins or (key == A and not ready):
            continue
        move = screen.press(key)
        if move == HIDE:
            session.hide()
            return
        if move != NO_MOVE and (key != A or tap_ms <= 0):
            reason = session.make(seat, move)
            if not reason:
                break
            page.say(reason, True, screen.notice_y)
        tap_ms = _DOUBLE_TAP_MS if key == A else 0
    page.say("")  # the move is taken: say so at once, for saving it takes a while
    page.show(session.console.board.display)
    move = screen.follow_up()
    while move != NO_MOVE and not session.make(seat, move, False):
        move = screen.follow_up()
