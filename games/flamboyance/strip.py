"""The row of small cards along the bottom of an open hand."""

from micropython import const

from handful import icons, theme

from . import codes
from .drawing import ARROW, ROOM, TOKEN_WIDTH
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from .faces import Faces

STRIP_X = const(8)
_STRIP_Y = const(89)
ACROSS = const(11)  # cards in the strip

# Tiles of the cards' lower halves. Those before them are the abilities.
_NUMBERED = const(23)
_GONE = const(24)
_MARK = const(25)  # none; plus 1 if the card is new, plus 2 if it is in a set that can be laid
_CURSOR = const(29)


def draw_strip(
    faces: "Faces", cards: list[int], at: int, ready: "Sequence[int]", lost: "Sequence[int]"
) -> "Any":
    """Draw the part of a row that has cards[at], under that card's face, and return the cursor.

    A bar runs over the colours that are `ready`. Cards that were put back get their numbers.
    """
    painter = faces.painter
    view = painter.view
    page = painter.page
    placed = view.placed if cards[0] == view.shown[0] else 0
    first = at - at % ACROSS
    tops: list[int] = []
    feet, marks = [], []
    for card in cards[first : first + ACROSS]:
        gone = card in lost
        foot = _NUMBERED if len(tops) < placed else view.abilities[card]
        tops.append(ROOM if gone else view.colours[card] if card else ARROW)
        feet.append(_GONE if gone else foot)
        new = mark_of(view.marks, card) == codes.NEW
        fits = not gone and view.colours[card] in ready
        marks.append(_MARK + new + 2 * fits)
    if max(marks) > _MARK:
        faces.feet(STRIP_X, _STRIP_Y - 11, marks, theme.LIME)  # partly behind the face
    faces.draw(cards[at])
    painter.tokens(STRIP_X, _STRIP_Y, tops)
    faces.feet(STRIP_X, _STRIP_Y + 10, feet)
    for place in range(placed):
        page.text(STRIP_X + 4 + TOKEN_WIDTH * place, _STRIP_Y + 11, str(place + 1))
    if first:
        page.text(0, _STRIP_Y + 6, icons.LEFT, theme.GOLD)
    if first + ACROSS < len(cards):
        page.text(153, _STRIP_Y + 6, icons.RIGHT, theme.GOLD)
    x = STRIP_X + TOKEN_WIDTH * (at - first)
    return faces.feet(x, _STRIP_Y + 17, [_CURSOR], theme.GOLD)
