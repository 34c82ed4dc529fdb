"""The board's colour LEDs, which show whose turn it is and who has won."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handful.boards import Board

# Green, red and blue for each seat, dim enough for a dark room.
_COLOURS = const((0x000600, 0x000006, 0x040500, 0x050000, 0x000405, 0x040004, 0x020600, 0x030303))


class Lights:
    """Set `seats` to a bit for each seat whose LED should shine."""

    def __init__(self, board: "Board") -> None:
        self.seats = 0
        self.board = board
        self._shining = 0
        self.levels = bytearray(3 * board.LIGHTS)

    def update(self, dark: bool) -> None:
        """Tell the LEDs of any change."""
        levels = self.levels
        seats = 0 if dark or not levels else self.seats
        if seats == self._shining:
            return
        self._shining = seats
        for at in range(len(levels)):
            levels[at] = 0
        for seat in range(len(_COLOURS)):
            if seats >> seat & 1:
                at = 3 * seat % len(levels)
                levels[at : at + 3] = _COLOURS[seat].to_bytes(3, "big")
        self.board.light(levels)
