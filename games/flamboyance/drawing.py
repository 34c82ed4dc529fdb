"""Draws what Flamboyance's pages share: pictures, sets and the seats."""

from micropython import const

from handful import icons, theme
from handful.game import NOBODY
from handful.sheet import Sheet

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Sequence

    from displayio import TileGrid

    from handful.page import Page

    from .view import FlamboyanceView

# A deck's file has a face for the end of the turn, each card and each kind of joker, in lines.
GROUP = const(0)
HEADING = const(1)  # "A pack of"
ANIMAL = const(2)
_PICTURE = const(3)  # its first byte is the tile. strip.py reads the rest
_LINES = const(13)
_COLUMNS = const(26)
_FACES = const(21 * 1024)
_JOKER_FACES = const(113)

# It also has the tables of desktop/phrases.txt, and one of the colours.
_PHRASES = const(1024)
TOLD = const(7)
ADVICE = const(1)
TOPIC = const(2)
PROMPT = const(3)
HINT = const(4)
_COLOUR_NAME = const(0)
_ROWS = const(32)
_WIDTH = const(52)

# Tokens, after the colours'.
_ROOM = const(11)
_PADLOCK = const(12)
_NOTHING = const(13)
_HAND = const(14)


class Painter:
    """Words and pictures stay on the drive until they are shown."""

    def __init__(self, page: "Page", view: "FlamboyanceView", names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        deck = view.options["deck"]
        folder = "/games/" + __name__.split(".")[1] + "/"
        self._tokens = Sheet(f"{folder}{deck}.tokens.bmp", 13, 11)
        animals = "flamboyance_animals" if deck == "ours" else f"{folder}{deck}.bmp"
        self._animals = Sheet(animals, 40, 40, True)
        self._animals.colours.make_opaque(0)  # which is paper
        self._faces = open(view.pack.path, "rb")
        self._line = bytearray(_COLUMNS)

    def read(self, card: int, line: int) -> bytearray:
        """One line of a card's face, in a buffer that the next read fills again."""
        pack = self.view.pack
        face = _JOKER_FACES + pack.joker if card and not pack.animals[card] else card
        self._faces.seek(_FACES + (face * _LINES + line) * _COLUMNS)
        self._faces.readinto(self._line)
        return self._line

    def word(self, card: int, line: int = ANIMAL) -> str:
        """The same as a string."""
        return self.read(card, line).rstrip().decode()

    def phrase(self, table: int, code: int) -> str:
        """A table's words for an event, a verb or a step."""
        self._faces.seek(_PHRASES + (table * _ROWS + code) * _WIDTH)
        return self._faces.read(_WIDTH).rstrip().decode()

    def colour(self, colour: int) -> str:
        """A colour's name."""
        return self.phrase(_COLOUR_NAME, colour)

    def tokens(self, x: int, y: int, tiles: "Sequence[int]") -> "TileGrid":
        """Draw a row of tokens."""
        return self.page.tiles(self._tokens, self._tokens.colours, x, y, tiles)

    def picture(self, x: int, y: int, card: int) -> "TileGrid":
        """Draw a card's animal. A page has room in memory for one."""
        self.repaint(card)
        return self.page.row(self._animals, self._animals.colours, x, y)

    def repaint(self, card: int) -> None:
        """Change the animal that `picture` shows."""
        self._animals.fetch(self.read(card, _PICTURE)[0])

    def sets(self, x: int, y: int, seat: int, *more: int) -> "TileGrid":
        """Draw a seat's sets, with their padlocks, and room for the rest of three."""
        sets = self.view.sets[seat]
        tiles = []
        for colour in range(self.view.rainbow + 1):
            if sets >> colour & 1:
                tiles += [colour] + [_PADLOCK] * (self.view.safe[seat] >> colour & 1)
        tiles += [_ROOM] * (3 - codes.count_bits(sets)) + [_NOTHING] * 2
        return self.tokens(x, y, tiles[:5] + list(more))

    def seats(self, y: int, pitch: int, lit: "Sequence[int]" = ()) -> "list[TileGrid]":
        """Draw each seat, dimming any that are not in `lit`, and return their rows of tokens."""
        view = self.view
        order = list(range(view.players))
        arrow = icons.DOWN if view.step > 0 else icons.UP
        if view.to_move == NOBODY:  # the standings
            order.sort(key=lambda seat: seat - 8 * codes.count_bits(view.sets[seat]))
            arrow = icons.CROWN
        rows = []
        for seat in order:
            on_turn = seat == view.turn and not lit
            colour = (
                theme.STONE if lit and seat not in lit else theme.GOLD if on_turn else theme.PAPER
            )
            line = f"{arrow if on_turn else ' '}{self.names[seat]:19}{view.sizes[seat]}"
            if view.misses[seat]:
                line = f"{line:23}zZ{min(view.misses[seat], 9)}"
            self.page.text(1, y + 1, line, colour)  # one row takes less heap than three
            rows.append(self.sets(43, y, seat, _HAND))
            y += pitch
        return rows
