"""Flamboyance on the badge: the public pages, and its events and moves in words."""

from micropython import const

from games.flamboyance import phrases, terms
from games.flamboyance.deck import ABILITIES
from games.flamboyance.felt import ANIMAL, GROUP, HEADING, Felt
from games.flamboyance.hand import Hand
from games.flamboyance.pages import QUIZ
from handful import screen, theme
from handful.game import NO_MOVE
from handful.page import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from games.flamboyance.terms import FlamboyanceView
    from handful.events import News
    from handful.page import Page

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
            outcome = terms.EFFECTS >> news.kind & 1 and number == news.end - 1
            if self.view.phase == terms.USE and (outcome or news.kind == terms.MISSED):
                self.page.say(self.tell(), True)

    def press(self, key: int) -> int:
        return self.hand.press(key)

    def follow_up(self) -> int:
        return self.hand.queue.pop(0) if self.hand.queue else NO_MOVE

    def phrase(self, move: int) -> str:
        verb = move >> 8
        subject = move & 0xFF
        felt = self.felt
        by_group = verb == terms.GUESS and ABILITIES[self.view.card] != terms.NAME_ANIMAL
        word = felt.word(subject, GROUP if by_group else ANIMAL)
        if verb < terms.USE:
            return felt.say(phrases.USE_ON, word, self.names[verb])
        word = felt.colour(subject) if verb == terms.COLOUR else word
        return felt.say(phrases.ADVICE + verb - terms.USE, word)

    def attention(self) -> int:
        return screen.STUDY if self._find_announcement() else screen.STRAIGHT_ON

    def _find_announcement(self) -> bool:
        """Load the latest move's quiz answer, or its joker with the table's own rule, if any."""
        news = self.news
        for number in range(news.fresh, news.end):
            news.read(number)
            if terms.GUESSED >> news.kind & 1:
                return True
            if news.kind == terms.JOKER and self.view.options["jokers"] == "table":
                return True
        return False

    def draw_table(self) -> None:
        page = self.page
        view = self.view
        news = self.news
        felt = self.felt
        page.clear()
        if self._find_announcement():
            page.forget()  # the quiz needs the room
            self.hand.close(QUIZ).announce(felt, news)
            return
        self.hand.close()
        page.title(felt.say(phrases.TURN, self.names[view.turn]), felt.say(phrases.DECK, view.deck))
        felt.seats(13 if view.players > 3 else 19, 12 if view.players > 4 else 15)
        page.box(0, 74, 160, 43, theme.SHADE)
        card = 0
        for number in range(max(news.oldest, min(news.fresh, news.end - 1)), news.end):
            news.read(number)
            card = self._card() or card
        card = card or view.card
        if card:
            page.slide(felt.picture(2, 75, card), -40, 75)
        lines: list[str] = []
        for number in range(news.end - 1, news.oldest - 1, -1):
            news.read(number)
            more = wrap(self.tell(), 19 if card else 26)
            if len(more) + len(lines) > _STORY_LINES:
                break
            lines = more + lines
            if news.kind == terms.USED or news.kind == terms.LAID or len(lines) == _STORY_LINES:
                break
        for row in range(len(lines)):
            page.text(45 if card else 2, 76 + 10 * row, lines[row])

    def draw_summary(self) -> None:
        self.hand.close()
        pitch = 12 if self.view.players > 4 else 15
        self.felt.seats(55 - pitch * self.view.players // 2, pitch)

    def moment(self) -> str:
        kind = self.news.kind
        if kind == terms.AVOIDER or kind == terms.BLOCK_WIN:
            return self.felt.say(phrases.SHOUTS + kind - terms.AVOIDER)
        if kind == terms.STEAL_SET or kind == terms.WON:
            return self.felt.say(phrases.THREE_SETS if kind == terms.WON else phrases.STOLEN)
        return ""

    def _card(self) -> int:
        """The card that the loaded event showed to the table, or 0."""
        return self.news.c if terms.SHOW_A_CARD >> self.news.kind & 1 else 0

    def tell(self) -> str:
        news = self.news
        felt = self.felt
        kind = news.kind
        phrase = phrases.EVENTS + kind
        card = self._card()
        heading = colour = ""
        if (terms.GUESSED | terms.NAMINGS) >> kind & 1:
            card = news.b
            heading = felt.word(card, HEADING).lower()
            if terms.GUESSED >> kind & 1 and (card != news.c or news.a == terms.USE):
                phrase = phrases.GUESSED_WRONG if card != news.c else phrases.FOUND_NONE
        elif terms.NEED_COLOUR >> kind & 1 or kind == terms.LAID:
            colour = felt.colour(news.b)
        elif kind == terms.USED and news.a == terms.USE:
            phrase = phrases.USED
        elif kind == terms.REVERSE and self.view.players == 2:
            phrase = phrases.NO_REVERSE
        elif kind == terms.JOKER and self.view.options["jokers"] != "draw_to_seven":
            own_rule = self.view.options["jokers"] == "table"
            phrase = phrases.TABLE_RULE if own_rule else phrases.MORE_ACTIONS
        target = self.names[news.a] if news.a < terms.USE else ""
        animal = felt.word(card) if card else ""
        return felt.say(phrase, self.names[news.seat], target, colour, news.c, animal, heading)

    def topic(self) -> str:
        return self.felt.say(phrases.TOPICS + self.view.phase - terms.USE)
