"""The open hand's buttons: they walk through a decision's choices, and B backs out of each.

A question that is asked in public is shown here too, from the table's view.
"""

from micropython import const

from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import DOWN, RIGHT, SELECT, UP, B
from handful.screen import HIDE

from . import codes
from .choices import OVER, Choices
from .pages import Pages
from .prompts import button, prompt, tell, theft
from .quiz import answers
from .suggest import aim, suggest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen

_UNDER_TITLE = const(11)
_BOTTOM = const(117)


class Hand:
    """Shows `step`, with the cursor on items[at]."""

    step: int
    items: list[int]

    def __init__(self, screen: "Screen") -> None:
        self.screen = screen
        self.pages = Pages(screen.painter)
        self._seat = -1  # the seat whose move came from the last page

    def open(self) -> None:
        """Start afresh at the rules' phase, which after a resume may be in mid-action."""
        screen = self.screen
        view = screen.view
        screen.notice_y = _UNDER_TITLE
        offered = answers(view, screen.helped) if view.phase == codes.GUESS else []
        self.choices = Choices(view, [] if offered else screen.legal_moves(), offered)
        self.picks: list[int] = []
        self.moves: list[int] = []  # those of a finished decision that are still to be made
        self.advance()
        told, stolen = tell(screen, self.step)
        if stolen:
            self.at = self.items.index(stolen)
        news = screen.news
        kind = news.kind if news.fresh < news.end and news.read(news.end - 1) else codes.DREW
        # After an action, the next A only wakes the page, so a double tap cannot spend another.
        self.rest = stolen or (
            self._seat == view.seat and self.step == codes.USE and kind != codes.DREW
        )
        self._seat = -1
        self.draw(kind == codes.LAID)
        if told:
            screen.page.say(told, True, _UNDER_TITLE)

    def close(self) -> None:
        """The decision is made, so let go of its choices and its layers."""
        self.choices = self.items = self.pages.items = None  # type: ignore[assignment]
        self.pages.cursor = None
        self.pages.faces.layers = []

    def draw_private(self) -> None:
        """Show a thief the card that they took with the last action of their turn."""
        screen = self.screen
        screen.find(codes.TAKE_BLIND)
        told, stolen = theft(screen)
        self.pages.draw_title(screen.view.seat, told)
        self.pages.faces.draw(stolen, 32)

    def press(self, key: int) -> int:
        """Handle a key, and return a move, NO_MOVE or HIDE."""
        step = self.step
        resting, self.rest = self.rest, False
        has_cursor = step not in (codes.THREAT, codes.SAY, codes.TABLE)
        if key == UP and step == codes.THREAT:
            return HIDE
        if key == DOWN and (step == codes.THREAT or step == codes.SAY):
            return self.choose(0)
        if key >= RIGHT:
            if has_cursor:
                self._move(key)
            return NO_MOVE
        if key == B or (key == SELECT and step >= codes.TABLE):
            if not self.picks:
                return HIDE
            self.advance(self.picks.pop())
        elif key == SELECT:
            self.picks.append(self.items[self.at] if self.at >= 0 else -1)  # for B to come back to
            self.step = codes.TABLE
        elif step == codes.TABLE and self.choices.hand:
            self.step, self.items, self.at = codes.BROWSE, self.choices.hand, 0
        elif step < codes.TABLE and self.at >= 0 and not resting:
            return self.choose(self.items[self.at])
        self.draw()
        return NO_MOVE

    def _move(self, key: int) -> None:
        """Keys along the strip or the list move by one item, and the other two by a page."""
        pages, count = self.pages, len(self.items)
        shown = pages.shown
        before = max(0, self.at) // shown
        if count > shown and (key == UP or key == DOWN) != (pages.pitch > 0):
            self.at = move_cursor(before, key, (count - 1) // shown + 1) * shown
        elif key == DOWN and not pages.pitch and 0 in self.items:  # straight to the arrow
            self.at = self.items.index(0)
        else:
            placed = self.screen.view.placed if self.step == codes.PUT else 0
            start = 0 if self.at < 0 and key == UP else self.at
            self.at = move_cursor(start, key, count, -1 << placed)
        if self.at // shown == before:
            pages.move(self.at)
            self.hint()
        else:
            self.draw()

    def choose(self, item: int) -> int:
        step, moves = self.choices.follow(self.picks + [item])
        if step == OVER:
            self.moves = moves
            self._seat = self.screen.view.seat
            return moves.pop(0)
        self.picks.append(item)
        self.advance()
        self.draw()
        return NO_MOVE

    def advance(self, item: int = -1) -> None:
        """Go to the step that the picks lead to, with the cursor on an item or the likeliest."""
        self.step, self.items = self.choices.follow(self.picks)
        if item not in self.items:
            item = suggest(self.choices, self.step, self.items)
        self.at = self.items.index(item) if item >= 0 else -1

    def draw(self, slide: bool = False) -> None:
        screen = self.screen
        steps = (self.step, self.pages.step)
        if steps[0] != steps[1] and not (codes.USE in steps and codes.ACT in steps):
            screen.page.unrelated = True  # so the last page's layers go before this one's come
        screen.keep_clear = self.step >= codes.TABLE
        card = self.picks[0] if self.picks else screen.view.card
        told = prompt(screen.painter, self.choices, card, self.step)
        sets = self.pages.draw_title(screen.view.to_move, told)
        self.pages.draw(self.choices, card, self.step, self.items, self.at)
        if slide:  # a set that has just been laid rises from the hand
            screen.page.slide(sets, 39, 89)
        self.hint()

    def hint(self) -> None:
        """Say on the bottom line what A and B would do now, and SELECT if there is room."""
        item = self.items[self.at] if self.at >= 0 else -1
        does = button(self.screen.painter, self.choices, self.picks, self.step, item)
        text = ("A go on" if self.rest else does) + ("  B back" if self.picks else "  B hide")
        has_room = self.step < codes.TABLE and len(text) <= 15
        self.screen.page.hint(text + "  SEL table" if has_room else text)

    def aim(self, move: int) -> None:
        """Go to the step at which A makes a move, or leads on to the choices that follow it."""
        self.rest = False
        self.picks = aim(self.choices, move)
        self.advance(self.picks.pop())
        self.draw()
        if self.step in (codes.AIM, codes.COLOUR, codes.NAME) and self.at % 8 < 4:
            self.screen.notice_y = _BOTTOM  # the cursor is high on the page
