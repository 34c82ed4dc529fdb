"""The pages that the whole table must see: a quiz's answer, and a joker with the table's rule."""

from handful import theme

from . import codes
from .drawing import ANIMAL, GROUP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .screen import Screen


def draw(screen: "Screen") -> None:
    """Draw the event that is loaded in the screen's news."""
    page = screen.page
    news = screen.news
    painter = screen.painter
    if news.kind == codes.JOKER:
        page.headline(4, "Joker!", theme.GOLD)
        painter.picture(60, 31, screen.view.top_discard)
        page.paragraph(82, screen.tell())
        return
    wrong = news.b != news.c
    page.headline(4, "Not quite" if wrong else "Right!", theme.CORAL if wrong else theme.GOLD)
    page.box(0, 27, 160, 48, theme.PAPER)
    painter.picture(2, 31, news.b)
    upper, lower = painter.title(news.b)
    page.text(45, 41, upper, theme.BLUE)
    page.text(45, 52, lower, theme.NIGHT)
    name = screen.names[news.seat]
    if wrong and screen.view.options["choices"] == "aloud":  # the badge did not hear the guess
        outcome = name + " wins no card."
    elif wrong:
        said = painter.word(news.c, ANIMAL if news.kind == codes.NAME_ANIMAL else GROUP)
        outcome = f"{name} said {said}, and wins no card."
    elif news.a == codes.USE:
        outcome = "But that animal is not in the discard pile."
    else:
        source = "the discard pile" if news.a == news.seat else screen.names[news.a]
        outcome = f"{name} wins the card from {source}."
    page.paragraph(82, outcome)
