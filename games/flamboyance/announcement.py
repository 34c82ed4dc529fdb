"""The pages that the whole table must see. It is in memory only while it draws."""

from handful import theme
from handful.page import wrap

from . import codes
from .drawing import ANIMAL, GROUP, HEADING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.events import News

    from .drawing import Painter


def draw(painter: "Painter", news: "News", told: str) -> None:
    """Show a quiz's right answer, or a joker with the table's own rule, which is `told`."""
    page = painter.page
    if news.kind == codes.JOKER:
        page.headline(4, "Joker!", theme.GOLD)
        painter.picture(60, 31, painter.view.top_discard)
        page.paragraph(82, told)
        return
    right = news.b == news.c
    page.headline(4, "Right!" if right else "Not quite", theme.GOLD if right else theme.CORAL)
    page.box(0, 27, 160, 48, theme.PAPER)
    painter.picture(2, 31, news.b)
    title = wrap(painter.word(news.b, HEADING), 19)  # a long group leaves its "of" over
    page.text(45, 41, title[0], theme.BLUE)
    page.text(45, 52, " ".join(title[1:] + [painter.word(news.b)]), theme.NIGHT)
    name = painter.names[news.seat]
    if not right:
        said = painter.word(news.c, ANIMAL if news.kind == codes.NAME_ANIMAL else GROUP)
        outcome = f"{name} said {said}, and wins no card."
        if painter.view.options["choices"] == "aloud":  # the badge did not hear the guess
            outcome = name + " wins no card."
    elif news.kind != codes.NAME_DISCARD:
        outcome = f"{name} wins the card from {painter.names[news.a]}."
    elif news.a == codes.USE:
        outcome = "But that animal is not in the discard pile."
    else:
        outcome = f"{name} wins the card from the discard pile."
    page.paragraph(82, outcome)
