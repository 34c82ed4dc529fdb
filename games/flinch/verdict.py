"""The evidence for a verdict, and the card that it moves."""

from micropython import const

from handful import icons, theme

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import Palette

    from .drawing import Painter
    from .replay import Replay

_CARDS_Y = const(22)
_PILES_Y = const(82)


def draw(replay: "Replay") -> None:
    """The call is loaded in the news, and the replay holds the turn that it accuses."""
    news, painter = replay.news, replay.painter
    page, names = painter.page, painter.names
    caller, accused, shown, card = news.seat, news.a, news.b, news.c
    page.clear()
    page.title(names[caller] + (" is right" if shown else " is wrong"))
    told = _held(replay) if shown == codes.HELD_ONE else _skipped(replay)
    page.paragraph(46, f"{names[accused]} {told}.")
    page.box(0, _PILES_Y - 4, 160, 39, theme.SHADE)
    if not card:
        page.centred(80, _PILES_Y + 12, "No card changes piles", theme.MINT)
        return
    for x, seat in zip((22, 138), (caller, accused) if shown else (accused, caller)):
        page.centred(x, _PILES_Y, names[seat], theme.GOLD)
        page.centred(x, _PILES_Y + 11, f"now {painter.view.flinch_sizes[seat]}")
    page.centred(80, _PILES_Y + 6, f"{icons.RIGHT}      {icons.RIGHT}", theme.GOLD)
    page.centred(80, _PILES_Y + 24, "goes under the flinch pile", theme.MINT)
    page.slide(painter.card(painter.flinch, 70, _PILES_Y, card), 12, _PILES_Y)


def _skipped(replay: "Replay") -> str:
    """Show the first move that skipped a flinch card, or else the last that might have."""
    news, painter = replay.news, replay.painter
    found = fitted = 0
    for step in replay.steps:
        middle = replay.middle_before(step)
        if news.kind != codes.PLAYED_FLINCH:
            found = step  # never 0, since the opening comes first
            fitted = news.b == 1 or middle[news.b - 1]
            if fitted:
                break
    if not found:
        return "played only flinch cards"
    news.read(found)
    told, card = _move(replay), news.b
    _exhibit(painter, 80, "flinch", painter.flinch, card)
    if not fitted:
        return f"{told}. Flinch card {card} had no {card - 1} to go on. No 1 came late"
    if card > 1:
        _exhibit(painter, 132, "middle", painter.shared, card - 1)
    return f"{told} while flinch card {card} fitted"


def _held(replay: "Replay") -> str:
    """The guilty move is that seat's last before the late 1, in whichever turn."""
    news, painter = replay.news, replay.painter
    _exhibit(painter, 80, "held", painter.hand, 1)
    seat = -1
    for number in range(replay.steps[-1], news.oldest - 1, -1):
        news.read(number)
        if news.seat == seat and codes.PLAYED_FLINCH < news.kind <= codes.PASSED:
            return _move(replay) + " while holding a 1, and played that 1 later"
        if seat < 0 and news.kind == codes.PLAYED_HAND and news.a == 1 and news.c:
            seat = news.seat
    return "held back a 1"  # longer ago than the news reaches


def _move(replay: "Replay") -> str:
    """Show the move that is loaded in the news, and put it in words."""
    kind, card = replay.news.kind, replay.news.a
    verb = "played" if kind < codes.PARKED else "parked" if card else "passed"
    _exhibit(replay.painter, 28, verb, replay.colours[kind], card)
    return f"{verb} {card}" if card else verb


def _exhibit(painter: "Painter", x: int, label: str, colours: "Palette", card: int) -> None:
    painter.page.centred(x, 12, label, theme.MINT)
    painter.card(colours, x - 10, _CARDS_Y, card)
