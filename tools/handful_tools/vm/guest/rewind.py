"""Runs a frame again from the very same state, so that it can be timed warm.

Pystone is a loop, so the desktop's branch predictor and caches know it by heart. A frame that
runs once pays for teaching them, which the badge's processor has no part in. So the VM's whole
memory is copied before each frame, and put back to repeat it. Linux only.
"""

import ffi
import uctypes

_libc = ffi.open(None)
_memcpy = _libc.func("v", "memcpy", "LLL")
_calloc = _libc.func("L", "calloc", "LL")


def _memory() -> "list[int]":
    """Where the VM's variables and its heap start, and their sizes."""
    variables: "list[int]" = []
    heap: "list[int]" = []
    with open("/proc/self/maps") as maps:
        for line in maps:
            words = line.split()
            start, end = (int(address, 16) for address in words[0].split("-"))
            if start <= id(words) < end:
                heap = [start, end - start]
            elif words[1] == "rw-p" and not variables:
                variables = [start, end - start]
            elif variables and sum(variables) == start and len(words) == 5:
                variables[1] += end - start
    return variables + heap


_VARIABLES, _VARIABLES_SIZE, _HEAP, _HEAP_SIZE = _memory()
_VARIABLES_COPY = _calloc(1, _VARIABLES_SIZE)
_HEAP_COPY = _calloc(1, _HEAP_SIZE)
repeats = uctypes.bytearray_at(_calloc(1, 1), 1)  # outside the heap, so that it is not put back


def copy(back: bool) -> None:
    """Keep the memory, or put it back. Call both from one small function, whose frame and this
    one's are then in the same place on the C stack, and not on the heap."""
    if back:
        _memcpy(_VARIABLES, _VARIABLES_COPY, _VARIABLES_SIZE)
        _memcpy(_HEAP, _HEAP_COPY, _HEAP_SIZE)
    else:
        _memcpy(_VARIABLES_COPY, _VARIABLES, _VARIABLES_SIZE)
        _memcpy(_HEAP_COPY, _HEAP, _HEAP_SIZE)
