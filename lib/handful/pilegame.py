"""Rules that declare their piles and fields, and get their block and their views from that.

The block holds the cards, where each pile starts, the rows of numbers and then the single
numbers, each kind in the order of its names. So raise `LAYOUT` after changing a declaration.
"""

from struct import pack_into

from micropython import const

from handful.game import WHOLE, Game, View
from handful.piles import Pile, Spread, kind_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Sequence

    from handful.game import Options

    Size = int | Callable[[Any], int]

# Who sees a field.
PUBLIC = const(0)
PRIVATE = const(1)  # each seat sees its own
SECRET = const(2)  # nobody
RECALLED = const(3)  # everyone has seen it, but only `recall` puts it in a view

# A declaration's kind is who sees it, or a pile's kind, plus these flags.
_SEEN = const(0x0F)
_WIDE = const(0x10)
_EACH_SEAT = const(0x20)
_PILE = const(0x40)


class _Part:
    """A declaration. Each game hides it with an attribute of its own, which lies in its block."""

    def __init__(self, kind: int, size: "Size") -> None:
        self.kind = kind
        self.size = size


class _Number(_Part):
    """The declaration of a single number, which reads and writes the block itself."""

    name = ""

    def __get__(self, game: "PileGame | None", owner: type) -> "Any":
        return self if game is None else game._numbers[self.name][0]

    def __set__(self, game: "PileGame", value: int) -> None:
        game._numbers[self.name][0] = value


class _WideRow:
    """Signed numbers of two bytes each. MicroPython cannot cast a memoryview to them."""

    def __init__(self, row: memoryview) -> None:
        self._row = row

    def __len__(self) -> int:
        return len(self._row) // 2

    def __getitem__(self, index: int) -> int:
        row = self._row
        return ((row[2 * index] | row[2 * index + 1] << 8) ^ 0x8000) - 0x8000

    def __setitem__(self, index: int, value: int) -> None:
        pack_into("<h", self._row, 2 * index, value)


def pile(facing: int, count: int = 0, sort: "bool | None" = None, recalled: bool = False) -> "Any":
    """Declare a pile, or a list of `count` piles."""
    return _Part(_PILE | kind_of(facing, sort, recalled), count)


def piles(facing: int, count: int = 0, sort: "bool | None" = None, recalled: bool = False) -> "Any":
    """Declare the same as `pile`, once for each seat."""
    return _Part(_PILE | _EACH_SEAT | kind_of(facing, sort, recalled), count)


def field(seen: int = PUBLIC, size: "Size" = 0, wide: bool = False) -> "Any":
    """Declare a number, or a row of `size` numbers: 0 to 255, or if wide, -32,768 to 32,767."""
    if seen == PRIVATE:
        raise ValueError("only fields(), which has one for each seat, can be PRIVATE")
    return (_Part if size else _Number)(seen | wide * _WIDE, size)


def fields(seen: int = PUBLIC, size: "Size" = 0, wide: bool = False) -> "Any":
    """Declare the same as `field`, once for each seat."""
    return _Part(_EACH_SEAT | seen | wide * _WIDE, size)


def fill(row: "Any", value: int = 0) -> None:
    """Set every number of a row."""
    for at in range(len(row)):
        row[at] = value


