"""How the steps of an open hand look: a strip of cards under a card's face, or a list."""

from micropython import const

from games.flamboyance import terms
from games.flamboyance.choices import is_aimed
from games.flamboyance.deck import ABILITIES, BY_COLOUR
from games.flamboyance.felt import COLOUR_NAMES, END_TOKEN
from handful import theme
from handful.keys import DOWN, UP
from handful.modules import load
from handful.page import write

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from displayio import TileGrid

    from games.flamboyance.felt import Felt

# The steps that are not named after a verb.
ACT = const(0)  # lay this card, or use it?
AIM = const(1)
TABLE = const(2)
BROWSE = const(3)  # one's own hand, only to look

# By step from BROWSE, for those that show a strip. {} is how many cards are still to choose.
_PROMPTS = (
    "Your cards",
    "",
    "Use a card or end the turn",
    "Choose {} more for the set",
    "",
    "Too many cards: discard {}",
    "",
    "Choose a card to give",
    "",
    "Choose a card to avoid it",
    "Name one for the quiz",
    "Choose what is drawn next",
)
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
        self.items: list[int] = []
        self.chosen: list[int] = []  # of the `wanted` items that this step takes
        self.wanted = 1
        self.card = self.target = self.question = 0  # of the action being gathered
        self._face: list[TileGrid] = []
        self._cursor: Any = None
        self._top = self._pitch = self._shown = 0  # a list's; a strip has no pitch

    def marked(self, mark: int) -> list[int]:
        """The cards that the view marks as NEW, GONE or SHOWN."""
        marks = self.view.marks
        return [card for card in BY_COLOUR if marks[card] == mark]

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
        step = self.step
        page.clear()
        acting = view.turn == view.seat and view.phase == terms.USE
        page.title(
            self.felt.names[view.seat],
            f"{view.actions} action" + "s" * (view.actions > 1) if acting else "",
        )
        self.felt.sets(39, 0, view.seat)
        page.hint(b"\x07 move  A choose  B back")
        self._face = []
        if step == TABLE:
            self._draw_table()
            return
        if step == AIM:
            page.text(2, 13, f"Aim the {self.felt.word(self.card)} at:", theme.GOLD)
            self.felt.seats(28, 16, sum([1 << seat for seat in self.items]))
            self.pointer(1, 29, 16)
        elif step == terms.COLOUR:
            ask = ABILITIES[self.card] == terms.ASK_COLOUR
            page.text(2, 13, "Ask for which colour?" if ask else "Which set?", theme.GOLD)
            for row, colour in enumerate(self.items):
                self.felt.tokens(48, 25 + 13 * row, 1, colour)
                page.text(65, 26 + 13 * row, COLOUR_NAMES[colour])
            self.pointer(40, 26, 13)
        elif step == terms.NAME or step == terms.GUESS:
            load("games.flamboyance.quiz").draw(self)
        elif step == ACT or step == terms.ALLOW:
            self._draw_question()
        else:
            self._draw_strip()
        self._place_cursor()

    def pointer(self, x: int, y: int, pitch: int, shown: int = 8) -> None:
        """Make the cursor a pointer beside a list that starts at y."""
        self._cursor = self.page.text(x, y, "\x05", theme.GOLD)
        self._top = y
        self._pitch = pitch
        self._shown = shown

    def _draw_strip(self) -> None:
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
        ready = [colour for colour in range(terms.RAINBOW + 1) if view.layable(colour)]
        for place, card in enumerate(cards):
            colour = view.colours[card]
            mark = view.marks[card]
            gone = mark == terms.GONE and step <= terms.USE
            tops[place] = _GONE if gone else colour if card else END_TOKEN
            wild = colour == terms.RAINBOW and any([view.counts[each] < 3 for each in ready])
            in_set = step == terms.USE and not gone and (colour in ready or wild)
            feet[place] = (
                _CHOSEN if card in self.chosen else _FOOT + (mark == terms.NEW) + 2 * in_set
            )
        if first:
            page.text(0, _STRIP_Y + 4, "\x01", theme.GOLD)
        if first + _ACROSS < len(self.items):
            page.text(153, _STRIP_Y + 4, "\x02", theme.GOLD)
        if step == terms.DONE:
            prompt = f"{self.felt.names[view.target]}'s secret hand"
        elif step == terms.USE and ready:
            prompt = f"Your {COLOUR_NAMES[ready[0]]} set is ready!"
        else:
            prompt = _PROMPTS[step - BROWSE].format(self.wanted - len(self.chosen))
        self._draw_heading(prompt)
        if step == terms.DONE or step == BROWSE:
            page.hint(b"\x06 look  A done  SEL table")
        elif step == terms.USE:
            page.hint(b"A pick  B hide  SEL table")
        else:
            page.hint(b"\x06 move  A choose  B back")

    def _draw_heading(self, prompt: str) -> None:
        """Under the prompt goes what has happened to the hand since its holder's last action."""
        self.page.text(2, 12, prompt, theme.GOLD)
        new = self.marked(terms.NEW)
        gone = self.marked(terms.GONE)
        if self.step == terms.PUT:
            news = f"Card {self.view.placed + len(self.chosen) + 1} from the top"
        elif len(gone) == 1:
            news = f"{len(new)} new, " * (len(new) > 0) + "lost " + self.felt.word(gone[0])
        elif gone or len(new) > 2:
            news = f"{len(new)} new cards" + f", {len(gone)} lost" * (len(gone) > 0)
        else:
            news = "New: " * (len(new) > 0) + ", ".join([self.felt.word(card) for card in new])
        self.page.text(2, 22, news if len(news) <= 26 else "2 new cards", theme.MINT)

    def _draw_question(self) -> None:
        """A card's face above two answers. Asked to avoid, the cursor starts on neither."""
        page = self.page
        view = self.view
        names = self.felt.names
        ability = ABILITIES[self.card]
        self.felt.turn_to(self.felt.face(_FACE_Y), self.card)
        if self.step == ACT:
            aimed = is_aimed(self.card)
            seats = [seat for seat in range(view.players) if aimed and view.reaches(ability, seat)]
            seats = [view.after(view.seat)] if ability == terms.SKIP_NEXT else seats
            use = "Use it on " + names[seats[0]] if len(seats) == 1 else "Use this card"
            colour = min(view.colours[self.card], terms.RAINBOW)
            lay = f"Lay the {COLOUR_NAMES[colour]} set"
            answers = [lay if verb == terms.LAY else use for verb in self.items]
            page.text(2, 17, "What will you do?", theme.GOLD)
        else:
            may_avoid = any([ABILITIES[card] == terms.AVOIDER for card in view.hand])
            answers = [
                "\x03 Avoid it" if may_avoid else "\x03 (no card to avoid it)",
                "\x04 Name an animal" if view.phase == terms.OFFER else "\x04 Let it happen",
            ]
            about = "aims this at you!"
            if ability <= terms.ASK_COLOUR:
                about = "wants " + COLOUR_NAMES[view.colour] + " set" * (ability < terms.ASK_COLOUR)
            self._draw_heading(f"{names[view.turn]} {about}")
            page.hint(b"\x07 then A  SEL table, hand")
        for row in range(len(answers)):
            page.text(11, 95 + 11 * row, answers[row])
        self.pointer(3, 95, 11)

    def _draw_table(self) -> None:
        page = self.page
        view = self.view
        self.felt.seats(14, 12 if view.players > 4 else 15)
        way = "down" if view.step > 0 else "up"
        page.text(2, 77, "Play goes " + way + ", then turns" * view.reversing, theme.MINT)
        page.text(2, 87, "zZ: turns still to miss", theme.MINT)
        page.text(2, 97, f"Deck {view.deck}, discards {view.discards}")
        if view.discards:
            page.text(2, 107, "On top: " + self.felt.word(view.top_discard))
        page.hint(b"A your cards  B back")
