"""Flamboyance on the badge: the public pages, and its events and moves in words."""

from micropython import const

from games.flamboyance import terms
from games.flamboyance.deck import ABILITIES
from games.flamboyance.felt import COLOUR_NAMES, GROUP, HEADING, Felt
from games.flamboyance.hand import Hand
from handful import screen, theme
from handful.game import NO_MOVE
from handful.page import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.terms import FlamboyanceView
    from handful.events import News
    from handful.page import Page

# By event. {0} is its seat, {1} the seat hit, {2} a colour, {3} a count and {4} a card's animal.
_TOLD = (
    "{0} protected the {2} set",
    "{0} stole {1}'s {2} set",
    "{0} shuffled away {1}'s {2} set",
    "{0} asked {1} for {2} and got {3}",
    "{0} gave {1} a card",
    "{0} swapped a card with {1}",
    "{0} took a card from {1}",
    "{0} saw {1}'s hand",
    "{0} swapped hands with {1}",
    "{1} will miss a turn",
    "",  # told as the one before
    "The hands were mixed",
    "",  # the three quizzes
    "",
    "",
    "{0} rearranged the deck",
    "Play will turn round",
    "{0} drew {3}",
    "{0} avoided it with the {4}",
    "{0}'s {4} stopped {1}'s third set",
    "{0} used the {4}",
    "{0} laid the {2} set",
    "{0} discarded the {4}",
    "{0} drew {3}",
    "{0} missed a turn",
    "The discards were shuffled",
    "{0} has three sets",
)
# By verb, from USE. {0} is a card's animal.
_ADVICE = (
    "Use the {0}",
    "Lay a set with the {0}",
    "End your turn",
    "Discard the {0}",
    "",
    "Give the {0}",
    "Let it happen",
    "Avoid it with the {0}",
    "Name the {0}",
    "Put the {0} next",
    "Ask for the {0}",
    "Answer: {0}",
    "Close this hand",
)
_STORY_LINES = const(4)


