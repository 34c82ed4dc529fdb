"""Flamboyance on the badge: the public pages, and its events and moves in words."""

from micropython import const

from handful import screen, theme
from handful.game import NO_MOVE, NOBODY
from handful.page import wrap

from . import announcement, codes
from .drawing import HEADING, TOLD, TOPIC, Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

    from handful.events import News
    from handful.page import Page

    from .hand import Hand
    from .view import FlamboyanceView

_STORY_LINES = const(4)
_SHOUT = const(10)  # tables of phrases
_TUNE = const(11)
_ROOM = const(11)  # tokens
_HAND = const(14)

# Events that move cards to a seat, and those that may move none.
_MOVES = codes.NEED_GIFT | codes.TAKE_BLIND | 1 << codes.SWAP_HANDS
_MOVES |= 1 << codes.STEAL_SET | 1 << codes.LAID
_COUNTED = 1 << codes.ASK_COLOUR | 1 << codes.DRAW_TWO | 1 << codes.JOKER | 1 << codes.DREW


class Screen(screen.Screen):
    def __init__(
        self, page: "Page", view: "FlamboyanceView", news: "News", names: list[str]
    ) -> None:
        super().__init__(page, view, news, names)
        self.painter = Painter(page, view, names)

    def new_hand_page(self) -> "Hand":
        from .hand import Hand

        return Hand(self.painter)

    def open_hand(self) -> None:
        self.hand_page().open(self)

    def press(self, key: int) -> int:
        return self.hand_page().press(key)

    def follow_up(self) -> int:
        queue = self.hand_page().queue
        return queue.pop(0) if queue else NO_MOVE

    def phrase(self, move: int) -> str:
        return self.hand_page().phrase(move)

    def aim(self, move: int) -> None:
        self.hand_page().aim(self, move)

    def may_hint(self) -> bool:
        return bool(self.view.phase != codes.GUESS)

    def asks_in_public(self) -> bool:
        view = self.view
        aloud = view.phase == codes.GUESS and view.options["choices"] == "aloud"
        return bool(aloud or view.phase == codes.ALLOW)

    def mid_story(self) -> bool:
        return bool(self.news.kind != codes.DREW or self.news.seat != self.view.to_move)

    def attention(self) -> int:
        return screen.STUDY if self._find_announcement() else screen.STRAIGHT_ON

    def _find_announcement(self) -> bool:
        """Load the latest move's quiz answer, or its joker with the table's own rule, if any."""
        news = self.news
        for number in range(news.fresh, news.end):
            news.read(number)
            if codes.GUESSED >> news.kind & 1:
                return True
            if news.kind == codes.JOKER and self.view.options["jokers"] == "table":
                return True
        return False

    def draw_table(self) -> None:
        page = self.page
        view = self.view
        news = self.news
        painter = self.painter
        page.clear()
        if self._find_announcement():
            announcement.draw(painter, news, self.tell())
            return
        page.title(self.names[view.turn] + "'s turn", f"Deck {view.deck}")
        rows = painter.seats(13 if view.players > 3 else 19, 12 if view.players > 4 else 15)
        page.box(0, 74, 160, 43, theme.SHADE)
        card = view.card
        played = 0  # the y of the seat that it has just come from
        for number in range(max(news.oldest, min(news.fresh, news.end - 1)), news.end):
            news.read(number)
            if self._card():
                card = news.c
                played = rows[news.seat].y * (number >= news.fresh)
        if card:
            picture = painter.picture(2, 75, card)
            if played:
                page.slide(picture, 94, played)
        lines: list[str] = []
        for number in range(news.end - 1, news.oldest - 1, -1):
            news.read(number)
            more = wrap(self.tell(), 19 if card else 26)
            if len(more) + len(lines) > _STORY_LINES:
                break
            lines = more + lines
            if news.kind == codes.USED or news.kind == codes.LAID or len(lines) == _STORY_LINES:
                break
        for row in range(len(lines)):
            page.text(45 if card else 2, 76 + 10 * row, lines[row])
        self._fly(rows)

    def draw_summary(self) -> None:
        pitch = 12 if self.view.players > 4 else 15
        self._fly(self.painter.seats(55 - pitch * self.view.players // 2, pitch))

    def _fly(self, rows: "list[TileGrid]") -> None:
        """Slide the latest set, or cards, to the seat that got them."""
        news = self.news
        for number in range(max(news.fresh, news.end - 4), news.end):
            news.read(number)
            kind = news.kind
            moves = (_MOVES | (news.c and _COUNTED)) >> kind & 1
            if not moves or (kind == codes.DREW and number < news.end - 1):
                continue
            seat, giver = (news.a, news.seat) if kind == codes.GIVE_CARD else (news.seat, news.a)
            tile = news.b if kind == codes.LAID or kind == codes.STEAL_SET else _HAND
            y = 90 if kind == codes.LAID else 0 if kind >= codes.DRAW_TWO else rows[giver].y
            row = rows[seat]
            for place in range(row.width):
                if row[place] == tile and self.view.to_move != NOBODY:  # the standings are still
                    if tile != _HAND:
                        row[place] = _ROOM
                    x = row.x + 13 * place
                    self.page.animate(True)  # one thing moves at a time
                    self.page.slide(self.painter.tokens(x, row.y, (tile,)), x, y)
                    return

    def moment(self) -> str:
        return self.painter.phrase(_SHOUT, self.news.kind)

    def tune(self) -> "screen.Tune":
        notes = self.painter.phrase(_TUNE, codes.MISSED if self._wrong() else self.news.kind)
        return tuple((int(note[:4]), int(note[5:])) for note in notes.split())

    def _wrong(self) -> bool:
        return bool(codes.GUESSED >> self.news.kind & 1 and self.news.b != self.news.c)

    def _card(self) -> int:
        """The card that the loaded event showed to the table, or 0."""
        return self.news.c if codes.SHOW_A_CARD >> self.news.kind & 1 else 0

    def tell(self) -> str:
        news = self.news
        painter = self.painter
        kind = news.kind
        card = self._card()
        heading = colour = ""
        wording = 0  # an event has up to three
        if (codes.GUESSED | codes.NAMINGS) >> kind & 1:
            card = news.b
            heading = painter.word(card, HEADING).lower()
            wording = 1 if self._wrong() else 2 * (news.a == codes.USE)
        elif codes.NEED_COLOUR >> kind & 1 or kind == codes.LAID:
            colour = painter.colour(news.b)
        elif kind == codes.USED:
            wording = news.a == codes.USE
        elif kind == codes.REVERSE:
            wording = self.view.players == 2
        elif kind == codes.JOKER:
            rule = self.view.options["jokers"]
            wording = 2 if rule == "table" else rule == "two_more_actions"
        return painter.phrase(TOLD + wording, kind).format(
            name=self.names[news.seat],
            target=self.names[news.a] if news.a < codes.USE else "",
            colour=colour,
            count=news.c,
            animal=painter.word(card) if card else "",
            heading=heading,
        )

    def topic(self) -> str:
        return self.painter.phrase(TOPIC, self.view.phase)
