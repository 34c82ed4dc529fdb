"""Prints, as JSON, how the stand-ins differ from the C that they stand for."""

import gc
import json
import sys

from . import host
from .clock import microseconds
from .yardstick import yardstick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_REPEATS = 200
_TRIES = 25

# Each operation on a stand-in, and the like of it on one of the VM's own C types.
_PAIRS = {
    "TileGrid.__init__": (
        "TileGrid(b, pixel_shader=p, width=8, tile_width=6, tile_height=9, default_tile=1, x=i, y=i)",  # noqa: E501
        "dict(pixel_shader=p, width=8, tile_width=6, tile_height=9, default_tile=1, x=i, y=i)",
    ),
    "Rectangle.__init__": (
        "Rectangle(pixel_shader=p, width=8, height=8, x=i, y=i, color_index=1)",
        "dict(pixel_shader=p, width=8, height=8, x=i, y=i, color_index=1)",
    ),
    "Group.__init__": ("Group()", "dict(members=[])"),
    "TileGrid.__setitem__": ("grid[3] = 1", "tiles[3] = 1"),
    "TileGrid.__getitem__": ("grid[3]", "tiles[3]"),
    "Group.append": ("group.append(i)", "members.append(i)"),
    "Group.__len__": ("len(group)", "len(members)"),
}
_LOOP = """
def loop(b, p, grid, tiles, group, members):
    for i in range({}):
        {}
"""

_WEIGHED = {
    "TileGrid of 1": "TileGrid(b, pixel_shader=p, tile_width=6, tile_height=9)",
    "TileGrid of 26": "TileGrid(b, pixel_shader=p, width=26, tile_width=6, tile_height=9)",
    "Rectangle": "Rectangle(pixel_shader=p, width=8, height=8)",
    "Group": "Group()",
    "Palette of 2": "Palette(2)",
    "Bitmap of 864 bytes": "Bitmap(96, 72, 2)",
}
_scope: "dict[str, Any]" = {}
_waiting = list(_WEIGHED)
_found: "dict[str, Any]" = {}
_kept: "list[Any]" = [None] * _REPEATS
_last = ""
_before = 0


def _yardsticks(statement: str) -> float:
    exec(_LOOP.format(_REPEATS, statement), _scope)
    b, p = _scope["b"], _scope["p"]
    grid = _scope["TileGrid"](b, pixel_shader=p, width=8)
    times = []
    for _ in range(_TRIES):
        gc.collect()
        started = microseconds()
        _scope["loop"](b, p, grid, bytearray(8), _scope["Group"](), [])
        times.append((microseconds() - started) / yardstick())
    return sorted(times)[_TRIES // 2] / _REPEATS


def start(what: str) -> bool:
    """With "time", yardsticks more than C. With "weight", the bytes of an instance."""
    host.install()
    for module in ("displayio", "vectorio"):
        _scope.update(sys.modules[module].__dict__)
    exec("b = Bitmap(96, 72, 2); p = Palette(2)", _scope)
    if what == "time":
        for name, (stand_in, native) in _PAIRS.items():
            _found[name] = max(0, _yardsticks(stand_in) - _yardsticks(native))
        print(json.dumps(_found))
    return what == "weight"


def resume(stack: int) -> bool:
    global _last, _before
    if _last:
        _found[_last] = round((gc.mem_alloc() - _before) / _REPEATS)
        _last = ""
        _kept[:] = [None] * _REPEATS
    elif _waiting:
        _before = gc.mem_alloc()
        _last = _waiting.pop()
        _kept[:] = [eval(_WEIGHED[_last], _scope) for _ in range(_REPEATS)]
    else:
        print(json.dumps(_found))
        return False
    return True
