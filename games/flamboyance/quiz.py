"""The choices in a quiz, and their page. It is loaded only while a question is open."""

from micropython import const

from games.flamboyance import terms
from games.flamboyance.deck import ABILITIES, ALSO, BY_ANIMAL, BY_GROUP
from games.flamboyance.felt import ANIMAL, GROUP, HEADING
from handful import theme
from handful.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.pages import Pages
    from games.flamboyance.terms import FlamboyanceView

_ROWS = const(8)


def offer(view: "FlamboyanceView", step: int, card: int, question: int, helped: bool) -> bytes:
    """The animals to choose from, or those whose groups are to be chosen from.

    They follow from what the table sees, so asking again, or a restart, brings the same ones.
    """
    if step == terms.NAME:
        return BY_ANIMAL
    by_animal = ABILITIES[card] == terms.NAME_ANIMAL
    also = range(0, len(ALSO), 2)
    true_too = [ALSO[at + 1 - by_animal] for at in also if ALSO[at + by_animal] == question]
    animals = bytearray([a for a in (BY_ANIMAL if by_animal else BY_GROUP) if a not in true_too])
    count = view.options["choices"]
    if helped:
        count = 2 if count == 4 else 4
    if count == "all":
        return bytes(animals)
    chance = Chance()
    chance.seed(view.guesses << 16 | view.deck << 8 | view.discards, question)
    offered = bytearray([question])
    while len(offered) < min(count, len(animals)):
        animal = animals[chance.below(len(animals))]
        if animal not in list(offered):
            offered.append(animal)
    chance.shuffle(offered, 0, len(offered))
    return bytes(offered)


def draw(pages: "Pages") -> None:
    """Draw the question, and the page of choices that the cursor is on."""
    page = pages.page
    felt = pages.felt
    naming = pages.step == terms.NAME
    by_group = not naming and ABILITIES[pages.card] != terms.NAME_ANIMAL
    if naming:
        question = "Take which discard?"
    elif by_group:
        question = f"A ..?.. of {felt.word(pages.question)}"
    else:
        question = felt.word(pages.question, HEADING) + " ..?.."
    page.text(2, 13, question, theme.GOLD)
    felt.picture(6, 30, pages.card if naming or not by_group else pages.question)
    if not naming and not by_group:
        page.peel(len(page.body) - 1)
        page.centred(26, 45, "? ? ?", theme.BLUE)
    if not naming and pages.target < terms.USE and pages.target != pages.view.seat:
        page.centred(26, 76, felt.names[pages.target] + "'s", theme.MINT)
        page.centred(26, 86, "card", theme.MINT)
    first = pages.at - pages.at % _ROWS
    pitch = 11 if len(pages.items) > 4 else 16
    for row, animal in enumerate(pages.items[first : first + _ROWS]):
        page.text(66, 28 + pitch * row, felt.word(animal, GROUP if by_group else ANIMAL))
    pages.pointer(57, 28, pitch)
    if len(pages.items) > _ROWS:
        count = (len(pages.items) - 1) // _ROWS + 1
        page.centred(26, 104, f"\x01{first // _ROWS + 1}/{count}\x02", theme.MINT)
        page.hint(b"\x06 page  A choose  B back")
