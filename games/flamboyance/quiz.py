"""A quiz's choices, their page and the answer's, which are in memory only while they show."""

from micropython import const

from games.flamboyance import phrases, terms
from games.flamboyance.deck import ABILITIES, ALSO, BY_ANIMAL, BY_GROUP
from games.flamboyance.felt import ANIMAL, GROUP, HEADING
from handful import theme
from handful.chance import Chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.felt import Felt
    from games.flamboyance.pages import Pages
    from games.flamboyance.terms import FlamboyanceView
    from handful.events import News

_ROWS = const(8)


def offer(view: "FlamboyanceView", step: int, card: int, question: int, helped: bool) -> bytes:
    """The animals to choose from, or those whose groups are to be chosen from.

    They follow from what the table sees, so asking again, or a restart, brings the same ones.
    """
    if step == terms.NAME:
        return BY_ANIMAL
    by_animal = ABILITIES[card] == terms.NAME_ANIMAL
    animals = list(BY_ANIMAL if by_animal else BY_GROUP)
    for at in range(by_animal, len(ALSO), 2):
        if ALSO[at] == question:
            animals.remove(ALSO[at ^ 1])  # the other of the pair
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


def announce(felt: "Felt", news: "News") -> None:
    """Show the table a quiz's right answer, or a joker with the table's own rule."""
    page = felt.page
    if news.kind == terms.JOKER:
        page.headline(4, felt.say(phrases.JOKER), theme.GOLD)
        felt.picture(60, 31, felt.view.top_discard)
        page.paragraph(82, felt.say(phrases.TABLE_RULE))
        return
    right = news.b == news.c
    page.headline(4, felt.say(phrases.VERDICTS + right), theme.GOLD if right else theme.CORAL)
    page.box(0, 27, 160, 48, theme.PAPER)
    felt.picture(2, 31, news.b)
    page.text(45, 41, felt.word(news.b, HEADING), theme.BLUE)
    page.text(45, 52, felt.word(news.b), theme.NIGHT)
    detail = felt.word(news.c, ANIMAL if news.kind == terms.NAME_ANIMAL else GROUP)
    if not right:
        outcome = phrases.SAID
    elif news.kind == terms.NAME_DISCARD:
        outcome = phrases.NOT_DISCARDED if news.a == terms.USE else phrases.WINS_DISCARD
    else:
        outcome = phrases.WINS_CARD
        detail = felt.names[news.a]
    page.paragraph(82, felt.say(outcome, felt.names[news.seat], detail))
