"""The face of a card, as an open hand shows the one that the cursor is on."""

from micropython import const

from handful import theme
from handful.font import encode
from handful.page import wrap, write
from handful.sheet import Sheet

from . import codes
from .drawing import NOTHING, TOKEN_WIDTH
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from .drawing import Painter

_RAINBOW_RULE = const(2)
# The x, the y and the length of each line of a face.
_LINES = ((45, 1, 19), (45, 11, 19), (45, 20, 19), (58, 31, 17), (15, 42, 24), (15, 51, 24))


class Faces:
    """Card 0 is the choice to play no card."""

    def __init__(self, painter: "Painter") -> None:
        self.painter = painter
        self._sheet = Sheet("flamboyance_abilities", TOKEN_WIDTH, 11)
        self._inks = theme.palette(theme.NIGHT), theme.palette(theme.PAPER)
        for ink, ground in zip(self._inks, (theme.PAPER, theme.BLUE)):
            ink[0] = theme.RGB[ground]  # letters with their own background are sent sooner
            ink.make_opaque(0)

    def feet(self, x: int, y: int, tiles: "Sequence[int]", ink: int = theme.PAPER) -> "Any":
        """Draw a row of small cards' lower halves, or of the marks that go with them."""
        page = self.painter.page
        return page.tiles(self._sheet, page.ink(ink), x, y, tiles)

    def draw(self, card: int, y: int = 22) -> None:
        """Draw a card's face across the page. It is 62 pixels high."""
        painter = self.painter
        page = painter.page
        page.box(0, y, 160, 40, theme.PAPER)
        page.box(0, y + 40, 160, 22, theme.BLUE)
        painter.picture(2, y, card)
        self.layers: list[Any] = []  # the lines of words, the ability and the colour
        for (x, down, length), text in zip(_LINES, self._words(card)):
            spare = length - len(text)
            letters = encode(text + " " * spare)
            ink = self._inks[down > 40] if down > 1 else page.ink(theme.BLUE)
            self.layers.append(page.tiles(page.font, ink, x, y + down, letters))
        ability = painter.view.abilities[card]
        tile = painter.view.colours[card] if card else NOTHING
        self.layers += self.feet(1, y + 41, [ability]), painter.tokens(44, y + 29, [tile])

    def turn(self, card: int) -> None:
        """Change the face for another card's. This is much quicker than drawing the page."""
        view = self.painter.view
        self.painter.fetch(card)
        for line, text in zip(self.layers[:-2], self._words(card)):
            write(line, text)
        self.layers[-2][0] = view.abilities[card]
        self.layers[-1][0] = view.colours[card] if card else NOTHING

    def _words(self, card: int) -> list[str]:
        """The card's mark, two lines of title, its colour, and two lines on its ability."""
        painter = self.painter
        view = painter.view
        if not card:
            verb = codes.END if view.phase == codes.USE else codes.ALLOW
            return ["", painter.phrase("advice", verb), "", "", painter.phrase("mark", verb), ""]
        colour = view.colours[card]
        table, code = "card", view.abilities[card]
        if code == codes.JOKER or (code == codes.PLAIN and colour == view.rainbow):
            table, code = "joker", view.pack.joker if code == codes.JOKER else _RAINBOW_RULE
        mark = mark_of(view.marks, card)
        lines = [painter.phrase("mark", mark)] + painter.title(card)
        lines.append(view.pack.names[colour] if colour <= view.rainbow else "")
        return lines + wrap(painter.phrase(table, code), 24) + [""]
