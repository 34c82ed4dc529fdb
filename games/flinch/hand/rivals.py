"""Draws the other players' cards for whoever has the open hand."""

from handful import theme

from ..codes import RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..drawing import Painter


def draw_line(painter: "Painter", y: int) -> None:
    """Their flinch cards, in order of play, squeezed on to one line."""
    view = painter.view
    pitch = 160 // (view.players - 1)
    for place in range(view.players - 1):
        seat = (view.seat + 1 + place) % view.players
        name = painter.names[seat][: (pitch - 16) // 6]
        x = 1 + place * pitch
        painter.page.text(x, y, name, theme.MINT)
        painter.chip(painter.flinch, x + 6 * len(name), y, view.tops[seat])


def draw_page(painter: "Painter") -> None:
    """A row for each, with their reserves too, above the middle."""
    page, view = painter.page, painter.view
    page.clear()
    page.title("Rivals", "Flinch and reserves")
    roomy = view.players <= 4
    sheet = painter.cards if roomy else painter.chips
    for place in range(1, view.players):
        seat = (view.seat + place) % view.players
        y = 14 + (place - 1) * (25 if roomy else 15 if view.players <= 6 else 11)
        page.text(1, y + 1, painter.names[seat], theme.MINT)
        page.tiles(sheet, painter.flinch, 38, y, (view.tops[seat],))
        page.text(1 if roomy else 55, y + (11 if roomy else 1), f"x{view.size(seat)}")
        x = 160 - RESERVES * sheet.width
        page.tiles(sheet, painter.reserve, x, y, view.reserve_tops(seat))
    painter.middle(92)
    page.hint("B back to your hand")
