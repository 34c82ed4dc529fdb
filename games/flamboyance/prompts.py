"""What helps a player through a decision: the words above it and under it."""

from . import codes
from .choices import OVER
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choices
    from .drawing import Painter
    from .screen import Screen


def prompt(painter: "Painter", choices: "Choices", card: int, step: int) -> str:
    """The words under the title bar."""
    view = choices.view
    lost = choices.lost
    if step == codes.THREAT:
        return painter.phrase("threat", view.abilities[card], view.turn, colour=view.colour)
    if step == codes.USE and lost:
        count = len(lost)
        return "You lost " + painter.word(lost[0]) if count == 1 else f"You lost {count} cards"
    if step == codes.USE and choices.ready:
        return painter.phrase("prompt", codes.SET, colour=choices.ready[0])
    count = choices.lacking if step == codes.LAY else view.placed + 1
    if step == codes.DISCARD:
        count = view.size - codes.HAND_LIMIT
    return painter.phrase("prompt", step, view.turn, view.target, card, 0, count)


def button(painter: "Painter", choices: "Choices", picks: list[int], step: int, item: int) -> str:
    """What A would do with the cursor on an item, or with -1 on none."""
    if step == codes.TABLE and choices.hand:
        return "A your cards"
    if step >= codes.TABLE or item < 0:
        return painter.phrase("nothing chosen", step)
    following, moves = choices.follow(picks + [item])
    verb = codes.ACT
    if following == OVER:
        if choices.legal and moves[0] not in choices.legal:
            return "↔ move"
        verb = step if step == moves[-1] >> 8 else moves[0] >> 8
    return "A " + painter.phrase("button", codes.AIM if verb < codes.USE else verb, 0, verb)


def tell(screen: "Screen", step: int) -> tuple[str, int]:
    """What to say over a hand that opens, and the card that it has just stolen, or 0.

    A player whose hand has stayed open has seen no page of the table since their last move.
    """
    view = screen.view
    news = screen.news
    if step == codes.ALLOW or step == codes.OFFER:
        ability = view.abilities[view.card]
        return screen.painter.phrase("threat", ability, view.turn, colour=view.colour), 0
    if news.fresh < news.end and news.read(news.end - 1):
        if codes.TAKE_BLIND >> news.kind & 1 and news.seat == view.seat:
            return theft(screen)
        if step == codes.USE and news.kind < codes.USED:  # an ability has taken effect
            return screen.tell(), 0
        if step == codes.USE and news.read(news.end - 2) and news.kind == codes.MISSED:
            return screen.tell(), 0
    return "", 0


def theft(screen: "Screen") -> tuple[str, int]:
    """The words for the loaded event, and the card that it brought, which is the only new one."""
    for card in screen.view.hand:
        if mark_of(screen.view.marks, card) == codes.NEW:
            break
    return "You took this from " + screen.names[screen.news.a], card
