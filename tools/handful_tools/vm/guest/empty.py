"""Prints the live bytes of a VM that has loaded next to nothing."""

import gc


def start() -> bool:
    return True


def resume(stack: int) -> bool:
    print(gc.mem_alloc())
    return False
