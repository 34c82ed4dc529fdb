"""Imports modules one by one, and prints the live bytes that each adds."""

import gc

from . import host

_waiting: "list[str]" = []
_last = ""
_before = 0


def start(*names: str) -> bool:
    host.install()
    _waiting.extend(names)
    return True


def resume(stack: int) -> bool:
    global _last, _before
    live = gc.mem_alloc()
    if _last:
        print(_last, live - _before)
    _before = live
    _last = _waiting.pop(0) if _waiting else ""
    if _last:
        __import__(_last)
    return bool(_last)
