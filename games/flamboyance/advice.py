"""Hints: a move in words, and the cursor on it. Loaded for each one."""

from micropython import const

from . import codes
from .drawing import ADVICE, ANIMAL, GROUP, Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.screen import Screen

    from .hand import Hand

_BOTTOM = const(117)


def phrase(painter: Painter, move: int) -> str:
    """A legal move as advice."""
    verb = move >> 8
    subject = move & 0xFF
    by_group = (
        verb == codes.GUESS and painter.view.abilities[painter.view.card] != codes.NAME_ANIMAL
    )
    word = painter.word(subject, GROUP if by_group else ANIMAL)
    if verb < codes.USE:
        return f"Use the {word} on {painter.names[verb]}"
    word = painter.colour(subject) if verb == codes.COLOUR else word
    return painter.phrase(ADVICE, verb).format(word=word)


def aim(screen: "Screen", move: int) -> None:
    """Take a hand that has just opened to the step at which A chooses a move."""
    hand: Hand = screen.hand_page()
    verb = move >> 8
    item = move & 0xFF
    if hand.step == codes.USE and item:
        _point(hand, item)
        hand.choose()
        if verb < codes.USE:
            hand.targets = [verb]
        if verb == codes.LAY and hand.step == codes.ACT and hand.items[0] == codes.SET:
            hand.choose()
        item = codes.LAY if verb == codes.LAY else codes.USE
        item = hand.view.rainbow if hand.step == codes.SET else item
    elif hand.step == codes.ALLOW:
        _point(hand, codes.AVOID if verb == codes.AVOID else codes.ALLOW)
        if verb == codes.OFFER or (verb == codes.AVOID and len(hand.subjects(verb)) > 1):
            hand.choose()
        else:
            item = verb
    _point(hand, item)
    hand.draw()
    if hand.step in (codes.COLOUR, codes.SET, codes.NAME, codes.GUESS) and hand.at % 8 < 4:
        screen.notice_y = _BOTTOM  # the cursor is high in a list


def _point(hand: "Hand", item: int) -> None:
    items = list(hand.items)
    if item in items:
        hand.at = items.index(item)