class PileGame(Game):
    """A game whose whole state is declared in its class."""

    DECK: "Sequence[int]" = b""  # cards of 1 to 255; some may be equal
    VIEW: "type[View]" = View

    def __init__(self, players: int, options: "Options") -> None:
        self.players = players
        declared = _declared(self)
        kinds = bytearray()
        seats = bytearray()
        size = 0
        for _, part in declared:
            count = _size(self, part) or 1
            for seat in range(players if part.kind & _EACH_SEAT else 1):
                if part.kind & _PILE:
                    kinds.extend(bytes([part.kind & _SEEN] * count))
                    seats.extend(bytes([seat] * count))
                else:
                    size += 2 * count if part.kind & _WIDE else count
        cards = len(self.DECK)
        self._piles_size = cards + (len(kinds) + 1) * (2 if cards > 255 else 1)
        self.SIZE = self._piles_size + size
        super().__init__(players, options)
        self._spread = Spread(self.block, cards, bytes(kinds), bytes(seats), self)
        self._piles = [each for each in declared if each[1].kind & _PILE]
        self._numbers: dict[str, Any] = {}  # each single number, as a row of one
        self._private: dict[str, Any] = {}  # the zeros that the table sees in place of each
        self._looked: list[str] = []
        self._recalled: list[str] = []
        _make_piles(self, self)
        _make_fields(self, declared)

    def parts(self) -> "dict[str, Any]":
        """Every pile and field, by its name."""
        return {name: getattr(self, name) for name, _ in _declared(self)}

    def new_view(self) -> "Any":
        view: Any = self.VIEW(self.players, self.options)
        spread = self._spread
        block = bytearray(self._piles_size)
        view._spread = Spread(block, len(spread.cards), spread.kinds, spread.seats, None)
        _make_piles(self, view)
        for name in self._looked + self._recalled:
            setattr(view, name, _zeros(self._private.get(name, getattr(self, name))))
        return view

    def look(self, seat: int, view: "Any") -> None:
        view.seat = seat
        view.to_move = self.to_move()
        self._spread.show(seat, view._spread, False)
        _show(self, self._looked, seat, view)

    def recall(self, seat: int, view: "Any") -> None:
        self._spread.show(seat, view._spread, True)
        _show(self, self._recalled, seat, view)


def _declared(game: PileGame) -> "list[tuple[str, _Part]]":
    """Every declaration with its name, in the order of the block."""
    kind = type(game)
    names = [name for name in dir(kind) if isinstance(getattr(kind, name, None), _Part)]
    names.sort(key=lambda name: (isinstance(getattr(kind, name), _Number), name))
    return [(name, getattr(kind, name)) for name in names]


def _size(game: PileGame, part: _Part) -> int:
    return part.size if isinstance(part.size, int) else part.size(game)


def _make_piles(game: PileGame, owner: "Any") -> None:
    """Give the game, or one of its views, an attribute for each declaration of piles."""
    index = 0
    for name, part in game._piles:
        count = _size(game, part)
        made: list[Any] = []
        for _ in range(game.players if part.kind & _EACH_SEAT else 1):
            row = [Pile(owner._spread, index + at) for at in range(count or 1)]
            made.append(row if count else row[0])
            index += len(row)
        setattr(owner, name, made if part.kind & _EACH_SEAT else made[0])


def _make_fields(game: PileGame, declared: "list[tuple[str, _Part]]") -> None:
    """Give each field its bytes, and note which views get a copy of it."""
    rest = memoryview(game.block)[game._piles_size :]
    for name, part in declared:
        if part.kind & _PILE:
            continue
        seats = game.players if part.kind & _EACH_SEAT else 1
        size = _size(game, part)
        length = (size or seats) * (2 if part.kind & _WIDE else 1)
        rows: list[Any] = []
        for _ in range(seats if size else 1):
            rows.append(_WideRow(rest[:length]) if part.kind & _WIDE else rest[:length])
            rest = rest[length:]
        value = rows if size and part.kind & _EACH_SEAT else rows[0]
        if isinstance(part, _Number):
            part.name = name
            game._numbers[name] = value
        else:
            setattr(game, name, value)
        seen = part.kind & _SEEN
        if seen == PRIVATE:
            game._private[name] = _zeros(value[0])
        if seen != SECRET:
            (game._recalled if seen == RECALLED else game._looked).append(name)


def _show(game: PileGame, names: "list[str]", seat: int, view: "Any") -> None:
    numbers = game._numbers
    for name in names:
        if name in numbers:
            setattr(view, name, numbers[name][0])
            continue
        value = getattr(game, name)
        if name in game._private:
            value = game._private[name] if seat < 0 else value[seat]
        setattr(view, name, _copy(value, getattr(view, name)))


def _zeros(value: "Any") -> "Any":
    """A number, a row or a list of rows in the shape of another, to hold copies of it."""
    if isinstance(value, int):
        return 0
    if isinstance(value, (memoryview, bytearray)):
        return bytearray(len(value))
    return [_zeros(value[at]) for at in range(len(value))]


def _copy(value: "Any", to: "Any") -> "Any":
    """Copy a value into what `_zeros` made for it, and return the copy."""
    if isinstance(to, bytearray):
        to[WHOLE] = value
    elif isinstance(to, list):
        for at in range(len(to)):
            to[at] = _copy(value[at], to[at])
    else:
        return value
    return to
