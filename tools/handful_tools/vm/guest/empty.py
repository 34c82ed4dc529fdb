"""Prints the live bytes of a VM that has loaded next to nothing, and its table of names."""

import gc

import micropython


def start() -> bool:
    return True


def resume(stack: int) -> bool:
    print(gc.mem_alloc())
    micropython.qstr_info()
    return False
