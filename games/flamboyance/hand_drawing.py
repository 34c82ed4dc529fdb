"""How the steps of an open hand look, and how the cursor moves in them."""

from micropython import const

from handful import icons, theme
from handful.cursor import move_cursor
from handful.keys import DOWN, RIGHT, UP

from . import codes, overview, quiz_drawing
from .drawing import HINT, PROMPT
from .strip import Strip

_CARD_WIDTH = const(13)

# Tables of phrases, and two rows that codes.py has no name for.
_ANSWER = const(5)
_THREAT = const(6)
_READY = const(30)
_NO_AVOIDER = const(31)


class HandPainter(Strip):
    """Draws `step`, with the cursor on items[at]."""

    def point(self, key: int) -> None:
        """Move the cursor. It allocates only to turn to another page of items."""
        count = len(self.items)
        before = self.at
        upright = key == UP or key == DOWN
        if self.step == codes.TABLE:
            return
        if self.step == codes.ALLOW or self.step == codes.JUDGE:
            self.at = int(key == DOWN or key == RIGHT)
        elif count > self._shown and upright != (self._pitch > 0):  # across the grain: a page
            pages = (count - 1) // self._shown + 1
            self.at = move_cursor(before // self._shown, key, pages) * self._shown
        else:
            self.at = move_cursor(before, key, count)
        if max(0, before) // self._shown != self.at // self._shown:
            self.draw()
        elif self._pitch:
            self._place_pointer()
        else:
            self._cursor.x += _CARD_WIDTH * (self.at - before)
            self.turn_to(self.items[self.at])
        self.page.changed = True

    def pointer(self, x: int, y: int, pitch: int, shown: int = 9) -> None:
        """Make the cursor a pointer beside a list that starts at y."""
        self._cursor = self.page.text(x, y, icons.POINTER, theme.GOLD)
        self._top = y
        self._pitch = pitch
        self._shown = shown
        self._place_pointer()

    def _place_pointer(self) -> None:
        item = self.items[self.at]
        row = item if self.step == codes.AIM else self.at % self._shown
        self._cursor.y = self._top + self._pitch * row
        self._cursor.hidden = self.at < 0
        if self.step == codes.NAME:
            self.painter.repaint(item)

    def draw(self, laid: bool = False) -> None:
        """Draw the whole page. If a set has just been laid, it rises from the hand."""
        page = self.page
        view = self.view
        painter = self.painter
        step = self.step
        page.clear()
        actions = view.actions if view.phase == codes.USE else 0
        left = f"{actions} actions" if actions > 1 else "1 action" if actions else ""
        page.title(painter.names[view.to_move], left)
        page.hint(painter.phrase(HINT, step))
        self._face = []
        prompt = ""
        if step == codes.TABLE or step == codes.COLOUR or step == codes.SET:
            overview.draw(self)
        elif step == codes.AIM:
            painter.seats(28, 16, self.items)
            self.pointer(1, 29, 16)
        elif codes.QUIZ_STEPS >> step & 1:
            prompt = quiz_drawing.draw(self)
        else:
            if step == codes.ACT or step == codes.ALLOW:
                self._draw_question()
            else:
                self._draw_strip()
            if step == codes.ALLOW:
                prompt = self._fill(_THREAT, view.abilities[self.card], view.colour)
            elif step == codes.USE and self.layable:
                prompt = self._fill(PROMPT, _READY, view.colours[self.subjects(codes.LAY)[0]])
            page.text(2, 22, self._news(), theme.MINT)
        sets = painter.sets(39, 0, view.to_move)
        if laid:
            page.slide(sets, 39, 89)
        if step != codes.TABLE:
            page.text(2, 12, prompt or self._fill(PROMPT, step), theme.GOLD)

    def _draw_question(self) -> None:
        """A card's face above two answers. Asked to avoid, the cursor starts on neither."""
        self.face(self.card)
        for row, verb in enumerate(self.items):
            if verb == codes.USE and len(self.targets) == 1:
                verb = codes.AIM
            elif verb == codes.AVOID and not self.subjects(verb):
                verb = codes.BROWSE if self.view.seat < 0 else _NO_AVOIDER
            elif verb == codes.ALLOW:
                verb = self.view.phase
            self.page.text(11, 95 + 11 * row, self._fill(_ANSWER, verb, self.colour))
        self.pointer(3, 95, 11)

    def _fill(self, table: int, code: int, colour: int = 0) -> str:
        """A phrase about the action being gathered."""
        painter = self.painter
        phrase = painter.phrase(table, code)
        if "{" not in phrase:  # spare the drive two reads
            return phrase
        return phrase.format(
            count=self.wanted - len(self.chosen),
            name=painter.names[self.view.turn],
            target=painter.names[self.targets[0] if self.targets else 0],
            animal=painter.word(self.card),
            colour=painter.colour(colour),
        )

    def _news(self) -> str:
        """What has happened to the hand since its holder's last action."""
        painter = self.painter
        if self.step == codes.PUT:
            return f"Card {self.view.placed + len(self.chosen) + 1} from the top"
        if self.view.seat < 0:
            return painter.names[self.view.to_move] + ", what do you say?"
        new = self.marked(codes.NEW)
        gone = self.gone
        if gone:
            lost = painter.word(gone[0]) if len(gone) == 1 else len(gone)
            both = f"{len(new)} new, lost {lost}"
            return both if new and len(both) <= 26 else f"Lost: {lost}"
        if len(new) == 1:
            return "New: " + painter.word(new[0])
        return f"{len(new)} new cards" if new else ""
