"""The parts of an open hand around the table: its title, its cards, and the choices."""

from micropython import const

from handful import theme
from handful.faces import PITCH, card_name, show_card

from .codes import BID, CINCH, DROP, PASS, TRUMP
from .drawing import TABLE_Y, Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from displayio import TileGrid

PROMPT_Y = const(79)
_HAND_Y = const(93)
_LIFTED_Y = const(89)
_DIM_Y = const(95)
_REFILLED_X = const(2)  # the cards make room for the list of those thrown out
_THROWN_X = const(105)
_CALL_XS = (6, 43, 63, 83, 103, 121)
_SUIT_XS = (35, 61, 87, 113)


class HandPainter:
    """Draws `moves`, with the cursor on number `at`."""

    def __init__(self, painter: Painter) -> None:
        self._painter = painter
        self._page = painter.page
        self._view = painter.view
        self._words = ("Pass", "1", "2", "3", "4", painter.cinch)
        self.moves: list[int] = []
        self.at = 0
        self._cards: list[int] = []
        self._choices: list[TileGrid] = []  # a layer for each move, so the cursor changes only two

    def _title(self, asking: bool) -> None:
        """It may be `asking` whether a cinch is meant."""
        view = self._view
        page = self._page
        name = self._painter.names[view.seat]
        cinch = self._painter.cinch
        if view.phase >= DROP:
            page.title(self._painter.contract())
        elif view.phase == TRUMP:
            page.title(name + ", name trumps", cinch if view.bid == CINCH else f"bid {view.bid}")
        elif asking:
            page.title(f"{name}, bid {cinch.lower()}?")
        elif BID + PASS not in self.moves:
            page.title(name + ", you must bid")
        elif view.bid and BID + view.bid in self.moves:
            page.title(f"{name}, you may match {view.bid}")
        else:
            page.title(name + ", your bid?", f"over {view.bid}" if view.bid else "")

    def _draw_cards(self, refilled: bool) -> None:
        """Those that cannot be played are dim and lower."""
        faces = self._painter.faces
        if refilled:
            self._draw_refill()
        x = _REFILLED_X if refilled else 81 - len(self._cards) * PITCH // 2
        self._choices = []
        for card in self._cards:
            if self._view.phase + card in self.moves:
                self._choices.append(faces.card(x, _HAND_Y, card))
            else:
                show_card(faces.row(x, _DIM_Y, faces.dim), 0, card)
            x += PITCH

    def _draw_refill(self) -> None:
        """List what left the hand, and mark what came."""
        view = self._view
        page = self._page
        kept = [card for card in view.dealt if card >> 4 == view.trumps and card in self._cards]
        new = [card not in kept for card in self._cards]
        self._painter.faces.mark_new(_REFILLED_X, _HAND_Y, new)
        thrown = [card_name(card) for card in view.dealt if card not in kept]
        page.box(_THROWN_X - 1, PROMPT_Y - 2, 56, 40, theme.SHADE)
        page.text(_THROWN_X, PROMPT_Y - 1, "Threw out", theme.MINT)
        for line in range((len(thrown) + 2) // 3):
            three = thrown[3 * line : 3 * line + 3]
            page.text(_THROWN_X, PROMPT_Y + 9 + 9 * line, ("{:>3}" * len(three)).format(*three))

    def _draw_calls(self, dealt: bool) -> None:
        """The bids or the suits, over a box for the cursor, and cards that may be just `dealt`."""
        page = self._page
        faces = self._painter.faces
        self._frame = page.box(0, PROMPT_Y - 2, 1, 13, theme.GOLD)
        self._choices = []
        for move in self.moves:
            if move < TRUMP:
                choice = page.text(_CALL_XS[move], PROMPT_Y + 1, self._words[move])
            else:
                choice = faces.suit(_SUIT_XS[move - TRUMP], PROMPT_Y - 1, move - TRUMP)
            self._choices.append(choice)
        cards = self._cards
        row = faces.row(81 - len(cards) * PITCH // 2, _HAND_Y, faces.plain, len(cards))
        for place in range(len(cards)):
            show_card(row, place, cards[place])
        if dealt:
            page.slide(row, row.x, TABLE_Y + 20)

    def _point(self, at: int) -> None:
        """Move the cursor to a choice. Allocates nothing."""
        page = self._page
        faces = self._painter.faces
        old, new = self._choices[self.at], self._choices[at]
        self.at = at
        page.changed = True
        if self._view.phase >= DROP:
            old.y, old.pixel_shader = _HAND_Y, faces.plain
            new.y, new.pixel_shader = _LIFTED_Y, faces.gold
            return
        width = 13
        if self._view.phase == BID:
            old.pixel_shader = page.ink(theme.PAPER)
            new.pixel_shader = page.ink(theme.NIGHT)
            width = 6 * len(self._words[self.moves[at]]) - 1
        self._frame.x = new.x - 4
        self._frame.width = width + 8
