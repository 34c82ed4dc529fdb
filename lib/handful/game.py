"""What every game offers: a fixed block of bytes, and the moves that change it.

Seats count from 0 here; only records and screens count from 1. A move is an int below 8,192.
Once a game is made, none of its methods but `new_view` may allocate: the badge's heap is small and
is never compacted, so any request for memory in a move could fail, or pause for a collection.
"""

from array import array

from micropython import const

from handful.chance import Chance
from handful.events import Events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Moves = array[int]
    Options = dict[str, Any]

NOBODY = const(-1)
NO_MOVE = const(-1)

# The end of every block, after the SIZE bytes that a game lays out.
_SHUFFLES = const(0)  # two bytes
_SEED = const(2)  # four bytes, low first
_TAIL = const(6)


class _Slices:
    """Gives back the slice that it is indexed with. The badge has no `slice()` to call."""

    def __getitem__(self, written: slice) -> slice:
        return written


# `buffer[WHOLE] = a_memoryview` copies in C. So does `buffer[:]`, but that allocates its slice.
WHOLE = _Slices()[:]
del _Slices


class Numbers:
    """Names a game's bytes in the order declared, at a fraction of the heap that PileGame takes.

    After `number = Numbers()`, each `turn = number()` in a class is an attribute that reads and
    writes the next byte of the instance's `numbers`. A game and its views can share that class.
    """

    count = 0

    def __call__(self) -> "Any":
        self.count += 1
        return _Byte(self.count - 1)


class _Byte:
    def __init__(self, at: int) -> None:
        self._at = at

    def __get__(self, table: "Any", owner: type) -> "Any":
        return self if table is None else table.numbers[self._at]

    def __set__(self, table: "Any", value: int) -> None:
        table.numbers[self._at] = value


class View:
    """What one seat may know, or with seat NOBODY, what the whole table may."""

    if TYPE_CHECKING:  # a PileGame adds an attribute for each of its piles and fields

        def __getattr__(self, name: str) -> Any: ...

    def __init__(self, players: int, options: "Options") -> None:
        self.players = players
        self.options = options
        self.seat = NOBODY
        self.to_move = NOBODY


class Game:
    """The rules of one game.

    The block is the whole state: copied into a game with the same players and options, it gives
    the same moves and the same ending. Saves rely on that.
    """

    LAYOUT = 1  # raise it when the block's bytes change their meaning: old saves are replayed
    SIZE = 0  # bytes of block that the game lays out
    MOST_MOVES = 0  # the longest list that `legal` can make
    fingerprint = ""  # identifies the cards, in a game whose option `deck` can change them

    def __init__(self, players: int, options: "Options") -> None:
        """Make the buffers for a table that `handful.options.resolve` has accepted."""
        self.players = players
        self.options = options
        self.block = bytearray(self.SIZE + _TAIL)
        self.events = Events()
        self._chance = Chance()
        if type(self).refusal is Game.refusal:
            self._listed = array("H", bytes(2 * self.MOST_MOVES))

    def start(self, seed: int) -> None:
        """Begin a game from a seed of 0 to 2**30 - 1."""
        block = self.block
        for at in range(len(block)):
            block[at] = 0
        for byte in range(4):
            block[len(block) - _TAIL + _SEED + byte] = seed >> 8 * byte & 0xFF
        self.events.count = 0
        self.deal()

    def seed(self) -> int:
        """The seed that the game began from."""
        block = self.block
        at = len(block) - _TAIL + _SEED
        return block[at] | block[at + 1] << 8 | block[at + 2] << 16 | block[at + 3] << 24

    def shuffle(self, start: int, stop: int) -> None:
        """Shuffle the cards in block[start:stop], after which block[start] is the top one.

        This is a game's only source of chance, so a record can script all of it.
        """
        block = self.block
        at = len(block) - _TAIL + _SHUFFLES
        shuffles = block[at] | block[at + 1] << 8
        self._chance.seed(self.seed(), shuffles)
        self._chance.shuffle(block, start, stop)
        shuffles += 1
        block[at] = shuffles & 0xFF
        block[at + 1] = shuffles >> 8 & 0xFF

    def apply(self, seat: int, move: int) -> str:
        """Make a move and return "", or change nothing and return why not."""
        reason = self.refusal(seat, move) if self.to_move() != NOBODY else "The game is over"
        if not reason:
            self.perform(seat, move)
        return reason

    # Every game writes these.

    def deal(self) -> None:
        """Set the game up, as far as the first decision. `start` has zeroed the block."""
        raise NotImplementedError

    def to_move(self) -> int:
        """The seat whose decision it is, or NOBODY once the game is over."""
        raise NotImplementedError

    def legal(self, seat: int, moves: "Moves") -> int:
        """List each distinct move open to a seat, on turn or not, and return how many."""
        raise NotImplementedError

    def perform(self, seat: int, move: int) -> None:
        """Make a legal move, and every automatic step up to the next decision."""
        raise NotImplementedError

    def winners(self) -> int:
        """A bit for each seat that has won."""
        raise NotImplementedError

    # A game may write these.

    def refusal(self, seat: int, move: int) -> str:
        """Why a seat cannot make a move, in two lines of the screen at most; "" if it can."""
        for at in range(self.legal(seat, self._listed)):
            if self._listed[at] == move:
                return ""
        return "That move is not open now" if seat == self.to_move() else "It is not your turn"

    def new_view(self) -> "Any":
        """Make an empty view, with every attribute that `look` and `recall` will fill."""
        return View(self.players, self.options)

    def look(self, seat: int, view: "Any") -> None:
        """Overwrite a view with what a seat sees now."""
        view.seat = seat
        view.to_move = self.to_move()

    def recall(self, seat: int, view: "Any") -> None:
        """After `look`, add what the seat was shown earlier. This is all of a bot's memory."""

    def between_turns(self) -> bool:
        """Whether this is the moment to offer every seat its moves out of turn."""
        return False

    def formality(self) -> int:
        """A move that the console makes without asking, as the whole table knows of no other."""
        return NO_MOVE
