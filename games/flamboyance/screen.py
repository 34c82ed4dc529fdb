"""Flamboyance on the badge: the public pages, and its events and moves in words."""

from micropython import const

from handful import screen, theme
from handful.game import NO_MOVE, NOBODY
from handful.page import wrap

from . import codes
from .drawing import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.events import News
    from handful.page import Page

    from .hand import Hand

_STORY_LINES = const(4)


class Screen(screen.Screen):
    def __init__(self, page: "Page", view: "Any", news: "News", names: list[str]) -> None:
        super().__init__(page, view, news, names)
        self.painter = Painter(page, view, names)

    # The open hand.

    def new_hand_page(self) -> "Hand":
        from .hand import Hand

        return Hand(self)

    def open_hand(self) -> None:
        self.hand_page().open()

    def press(self, key: int) -> int:
        return self.hand_page().press(key)

    def follow_up(self) -> int:
        hand = self.hand_page()
        if hand.moves:
            return hand.moves.pop(0)
        hand.close()
        if self.view.seat == NOBODY:
            self.page.unrelated = True  # the next page can reuse no layer of a public question
        return NO_MOVE

    def aim(self, move: int) -> None:
        self.hand_page().aim(move)

    def draw_private(self) -> None:
        self.hand_page().draw_private()

    def phrase(self, move: int) -> str:
        verb, subject = divmod(move, 0x100)
        code = codes.AIM if verb < codes.USE else verb
        return self.painter.phrase("advice", code, 0, verb, subject, subject)

    def may_hint(self) -> bool:
        return bool(self.view.phase != codes.GUESS)

    def asks_in_public(self) -> bool:
        return self.view.phase in (codes.ALLOW, codes.GUESS)

    # The table.

    def find(self, which: int) -> bool:
        """Load the first fresh event of these kinds, which have a bit each, if there is one."""
        news = self.news
        for number in range(news.fresh, news.end):
            if news.read(number) and which >> news.kind & 1:
                return True
        return False

    def _announced(self) -> bool:
        """The whole table must see a quiz's answer, and a joker that has its own rule."""
        return self.find(codes.GUESSED | (self.view.options["jokers"] == "table") << codes.JOKER)

    def attention(self) -> int:
        return screen.STUDY if self._announced() else screen.STRAIGHT_ON

    def shown_to(self) -> int:
        return self.news.seat if self.find(codes.TAKE_BLIND) else NOBODY

    def draw_table(self) -> None:
        page = self.page
        view = self.view
        news = self.news
        page.clear()
        if self._announced():
            from . import announcement  # it leaves the heap with this page

            announcement.draw(self)
            return
        page.title(self.names[view.turn] + "'s turn", f"Deck {view.deck}")
        rows = self.painter.seats(13 if view.players > 3 else 19, 12 if view.players > 4 else 15)
        page.box(0, 74, 160, 43, theme.SHADE)
        card = view.card
        player = NOBODY  # who has just put that card down
        for number in range(max(news.oldest, min(news.fresh, news.end - 1)), news.end):
            news.read(number)
            if self._card():
                card = self._card()
                player = news.seat if number >= news.fresh else NOBODY
        if card:
            picture = self.painter.picture(2, 75, card)
            if player != NOBODY:
                page.slide(picture, 94, rows[player].y)
        for row, line in enumerate(self._story(19 if card else 26)):
            page.text(45 if card else 2, 76 + 10 * row, line)

    def _story(self, columns: int) -> list[str]:
        """The latest events in words, back to the start of the latest action if they fit."""
        news = self.news
        lines: list[str] = []
        for number in range(news.end - 1, news.oldest - 1, -1):
            news.read(number)
            more = wrap(self.tell(), columns)
            if len(more) + len(lines) > _STORY_LINES:
                break
            lines = more + lines
            if news.kind == codes.USED or news.kind == codes.LAID or len(lines) == _STORY_LINES:
                break
        return lines

    def draw_summary(self) -> None:
        pitch = 12 if self.view.players > 4 else 15
        self.painter.seats(55 - pitch * self.view.players // 2, pitch)

    # Events.

    def _wrong(self) -> bool:
        """Whether the loaded event is a wrong guess."""
        return bool(codes.GUESSED >> self.news.kind & 1 and self.news.b != self.news.c)

    def _card(self) -> int:
        """The card that the loaded event showed to the table, or 0."""
        shows = self.news.kind in (codes.AVOIDER, codes.BLOCK_WIN, codes.USED, codes.DISCARDED)
        return self.news.c if shows else 0

    def tell(self) -> str:
        news = self.news
        code = news.kind
        jokers = self.view.options["jokers"]
        table = "tell"
        if code == codes.AVOIDER:
            table, code = "what was dodged", news.b
        elif (
            self._wrong()
            or (code == codes.USED and news.a == codes.USE)
            or (code == codes.REVERSE and self.view.players == 2)
            or (code == codes.JOKER and jokers == "two_more_actions")
        ):
            table = "tell otherwise"
        elif (code == codes.NAME_DISCARD and news.a == codes.USE) or (
            code == codes.JOKER and jokers == "table"
        ):
            table = "tell a third way"
        card = self._card() or news.b
        return self.painter.phrase(table, code, news.seat, news.a, card, news.b, news.c)

    def concerns(self, seat: int) -> bool:
        news = self.news
        if news.seat == seat or self._wrong():
            return False
        if news.kind == codes.AVOIDER:
            return news.a == seat and news.b > 0
        aimed = (codes.AIMED | codes.SKIPS | codes.QUIZZES | 1 << codes.BLOCK_WIN) >> news.kind & 1
        return news.kind == codes.COMBINE or (aimed == 1 and news.a == seat)

    def mid_story(self) -> bool:
        return bool(self.news.kind != codes.DREW or self.news.seat != self.view.to_move)

    def moment(self) -> str:
        return self.painter.phrase("moment", self.news.kind)

    def tune(self) -> "screen.Tune":
        notes = self.painter.phrase("tune", codes.MISSED if self._wrong() else self.news.kind)
        return tuple((int(note[:4]), int(note[5:])) for note in notes.split())

    def topic(self) -> str:
        return self.painter.phrase("topic", self.view.phase)
