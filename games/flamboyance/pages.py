"""How each step of an open hand looks, and how its cursor is drawn."""

from micropython import const

from handful import icons, theme

from . import codes
from .drawing import TOKEN_WIDTH
from .quiz import ROWS, draw_quiz
from .strip import ACROSS, STRIP_X, draw_strip
from .table import draw_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choices
    from .drawing import Painter
    from .faces import Faces

_OPTIONS = const(3)  # rows that fit under a card's face


class Pages:
    """Draws whole pages, but for the bottom line."""

    def __init__(self, painter: "Painter", faces: "Faces") -> None:
        self._painter = painter
        self._faces = faces
        self.per_page = ACROSS  # items of the page that was last drawn
        self.pitch = 0  # of its list; 0 if it has a strip of cards

    def draw(self, choices: "Choices", card: int, step: int, items: list[int], at: int) -> None:
        """Under the title, draw a step in the use of a card, with the cursor on items[at]."""
        painter = self._painter
        page = painter.page
        view = painter.view
        self._step, self._items = step, items
        self.per_page = ROWS
        if step == codes.THREAT:
            self._faces.draw(card, 32)
            page.text(2, 96, "↑ Look at my hand first")
            page.text(2, 106, "↓ Let it happen")
            return
        if step == codes.TABLE:
            draw_table(painter)
            return
        if step == codes.AIM:
            painter.seats(28, 16, items)
            x, self._y, self.pitch = 1, 29, 16
        elif step == codes.COLOUR:
            self.per_page = len(items)
            x, self._y, self.pitch = 40, 26, min(13, 92 // len(items))
            for row, colour in enumerate(items):
                painter.tokens(48, 24 + self.pitch * row, (colour,))
                page.text(65, 26 + self.pitch * row, view.pack.colour_names[colour])
        elif step == codes.ACT:
            self.per_page = _OPTIONS
            x, self._y, self.pitch = 3, 87, 10
            self._faces.draw(card)
            rest = items[at - at % _OPTIONS :]
            for row, option in enumerate(rest[:_OPTIONS]):
                page.text(
                    11, 87 + 10 * row, painter.phrase("option", option >> 8, colour=option & 0xFF)
                )
            if len(rest) > _OPTIONS:
                page.text(154, 107, icons.DOWN, theme.GOLD)
        elif step in (codes.NAME, codes.GUESS, codes.SAY, codes.JUDGE):
            x, self._y, self.pitch = draw_quiz(painter, step, items, at)
        else:
            self.per_page, self.pitch = ACROSS, 0
            ready, lost = (choices.ready, choices.lost) if step == codes.USE else ([], [])
            for colour in ready:
                if view.counts[colour] < codes.SET_SIZE:
                    ready = ready + [view.rainbow]
            self._cursor = draw_strip(self._faces, items, at, ready, lost)
            return
        self._cursor = page.text(x, self._y, icons.POINTER, theme.GOLD)
        self.point(at)

    def point(self, at: int) -> None:
        """Move the cursor within the page. At -1 it is on no item."""
        if self.pitch:
            self._cursor.y = self._y + self.pitch * (at % self.per_page)
            self._cursor.hidden = at < 0
            if self._step == codes.NAME:
                self._painter.repaint(self._items[at])
        else:
            self._cursor.x = STRIP_X + TOKEN_WIDTH * (at % ACROSS)
            self._faces.turn_to(self._items[at])
        self._painter.page.changed = True
