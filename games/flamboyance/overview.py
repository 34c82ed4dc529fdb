"""The whole table, as SELECT shows it. It is in memory only while it shows."""

from games.flamboyance import phrases
from handful import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.felt import Felt


def draw_table(felt: "Felt") -> None:
    """Draw all that is public, under the title bar of an open hand."""
    page = felt.page
    view = felt.view
    felt.seats(14, 12 if view.players > 4 else 15)
    way = phrases.DIRECTION + (view.step < 0) + 2 * view.reversing
    page.text(2, 77, felt.say(way), theme.MINT)
    page.text(2, 87, felt.say(phrases.LEGEND), theme.MINT)
    page.text(2, 97, felt.say(phrases.PILES, view.deck, view.discards))
    if view.discards:
        page.text(2, 107, felt.say(phrases.TOP_DISCARD, felt.word(view.top_discard)))
