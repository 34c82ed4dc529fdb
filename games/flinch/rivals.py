"""How everyone stands: rivals' cards, and the final places."""

from handful import icons, theme

from .codes import RESERVES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .drawing import Painter


def draw(painter: "Painter") -> None:
    """A row for each rival, in order of play, above the middle."""
    page = painter.page
    view = painter.view
    page.clear()
    page.title("Rivals", "Flinch and reserves")
    roomy = view.players <= 4
    sheet = painter.cards if roomy else painter.chips
    left = 160 - RESERVES * sheet.width
    for place in range(1, view.players):
        seat = (view.seat + place) % view.players
        y = 14 + (place - 1) * (25 if roomy else 15 if view.players <= 6 else 11)
        size = f"x{view.flinch_sizes[seat]}"
        page.text(1, y + 1, painter.names[seat], theme.MINT)
        page.tiles(sheet, painter.flinch, 38, y, (view.flinch_cards[seat],))
        page.text(1 if roomy else 55, y + (11 if roomy else 1), size)
        first = seat * RESERVES
        page.tiles(sheet, painter.reserve, left, y, view.reserves[first : first + RESERVES])
    painter.middle(92, view.middle)
    page.hint(b"B back to your hand")


def standings(painter: "Painter") -> None:
    """A plate for each seat, smallest flinch pile first. Equal piles share a place."""
    page = painter.page
    sizes = painter.view.flinch_sizes
    seats = len(sizes)
    roomy = seats <= 5
    rows = seats if roomy else (seats + 1) // 2
    pitch = min(63 // rows, 19)
    for row, (size, seat) in enumerate(sorted(zip(sizes, range(seats)))):
        ahead = sum(each < size for each in sizes)
        x = 8 if roomy else 2 + row // rows * 80
        y = 55 - pitch * rows // 2 + row % rows * pitch
        page.box(x, y, 144 if roomy else 76, pitch - 2, theme.SHADE if ahead else theme.GOLD)
        line = f"{ahead + 1 if ahead else icons.CROWN} {painter.names[seat]:<7}"
        left = f"{size} to go" if size else "all gone"
        line += f"{left:>14}" if roomy else f"x{size}"
        page.text(x + 3, y + pitch // 2 - 5, line, theme.PAPER if ahead else theme.NIGHT)
