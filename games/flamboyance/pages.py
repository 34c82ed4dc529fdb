"""How the steps of an open hand look: a strip of cards under a card's face, or a list."""

from micropython import const

from games.flamboyance import phrases, terms
from games.flamboyance.deck import ABILITIES
from games.flamboyance.felt import END_TOKEN
from handful import theme
from handful.keys import DOWN, UP
from handful.modules import load, unload
from handful.page import write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from displayio import TileGrid

    from games.flamboyance.felt import Felt

# The steps that are not named after a verb.
ACT = const(0)  # lay this card, or use it?
AIM = const(1)
TABLE = const(2)
BROWSE = const(3)  # one's own hand, only to look

QUIZ = "games.flamboyance.quiz"
OVERVIEW = "games.flamboyance.overview"

_ACROSS = const(11)  # cards in the strip
_FACE_Y = const(32)
_STRIP_X = const(8)
_STRIP_Y = const(96)
_CARD_WIDTH = const(13)

# Tokens.
_GONE = const(9)
_FOOT = const(12)  # plus 1 if the card is new, plus 2 if it is in a set that can be laid
_CHOSEN = const(16)


class Pages:
    """Draws `step`, with the cursor on items[at]."""

    def __init__(self, felt: "Felt") -> None:
        self.felt = felt
        self.page = felt.page
        self.view = felt.view
        self.step = self.at = 0
        self.items: Sequence[int] = []
        self.chosen: list[int] = []  # of the `wanted` items that this step takes
        self.wanted = 1
        self.card = self.target = self.question = 0  # of the action being gathered
        self.targets: list[int] = []  # the seats that `card` can be aimed at
        self.gone: list[int] = []
        self._borrowed = ""
        self._face: list[TileGrid] = []
        self._cursor: Any = None
        self._top = self._pitch = self._shown = 0  # a list's; a strip has no pitch

    def borrow(self, module: str) -> "Any":
        """Have QUIZ or OVERVIEW in memory, or with "" neither."""
        if self._borrowed and self._borrowed != module:
            unload(self._borrowed)
        self._borrowed = module
        return module and load(module, True)

    def marked(self, mark: int) -> list[int]:
        """The cards that the view marks as NEW, GONE or SHOWN."""
        view = self.view
        others = range(view.marks_from, view.marks_to)
        cards = view.hand[: view.size] if mark == terms.NEW else others
        marks = view.marks
        return [card for card in cards if marks[card] == mark]

    def held(self, ability: int, having: bool = True) -> list[int]:
        """The cards in the hand with an ability, or without it."""
        hand = self.view.hand[: self.view.size]
        return [card for card in hand if (ABILITIES[card] == ability) == having]

    def point(self, key: int, by: int) -> None:
        """Move the cursor. It allocates only to turn to another page of items."""
        count = len(self.items)
        before = self.at
        upright = key == UP or key == DOWN
        if self.step == TABLE:
            return
        if self.step == terms.ALLOW:
            self.at = max(0, by)
        elif count > self._shown and upright != (self._pitch > 0):  # across the grain: a page
            pages = (count - 1) // self._shown + 1
            self.at = (before // self._shown + by) % pages * self._shown
        else:
            self.at = (before + by) % count
        if max(0, before) // self._shown == self.at // self._shown:
            self._place_cursor()
        else:
            self.draw()

    def _place_cursor(self) -> None:
        item = self.items[self.at]
        self.page.changed = True
        if self._pitch:
            row = item if self.step == AIM else self.at % self._shown
            self._cursor.y = self._top + self._pitch * row
            self._cursor.hidden = self.at < 0
            if self.step == terms.NAME:
                self.felt.repaint(item)
            return
        self._cursor.x = _STRIP_X - 1 + _CARD_WIDTH * (self.at % _ACROSS)
        self.felt.turn_to(self._face, item)
        mark = self.view.marks[item]
        write(
            self._face[-1], b"New!" if mark == terms.NEW else b"Gone" if mark == terms.GONE else b""
        )

    def draw(self) -> None:
        """Draw the whole page."""
        page = self.page
        view = self.view
        felt = self.felt
        step = self.step
        page.clear()
        actions = view.actions if view.phase == terms.USE else 0
        left = felt.say(phrases.ACTIONS + (actions > 1), actions) if actions else ""
        page.title(felt.names[view.seat], left)
        felt.sets(39, 0, view.seat)
        page.hint(felt.entry(phrases.HINTS + step))
        self._face = []
        prompt = ""
        if step == TABLE:
            self.borrow(OVERVIEW).draw_table(felt)
            return
        if step == terms.NAME or step == terms.GUESS:
            page.forget()  # the quiz needs the room
        else:
            self.borrow("")
        if step == AIM:
            felt.seats(28, 16, self.items)
            self.pointer(1, 29, 16)
        elif step == terms.COLOUR:
            for row, colour in enumerate(self.items):
                felt.tokens(48, 25 + 13 * row, 1, colour)
                page.text(65, 26 + 13 * row, felt.colour(colour))
            self.pointer(40, 26, 13)
        elif step == terms.NAME or step == terms.GUESS:
            prompt = self.borrow(QUIZ).draw(self)
        else:
            prompt = self._draw_question() if step in (ACT, terms.ALLOW) else self._draw_strip()
            page.text(2, 22, self._news(), theme.MINT)
        if not prompt:
            other = felt.names[view.target if step == terms.DONE else view.turn]
            left_to_choose = self.wanted - len(self.chosen)
            prompt = felt.say(phrases.PROMPTS + step, left_to_choose, other, felt.word(self.card))
        page.text(2, 12, prompt, theme.GOLD)
        self._place_cursor()

    def pointer(self, x: int, y: int, pitch: int, shown: int = 8) -> None:
        """Make the cursor a pointer beside a list that starts at y."""
        self._cursor = self.page.text(x, y, "\x05", theme.GOLD)
        self._top = y
        self._pitch = pitch
        self._shown = shown

    # These two return a prompt in place of their step's usual one, or "".

    def _draw_strip(self) -> str:
        page = self.page
        view = self.view
        step = self.step
        first = self.at - self.at % _ACROSS
        cards = self.items[first : first + _ACROSS]
        self._pitch = 0
        self._shown = _ACROSS
        self._face = self.felt.face(_FACE_Y) + [page.line(133, _FACE_Y + 29, 4, theme.RED)]
        self._cursor = page.box(0, _STRIP_Y - 3, _CARD_WIDTH + 2, 23, theme.GOLD)
        tops = self.felt.tokens(_STRIP_X, _STRIP_Y, len(cards))
        feet = self.felt.tokens(_STRIP_X, _STRIP_Y + 10, len(cards))
        ready = 0  # a bit for each colour that a set could take now
        prompt = ""
        for colour in range(terms.RAINBOW + 1 if step == terms.USE else 0):
            if view.layable(colour):
                ready |= 1 << colour | (view.counts[colour] < 3) << terms.RAINBOW
                prompt = prompt or self.felt.say(phrases.SET_READY, self.felt.colour(colour))
        for place, card in enumerate(cards):
            colour = view.colours[card]
            mark = view.marks[card]
            gone = mark == terms.GONE and (step == terms.USE or step == BROWSE)
            tops[place] = _GONE if gone else colour if card else END_TOKEN
            in_set = 0 if gone else ready >> colour & 1
            feet[place] = (
                _CHOSEN if card in self.chosen else _FOOT + (mark == terms.NEW) + 2 * in_set
            )
        if first:
            page.text(0, _STRIP_Y + 4, "\x01", theme.GOLD)
        if first + _ACROSS < len(self.items):
            page.text(153, _STRIP_Y + 4, "\x02", theme.GOLD)
        return prompt

    def _draw_question(self) -> str:
        """A card's face above two answers. Asked to avoid, the cursor starts on neither."""
        view = self.view
        felt = self.felt
        felt.turn_to(felt.face(_FACE_Y), self.card)
        for row, verb in enumerate(self.items):
            if verb == terms.LAY:
                answer = felt.say(phrases.LAY_IT, felt.colour(view.colours[self.card]))
            elif verb == terms.USE:
                only = felt.names[self.targets[0]] if len(self.targets) == 1 else ""
                answer = felt.say(phrases.USE_IT + (only != ""), only)
            elif verb == terms.AVOID:
                answer = felt.say(phrases.AVOID_IT + bool(self.held(terms.AVOIDER)))
            else:
                answer = felt.say(phrases.ALLOW_IT + (view.phase == terms.OFFER))
            self.page.text(11, 95 + 11 * row, answer)
        self.pointer(3, 95, 11)
        ability = ABILITIES[self.card]
        if self.step == ACT or not terms.NEED_COLOUR >> ability & 1:
            return ""
        wants = phrases.WANTS_CARDS if ability == terms.ASK_COLOUR else phrases.WANTS_SET
        return felt.say(wants, felt.names[view.turn], felt.colour(view.colour))

    def _news(self) -> str:
        """What has happened to the hand since its holder's last action."""
        felt = self.felt
        if self.step == terms.PUT:
            return felt.say(phrases.DEPTH, self.view.placed + len(self.chosen) + 1)
        new = self.marked(terms.NEW)
        gone = self.gone
        if gone:
            lost = felt.word(gone[0]) if len(gone) == 1 else len(gone)
            return felt.say(phrases.LOST_CARD + (len(new) > 0), len(new), lost)
        if len(new) == 1:
            return felt.say(phrases.NEW_CARDS, felt.word(new[0]))
        return felt.say(phrases.NEW_CARDS + 1, len(new)) if new else ""