class Screen(screen.Screen):
    def __init__(
        self, page: "Page", view: "FlamboyanceView", news: "News", names: list[str]
    ) -> None:
        super().__init__(page, view, news, names)
        self.felt = Felt(page, view, names)
        self.hand = Hand(self.felt)

    def open_hand(self) -> None:
        self.hand.open(self.helped)
        # A player who goes on at once has seen no table page, so say what came of the last move.
        news = self.news
        for number in range(max(news.fresh, news.end - 2), news.end):
            news.read(number)
            outcome = news.kind < terms.USED and number == news.end - 1
            if self.view.phase == terms.USE and (outcome or news.kind == terms.MISSED):
                self.page.say(self.tell(), True)

    def press(self, key: int) -> int:
        return self.hand.press(key)

    def follow_up(self) -> int:
        return self.hand.queue.pop(0) if self.hand.queue else NO_MOVE

    def phrase(self, move: int) -> str:
        verb = move >> 8
        subject = move & 0xFF
        if verb == terms.COLOUR:
            return "Choose " + COLOUR_NAMES[subject]
        word = self.felt.word(subject)
        if verb < terms.USE:
            return f"Use the {word} on {self.names[verb]}"
        if verb == terms.GUESS and ABILITIES[self.view.card] != terms.NAME_ANIMAL:
            word = self.felt.word(subject, GROUP)
        return _ADVICE[verb - terms.USE].format(word)

    def attention(self) -> int:
        return screen.STUDY if self._find_announcement() else screen.STRAIGHT_ON

    def _find_announcement(self) -> bool:
        """Load the latest move's quiz answer, or its joker with the table's own rule, if any."""
        news = self.news
        for number in range(news.fresh, news.end):
            news.read(number)
            if terms.NAME_GROUP <= news.kind <= terms.NAME_DISCARD:
                return True
            if news.kind == terms.JOKER and self.view.options["jokers"] == "table":
                return True
        return False

    def draw_table(self) -> None:
        page = self.page
        view = self.view
        news = self.news
        page.clear()
        if self._find_announcement():
            self._draw_answer()
            return
        page.title(self.names[view.turn] + "'s turn", f"Deck {view.deck}")
        self.felt.seats(13 if view.players > 3 else 19, 12 if view.players > 4 else 15)
        page.box(0, 74, 160, 43, theme.SHADE)
        card = 0
        for number in range(max(news.oldest, min(news.fresh, news.end - 1)), news.end):
            news.read(number)
            card = self._card() or card
        card = card or view.card
        if card:
            page.slide(self.felt.picture(2, 75, card), -40, 75)
        lines: list[str] = []
        for number in range(news.end - 1, news.oldest - 1, -1):
            news.read(number)
            more = wrap(self.tell(), 19 if card else 26)
            if len(more) + len(lines) > _STORY_LINES:
                break
            lines = more + lines
            if news.kind == terms.USED or news.kind == terms.LAID:
                break
        for row in range(len(lines)):
            page.text(45 if card else 2, 76 + 10 * row, lines[row])

    def _draw_answer(self) -> None:
        page = self.page
        news = self.news
        name = self.names[news.seat]
        if news.kind == terms.JOKER:
            page.headline(30, "Joker!", theme.GOLD)
            page.paragraph(60, name + " played a joker. Follow your table's own rule now.")
            return
        right = news.b == news.c
        page.headline(4, "Right!" if right else "Not quite", theme.GOLD if right else theme.CORAL)
        page.box(0, 27, 160, 48, theme.PAPER)
        self.felt.picture(2, 31, news.b)
        page.text(45, 41, self.felt.word(news.b, HEADING), theme.BLUE)
        page.text(45, 52, self.felt.word(news.b), theme.NIGHT)
        if not right:
            guess = self.felt.word(news.c) if news.kind == terms.NAME_ANIMAL else ""
            outcome = f"{name} said {guess or self.felt.word(news.c, GROUP)}, and wins no card."
        elif news.a == terms.USE:
            outcome = "But that animal is not in the discard pile."
        else:
            source = "the discard pile" if news.a == news.seat else self.names[news.a]
            outcome = f"{name} wins the card from {source}."
        page.paragraph(82, outcome)

    def draw_summary(self) -> None:
        pitch = 12 if self.view.players > 4 else 15
        self.felt.seats(55 - pitch * self.view.players // 2, pitch)

    def moment(self) -> str:
        kind = self.news.kind
        if kind == terms.BLOCK_WIN or kind == terms.AVOIDER:
            return "Blocked!" if kind == terms.BLOCK_WIN else "Dodged!"
        return "Stolen!" if kind == terms.STEAL_SET else "Three sets!" if kind == terms.WON else ""

    def _card(self) -> int:
        """The card that the loaded event showed to the table, or 0."""
        kind = self.news.kind
        shown = terms.AVOIDER <= kind <= terms.USED or kind == terms.DISCARDED
        return self.news.c if shown else 0

    def tell(self) -> str:
        news = self.news
        kind = news.kind
        name = self.names[news.seat]
        word = self.felt.word
        if kind >= terms.NAMED:
            held = word(news.b) if kind == terms.NAMED else word(news.b, HEADING).lower() + "..."
            return f"{name} holds {held}"
        if terms.NAME_GROUP <= kind <= terms.NAME_DISCARD:
            verb = "missed" if news.b != news.c else "won" if news.a < terms.USE else "did not find"
            return f"{name} {verb} {word(news.b, HEADING).lower()} {word(news.b)}"
        jokers = self.view.options["jokers"]
        if kind == terms.JOKER and jokers != "draw_to_seven":
            return "The table's rule applies" if jokers == "table" else name + " has 2 more actions"
        if kind == terms.REVERSE and self.view.players == 2:
            return "With two, nothing changes"
        target = self.names[news.a] if news.a < terms.USE else ""
        told = _TOLD[kind - (kind == terms.SKIP_NEXT)]
        told += " on {1}" if kind == terms.USED and target else ""
        card = self._card()
        return told.format(name, target, COLOUR_NAMES[news.b], news.c, card and word(card))

    def topic(self) -> str:
        phase = self.view.phase
        if phase == terms.ALLOW:
            return "Avoiding"
        if phase == terms.OFFER or phase == terms.NAME or phase == terms.GUESS:
            return "Quizzes"
        return "Abilities" if self.view.card else "Sets" if phase == terms.LAY else "A turn"
