"""A page of a quiz's choices. It is in memory only while it draws."""

from micropython import const

from handful import icons, theme

from . import codes
from .drawing import ANIMAL, GROUP, HEADING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .hand_drawing import HandPainter

_ROWS = const(8)
_COLUMNS = const(26)


def draw(hand: "HandPainter") -> str:
    """Draw the page of choices that the cursor is on, and return the question, if it is one."""
    page = hand.page
    painter = hand.painter
    animal = hand.view.question
    question = ""
    line = ANIMAL
    if hand.step == codes.NAME:
        painter.picture(6, 30, 0)
    elif hand.view.abilities[hand.card] == codes.NAME_ANIMAL:
        question = painter.word(animal, HEADING) + " ..?.."
        page.box(6, 30, 40, 40, theme.PAPER)
        page.centred(26, 45, "? ? ?", theme.BLUE)
    else:
        question = "A ..?.. of " + painter.word(animal)
        painter.picture(6, 30, animal)
        line = GROUP
    if len(question) > _COLUMNS:
        question = question.replace("..?..", "?")
    if codes.QUIZZES >> hand.view.abilities[hand.card] & 1:
        page.centred(26, 76, painter.names[hand.target] + "'s", theme.MINT)
        page.centred(26, 86, "card", theme.MINT)
    if hand.step == codes.SAY:
        page.text(57, 39, "Say your answer")
        page.text(57, 50, "aloud, then")
        hand.pointer(57, 72, 11)
        page.text(66, 72, "Show the answer")
        return question
    if hand.step == codes.JUDGE:
        page.text(57, 30, "The answer:", theme.MINT)
        page.text(57, 41, painter.word(animal, line), theme.GOLD)
        page.text(57, 61, "Was that said?")
        page.text(66, 77, icons.UP + " Yes")
        page.text(66, 93, icons.DOWN + " No")
        hand.pointer(57, 77, 16)
        return question
    count = len(hand.items)
    first = hand.at - hand.at % _ROWS
    pitch = 11 if count > 4 else 16
    for row, animal in enumerate(hand.items[first : first + _ROWS]):
        page.text(62, 28 + pitch * row, painter.word(animal, line))
    hand.pointer(53, 28, pitch, _ROWS)
    if count > _ROWS:
        where = f"{first // _ROWS + 1}/{(count - 1) // _ROWS + 1}"
        page.centred(26, 104, icons.LEFT + where + icons.RIGHT, theme.MINT)
    return question
