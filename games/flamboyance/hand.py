"""The open hand's buttons: they walk through a decision's choices, and B backs out of each.

A question that is asked in public is shown here too, from the table's view.
"""

from micropython import const

from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import DOWN, RIGHT, SELECT, UP, B
from handful.screen import HIDE

from . import codes
from .choices import FINISHED, Choices
from .faces import Faces
from .guide import button, notice, prompt, theft
from .pages import Pages
from .quiz_answers import answers
from .suggest import likeliest, picks_for
from .table import draw_title

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen

_UNDER_TITLE = const(11)
_BOTTOM = const(117)
_COLUMNS = const(26)


class Hand:
    """Shows `step`, with the cursor on items[at]."""

    def __init__(self, screen: "Screen") -> None:
        self._screen = screen
        self._faces = Faces(screen.painter)
        self._pages = Pages(screen.painter, self._faces)
        self._mover = -1  # the seat whose move came from the last page

    def open(self) -> None:
        """Start afresh at the rules' phase, which after a resume may be in mid-action."""
        screen = self._screen
        view = screen.view
        screen.notice_y = _UNDER_TITLE
        offered = answers(view, screen.helped) if view.phase == codes.GUESS else []
        self._choices = Choices(view, screen.legal_moves(), offered)
        self._picks: list[int] = []
        self.moves: list[int] = []  # those of a finished decision that are still to be made
        self._go_on()
        told, stolen = notice(screen, self.step)
        if stolen:
            self.at = self.items.index(stolen)
        news = screen.news
        kind = news.kind if news.fresh < news.end and news.read(news.end - 1) else codes.DREW
        # After an action, the next A only wakes the page, so a double tap cannot spend another.
        self._resting = stolen or (
            self._mover == view.seat and self.step == codes.USE and kind != codes.DREW
        )
        self._mover = -1
        self._draw()
        if kind == codes.LAID:
            screen.page.slide(self._sets, 39, 89)
        if told:
            screen.page.say(told, True, _UNDER_TITLE)

    def show_stolen(self) -> None:
        """Show a thief the card that they took with the last action of their turn."""
        self._screen.find(codes.TAKE_BLIND)
        told, stolen = theft(self._screen)
        draw_title(self._screen.painter, self._screen.view.seat, told)
        self._faces.draw(stolen, 32)

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        step = self.step
        resting, self._resting = self._resting, False
        has_cursor = step not in (codes.THREAT, codes.SAY, codes.TABLE)
        if key == UP and step == codes.THREAT:
            return HIDE
        if key == DOWN and (step == codes.THREAT or step == codes.SAY):
            return self._pick(0)
        if key >= RIGHT:
            if has_cursor:
                self._move_cursor(key)
            return NO_MOVE
        if key == B or (key == SELECT and step >= codes.TABLE):
            if not self._picks:
                return HIDE
            self._go_on(self._picks.pop())
        elif key == SELECT:
            self._picks.append(self.items[self.at] if self.at >= 0 else -1)  # for B to come back to
            self.step = codes.TABLE
        elif step == codes.TABLE and self._choices.hand:
            self.step, self.items, self.at = codes.BROWSE, self._choices.hand, 0
        elif step < codes.TABLE and self.at >= 0 and not resting:
            return self._pick(self.items[self.at])
        self._draw()
        return NO_MOVE

    def _pick(self, item: int) -> int:
        step, moves = self._choices.follow(self._picks + [item])
        if step == FINISHED:
            self.moves = moves
            self._mover = self._screen.view.seat
            return moves.pop(0)
        self._picks.append(item)
        self._go_on()
        self._draw()
        return NO_MOVE

    def _go_on(self, item: int = -1) -> None:
        """Go to the step that the picks lead to, with the cursor on an item or the likeliest."""
        self.step, self.items = self._choices.follow(self._picks)
        if item not in self.items:
            item = likeliest(self._choices, self.step, self.items)
        self.at = self.items.index(item) if item >= 0 else -1

    def _move_cursor(self, key: int) -> None:
        """Keys along the strip or the list move by one item, and the other two by a page."""
        count = len(self.items)
        per_page = self._pages.per_page
        before = max(0, self.at) // per_page
        if count > per_page and (key == UP or key == DOWN) != (self._pages.pitch > 0):
            self.at = move_cursor(before, key, (count - 1) // per_page + 1) * per_page
        else:
            unplaced = -1 << self._screen.view.placed * (self.step == codes.PUT)
            self.at = move_cursor(0 if self.at < 0 and key == UP else self.at, key, count, unplaced)
        if self.at // per_page == before:
            self._pages.point(self.at)
            self._hint()
        else:
            self._draw()

    def _draw(self) -> None:
        self._screen.keep_clear = self.step >= codes.TABLE
        card = self._picks[0] if self._picks else self._screen.view.card
        told = prompt(self._screen.painter, self._choices, card, self.step)
        self._sets = draw_title(self._screen.painter, self._screen.view.to_move, told)
        self._pages.draw(self._choices, card, self.step, self.items, self.at)
        self._hint()

    def _hint(self) -> None:
        """Say on the bottom line what A would do now."""
        item = self.items[self.at] if self.at >= 0 else -1
        does = button(self._screen.painter, self._choices, self._picks, self.step, item)
        hint = ("A go on" if self._resting else does) + ("  B back" if self._picks else "  B hide")
        more = hint + "  SEL table"
        self._screen.page.hint(more if self.step < codes.TABLE and len(more) <= _COLUMNS else hint)

    def aim(self, move: int) -> None:
        """Go to the step at which A makes a move, or leads on to the choices that follow it."""
        self._resting = False
        self._picks = picks_for(self._choices, move)
        self._go_on(self._picks.pop())
        self._draw()
        if self.step in (codes.AIM, codes.COLOUR, codes.NAME) and self.at % 8 < 4:
            self._screen.notice_y = _BOTTOM  # the cursor is high on the page
