"""What the buttons do in an open hand, and the bottom line that says so."""

from handful.cursor import move_cursor
from handful.game import NO_MOVE
from handful.keys import DOWN, RIGHT, SELECT, UP, B
from handful.screen import HIDE

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hand import Hand
    from .pages import Pages


def press(hand: "Hand", key: int) -> int:
    """Handle a key, and return a move, NO_MOVE or HIDE."""
    step = hand.step
    resting, hand.rest = hand.rest, False
    has_cursor = step not in (codes.THREAT, codes.SAY, codes.TABLE)
    if key == UP and step == codes.THREAT:
        return HIDE
    if key == DOWN and (step == codes.THREAT or step == codes.SAY):
        return hand.choose(0)
    if key >= RIGHT:
        if has_cursor:
            _move(hand, key)
        return NO_MOVE
    if key == B or (key == SELECT and step >= codes.TABLE):
        if not hand.picks:
            return HIDE
        hand.advance(hand.picks.pop())
    elif key == SELECT:
        hand.picks.append(hand.items[hand.at] if hand.at >= 0 else -1)  # for B to come back to
        hand.step = codes.TABLE
    elif step == codes.TABLE and hand.choices.hand:
        hand.step, hand.items, hand.at = codes.BROWSE, hand.choices.hand, 0
    elif step < codes.TABLE and hand.at >= 0 and not resting:
        return hand.choose(hand.items[hand.at])
    hand.draw()
    return NO_MOVE


def _move(hand: "Hand", key: int) -> None:
    pages = hand.pages
    before = max(0, hand.at) // pages.shown
    placed = hand.screen.view.placed if hand.step == codes.PUT else 0
    hand.at = turn(pages, hand.at, key, len(hand.items), placed)
    if hand.at // pages.shown == before:
        pages.move(hand.at)
        hand.hint()
    else:
        hand.draw()


def turn(pages: "Pages", at: int, key: int, count: int, placed: int) -> int:
    """Keys along the strip or the list move by one item, and the other two by a page."""
    shown = pages.shown
    if count > shown and (key == UP or key == DOWN) != (pages.pitch > 0):
        return move_cursor(max(0, at) // shown, key, (count - 1) // shown + 1) * shown
    return move_cursor(0 if at < 0 and key == UP else at, key, count, -1 << placed)


def hint(text: str, picks: list[int], step: int) -> str:
    """Add B to the words for A, and SELECT if there is room on the line."""
    text += "  B back" if picks else "  B hide"
    return text + "  SEL table" if step < codes.TABLE and len(text) <= 15 else text
