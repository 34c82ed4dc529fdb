"""Flinch on the badge: its public pages, its sounds, and its events in words."""

from micropython import const

from handful import screen, theme
from handful.game import NO_MOVE, NOBODY

from . import codes, evidence
from .drawing import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handful.events import News
    from handful.page import Page
    from handful.screen import Tune

    from .hand import Hand

_MIDDLE_Y = const(92)

# The words for each kind of event. {0} is the seat's name and {1} the event's first number.
_TOLD = (
    "{0} played flinch {1}",
    "{0} played {1} from hand",
    "{0} played {1} (reserve)",
    "{0} parked {1}",
    "{0} passed",
    "",
    "{0} drew {1}",
    "",
    "Nobody can play, so the table is shuffled",
    "Nobody has a 1: hands go to the reserves",
    "Nobody has a 1: new deal",
    "{0} has a 1 and begins",
    "{0} parked {1}",
    "Stuck again: the smallest flinch pile wins",
)

# A note for each card, so that a pile is heard to climb two octaves.
_SCALE = (392, 440, 494, 523, 587, 659, 740, 784, 880, 988, 1047, 1175, 1319, 1480, 1568)


class Screen(screen.Screen):
    CALL = codes.CALL
    CALL_NAME = "Flinch!"

    def __init__(self, page: "Page", view: "Any", news: "News", names: list[str]) -> None:
        super().__init__(page, view, news, names)
        self.painter = Painter(page, view, names)
        self._held_at = -1  # the number of events while a winning card is held back

    # The open hand.

    def new_hand_page(self) -> "Hand":
        from .hand import Hand

        return Hand(self)

    def open_hand(self) -> None:
        news, seat = self.news, self.view.seat
        just_played = self._latest() < codes.PARKED and news.end - news.fresh <= 2
        played = news.a if just_played and news.seat == seat else 0
        drawn = not news.fresh  # the deal
        for number in range(news.fresh, news.end):
            if news.read(number) and news.kind == codes.DREW and news.seat == seat:
                drawn = True
        self.hand_page().open(played, drawn)

    def press(self, key: int) -> int:
        move: int = self.hand_page().press(key)
        news = self.news
        if move >= codes.PARK and news.read(news.end - 1) and news.kind == codes.BEGAN:
            self.open_hand()  # this puts the card down again
            self.page.say("Begin with your 1", True)  # the table has been told of it
            return NO_MOVE
        return move

    def aim(self, move: int) -> None:
        self.hand_page().aim(move)

    def phrase(self, move: int) -> str:
        verb = move & codes.VERB
        card = move & codes.CARD
        reserve = codes.reserve_of(move) + 1
        if verb == codes.PLAY_FLINCH:
            return "Play your flinch card"
        if verb == codes.PLAY_HAND:
            return f"Play the {card} in your hand"
        if verb == codes.PLAY_RESERVE:
            return f"Play from reserve {reserve}"
        if verb == codes.PARK:
            return f"Park the {card} on reserve {reserve}"
        return "Choose End to pass" if verb == codes.PASS else "Press B to call Flinch!"

    # Calls.

    def shows_slip(self) -> bool:
        """Whether a call would be right."""
        return bool(self.view.shown)

    def holds_back(self, move: int) -> bool:
        """Whether this is a winning card, in a turn that has used the hand or a reserve."""
        view = self.view
        seat = view.to_move
        self._held_at = -1
        if move != codes.PLAY_FLINCH or view.size(seat) > 1 or view.accused != seat:
            return False
        if not view.callers or not codes.fits(view.tops[seat], view.middle):
            return False
        moves = evidence.latest_turn(self.painter, self.news)
        if all(each.kind == codes.PLAYED_FLINCH for each in moves):
            return False
        self._held_at = self.news.end
        return True

    # Public pages.

    def _latest(self) -> int:
        """Load the event of the latest move, and return its kind."""
        news = self.news
        return news.kind if news.fresh < news.end and news.read(news.fresh) else codes.BEGAN

    def attention(self) -> int:
        kind = self._latest()
        if kind == codes.CALLED:
            return screen.STUDY
        return screen.GLANCE if kind == codes.PARKED or kind == codes.PASSED else screen.STRAIGHT_ON

    def draw_table(self) -> None:
        page, painter = self.page, self.painter
        kind = self._latest()
        if kind == codes.CALLED:
            evidence.draw_verdict(painter, self.news)
            return
        told = self.tell() if kind <= codes.PASSED else ""
        played = self.news.a if kind < codes.PARKED else 0
        moves = evidence.latest_turn(painter, self.news)
        if not moves:
            super().draw_table()
            return
        page.clear()
        page.title(self.names[moves[0].seat] + "'s turn", f"Up to {self.view.options['top']}")
        page.text(2, 12, told)
        y = evidence.draw(painter, moves, 23, 5)
        if not self._draw_warning():
            x = painter.middle(_MIDDLE_Y, played)
            if x >= 0:
                card = painter.card(painter.shared, x, _MIDDLE_Y + 2, played)
                page.slide(card, evidence.CARD_X, y)

    def draw_curtain(self) -> bool:
        if not self.may_call:
            return False
        news = self.news
        evidence.draw(self.painter, evidence.latest_turn(self.painter, news), 23, 5)
        if self._draw_warning():
            return True
        for number in range(news.end - 1, news.fresh - 1, -1):
            if news.read(number) and self.concerns(self.view.to_move):
                self._draw_note(self.tell())
                return True
        self.painter.middle(_MIDDLE_Y)
        return True

    def _draw_warning(self) -> bool:
        """Say so if a winning card is waiting for the table's last chance to call."""
        waiting = self._held_at == self.news.end
        if waiting:
            self._draw_note(
                self.names[self.view.to_move] + " is about to win. Last chance to call!"
            )
        return waiting

    def _draw_note(self, text: str) -> None:
        self.page.box(0, _MIDDLE_Y, 160, 25, theme.PLUM)
        self.page.paragraph(_MIDDLE_Y + 3, text, theme.GOLD)

    def draw_summary(self) -> None:
        if self.view.to_move == NOBODY:
            self.painter.standings()
        else:
            self.painter.seats(23, 0, self.view.players)
            self.painter.middle(61)

    # Events.

    def tune(self) -> "Tune":
        news = self.news
        kind = news.kind
        if kind < codes.PARKED:
            note = _SCALE[news.a - 1]
            if news.a == self.view.options["top"]:
                return ((note, 60), (note * 5 // 4, 60), (note * 3 // 2, 60), (note * 2, 140))
            return ((note, 50), (note * 2, 90)) if kind == codes.PLAYED_FLINCH else ((note, 50),)
        if kind == codes.CALLED:
            return ((1568, 60), (1109, 60)) * 3 if news.b else ((440, 160), (415, 160), (392, 320))
        if kind == codes.DREW:
            return ((1175, 20), (0, 30)) * news.a
        return ((392, 30), (294, 40)) if kind == codes.PARKED or kind == codes.OPENED else ()

    def moment(self) -> str:
        news = self.news
        if news.kind == codes.CALLED:
            return "FLINCH!" if news.b else "False alarm!"
        return "Sweep!" if news.kind == codes.SWEPT else ""

    def concerns(self, seat: int) -> bool:
        return self.news.kind == codes.CALLED and self.news.a == seat

    def tell(self) -> str:
        news = self.news
        name = self.names[news.seat]
        if news.kind < codes.PARKED and news.a == self.view.options["top"]:
            return f"{name}'s {news.a} ended a pile"
        if news.kind != codes.CALLED:
            return _TOLD[news.kind].format(name, news.a)
        accused = self.names[news.a]
        if not news.b:
            return f"{name} wrongly accused {accused}" + (" and took a card" if news.c else "")
        slip = "skipping a flinch card" if news.b & codes.SKIPPED_FLINCH else "holding back a 1"
        return f"{name} caught {accused} {slip}"

    def topic(self) -> str:
        if self.view.opening:
            return "The opening"
        return "A turn" if self.view.accused == self.view.to_move else "Calling Flinch!"
