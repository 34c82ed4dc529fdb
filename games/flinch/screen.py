"""Flinch on the badge: its pages, and its events in words."""

from handful import icons, screen, theme
from handful.game import NO_MOVE, NOBODY
from handful.keys import LEFT, UP

from . import advice, codes, rivals, verdict
from .drawing import Painter
from .replay import Replay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.events import News
    from handful.page import Page
    from handful.screen import Tune

    from .hand import Hand
    from .view import FlinchView

_CALL_HINT = f"B Flinch!  {icons.LEFT_RIGHT} step  "

# By event. {0} is the seat's name and {1} the event's first number.
_TOLD = (
    "{0} played flinch {1}",
    "{0} played {1} from hand",
    "{0} played {1} (reserve)",
    "{0} parked {1}",
    "{0} passed",
    "",
    "{0} drew {1}",
    "",
    "All stuck: table swept",
    "No 1s: hands laid down",
    "No 1s: dealt afresh",
    "{0} has a 1 and begins",
    "{0} parked {1}",
    "Stuck again: smallest pile wins",
)

# A note for each card, so that a pile is heard to climb two octaves.
_SCALE = (392, 440, 494, 523, 587, 659, 740, 784, 880, 988, 1047, 1175, 1319, 1480, 1568)


class Screen(screen.Screen):
    CALL = codes.CALL
    CALL_HINTS = (_CALL_HINT + "wait...", _CALL_HINT + "A go on")
    CALL_REFUSED = "Nobody flinched this time"
    CALL_NAME = "Flinch!"

    in_company = False  # more than one person is playing

    def __init__(self, page: "Page", view: "FlinchView", news: "News", names: list[str]) -> None:
        super().__init__(page, view, news, names)
        self.painter = Painter(page, view, names)
        self.replay = Replay(self.painter, news)
        self._looping = False
        self._reviewing = False

    def new_hand_page(self) -> "Hand":
        from .hand import Hand

        return Hand(self.painter)

    def open_hand(self) -> None:
        self._reviewing = False
        news = self.news
        mine = news.fresh < news.end and news.read(news.fresh) and news.seat == self.view.seat
        just_played = mine and news.kind < codes.PARKED and news.end - news.fresh <= 2
        played = news.a if just_played else 0
        drawn = not news.fresh  # the deal
        for number in range(news.fresh, news.end):
            if news.read(number) and news.kind == codes.DREW and news.seat == self.view.seat:
                drawn = True
        self.hand_page().open(self.legal_moves(), self.helped, played, drawn)

    def press(self, key: int) -> int:
        move = self.hand_page().press(key)
        news = self.news
        if move >= codes.PARK and news.read(news.end - 1) and news.kind == codes.BEGAN:
            self.open_hand()  # puts the card down
            self.page.say("Begin with your 1", True)  # the table has been told of it
            return NO_MOVE
        return move

    def aim(self, move: int) -> None:
        self.hand_page().aim(move)

    def settle(self) -> None:
        self.hand_page().suggest()

    def phrase(self, move: int) -> str:
        return advice.phrase(move)

    def shows_slip(self) -> bool:
        """Whether a call would be right."""
        return bool(self.view.shown)

    def holds_back(self, move: int) -> bool:
        """Whether this is a winning card, in a turn that has used the hand or a reserve."""
        if move != codes.PLAY_FLINCH or not self._about_to_win():
            return False
        news = self.news
        self.replay.rewind()
        return any(news.read(at) and news.kind != codes.PLAYED_FLINCH for at in self.replay.steps)

    def _about_to_win(self) -> bool:
        view = self.view
        seat = view.to_move
        last = view.flinch_sizes[seat] == 1 and view.fits(view.flinch_cards[seat])
        return bool(last and view.accused == seat >= 0)

    def _latest(self) -> int:
        """Load the latest move's own event, and return its kind."""
        news = self.news
        return news.kind if news.fresh < news.end and news.read(news.fresh) else codes.BEGAN

    def attention(self) -> int:
        kind = self._latest()
        if kind == codes.CALLED:
            return screen.STUDY
        return screen.GLANCE if kind == codes.PARKED or kind == codes.PASSED else screen.STRAIGHT_ON

    def draw_table(self) -> None:
        self.replay.rewind()
        self._reviewing = self.view.accused != self.view.to_move or self._about_to_win()
        called = self._latest() == codes.CALLED
        self._looping = not called and len(self.replay.steps) > 1
        if not self.replay.steps:
            self.page.clear()
            self.page.title("The opening")
            self.draw_summary()
            self.news.read(self.news.end - 1)
            self.page.paragraph(92, self.tell())
        elif called:
            verdict.draw(self.replay)
        else:
            self._draw_step(True)

    def _draw_step(self, arriving: bool = False) -> None:
        news = self.news
        may_call = self._reviewing and self.view.accused >= 0 and news.fresh < news.end
        title = "Show everyone" * (may_call and self.in_company)
        self.replay.draw(title, arriving, arriving and not self._reviewing)
        y = self.page.paragraph(89, self.tell())
        if news.kind == codes.PLAYED_HAND and news.a == 1:
            waited = f"after holding it {news.c} move" + "s" * (news.c > 1)
            self.page.text(2, y, waited if news.c else "without delay")
        if self._about_to_win():
            self.page.text(2, 108, "The last flinch card fits!", theme.GOLD)

    def browse(self, key: int) -> None:
        self._looping = False
        self._step(-1 if key == LEFT or key == UP else 1)

    def beat(self) -> None:
        if self._looping:
            self._step(1)

    def _step(self, by: int) -> None:
        replay = self.replay
        if replay.steps:
            replay.at = (replay.at + by) % len(replay.steps)
            self._draw_step()

    def draw_summary(self) -> None:
        if self.view.to_move == NOBODY:
            rivals.standings(self.painter)
        else:
            self.painter.seats(23, 0, self.view.players)
            self.painter.middle(61, self.view.middle)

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

    def tell(self) -> str:
        news = self.news
        name = self.names[news.seat]
        if news.kind != codes.CALLED:
            finished = news.kind < codes.PARKED and news.a == self.view.options["top"]
            return _TOLD[news.kind].format(name, news.a) + " and finished a pile" * finished
        accused = self.names[news.a]
        if not news.b:
            return f"{name} called wrongly" + (f" and takes a card from {accused}" * (news.c > 0))
        slip = "skipping a flinch card" if news.b & codes.SKIPPED_FLINCH else "holding back a 1"
        return f"{name} caught {accused} {slip}"

    def topic(self) -> str:
        if self.view.opening:
            return "The opening"
        return "Calling Flinch!" if self._reviewing else "A turn"
