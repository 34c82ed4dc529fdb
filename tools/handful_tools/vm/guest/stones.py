"""Prints the VM's best pystones a second, and how many pystones take as long as a yardstick."""

from array import array

from .clock import microseconds
from .yardstick import yardstick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LOOPS = 200
_TRIES = 400


def start() -> bool:
    pystone: "Any" = __import__("pystone")
    pystone.clock = microseconds
    best, ratios = 0, array("f", bytes(4 * _TRIES))
    for at in range(_TRIES):
        speed = pystone.pystones(_LOOPS)[1]
        ratios[at] = speed * yardstick()
        best = max(best, speed)
    print(int(best * 1_000_000), sorted(ratios)[_TRIES // 2])
    return False
