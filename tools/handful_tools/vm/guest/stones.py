"""Prints the VM's pystones a second: the best of many short runs, as frames are timed."""

import time

_LOOPS = 200
_TRIES = 300


def start() -> bool:
    pystone = __import__("pystone")
    pystone.clock = time.ticks_us
    print(int(max(pystone.pystones(_LOOPS)[1] for _ in range(_TRIES)) * 1_000_000))
    return False
