"""The page of every rival's flinch card and reserves. Loaded to draw it, and no longer."""

from games.flinch.terms import RESERVES
from handful import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flinch.felt import Felt


def draw(felt: "Felt") -> None:
    """A row for each rival, in order of play, above the middle."""
    page = felt.page
    view = felt.view
    page.clear()
    page.forget()
    page.title("Rivals", "Flinch    Reserves ")
    pitch = 11 if view.players > 6 else 15
    for place in range(1, view.players):
        seat = (view.seat + place) % view.players
        y = 15 + (place - 1) * pitch
        page.text(2, y + 1, felt.names[seat], theme.MINT)
        page.row(felt.chips, felt.flinch, 41, y, 1, view.flinch_cards[seat])
        page.text(58, y + 1, f"x{view.flinch_sizes[seat]}")
        first = seat * RESERVES
        felt.spread(felt.chips, felt.reserve, 79, y, view.reserves[first : first + RESERVES])
    felt.middle(94, view.middle)
    page.hint(b"B back to your hand")
