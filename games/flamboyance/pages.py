"""How each step of an open hand looks, and how its cursor is drawn."""

from micropython import const

from handful import icons, theme

from . import codes
from .drawing import TOKEN_WIDTH
from .faces import Faces
from .quiz import ROWS, draw_quiz
from .strip import ACROSS, STRIP_X, draw_strip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import TileGrid

    from .choices import Choices
    from .drawing import Painter

_OPTIONS = const(3)  # rows that fit under a card's face


class Pages:
    """Draws whole pages, but for the bottom line."""

    def __init__(self, painter: "Painter") -> None:
        self.painter = painter
        self.faces = Faces(painter)
        self.step = codes.USE
        self.shown = ACROSS  # items of the page that was last drawn
        self.cursor: Any = None
        self.pitch = 0  # of its list; 0 if it has a strip of cards

    def draw_title(self, seat: int, prompt: str) -> "TileGrid":
        """Start a page with a seat's name and sets, and some words under them. Returns the sets."""
        painter = self.painter
        view = painter.view
        painter.page.clear()
        actions = view.actions if view.phase == codes.USE and seat == view.turn else 0
        left = f"{actions} actions" if actions > 1 else "1 action" if actions else ""
        painter.page.title(painter.names[seat], left)
        sets = painter.sets(39, 0, seat)
        if prompt:
            painter.page.paragraph(12, prompt, theme.GOLD)
        return sets

    def draw(self, choices: "Choices", card: int, step: int, items: list[int], at: int) -> None:
        """Under the title, draw a step in the use of a card, with the cursor on items[at]."""
        painter = self.painter
        page = painter.page
        view = painter.view
        self.step, self.items = step, items
        self.shown = ROWS
        if step == codes.THREAT:
            self.faces.draw(card, 32)
            page.text(2, 96, "↑ Look at my hand first")
            page.text(2, 106, "↓ Let it happen")
            return
        if step == codes.TABLE:
            self._draw_table()
            return
        if step == codes.AIM:
            painter.seats(28, 16, items)
            x, self.y, self.pitch = 1, 29, 16
        elif step == codes.COLOUR:
            self.shown = len(items)
            x, self.y, self.pitch = 40, 26, min(13, 92 // len(items))
            for row, colour in enumerate(items):
                painter.tokens(48, 24 + self.pitch * row, (colour,))
                page.text(65, 26 + self.pitch * row, view.pack.names[colour])
        elif step == codes.ACT:
            self.shown = _OPTIONS
            x, self.y, self.pitch = 3, 87, 10
            self.faces.draw(card)
            rest = items[at - at % _OPTIONS :]
            for row, option in enumerate(rest[:_OPTIONS]):
                page.text(
                    11, 87 + 10 * row, painter.phrase("options", option >> 8, colour=option & 0xFF)
                )
            if len(rest) > _OPTIONS:
                page.text(154, 107, icons.DOWN, theme.GOLD)
        elif step in (codes.NAME, codes.GUESS, codes.SAY, codes.JUDGE):
            x, self.y, self.pitch = draw_quiz(painter, step, items, at)
        else:
            self.shown, self.pitch = ACROSS, 0
            ready, lost = (choices.ready, choices.lost) if step == codes.USE else ([], [])
            for colour in ready:
                if view.counts[colour] < codes.SET_SIZE:
                    ready = ready + [view.rainbow]
            self.cursor = draw_strip(self.faces, items, at, ready, lost)
            return
        self.cursor = page.text(x, self.y, icons.POINTER, theme.GOLD)
        self.move(at)

    def move(self, at: int) -> None:
        """Move the cursor within the page. At -1 it is on no item."""
        if self.pitch:
            self.cursor.y = self.y + self.pitch * (at % self.shown)
            self.cursor.hidden = at < 0
            if self.step == codes.NAME:
                self.painter.fetch(self.items[at])
        else:
            self.cursor.x = STRIP_X + TOKEN_WIDTH * (at % ACROSS)
            self.faces.turn(self.items[at])
        self.painter.page.changed = True

    def _draw_table(self) -> None:
        """Draw the whole table under the title bar."""
        painter = self.painter
        page = painter.page
        view = painter.view
        painter.seats(14, 12 if view.players > 4 else 15)
        way = "Play goes up" if view.backwards else "Play goes down"
        page.text(2, 77, way + ", then turns" if view.reversing else way, theme.MINT)
        page.text(2, 87, "zZ: turns still to miss", theme.MINT)
        page.text(2, 97, f"Deck {view.deck}, discards {view.discards}")
        if view.discards:
            page.text(2, 107, "On top: " + painter.word(view.top_discard))
