"""A fixed scrap of work, timed beside whatever is measured.

A desktop's speed changes from moment to moment, most of all when another program shares the core.
A time counted in yardsticks does not.
"""

from .clock import microseconds

_ROUNDS = 300


class _Counter:
    def __init__(self) -> None:
        self.cells = bytearray(8)

    def add(self, at: int) -> None:
        self.cells[at & 7] = self.cells[at + 1 & 7] + at & 0xFF


_counter = _Counter()


def yardstick() -> int:
    """Microseconds that it takes now. Allocates nothing."""
    started = microseconds()
    for at in range(_ROUNDS):
        _counter.add(at)
    return max(1, microseconds() - started)
