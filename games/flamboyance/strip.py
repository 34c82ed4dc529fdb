"""The cards of an open hand: a strip of small ones, and the face of one above it."""

from micropython import const

from handful import icons, theme
from handful.page import write
from handful.sheet import Sheet

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from displayio import Palette, TileGrid

    from .drawing import Painter

_ACROSS = const(11)  # cards in the strip
_FACE_Y = const(31)
_STRIP_X = const(8)
_STRIP_Y = const(89)
_CARD_WIDTH = const(13)

# Tokens, for the tops of cards.
_END = const(10)
_ROOM = const(11)
_NOTHING = const(13)

# Feet, after the abilities'.
_CHOSEN = const(23)
_GONE = const(24)
_MARK = const(25)  # none; plus 1 if the card is new, plus 2 if it is in a set that can be laid
_CURSOR = const(29)

# Lines of a face.
_COLOUR = const(4)  # one for each of a view's marks
_TITLE = const(8)  # two
_BRIEF = const(10)
_FULL = const(11)  # two


def _opaque(ink: int, ground: int) -> "Palette":
    """Letters that bring their own ground are sent sooner."""
    colours = theme.palette(ink)
    colours[0] = theme.RGB[ground]
    colours.make_opaque(0)
    return colours


class Strip:
    """Holds the step that is showing, with the cursor on items[at]. `Hand.open` starts it."""

    step: int
    at: int
    items: "Sequence[int]"
    chosen: list[int]  # of the `wanted` items that this step takes
    wanted: int
    card: int  # these three are of the action being gathered
    target: int
    colour: int
    targets: list[int]  # the seats that `card` can be aimed at
    gone: list[int]
    legal: list[int]
    layable: int  # a bit for each colour of which a set can be laid

    def __init__(self, painter: "Painter") -> None:
        self.painter = painter
        self.page = painter.page
        self.view = painter.view
        self._feet = Sheet("flamboyance_abilities", 13, 11)
        self._paper = _opaque(theme.NIGHT, theme.PAPER)
        self._band = _opaque(theme.PAPER, theme.BLUE)

    def marked(self, mark: int) -> list[int]:
        """The cards that the view marks as NEW, GONE or SHOWN."""
        view = self.view
        others = range(view.marks_from, view.marks_to)
        cards = view.hand[: view.size] if mark == codes.NEW else others
        marks = view.marks
        return [card for card in cards if marks[card] == mark]

    def subjects(self, verb: int) -> list[int]:
        """The cards of the legal moves that have this verb."""
        return [move & 0xFF for move in self.legal if move >> 8 == verb]

    def face(self, card: int, line: int = _FULL, y: int = _FACE_Y) -> None:
        """Draw a card across the page, or with 0 the end of the turn."""
        page = self.page
        view = self.view
        page.box(0, y, 160, 40, theme.PAPER)
        page.box(0, y + 40, 160, 13, theme.BLUE)
        self.painter.picture(2, y, card)
        self._face = [
            self._text(45, y + 11, 19, card, _TITLE),  # a notice may reach down to here
            self._text(45, y + 20, 19, card, _TITLE + 1),
            self._text(58, y + 31, 17, card, _COLOUR + view.marks[card]),
            self._text(15, y + 42, 24, card, line),
            self._row(1, y + 41, [view.abilities[card]]),
            self.painter.tokens(44, y + 29, [view.colours[card] if card else _NOTHING]),
        ]
        if line == _FULL:
            page.box(0, y + 53, 160, 9, theme.BLUE)
            self._text(15, y + 51, 24, card, _FULL + 1)

    def turn_to(self, card: int) -> None:
        """Show another card on the strip's face. Allocates nothing."""
        view = self.view
        painter = self.painter
        upper, lower, colour, brief, foot, token = self._face
        painter.repaint(card)
        write(upper, painter.read(card, _TITLE))
        write(lower, painter.read(card, _TITLE + 1))
        write(brief, painter.read(card, _BRIEF))
        write(colour, painter.read(card, _COLOUR + view.marks[card]))
        foot[0] = view.abilities[card]
        tile = view.colours[card] if card else _NOTHING
        if token[0] != tile:
            token[0] = tile

    def _text(self, x: int, y: int, columns: int, card: int, line: int) -> "TileGrid":
        ink = self._band if line >= _BRIEF else self._paper
        return self.page.tiles(self.page.font, ink, x, y, self.painter.read(card, line)[:columns])

    def _row(self, x: int, y: int, feet: "Sequence[int]", ink: int = theme.PAPER) -> "TileGrid":
        return self.page.tiles(self._feet, self.page.ink(ink), x, y, feet)

    def _draw_strip(self) -> None:
        view = self.view
        step = self.step
        first = self.at - self.at % _ACROSS
        self._pitch = 0  # a list has one
        self._shown = _ACROSS
        ready = 0  # a bit for each colour that a set could take now
        for colour in range(view.rainbow + 1):
            if step == codes.USE and self.layable >> colour & 1:
                ready |= 1 << colour | (view.counts[colour] < 3) << view.rainbow
        tops, feet, marks = [], [], []
        for card in self.items[first : first + _ACROSS]:
            colour = view.colours[card]
            mark = view.marks[card]
            gone = mark == codes.GONE and (step == codes.USE or step == codes.BROWSE)
            tops.append(_ROOM if gone else colour if card else _END)
            feet.append(_GONE if gone else _CHOSEN if card in self.chosen else view.abilities[card])
            marks.append(_MARK + (mark == codes.NEW) + 2 * (not gone and ready >> colour & 1))
        if max(marks) > _MARK:
            self._row(_STRIP_X, _STRIP_Y - 11, marks, theme.LIME)  # partly behind the face
        self.face(self.items[self.at], _BRIEF)
        self.painter.tokens(_STRIP_X, _STRIP_Y, tops)
        self._row(_STRIP_X, _STRIP_Y + 10, feet)
        x = _STRIP_X + _CARD_WIDTH * (self.at - first)
        self._cursor: Any = self._row(x, _STRIP_Y + 17, [_CURSOR], theme.GOLD)
        if first:
            self.page.text(0, _STRIP_Y + 6, icons.LEFT, theme.GOLD)
        if first + _ACROSS < len(self.items):
            self.page.text(153, _STRIP_Y + 6, icons.RIGHT, theme.GOLD)
