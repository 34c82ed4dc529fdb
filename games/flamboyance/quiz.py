"""A quiz's choices and their page, which are in memory only while a question is open."""

from micropython import const

from games.flamboyance import phrases, terms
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


def draw(pages: "Pages") -> str:
    """Draw the page of choices that the cursor is on, and return the question, if it is one."""
    page = pages.page
    felt = pages.felt
    question = ""
    line = ANIMAL
    if pages.step == terms.NAME:
        felt.picture(6, 30, 0)
    elif ABILITIES[pages.card] == terms.NAME_ANIMAL:
        question = felt.say(phrases.WHICH_ANIMAL, felt.word(pages.question, HEADING))
        page.box(5, 29, 42, 42, theme.PAPER)
        page.centred(26, 45, "? ? ?", theme.BLUE)
    else:
        question = felt.say(phrases.WHICH_GROUP, felt.word(pages.question))
        felt.picture(6, 30, pages.question)
        line = GROUP
    for row in range(2 if terms.QUIZZES >> ABILITIES[pages.card] & 1 else 0):
        whose = felt.say(phrases.WHOSE_CARD + row, felt.names[pages.target])
        page.centred(26, 76 + 10 * row, whose, theme.MINT)
    count = len(pages.items)
    first = pages.at - pages.at % _ROWS
    pitch = 11 if count > 4 else 16
    for row, animal in enumerate(pages.items[first : first + _ROWS]):
        page.text(66, 28 + pitch * row, felt.word(animal, line))
    pages.pointer(57, 28, pitch)
    if count > _ROWS:
        where = felt.say(phrases.PAGE, first // _ROWS + 1, (count - 1) // _ROWS + 1)
        page.centred(26, 104, where, theme.MINT)
    return question
