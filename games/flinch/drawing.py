"""Draws the parts of a Flinch table that several pages share."""

from micropython import const

from handful import icons, theme
from handful.sheet import Sheet
from handful.theme import BLUE, FELT, GOLD, LILAC, MINT, NIGHT, PAPER, RED, SKY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from displayio import Palette, TileGrid

    from handful.page import Page

FOLDER = "/games/" + __name__.split(".")[1] + "/"
_CARDS_ACROSS = const(8)
_CHIPS_ACROSS = const(10)
_CLEAR = const(-1)


def _palette(*colours: int) -> "Palette":
    made = theme.palette(*colours)
    for index in range(len(colours)):
        if colours[index] == _CLEAR:
            made.make_transparent(index + 1)
    return made


class Painter:
    """Cards are 20 by 22 pixels. Chips, 16 by 9, stand in for them where room is short."""

    def __init__(self, page: "Page", view: "Any", names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        self.cards = Sheet(FOLDER + "cards.bmp", 20, 22)
        self.chips = Sheet(FOLDER + "chips.bmp", 16, 9)
        # The cards of each place differ in shape as well as colour, because each palette hides
        # some parts of the picture. cards.txt lists the parts in this order.
        self.flinch = _palette(RED, PAPER, MINT, PAPER, NIGHT, RED, _CLEAR, _CLEAR, _CLEAR)
        self.hand = _palette(PAPER, NIGHT, _CLEAR, PAPER, NIGHT, RED, _CLEAR, _CLEAR, _CLEAR)
        self.reserve = _palette(LILAC, NIGHT, MINT, PAPER, NIGHT, LILAC, PAPER, PAPER, _CLEAR)
        self.shared = _palette(PAPER, BLUE, FELT, SKY, NIGHT, PAPER, SKY, _CLEAR, SKY)

    def card(self, colours: "Palette", x: int, y: int, card: int) -> "TileGrid":
        """One card."""
        return self.page.tiles(self.cards, colours, x, y, (card,))

    def chip(self, colours: "Palette", x: int, y: int, card: int) -> None:
        """One card, drawn small."""
        self.page.tiles(self.chips, colours, x, y, (card,))

    def seats(self, y: int, first: int, count: int) -> None:
        """Names, flinch piles and their sizes, in 33 pixels, or 36 for more than four seats."""
        page, view = self.page, self.view
        roomy = count <= 4
        pitch = 160 // count if roomy else 40
        for place in range(count):
            seat = (first + place) % view.players
            card, size = view.tops[seat], view.size(seat)
            x = place % 4 * pitch + pitch // 2
            top = y + (1 if roomy else place // 4 * 18)
            page.centred(x, top, self.names[seat], MINT)
            if roomy:
                self.card(self.flinch, x - 20, top + 9, card)
            else:
                self.chip(self.flinch, x - 18, top + 9, card)
            page.text(x, top + (16 if roomy else 10), f"x{size}")

    def middle(self, y: int, played: int = 0) -> int:
        """The open piles, in 25 pixels. Highest come first, so that a play shifts no pile.

        A card that was just `played` is left off its pile, for the caller to slide there, and
        that pile's x is returned. It is -1 if there is nothing to slide.
        """
        page, middle = self.page, self.view.middle
        page.box(0, y, 160, 25, theme.SHADE)
        tops = [top for top in range(len(middle) - 1, 0, -1) for _ in range(middle[top])]
        if not tops:
            page.centred(80, y + 8, "A 1 opens a pile", MINT)
            return -1
        place = sum(middle[played:]) - 1 if middle[played] else -1
        if len(tops) <= _CARDS_ACROSS:
            if place >= 0:
                tops[place] -= 1
            page.tiles(self.cards, self.shared, 0, y + 2, _padded(tops, _CARDS_ACROSS))
            return max(20 * place, -1)
        if place >= 0:
            page.box(place % _CHIPS_ACROSS * 16, y + 1 + place // _CHIPS_ACROSS * 11, 16, 11, GOLD)
        for row in range(2):
            chips = _padded(tops[row * _CHIPS_ACROSS :], _CHIPS_ACROSS)
            page.tiles(self.chips, self.shared, 0, y + 2 + 11 * row, chips)
        return -1

    def standings(self) -> None:
        """A plate for each seat, smallest flinch pile first. Equal piles share a place."""
        page = self.page
        sizes = [self.view.size(seat) for seat in range(self.view.players)]
        seats = len(sizes)
        roomy = seats <= 5
        rows = seats if roomy else (seats + 1) // 2
        pitch = min(63 // rows, 19)
        for row, (size, seat) in enumerate(sorted(zip(sizes, range(seats)))):
            ahead = sum(each < size for each in sizes)
            x = 8 if roomy else 2 + row // rows * 80
            y = 55 - pitch * rows // 2 + row % rows * pitch
            page.box(x, y, 144 if roomy else 76, pitch - 2, theme.SHADE if ahead else GOLD)
            text = f"{ahead + 1 if ahead else icons.CROWN} {self.names[seat]}"
            left = (f"{size} to go" if size else "all gone") if roomy else f"x{size}"
            text += " " * ((23 - len(left) if roomy else 9) - len(text)) + left
            page.text(x + 3, y + pitch // 2 - 5, text, PAPER if ahead else NIGHT)


def _padded(cards: list[int], count: int) -> "Sequence[int]":
    return (cards + [0] * count)[:count]
