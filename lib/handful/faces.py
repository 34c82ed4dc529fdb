"""The standard deck's pictures. A card is 15 by 22 pixels, and a row has one every PITCH."""

from displayio import Palette, TileGrid
from micropython import const

from handful import icons, theme
from handful.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.page import Page

PITCH = const(17)
NARROW_PITCH = const(12)  # of the cards 11 pixels wide, of which 13 fit across the page
SUIT_ICONS = (icons.SUITS[0], icons.SUITS[1], icons.SUITS[3], icons.SUITS[2])  # by suit

# In place of a card.
BACK = const(0)  # which is what a view has for a card that it hides
EMPTY = const(1)  # an outline
BLANK = const(16)  # a bare face

# Above a card.
PLUS = const(1)
TICK = const(42)

# Tiles of assets/sources/cards.txt. A card is one above another.
_HALF = const(11)
_RED_RANKS = const(13)  # added to a rank
_SUITS = const(28)
_TOKENS = const(32)
_OUTLINE = const(36)
_BARE = const(38)
_BACK = const(40)

_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def card_name(card: int) -> str:
    """A card as its rank and its suit's icon."""
    return _RANKS[(card & 15) - 2] + SUIT_ICONS[card >> 4]


def show_card(row: TileGrid, place: int, card: "int | None") -> None:
    """Show a card, BACK, EMPTY, BLANK or None at a place in a row. Allocates nothing."""
    for half in range(2):
        at, tile = place + half * row.width, _tile(card, half)
        if row[at] != tile:
            row[at] = tile


def _tile(card: "int | None", half: int) -> int:
    if card is None:
        return 0
    if card & 15 < 2:
        return half + (_BACK if card == BACK else _OUTLINE if card == EMPTY else _BARE)
    return _SUITS + (card >> 4) if half else (card & 15) + _RED_RANKS * (card >> 4 & 1)


class Faces:
    """Draws cards on a page, in one of the palettes `plain`, `dim` and `gold`."""

    def __init__(self, page: "Page") -> None:
        self.page = page
        self._sheet = Sheet("cards", PITCH, _HALF)
        self._narrow: Sheet | None = None  # many games never need it
        self.plain = theme.palette(theme.PAPER, theme.NIGHT, theme.RED)
        self.dim = theme.palette(theme.STONE, theme.NIGHT, theme.RED)
        self.gold = theme.palette(theme.GOLD, theme.NIGHT, theme.RED)

    def card(self, x: int, y: int, card: int) -> TileGrid:
        """Draw a card, BACK, EMPTY or BLANK."""
        return self.page.tiles(self._sheet, self.plain, x, y, (_tile(card, 0), _tile(card, 1)), 2)

    def row(
        self, x: int, y: int, colours: Palette, count: int = 1, narrow: bool = False
    ) -> TileGrid:
        """Draw room for cards side by side, for `show_card` to fill."""
        return self.page.tiles(self._sheet_for(narrow), colours, x, y, bytes(2 * count), 2)

    def signs(self, x: int, y: int, count: int, narrow: bool = False) -> TileGrid:
        """Draw room for a PLUS or a TICK over each card of the row at x and y."""
        return self.page.row(self._sheet_for(narrow), self.gold, x, y - _HALF, count)

    def suit(self, x: int, y: int, suit: int) -> TileGrid:
        """Draw a suit by itself, 13 by 11."""
        return self.page.row(self._sheet, self.plain, x, y, 1, _TOKENS + suit)

    def mark_new(self, x: int, y: int, new: "list[bool]") -> None:
        """Draw a plus over each new card of the row at x and y."""
        self.page.tiles(self._sheet, self.gold, x, y - _HALF, [PLUS * each for each in new])

    def _sheet_for(self, narrow: bool) -> Sheet:
        if not narrow:
            return self._sheet
        self._narrow = self._narrow or Sheet("narrow_cards", NARROW_PITCH, _HALF)
        return self._narrow
