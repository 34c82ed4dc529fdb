"""The answers that a quiz offers, and the page that shows them."""

from micropython import const

from handful import theme
from handful.chance import Chance
from handful.page import wrap

from . import codes
from .drawing import ANIMAL, GROUP, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .drawing import Painter

ROWS = const(8)
_COLUMNS = const(26)


def answers(view: "Any", helped: bool) -> list[int]:
    """The animals to choose from, or those whose groups are to be chosen from.

    They follow from what the table sees, so asking again, or a restart, brings the same ones.
    """
    pack = view.pack
    question = view.question
    count = view.options["choices"]
    if count == "aloud":  # the right answer, and one that stands for any wrong one
        wrong = [each for each in pack.by_animal if pack.groups[each] != pack.groups[question]]
        return [question, wrong[0]]
    by_animal = view.abilities[view.card] == codes.NAME_ANIMAL
    start, size = pack.answers
    with open(pack.path, "rb") as file:
        file.seek(start + (2 * question + by_animal) * size)
        animals = file.read(size).rstrip(b"\0")
    if helped:
        count = 2 if count == 4 else 4
    if count == "all":
        return list(animals)
    chance = Chance()
    chance.seed(view.guesses << 16 | view.deck << 8 | view.discards, question)
    offered = bytearray([question])
    while len(offered) < min(count, len(animals)):
        at = chance.below(len(animals))
        animal = animals[at]
        if animal not in list(offered):
            offered.append(animal)
    chance.shuffle(offered, 0, len(offered))
    return list(offered)


def draw_quiz(painter: "Painter", step: int, items: list[int], at: int) -> tuple[int, int, int]:
    """Draw the answers near items[at]. Returns the first row's x and y, and their pitch."""
    page = painter.page
    view = painter.view
    part = ANIMAL
    if step == codes.NAME:
        painter.picture(6, 24, items[at])
        for row, line in enumerate(wrap("From memory: all are listed", 7)):
            page.centred(26, 66 + 10 * row, line, theme.MINT)
    else:
        if view.abilities[view.card] == codes.NAME_ANIMAL:
            question = painter.word(view.question, TITLE) + " ..?.."
            page.box(6, 30, 40, 40, theme.PAPER)
            page.centred(26, 45, "? ? ?", theme.BLUE)
        else:
            question = "A ..?.. of " + painter.word(view.question)
            painter.picture(6, 30, view.question)
            part = GROUP
        if len(question) > _COLUMNS:
            question = question.replace("..?..", "?")
        page.text(2, 12, question, theme.GOLD)
        if view.target != view.turn:
            page.centred(26, 76, painter.names[view.target] + "'s", theme.MINT)
            page.centred(26, 86, "card", theme.MINT)
    first = max(0, at) // ROWS * ROWS
    if step == codes.SAY:
        lines = ["Say your answer", "aloud, then", "", "↓ Show answer"]
    elif step == codes.JUDGE:
        lines = [
            "The answer:",
            painter.word(view.question, part),
            "Was that said?",
            "Yes",
            "No",
        ]
    else:
        lines = [painter.word(animal, part) for animal in items[first : first + ROWS]]
    pitch = 11 if len(items) > 4 else 16
    for row, line in enumerate(lines):
        page.text(62, 28 + pitch * row, line)
    if len(items) > ROWS:
        last = len(items) - 1
        page.centred(26, 107, f"←{first // ROWS + 1}/{last // ROWS + 1}→", theme.GOLD)
    return 53, 28 + pitch * lines.index("Yes") if step == codes.JUDGE else 28, pitch
