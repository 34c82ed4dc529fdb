"""What helps a player through a decision: the words above it, and where its cursor starts."""

from . import codes
from .view import mark_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .choices import Choices
    from .drawing import Painter
    from .screen import Screen

# By ability, in the order of codes.py: how much a player is likely to want to use it or keep it.
_WANTED = bytes((7, 9, 5, 2, 0, 2, 4, 0, 0, 6, 8, 0, 4, 4, 1, 4, 0, 5, 5, 8, 9, 0, 0))


def likeliest(choices: "Choices", step: int, items: list[int]) -> int:
    """The item to start the cursor on, or -1 for a question that may be asked in public."""
    view = choices.view
    if step == codes.GUESS or step >= codes.THREAT:
        return -1
    if step == codes.NAME:
        return view.pack.animals[view.top_discard] or items[0]
    if step in (codes.ACT, codes.PUT, codes.COLOUR, codes.DONE):
        return items[view.placed]
    # A set is safer in the hand, so it comes before a good ability only if it wins or makes room.
    wins = codes.count_bits(view.sets[view.seat]) == codes.SETS_TO_WIN - 1
    to_lay = 99 if wins or view.size > codes.HAND_LIMIT else 7

    def liking(item: int) -> int:
        if step == codes.AIM:  # the leader
            return codes.count_bits(view.sets[item])
        wanted = _WANTED[view.abilities[item]]
        if codes.AVOID << 8 | item in choices.legal:
            return 99 if step == codes.ALLOW else -99
        if step == codes.USE or step == codes.ALLOW:  # card 0 comes before a card of no use
            to_use = 2 * wanted if choices.targets(item) else int(not item)
            return max(to_use, to_lay * (codes.LAY << 8 | item in choices.legal))
        if step == codes.DISCARD and view.abilities[item] == codes.STUCK:
            return -99
        colour = view.colours[item]
        return -wanted - view.counts[colour] - 5 * (colour == view.rainbow)

    return max(items, key=liking)


def prompt(painter: "Painter", choices: "Choices", card: int, step: int) -> str:
    """The words under the title bar."""
    view = choices.view
    lost = choices.lost
    if step == codes.THREAT:
        return painter.phrase("threat", view.abilities[card], view.turn, colour=view.colour)
    if step == codes.USE and lost:
        return "You lost " + (painter.word(lost[0]) if len(lost) == 1 else f"{len(lost)} cards")
    if step == codes.USE and choices.ready:
        return painter.phrase("prompt", codes.SET, colour=choices.ready[0])
    count = choices.lacking if step == codes.LAY else view.placed + 1
    if step == codes.DISCARD:
        count = view.size - codes.HAND_LIMIT
    return painter.phrase("prompt", step, view.turn, view.target, card, 0, count)


def notice(screen: "Screen", step: int) -> tuple[str, int]:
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
