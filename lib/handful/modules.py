"""Bring modules into memory while they are in use, and give the memory back."""

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    """Import a module by its dotted name."""
    if name not in sys.modules:
        gc.collect()  # the heap is never compacted, so let lasting objects settle low in it
        __import__(name)
    return sys.modules[name]


def unload(name: str) -> None:
    """Forget a module, or a package and all that is in it."""
    inside = name + "."
    for each in [each for each in sys.modules if each == name or each.startswith(inside)]:
        del sys.modules[each]
    parent, _, child = name.rpartition(".")
    if parent in sys.modules and hasattr(sys.modules[parent], child):
        delattr(sys.modules[parent], child)
