"""Cinch on the badge: its pages, and its events in words."""

from handful import icons, screen, theme
from handful.cards import SUITS
from handful.faces import SUIT_ICONS, card_name
from handful.game import NOBODY
from handful.keys import LEFT, UP
from handful.tricks import trick_winner

from . import rules
from .drawing import POINT_NAMES, TABLE_Y, Painter
from .rules import BID, DETAIL, DROP, TRICKS, TRUMP
from .scoring import CINCH, GAME, PASS, POINTS, is_made

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.events import News
    from handful.page import Page
    from handful.screen import Tune

    from .hand import Hand
    from .state import CinchView

# By event, from NEW_DEAL on. {0} is the seat's name and {1} the event's first number, in words.
_TOLD = (
    "{0} dealt",
    "{0} bid {1}",
    "All passed",
    "{0} named {1}",
    "{0} dropped {1}",
    "Discards reshuffled",
    "{0} drew {1}",
    "{0} played {1}",
    "{0} took it with {1}",
)
# By phase, which is `move >> 6`.
_DUE = (" to bid", " to name trumps", " to drop a trump", " to play")
_TOPICS = ("Bidding", "Trumps", "Trumps", "Tricks")


def _centred(text: str) -> str:
    """Pad a line to the page's width. Its layer then stays, and only new letters are sent."""
    text = " " * ((26 - len(text)) // 2) + text
    return text + " " * (26 - len(text))


class Screen(screen.Screen):
    def __init__(self, page: "Page", view: "CinchView", news: "News", names: list[str]) -> None:
        super().__init__(page, view, news, names)
        self.painter = Painter(page, view, names)
        self._on_sheet = False  # the page is the score sheet, or the last trick behind it
        self._outcome_at = 0  # the number of the event that `_outcome` loaded

    def new_hand_page(self) -> "Hand":
        from .hand import Hand

        return Hand(self.painter)

    def open_hand(self) -> None:
        self._on_sheet = self.keep_clear = False
        self.notice_y = 0
        self.hand_page().open(self.legal_moves())

    def press(self, key: int) -> int:
        move: int = self.hand_page().press(key)
        self.keep_clear = self.hand_page().is_detail()
        return move

    def aim(self, move: int) -> None:
        self.notice_y = self.hand_page().aim(move)

    def phrase(self, move: int) -> str:
        detail = move & DETAIL
        verb = move - detail
        if verb == BID:
            if detail == PASS:
                return "Pass"
            return ("Match the " if detail == self.view.bid else "Bid ") + self._call(detail)
        if verb == TRUMP:
            return f"Name {SUITS[detail]} {SUIT_ICONS[detail]}"
        return ("Drop the " if verb == DROP else "Play the ") + card_name(detail)

    def _call(self, bid: int) -> str:
        return self.painter.cinch.lower() if bid == CINCH else str(bid)

    def _outcome(self) -> int:
        """Load the latest event, passing over a new deal, and return its kind."""
        news = self.news
        self._outcome_at = news.end - 1
        news.read(self._outcome_at)
        if news.kind == rules.NEW_DEAL and self._outcome_at > news.oldest:
            self._outcome_at -= 1
            news.read(self._outcome_at)
        return news.kind

    def _trick_is_over(self) -> bool:
        view = self.view
        return bool(view.tricks and not view.trick[view.leader])

    def attention(self) -> int:
        outcome = self._outcome()
        if outcome == rules.SETTLED:
            return screen.STUDY
        return screen.GLANCE if outcome in (rules.TOOK, rules.ALL_PASSED) else screen.STRAIGHT_ON

    def draw_table(self) -> None:
        news = self.news
        page = self.page
        outcome = self._outcome()
        self._on_sheet = outcome == rules.SETTLED
        if self._on_sheet:
            # This is imported late because the badge has no room for it beside the bots.
            from . import scoresheet

            scoresheet.draw_round(self.painter, news, self._outcome_at, self.tell())
            return
        news.read(min(news.fresh, news.end - 1))
        last_trick = self.view.tricks == TRICKS - 1 and not self._trick_is_over()
        arriving = news.seat if news.kind == rules.PLAYED and not last_trick else NOBODY
        if outcome in (rules.NEW_DEAL, rules.ALL_PASSED):
            arriving = self.view.to_move
        page.clear()
        self.painter.title()
        self.painter.table(TABLE_Y, self._trick_is_over(), arriving)
        page.text(2, 84, _centred("The last trick" if last_trick else self.tell()))
        page.text(2, 99, _centred(self._what_next(outcome)), theme.GOLD)

    def browse(self, key: int) -> None:
        if self._on_sheet and key in (UP, LEFT):
            from . import scoresheet

            scoresheet.draw_last_trick(self.painter, self.news, self._outcome_at)
        elif self._on_sheet:
            self.draw_table()

    def _what_next(self, outcome: int) -> str:
        view = self.view
        if outcome == rules.ALL_PASSED:
            return "All passed: a new deal"
        if self._trick_is_over():
            return self.names[view.leader] + " takes the trick"
        if view.tricks == TRICKS - 1:
            return self.names[trick_winner(view.trick, view.leader, view.trumps)] + " takes it"
        if outcome == rules.DREW:
            return "All refill; " + self.names[view.leader] + " leads"
        led = self.names[view.leader] + " led; " if view.trick[view.leader] else ""
        return led + self.names[view.to_move] + _DUE[view.phase >> 6]

    def draw_summary(self) -> None:
        bid = self.view.bid
        if self.view.to_move == NOBODY:
            from . import scoresheet

            scoresheet.draw_standings(self.painter)
            return
        note = icons.STAR + "bid " * (bid != CINCH) + self._call(bid) if bid else ""
        self.painter.table(23, self._trick_is_over(), note=note)

    def moment(self) -> str:
        news = self.news
        if news.a == CINCH:
            if news.kind == rules.SPOKE:
                return self.painter.cinch + " bid!"
            if news.kind == rules.SETTLED and is_made(CINCH, news.b, self.view.options):
                return self.painter.cinch.upper() + "!"
        return ""

    def tune(self) -> "Tune":
        news = self.news
        kind = news.kind
        if self.moment():  # which has the console's own fanfare
            return ()
        if kind == rules.SPOKE:  # a step higher for each point
            return ((440 + 110 * news.a, 80),)
        if kind == rules.SETTLED:
            if is_made(news.a, news.b, self.view.options):
                return (587, 90), (740, 90), (880, 200)
            return (587, 150), (554, 150), (440, 300)
        return ((1175, 30), (1568, 50)) if kind == rules.TOOK else ()

    def tell(self) -> str:
        news = self.news
        kind = news.kind
        if kind <= GAME:
            if news.seat == rules.UNCLAIMED:
                return POINT_NAMES[kind] + " went to nobody"
            what = news.a if kind == GAME else card_name(news.a)
            return f"{POINT_NAMES[kind]} {what} to {self.painter.side_name(news.seat)}"
        name = self.names[news.seat]
        if kind == rules.SCORED:
            return ""
        if kind == rules.SETTLED:
            outcome = "made" if is_made(news.a, news.b, self.view.options) else "lost"
            if news.a != CINCH:
                return f"{name} bid {news.a}, took {news.b}: {outcome}"
            if news.b == POINTS and outcome == "lost":
                return "Smudge lost: not 6 tricks"
            return f"{name} took {news.b}: {self._call(CINCH)} {outcome}"
        detail = str(news.a)
        if kind == rules.SPOKE:
            if news.a == PASS:
                return name + " passed"
            if news.b:
                return f"{name} matched the {detail}"
            detail = self._call(news.a)
        elif kind == rules.NAMED:
            detail = SUITS[news.a]
        elif kind == rules.DROPPED or kind >= rules.PLAYED:
            detail = card_name(news.a)
        return _TOLD[kind - rules.NEW_DEAL].format(name, detail)

    def mid_story(self) -> bool:
        return self.news.kind != rules.NEW_DEAL

    def topic(self) -> str:
        return "The four points" if self._on_sheet else _TOPICS[self.view.phase >> 6]
