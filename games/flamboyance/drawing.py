"""What Flamboyance's pages share: its words, the animals' pictures, sets and the seats."""

from array import array

from micropython import const

from handful import icons, theme
from handful.game import NOBODY
from handful.page import wrap
from handful.sheet import Sheet

from . import codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Sequence

    from displayio import TileGrid

    from handful.page import Page

FOLDER = __file__.rpartition("drawing.")[0]

# What a deck's file has for each card.
GROUP = const(0)
TITLE = const(1)  # "A pack of"
ANIMAL = const(2)
_PICTURE = const(3)  # one byte, which is its tile
_PALETTE = const(16)  # colours of three bytes, for each tile

# Tokens. Those before them are the colours.
ARROW = const(10)
ROOM = const(11)  # for a set
_PADLOCK = const(12)
NOTHING = const(13)
_CARDS = const(14)
TOKEN_WIDTH = const(13)

_COLUMNS = const(26)
_LONGEST = const(128)  # bytes of a line of phrases.txt
_PIECE = const(512)  # bytes of it to read at once
_ENTRIES = const(32)  # that a table of phrases has room for


def _index_phrases() -> "tuple[list[str], array[int]]":
    """The tables of phrases.txt, and where each entry starts. Its words stay on the drive."""
    tables: list[str] = []
    starts = array("H")
    at = 0
    with open(FOLDER + "phrases.txt", "rb") as file:
        while lines := file.read(_PIECE) + file.readline():  # `readline` alone is slow
            for line in lines.split(b"\n"):
                if line.startswith(b"["):
                    tables.append(line.strip()[1:-1].decode())
                    starts.extend(array("H", bytes(2 * _ENTRIES)))
                elif tables and line > b"$":  # neither blank nor a comment
                    name = line[: line.index(b":")].decode()
                    key = int(name) if name.isdigit() else getattr(codes, name)
                    starts[key - _ENTRIES] = at + len(name) + 1
                at += len(line) + 1
            at = file.tell()
    return tables, starts


_TABLES, _STARTS = _index_phrases()
del _index_phrases  # its code would stay in the heap


class Painter:
    """Words and pictures stay on the drive until they are shown."""

    def __init__(self, page: "Page", view: "Any", names: list[str]) -> None:
        self.page = page
        self.view = view
        self.names = names
        deck = view.options["deck"]
        path = f"/games/{__name__.split('.')[1]}/{deck}"
        self._sheet = Sheet(path + ".tokens.bmp", TOKEN_WIDTH, 11)
        self.animals = Sheet(
            "flamboyance_animals" if deck == "ours" else path + ".bmp", 40, 40, True
        )
        self.animals.colours.make_opaque(0)  # which is the paper
        self._file = open(view.pack.path, "rb")
        self._words = open(FOLDER + "phrases.txt", "rb")

    def _read(self, card: int, part: int) -> bytes:
        start, pitch, size = self.view.pack.word
        self._file.seek(start + card * pitch + part * size)
        return self._file.read(size)

    def word(self, card: int, part: int = ANIMAL) -> str:
        """A card's GROUP, TITLE or ANIMAL."""
        if not self.view.pack.animals[card]:
            return "joker" if part == ANIMAL else "A wild"
        return self._read(card, part).rstrip().decode()

    def title(self, card: int) -> list[str]:
        """A card's title in two lines. A long group leaves its "of" for the second."""
        lines = wrap(self.word(card, TITLE), 19)
        return [lines[0], " ".join(lines[1:] + [self.word(card)])]

    def phrase(
        self,
        table: str,
        key: int,
        seat: int = 0,
        target: int = 0,
        card: int = 0,
        colour: int = 0,
        count: int = 0,
    ) -> str:
        """An entry of phrases.txt with its gaps filled, or "" if there is none."""
        start = _STARTS[_TABLES.index(table) * _ENTRIES + key]
        if not start:
            return ""
        self._words.seek(start)
        line = self._words.read(_LONGEST)  # `readline` would read one byte at a time
        text = line.partition(b"\n")[0].strip().decode()
        if "{" in text:
            text = text.format(
                name=self.names[seat],
                target=self.names[target] if "target" in text else "",
                animal=self.word(card) if "animal" in text else "",
                title="a" + self.word(card, TITLE)[1:] if "title" in text else "",
                colour=self.view.pack.names[colour] if "colour" in text else "",
                count=count,
                limit=codes.HAND_LIMIT,
                sets=codes.SETS_TO_WIN,
                draws=codes.DRAWN,
                actions=codes.ACTIONS_A_TURN,
                seen=codes.REARRANGED,
            )
        for wording in text.split(" | "):
            if len(wording) <= _COLUMNS:
                break
        return wording

    def tokens(self, x: int, y: int, tiles: "Sequence[int]") -> "TileGrid":
        """Draw a row of tokens."""
        return self.page.tiles(self._sheet, self._sheet.colours, x, y, tiles)

    def picture(self, x: int, y: int, card: int) -> "TileGrid":
        """Draw a card's animal, or with 0 an arrow. There is room in memory for one a page."""
        self.fetch(card)
        return self.page.row(self.animals, self.animals.colours, x, y)

    def fetch(self, card: int) -> None:
        """Change the animal that `picture` shows."""
        tile = self._read(card, _PICTURE)[0]
        self.animals.fetch(tile)
        if self.view.pack.palette:
            self._file.seek(self.view.pack.palette + 3 * _PALETTE * tile)
            for index in range(_PALETTE):
                self.animals.colours[index] = int.from_bytes(self._file.read(3), "big")

    def sets(self, x: int, y: int, seat: int, *more: int) -> "TileGrid":
        """Draw a seat's sets, with their padlocks, and room for those that it lacks."""
        sets = self.view.sets[seat]
        tiles = []
        for colour in range(self.view.rainbow + 1):
            if sets >> colour & 1:
                tiles += [colour] + [_PADLOCK] * (self.view.safe[seat] >> colour & 1)
        tiles += [ROOM] * (codes.SETS_TO_WIN - codes.count_bits(sets)) + [NOTHING] * 5
        return self.tokens(x, y, tiles[:5] + list(more))

    def seats(self, y: int, pitch: int, seats: "Sequence[int]" = ()) -> "list[TileGrid]":
        """Draw every seat, or just these, and return their rows of tokens."""
        view = self.view
        arrow = icons.UP if view.backwards else icons.DOWN
        if view.to_move == NOBODY:  # the standings: most sets first, and then by seat
            seats = sorted(
                range(view.players), key=lambda s: s - 8 * codes.count_bits(view.sets[s])
            )
            arrow = icons.CROWN
        rows = []
        for seat in seats or range(view.players):
            ink = theme.GOLD if seat == view.turn else theme.PAPER
            self.page.text(1, y + 1, (arrow if seat == view.turn else " ") + self.names[seat], ink)
            missed = min(view.misses[seat], 9)
            size = f"{view.sizes[seat]:<3d}zZ{missed}" if missed else str(view.sizes[seat])
            self.page.text(121, y + 1, size, ink)
            rows.append(self.sets(43, y, seat, _CARDS))
            y += pitch
        return rows
