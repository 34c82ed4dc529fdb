"""Imports modules one by one. After each it prints the live bytes and the table of names."""

import gc

import micropython

from . import host

_waiting: "list[str]" = []


def start(*names: str) -> bool:
    host.install()
    _waiting.extend(names)
    return True


def resume(stack: int) -> bool:
    print("live", gc.mem_alloc())
    micropython.qstr_info()
    if not _waiting:
        return False
    __import__(_waiting.pop(0))
    return True
