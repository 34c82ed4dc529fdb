"""The latest turn, in public, a move at a time: all the evidence that a call needs.

Each move is shown beside the flinch card and the middle *as they were*, which catches a skipped
flinch card. A 1 from the hand says how long it was held, which catches the other mistake.
"""

from micropython import const

from handful import icons, theme

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.events import News

    from .drawing import Painter

_ACROSS = const(5)
_LEFT = const(52)
_PILE_X = const(10)
_CARDS_Y = const(17)
_LABELS_Y = const(41)
_MIDDLE_Y = const(62)
_CURSOR = const(0)  # among the marks
_FRAME = const(6)
_SOURCES = ("F", "H", "R", icons.DOWN, "-")  # by event


class Replay:
    """`steps` holds the event number of each move of the turn, and `at` picks one."""

    def __init__(self, painter: "Painter", news: "News") -> None:
        self.painter = painter
        self.news = news
        self.steps: list[int] = []
        self.at = 0
        self.colours = (painter.flinch, painter.hand, painter.reserve, painter.hand, painter.hand)

    def rewind(self) -> None:
        """Find the latest turn, and pick its last move."""
        news = self.news
        steps = self.steps
        steps.clear()
        mover = -1
        for number in range(news.end - 1, news.oldest - 1, -1):
            news.read(number)
            if news.kind <= codes.PASSED:
                if steps and news.seat != mover:
                    break
                mover = news.seat
                steps.append(number)
        steps.reverse()
        self.at = len(steps) - 1

    def draw(self, title: str, arriving: bool, live: bool) -> None:
        """Draw all but the caption, and leave the picked move loaded in the news.

        While the turn is `live`, a card that is played flies on to its pile, and so covers it.
        """
        painter = self.painter
        page = painter.page
        news = self.news
        middle = self.middle_before(self.steps[self.at])
        played = news.a if news.kind < codes.PARKED else 0
        page.clear()
        title = title or painter.names[news.seat] + "'s turn"
        page.title(title, f"{self.at + 1} of {len(self.steps)}")
        painter.pile(_PILE_X, _CARDS_Y, news.b, 2)
        page.text(2, _LABELS_Y, "Flinch", theme.MINT)
        page.box(0, _MIDDLE_Y - 11, 160, 11, theme.SHADE)
        page.text(2, _MIDDLE_Y - 9, "The middle" if live else "The middle then", theme.MINT)
        page.text(111, _MIDDLE_Y - 9, f"Up to {painter.view.options['top']}", theme.MINT)
        place = painter.middle(_MIDDLE_Y, middle, played)
        first = self.at // _ACROSS * _ACROSS
        for step in range(first, min(first + _ACROSS, len(self.steps))):
            news.read(self.steps[step])
            x = _LEFT + (step - first) * 21
            card = painter.card(self.colours[news.kind], x, _CARDS_Y, news.a)
            page.text(x + 7, _LABELS_Y, _SOURCES[news.kind])
        news.read(self.steps[self.at])
        x = _LEFT + (self.at - first) * 21
        painter.mark(x, _CARDS_Y, _CURSOR)
        if played and place >= 0 and live:
            card = painter.card(painter.shared, place, _MIDDLE_Y + 2, played)
            page.slide(card, x if news.kind else _PILE_X, _CARDS_Y)
            return
        if played and place >= 0:
            painter.mark(place, _MIDDLE_Y + 2, _FRAME)
        if arriving:
            page.slide(card, 160, _CARDS_Y)

    def middle_before(self, step: int) -> bytearray:
        """Undo events on a copy of the middle, back to and including this one, left loaded."""
        news = self.news
        view = self.painter.view
        middle = bytearray(view.middle)
        for number in range(news.end - 1, step - 1, -1):
            news.read(number)
            if news.kind == codes.SWEPT_PILE:
                middle[news.a] += news.b
            elif news.kind < codes.PARKED:
                middle[news.a] -= news.a < view.options["top"]
                middle[news.a - 1] += news.a > 1
        return middle
