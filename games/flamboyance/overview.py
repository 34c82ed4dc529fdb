"""The whole table, as SELECT shows it, and the lists of colours. In memory only while it draws."""

from handful import theme

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Painter
    from .hand_drawing import HandPainter


def draw(hand: "HandPainter") -> None:
    """Draw the hand's step, under its title bar."""
    if hand.step == codes.TABLE:
        _draw_table(hand.painter)
        return
    painter = hand.painter
    pitch = min(13, 92 // len(hand.items))
    for row, colour in enumerate(hand.items):
        painter.tokens(48, 24 + pitch * row, (colour,))
        hand.page.text(65, 26 + pitch * row, painter.colour(colour))
    hand.pointer(40, 26, pitch)


def _draw_table(painter: "Painter") -> None:
    page = painter.page
    view = painter.view
    painter.seats(14, 12 if view.players > 4 else 15)
    way = "Play goes down" if view.step > 0 else "Play goes up"
    page.text(2, 77, way + ", then turns" if view.reversing else way, theme.MINT)
    page.text(2, 87, "zZ: turns still to miss", theme.MINT)
    page.text(2, 97, f"Deck {view.deck}, discards {view.discards}")
    if view.discards:
        page.text(2, 107, "On top: " + painter.word(view.top_discard))
