"""Two pages that are seen only now and then, and are in memory only while they show."""

from games.flamboyance import phrases, terms
from games.flamboyance.felt import ANIMAL, GROUP, HEADING
from handful import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.felt import Felt
    from handful.events import News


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


def announce(felt: "Felt", news: "News") -> None:
    """Show the table a quiz's right answer, or a joker with the table's own rule."""
    page = felt.page
    if news.kind == terms.JOKER:
        page.headline(4, felt.say(phrases.JOKER), theme.GOLD)
        felt.picture(60, 31, felt.view.top_discard)
        page.paragraph(82, felt.say(phrases.TABLE_RULE))
        return
    right = news.b == news.c
    page.headline(4, felt.say(phrases.VERDICTS + right), theme.GOLD if right else theme.CORAL)
    page.box(0, 27, 160, 48, theme.PAPER)
    felt.picture(2, 31, news.b)
    page.text(45, 41, felt.word(news.b, HEADING), theme.BLUE)
    page.text(45, 52, felt.word(news.b), theme.NIGHT)
    detail = felt.word(news.c, ANIMAL if news.kind == terms.NAME_ANIMAL else GROUP)
    if not right:
        outcome = phrases.SAID
    elif news.kind == terms.NAME_DISCARD:
        outcome = phrases.NOT_DISCARDED if news.a == terms.USE else phrases.WINS_DISCARD
    else:
        outcome = phrases.WINS_CARD
        detail = felt.names[news.a]
    page.paragraph(82, felt.say(outcome, felt.names[news.seat], detail))
