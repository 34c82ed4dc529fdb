"""The score sheets and the final standings."""

from micropython import const

from handful import icons, theme
from handful.events import News
from handful.faces import BLANK, EMPTY

from .codes import GAME, NO_GAIN, UNCLAIMED, is_made
from .drawing import POINTS, Painter

_COLUMN = const(40)
_BAR = const(140)  # long, at the target


def draw(painter: Painter, news: News, settled: int, verdict: str) -> None:
    """Draw the round whose SETTLED event has this number, under a title.

    It is drawn from events, as the next deal is already made.
    """
    page = painter.page
    view = painter.view
    news.read(settled)
    bidding = news.seat % view.sides
    page.clear()
    page.forget()
    page.title("")
    ink = theme.LIME if is_made(news.a, news.b, view.options) else theme.CORAL
    page.centred(80, 1, verdict, ink)
    first = settled - view.sides - len(POINTS)
    for point in range(len(POINTS)):
        news.read(first + point)
        _draw_point(painter, point, news.a, news.seat)
    rows = []
    for side in range(view.sides):
        news.read(first + len(POINTS) + side)
        gain = (news.b | news.c << 8) - NO_GAIN
        rows.append(f"{news.a:3}{gain:+5}{view.scores[side]:5}")
    _draw_sides(painter, bidding, "Count Gain  Now", rows)


def so_far(painter: Painter) -> None:
    """Draw who has captured what in the round that is being played."""
    view = painter.view
    counts = list(view.counts)
    painter.page.forget()
    painter.page.title("Captured so far")
    for point in range(GAME):
        card = view.point_cards[point]
        _draw_point(painter, point, card, view.takers[point] if card else UNCLAIMED)
    best = max(counts)
    _draw_point(painter, GAME, best, counts.index(best) if counts.count(best) == 1 else UNCLAIMED)
    rows = []
    for side in range(view.sides):
        won = sum(view.won[seat] for seat in range(side, view.players, view.sides))
        rows.append(f"{counts[side]:3}{won:7}")
    _draw_sides(painter, view.bidder % view.sides, "Count Tricks", rows)


def standings(painter: Painter) -> None:
    """Draw the sides of a finished game, the winner first, each with its way to the target."""
    page = painter.page
    view = painter.view
    target = view.options["target"]
    bidding = view.bidder % view.sides
    out = bidding if view.scores[bidding] >= target else -1  # even before a higher score
    sides = sorted(range(view.sides), key=lambda side: (side != out, -view.scores[side], side))
    pitch = min(24, 62 // view.sides)
    y = 48 - pitch * (view.sides - 1) // 2
    page.text(2, y, icons.CROWN, theme.GOLD)
    for side in sides:
        score = view.scores[side]
        ink = theme.GOLD if side == sides[0] else painter.ink(side)
        page.text(12, y, f"{painter.side_name(side):<13}{score:10}", ink)
        page.box(10, y + 9, _BAR, pitch // 6, theme.SHADE)
        if score > 0:
            page.box(10, y + 9, max(1, _BAR * min(score, target) // target), pitch // 6, ink)
        y += pitch


def _draw_point(painter: Painter, point: int, card: int, side: int) -> None:
    """For Game, `card` is the best count."""
    page = painter.page
    view = painter.view
    x = _COLUMN * point + _COLUMN // 2
    page.centred(x + 1, 13, POINTS[point], theme.MINT)
    painter.faces.card(x - 7, 23, BLANK if point == GAME else card or EMPTY)
    if point == GAME:
        page.centred(x + 1, 30, str(card), theme.NIGHT)
    if side == UNCLAIMED:
        page.centred(x + 1, 47, "tied" if point == GAME else "nobody", theme.MINT)
        return
    for seat in range(side, view.players, view.sides):
        page.centred(x + 1, 47 + seat // view.sides * 9, painter.names[seat], painter.ink(seat))


def _draw_sides(painter: Painter, bidding: int, heading: str, rows: list[str]) -> None:
    page = painter.page
    pitch = 10 if len(rows) > 3 else 12
    y = 116 - pitch * (len(rows) + 1) - (5 - len(rows)) * 2
    page.box(0, y + 1, 160, 116 - y, theme.SHADE)
    page.text(68, y + 2, heading, theme.MINT)
    for side in range(len(rows)):
        y += pitch
        if side == bidding:
            page.box(0, y, 160, pitch, theme.PLUM)
        line = f"{painter.side_name(side):<13}{rows[side]}"
        page.text(2, y + (pitch - 8) // 2, line, painter.ink(side))
