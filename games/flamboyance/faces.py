"""The cards of an open hand: the face of one, and a strip of small ones under it."""

from micropython import const

from handful import icons, theme
from handful.font import encode
from handful.page import wrap, write
from handful.sheet import Sheet

from . import codes
from .drawing import ARROW, NOTHING, ROOM, TOKEN_WIDTH
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from .drawing import Painter

STRIP_X = const(8)
_STRIP_Y = const(89)
ACROSS = const(11)  # cards in the strip

# Tiles of the cards' lower halves. Those before them are the abilities.
_NUMBERED = const(23)
_GONE = const(24)
_MARK = const(25)  # none; plus 1 if the card is new, plus 2 if it is in a set that can be laid
_CURSOR = const(29)

_RAINBOW_RULE = const(2)
# The x, the y and the length of each line of a face.
_LINES = ((45, 1, 19), (45, 11, 19), (45, 20, 19), (58, 31, 17), (15, 42, 24), (15, 51, 24))


class Faces:
    """Card 0 is the choice to play no card."""

    def __init__(self, painter: "Painter") -> None:
        self._painter = painter
        self._sheet = Sheet("flamboyance_abilities", TOKEN_WIDTH, 11)
        self._inks = theme.palette(theme.NIGHT), theme.palette(theme.PAPER)
        for ink, ground in zip(self._inks, (theme.PAPER, theme.BLUE)):
            ink[0] = theme.RGB[ground]  # letters with their own background are sent sooner
            ink.make_opaque(0)

    def _feet(self, x: int, y: int, tiles: "Sequence[int]", ink: int = theme.PAPER) -> "Any":
        page = self._painter.page
        return page.tiles(self._sheet, page.ink(ink), x, y, tiles)

    def draw(self, card: int, y: int = 22) -> None:
        """Draw a card's face across the page. It is 62 pixels high."""
        painter = self._painter
        page = painter.page
        page.box(0, y, 160, 40, theme.PAPER)
        page.box(0, y + 40, 160, 22, theme.BLUE)
        painter.picture(2, y, card)
        self._layers = []
        for (x, down, length), text in zip(_LINES, self._words(card)):
            letters = encode(text + " " * (length - len(text)))
            ink = self._inks[down > 40] if down > 1 else page.ink(theme.BLUE)
            self._layers.append(page.tiles(page.font, ink, x, y + down, letters))
        self._foot = self._feet(1, y + 41, [painter.view.abilities[card]])
        self._token = painter.tokens(44, y + 29, [painter.view.colours[card] if card else NOTHING])

    def turn_to(self, card: int) -> None:
        """Change the face for another card's. This is much quicker than drawing the page."""
        view = self._painter.view
        self._painter.repaint(card)
        for line, text in zip(self._layers, self._words(card)):
            write(line, text)
        self._foot[0] = view.abilities[card]
        self._token[0] = view.colours[card] if card else NOTHING

    def _words(self, card: int) -> list[str]:
        """The card's mark, two lines of title, its colour, and two lines on its ability."""
        painter = self._painter
        view = painter.view
        if not card:
            verb = codes.END if view.phase == codes.USE else codes.ALLOW
            return ["", painter.phrase("advice", verb), "", "", painter.phrase("face", verb), ""]
        colour = view.colours[card]
        table, code = "card", view.abilities[card]
        if code == codes.JOKER or (code == codes.PLAIN and colour == view.rainbow):
            table, code = "joker", view.pack.joker if code == codes.JOKER else _RAINBOW_RULE
        lines = [painter.phrase("face", mark_of(view.marks, card))] + painter.title(card)
        lines.append(view.pack.colour_names[colour] if colour <= view.rainbow else "")
        return lines + wrap(painter.phrase(table, code), 24) + [""]

    def draw_strip(
        self, cards: list[int], at: int, ready: "Sequence[int]", lost: "Sequence[int]"
    ) -> "Any":
        """Draw the part of a row that has cards[at], under that card's face, and return the cursor.

        A bar runs over the colours that are `ready`. Cards that were put back get their numbers.
        """
        painter = self._painter
        view = painter.view
        page = painter.page
        placed = view.placed if cards[0] == view.shown[0] else 0
        first = at - at % ACROSS
        tops, feet, marks = [], [], []
        for card in cards[first : first + ACROSS]:
            gone = card in lost
            foot = _NUMBERED if len(tops) < placed else view.abilities[card]
            tops.append(ROOM if gone else view.colours[card] if card else ARROW)
            feet.append(_GONE if gone else foot)
            new = mark_of(view.marks, card) == codes.NEW
            marks.append(_MARK + new + 2 * (not gone and view.colours[card] in ready))
        if max(marks) > _MARK:
            self._feet(STRIP_X, _STRIP_Y - 11, marks, theme.LIME)  # partly behind the face
        self.draw(cards[at])
        painter.tokens(STRIP_X, _STRIP_Y, tops)
        self._feet(STRIP_X, _STRIP_Y + 10, feet)
        for place in range(placed):
            page.text(STRIP_X + 4 + TOKEN_WIDTH * place, _STRIP_Y + 11, str(place + 1))
        if first:
            page.text(0, _STRIP_Y + 6, icons.LEFT, theme.GOLD)
        if first + ACROSS < len(cards):
            page.text(153, _STRIP_Y + 6, icons.RIGHT, theme.GOLD)
        x = STRIP_X + TOKEN_WIDTH * (at - first)
        return self._feet(x, _STRIP_Y + 17, [_CURSOR], theme.GOLD)
