"""The pages about points: a round's score sheet and last trick, the captures, and the standings."""

from micropython import const

from handful import icons, theme
from handful.events import News
from handful.faces import BLANK, EMPTY, card_name

from .drawing import POINT_NAMES, TABLE_Y, Painter
from .rules import NO_GAIN, UNCLAIMED
from .scoring import GAME, POINTS, is_made

_COLUMN = const(40)
_BAR = const(140)  # the length of a side's bar when it has reached the target


def draw_round(painter: Painter, news: News, settled: int, verdict: str) -> None:
    """Draw the score sheet of the round whose SETTLED event has this number.

    It is drawn from the events, because the view already has the next deal.
    """
    page = painter.page
    view = painter.view
    news.read(settled)
    bidding = news.seat % view.sides
    page.clear()
    page.forget()
    page.title("")
    page.centred(
        80, 1, verdict, theme.LIME if is_made(news.a, news.b, view.options) else theme.CORAL
    )
    first = settled - view.sides - POINTS
    for point in range(POINTS):
        news.read(first + point)
        _draw_point(painter, point, news.a, news.seat)
    rows = []
    for side in range(view.sides):
        news.read(first + POINTS + side)
        rows.append(f"{news.a:3d}{(news.b | news.c << 8) - NO_GAIN:+5d}{view.scores[side]:5d}")
    y = _draw_sides(painter, bidding, "Game Gain  Now", rows)
    page.text(2, y, icons.UP + "last trick", theme.GOLD)


def draw_last_trick(painter: Painter, news: News, settled: int) -> None:
    """Draw the trick that ended that round."""
    page = painter.page
    players = painter.view.players
    news.read(settled)
    bidder, trumps = news.seat, news.c
    took = settled - painter.view.sides - POINTS - 1
    news.read(took)
    winner = news.seat
    page.clear()
    page.title("The last trick")
    page.centred(80, 84, f"{painter.names[winner]} took it with {card_name(news.a)}")
    page.centred(80, 99, icons.DOWN + " score sheet", theme.GOLD)
    for number in range(took - 1, took - players - 1, -1):  # back to the lead
        news.read(number)
        marks = icons.STAR * (news.seat == bidder) + icons.CROWN * (news.seat == winner)
        x, y = painter.plate(TABLE_Y, news.seat, marks, 0, False)
        painter.faces.card(x, y, news.a)
    painter.corners(TABLE_Y, trumps, card_name(news.a) + " led")


def draw_so_far(painter: Painter) -> None:
    """Draw who has captured what in the round that is being played."""
    view = painter.view
    painter.page.forget()
    painter.page.title("Captured so far")
    for point in range(POINTS):
        _draw_point(painter, point, view.best[point], view.takers[point])
    rows = []
    for side in range(view.sides):
        won = sum(view.tricks_won[seat] for seat in range(side, view.players, view.sides))
        rows.append(f"{view.counts[side]:3d}{won:7d}")
    _draw_sides(painter, view.bidder % view.sides, "Game Tricks", rows)


def draw_standings(painter: Painter) -> None:
    """Draw the sides of a finished game, the winner first, each with a bar for its score."""
    page = painter.page
    view = painter.view
    target = view.options["target"]
    bidding = view.bidder % view.sides
    out = bidding if view.scores[bidding] >= target else -1  # it beats a higher score
    sides = sorted(range(view.sides), key=lambda side: (side != out, -view.scores[side], side))
    pitch = min(24, 62 // view.sides)
    y = 48 - pitch * (view.sides - 1) // 2
    page.text(2, y, icons.CROWN, theme.GOLD)
    for side in sides:
        score = view.scores[side]
        ink = theme.GOLD if side == sides[0] else painter.ink(side)
        page.text(12, y, _side_line(painter, side, f"{score:10d}"), ink)
        page.box(10, y + 9, _BAR, pitch // 6, theme.SHADE)
        if score > 0:
            page.box(10, y + 9, max(1, _BAR * min(score, target) // target), pitch // 6, ink)
        y += pitch


def _draw_point(painter: Painter, point: int, card: int, side: int) -> None:
    """Draw a point's card and who has it. For Game, `card` is the largest count."""
    page = painter.page
    view = painter.view
    x = _COLUMN * point + _COLUMN // 2
    page.centred(x + 1, 13, POINT_NAMES[point], theme.MINT)
    painter.faces.card(x - 7, 23, BLANK if point == GAME else card or EMPTY)
    if point == GAME:
        page.centred(x + 1, 30, str(card), theme.NIGHT)
    if side == UNCLAIMED:
        page.centred(x + 1, 47, "tied" if point == GAME else "nobody", theme.MINT)
        return
    for seat in range(side, view.players, view.sides):
        page.centred(x + 1, 47 + seat // view.sides * 9, painter.names[seat], painter.ink(seat))


def _side_line(painter: Painter, side: int, numbers: str) -> str:
    """A format's width would not do for the name: on the badge it counts bytes, not letters."""
    name = painter.side_name(side)
    return name + " " * (13 - len(name)) + numbers


def _draw_sides(painter: Painter, bidding: int, heading: str, rows: list[str]) -> int:
    """Draw a line for each side at the foot of the page, and return the y of the heading."""
    page = painter.page
    pitch = 10 if len(rows) > 3 else 12
    top = 116 - pitch * (len(rows) + 1) - (5 - len(rows)) * 2
    page.box(0, top + 1, 160, 116 - top, theme.SHADE)
    page.text(74, top + 2, heading, theme.MINT)
    for side in range(len(rows)):
        y = top + pitch * (side + 1)
        if side == bidding:
            page.box(0, y, 160, pitch, theme.PLUM)
        line = _side_line(painter, side, rows[side])
        page.text(2, y + (pitch - 8) // 2, line, painter.ink(side))
    return top + 2
