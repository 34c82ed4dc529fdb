"""Draws the parts of a Flinch table that several pages share."""

from micropython import const

from handful import theme
from handful.sheet import Sheet
from handful.theme import BLUE, FELT, GOLD, LILAC, MINT, NIGHT, PAPER, RED, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from displayio import Palette, TileGrid

    from handful.page import Page

    from .view import FlinchView

_FOLDER = "/games/" + __name__.split(".")[1] + "/"
_CARDS_ACROSS = const(8)
_CHIPS_ACROSS = const(10)
_SIDE = const(4)  # of a flinch pile, among the marks
_CLEAR = const(-1)


def _palette(*colours: int) -> "Palette":
    made = theme.palette(*colours)
    for index in range(len(colours)):
        if colours[index] == _CLEAR:
            made.make_transparent(index + 1)
    return made


class Painter:
    """Cards are 20 by 22 pixels. Chips, 16 by 9, stand in for them where a table is crowded."""

    def __init__(self, page: "Page", view: "FlinchView", names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        self.cards = Sheet(_FOLDER + "cards.bmp", 20, 22)
        self.chips = Sheet(_FOLDER + "chips.bmp", 16, 9)
        self.marks = Sheet(_FOLDER + "marks.bmp", 24, 27)
        # Each zone has a shape of its own. In the order of cards.txt: face,
        # number, empty place, rim, shadow, corners, and a card beneath: any, square, to the right.
        self.flinch = _palette(RED, PAPER, MINT, PAPER, NIGHT, RED, _CLEAR, _CLEAR, _CLEAR)
        self.hand = _palette(PAPER, NIGHT, _CLEAR, PAPER, NIGHT, RED, _CLEAR, _CLEAR, _CLEAR)
        self.reserve = _palette(LILAC, NIGHT, MINT, PAPER, NIGHT, LILAC, PAPER, PAPER, _CLEAR)
        self.shared = _palette(PAPER, BLUE, FELT, SKY, NIGHT, PAPER, SKY, _CLEAR, SKY)

    def card(self, colours: "Palette", x: int, y: int, card: int) -> "TileGrid":
        """One card."""
        return self.page.tiles(self.cards, colours, x, y, (card,))

    def mark(self, x: int, y: int, tile: int) -> "TileGrid":
        """One of the marks, such as the cursor, for a card at this place."""
        return self.page.tiles(self.marks, self.marks.colours, x - 2, y - 5, (tile,))

    def pile(self, x: int, y: int, card: int, size: int) -> None:
        """A flinch pile, which is thicker by an edge for every two cards, up to five."""
        if size > 1:
            self.mark(x, y - 2 + 2 * min(size // 2, 5), _SIDE)
        self.card(self.flinch, x, y, card)

    def seats(self, y: int, first: int, count: int) -> None:
        """Names, flinch piles and their sizes, four to a row. A row of four takes 33 pixels."""
        page, view = self.page, self.view
        roomy = count <= 4
        pitch = 160 // count if roomy else 40
        for place in range(count):
            seat = (first + place) % view.players
            card, size = view.flinch_cards[seat], view.flinch_sizes[seat]
            x = place % 4 * pitch + pitch // 2
            top = y + (1 if roomy else place // 4 * 18)
            page.centred(x, top, self.names[seat], MINT)
            if roomy:
                self.pile(x - 20, top + 9, card, min(size, 2))
            else:
                page.tiles(self.chips, self.flinch, x - 18, top + 9, (card,))
            page.text(x, top + (16 if roomy else 10), f"x{size:<2}")

    def middle(self, y: int, middle: "Sequence[int]", played: int = 0, undo: bool = False) -> int:
        """The open piles in 25 pixels. Returns the x of the one that `played` goes on.

        With `undo`, that card is in `middle` already, and is left for the caller to draw. Among
        chips, which are too small for that, its pile is marked instead, and the x is -1.
        """
        page = self.page
        page.box(0, y, 160, 25, theme.SHADE)
        tops = []
        for top in range(len(middle) - 1, 0, -1):  # highest first, so that a play shifts no pile
            tops += [top] * middle[top]
        if not (tops or played):
            page.centred(80, y + 8, "A 1 opens a pile", MINT)
            return 0
        chips = len(tops) + (played == 1 and not undo) > _CARDS_ACROSS
        place = sum(middle[played:]) - undo if played else 0
        tops += [0] * ((2 * _CHIPS_ACROSS if chips else _CARDS_ACROSS) - len(tops))
        if not chips:
            tops[place] -= undo and played > 0
            page.tiles(self.cards, self.shared, 0, y + 2, tops)
            return 20 * place
        if played:
            page.box(place % _CHIPS_ACROSS * 16, y + 1 + place // _CHIPS_ACROSS * 11, 16, 11, GOLD)
        page.tiles(self.chips, self.shared, 0, y + 2, tops[:_CHIPS_ACROSS])
        page.tiles(self.chips, self.shared, 0, y + 13, tops[_CHIPS_ACROSS:])
        return -1
