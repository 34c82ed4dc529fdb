"""What an open hand shows of the table: its title bar, a theft, and the page of SELECT."""

from handful import theme

from . import codes
from .guide import theft

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from .drawing import Painter
    from .faces import Faces
    from .screen import Screen


def draw_title(painter: "Painter", seat: int, prompt: str) -> "TileGrid":
    """Start a page with a seat's name and sets, and some words under them. Returns the sets."""
    view = painter.view
    painter.page.clear()
    actions = view.actions if view.phase == codes.USE and seat == view.turn else 0
    left = f"{actions} actions" if actions > 1 else "1 action" if actions else ""
    painter.page.title(painter.names[seat], left)
    sets = painter.sets(39, 0, seat)
    if prompt:
        painter.page.paragraph(12, prompt, theme.GOLD)
    return sets


def draw_private(screen: "Screen", faces: "Faces") -> None:
    """Draw the card that the viewer has just stolen."""
    screen.find(codes.TAKE_BLIND)
    told, stolen = theft(screen)
    draw_title(screen.painter, screen.view.seat, told)
    faces.draw(stolen, 32)


def draw_table(painter: "Painter") -> None:
    """Draw the whole table under the title bar."""
    page = painter.page
    view = painter.view
    painter.seats(14, 12 if view.players > 4 else 15)
    way = "Play goes up" if view.backwards else "Play goes down"
    page.text(2, 77, way + ", then turns" if view.reversing else way, theme.MINT)
    page.text(2, 87, "zZ: turns still to miss", theme.MINT)
    page.text(2, 97, f"Deck {view.deck}, discards {view.discards}")
    if view.discards:
        page.text(2, 107, "On top: " + painter.word(view.top_discard))
