"""The latest turn as the whole table saw it, with all that a caller needs to judge it.

Each move is a row, beside the flinch card and the middle as they were then. That shows a skipped
flinch card. A 1 that was played late says how long it was held, which shows the other mistake.
"""

from micropython import const

from handful import icons, theme

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.events import News

    from .drawing import Painter

CARD_X = const(28)
_PITCH = const(11)
_PILES_ACROSS = const(4)


class Move:
    """The event that is loaded in the news, and the middle as it was just before."""

    def __init__(self, news: "News", middle: bytearray) -> None:
        self.seat = news.seat
        self.kind = news.kind
        self.card = news.a
        self.flinch = news.b
        self.middle = bytes(middle)
        self.held = news.c if news.kind == codes.PLAYED_HAND and news.a == 1 else 0
        self.skips = news.kind != codes.PLAYED_FLINCH and codes.fits(news.b, middle)


def latest_turn(painter: "Painter", news: "News") -> list[Move]:
    """The moves of whoever moved last, found by undoing the events on a copy of the middle."""
    middle = bytearray(painter.view.middle)
    moves: list[Move] = []
    for number in range(news.end - 1, news.oldest - 1, -1):
        news.read(number)
        if news.kind == codes.SWEPT_PILE:
            middle[news.a] += news.b
        elif news.kind <= codes.PASSED:
            if moves and news.seat != moves[0].seat:
                break
            if news.kind < codes.PARKED:
                middle[news.a] -= news.a < painter.view.options["top"]
                middle[news.a - 1] += news.a > 1
            moves.insert(0, Move(news, middle))
    return moves


def _first_slip(moves: list[Move]) -> "Move | None":
    for move in moves:
        if move.skips or move.held:
            return move
    return None


def draw(painter: "Painter", moves: list[Move], y: int, rows: int, marked: bool = False) -> int:
    """Draw a heading and the last few moves, and return the y of the last.

    A mistake is never left out for lack of room. It is pointed out only if `marked`.
    """
    page = painter.page
    slip = _first_slip(moves)
    moves = moves[-rows:]
    if slip and slip not in moves:
        moves[0] = slip
    page.box(0, y - 1, 160, _PITCH - 1, theme.SHADE)
    page.text(2, y, painter.names[moves[0].seat], theme.GOLD)
    page.text(50, y, "Flinch Middle then", theme.MINT)
    for move in moves:
        y += _PITCH
        if marked and move is slip:
            page.box(0, y - 1, 160, _PITCH, theme.PLUM)
        page.text(2, y, ("play", "play", "play", "park", "pass")[move.kind])
        if move.card:
            colours = (painter.flinch, painter.hand, painter.reserve, painter.hand)[move.kind]
            painter.chip(colours, CARD_X, y, move.card)
        if move.held:
            page.text(50, y, "held for " + _count(move.held))
        else:
            painter.chip(painter.flinch, 60, y, move.flinch)
            page.tiles(painter.chips, painter.shared, 92, y, _nearest_piles(move))
    return y


def _count(moves: int) -> str:
    return f"{moves} moves" if moves > 1 else "one move"


def _nearest_piles(move: Move) -> list[int]:
    """The numbers that the middle showed. If there are too many, those nearest the flinch card."""
    tops = [top for top in range(len(move.middle)) if move.middle[top]]
    tops.sort(key=lambda top: (abs(top + 1 - move.flinch), top))  # the badge's sort is not stable
    return (sorted(tops[:_PILES_ACROSS], reverse=True) + [0] * _PILES_ACROSS)[:_PILES_ACROSS]


def draw_verdict(painter: "Painter", news: "News") -> None:
    """A page for the call that is loaded in the news: the evidence, and the card that moves."""
    page, names = painter.page, painter.names
    caller, accused, right, card = news.seat, news.a, news.b, news.c
    moves = latest_turn(painter, news)
    page.clear()
    page.title(names[caller] + (" is right" if right else " is wrong"))
    draw(painter, moves, 13, 3, True)
    slip = _first_slip(moves)
    if slip and slip.held:
        told = f"{names[accused]} held a 1 for {_count(slip.held)} and played it late."
    elif slip:
        told = f"{names[accused]} could have played flinch card {slip.flinch} first."
    else:
        told = "" if right else f"The table saw {names[accused]} do nothing wrong."
    page.paragraph(58, told)
    page.box(0, 79, 160, 38, theme.SHADE)
    if not card:
        page.centred(80, 94, "No card changes piles", theme.MINT)
        return
    for x, seat in zip((22, 138), (caller, accused) if right else (accused, caller)):
        page.centred(x, 82, names[seat], theme.GOLD)
        page.centred(x, 93, f"now {painter.view.size(seat)}")
    page.centred(80, 88, f"{icons.RIGHT}      {icons.RIGHT}", theme.GOLD)
    page.centred(80, 106, "goes under the flinch pile", theme.MINT)
    page.slide(painter.card(painter.flinch, 70, 82, card), 12, 82)
