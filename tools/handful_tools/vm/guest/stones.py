"""Prints the VM's pystones a second: the best of many short runs, as frames are timed."""

from .clock import microseconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LOOPS = 200
_TRIES = 100


def start() -> bool:
    pystone: "Any" = __import__("pystone")
    pystone.clock = microseconds
    print(int(max(pystone.pystones(_LOOPS)[1] for _ in range(_TRIES)) * 1_000_000))
    return False
