"""Bring modules into memory while they are in use, and give the memory back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str, brief: bool = False) -> "Any":
    """Import a module by its dotted name. A `brief` one is small, and will soon be unloaded."""
    if name not in sys.modules:
        if not brief:
            gc.collect()  # the heap is never compacted, so let lasting objects settle low in it
        __import__(name)
    return sys.modules[name]


def unload(name: str) -> None:
    """Forget a module, or a package and all that is in it."""
    if hasattr(sys.modules.pop(name, None), "__path__"):
        inside = name + "."
        for each in [each for each in sys.modules if each.startswith(inside)]:
            del sys.modules[each]
    parent, _, child = name.rpartition(".")
    if parent in sys.modules and hasattr(sys.modules[parent], child):
        delattr(sys.modules[parent], child)
