"""Decides which code is in the heap. No other module unloads anything.

CircuitPython keeps code in the heap, and a PyBadge cannot hold the open hand, the bots and the
pause menu of a large game at once. So such *parts* take turns. Whatever is imported during a
part's turn belongs to it, and leaves when the turn ends. All other code stays until the restart.
"""

import gc
import sys

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

_SPARE_NAMES = const(300)  # a game that is further from that name than this will not reach it
_NAMES_STEP = const(7000)
_WORKING_WORDS = const(2048)  # 8 KB, which is about what one press allocates

FROM_SOURCE = __file__.endswith(".py")  # compiling a file takes three times its size for a moment

_grown = False
_anchor: "list[None]" = []
in_use = ""  # the part whose turn it is
_made: "Any" = None
_let_go: "Callable[[], None] | None" = None
_resident: "set[str]" = set()  # the modules that were loaded before its turn
_own: "list[str]" = []  # and those that `make` loaded


def use(
    part: str,
    make: "Callable[[], Any] | None" = None,
    let_go: "Callable[[], None] | None" = None,
) -> "Any":
    """Give a part its turn. Returns the object that `make` made when that turn began.

    `let_go` is called at the turn's end, for whoever else holds that object, which then stops
    working: its modules are emptied.
    """
    global in_use, _made, _let_go
    if part != in_use:
        release(FROM_SOURCE or bool(make))  # a small compiled part fits anywhere, and sooner
        _resident.update(sys.modules)
        in_use, _let_go = part, let_go
        _made = make and make()
        _own.extend(_new_modules())
        if _made and not FROM_SOURCE:
            _grow_heap()
    return _made


def release(collect: bool = True) -> None:
    """End the present turn. Its memory comes back unless a local name still refers to it."""
    global in_use, _made, _let_go
    if in_use:
        if _let_go:
            _let_go()
        names = _new_modules()
        for name in names:  # but not one that a game imported in passing, and may still be using
            is_bot = name.split(".")[2:3] in (["bot"], ["bots"])
            if name.startswith("games.") and (is_bot or name in _own):
                _empty(sys.modules[name])
        in_use, _made, _let_go = "", None, None
        _unload(names)
        _resident.clear()
        _own.clear()
        if collect:
            gc.collect()  # the heap is never compacted, so let the next part take the same room


def grow_names() -> None:
    """Make the firmware enlarge its table of names now, while the heap has room in one piece.

    CircuitPython 9 asks for 7.7 KB at the 1,260th name. A large game of .py files gets there in
    mid-play, when no such piece is left. So make up names until the heap shows that it has asked.
    """
    global _grown
    if FROM_SOURCE and not _grown:
        _grown = True
        gc.collect()
        for first in range(0, _SPARE_NAMES, 20):
            before = gc.mem_alloc()
            for number in range(first, first + 20):
                hasattr(gc, str(number))
            if gc.mem_alloc() - before > _NAMES_STEP:
                return


def release_program() -> None:
    """Unload the menus or the game, so that a crash has room to be explained."""
    release()
    program = ("games", "adafruit", "handful.lobby", "handful.play")
    _unload([name for name in sys.modules for start in program if name.startswith(start)])


def _grow_heap() -> None:
    """Make the heap take the RAM that is left, if a press would not fit between two collections.

    The firmware would rather collect, for 15 ms or more each time, than grow the heap. It grows for
    a block that fits nowhere, and keeps the new area while anything is left in it. Compiling `.py`
    files has that effect by itself.
    """
    global _anchor
    try:
        _anchor = [None] * _WORKING_WORDS
        _anchor.clear()  # which shrinks it where it lies
    except MemoryError:  # it has taken all that there is
        pass


def _new_modules() -> list[str]:
    return [name for name in sys.modules if name not in _resident]


def _empty(module: "Any") -> None:
    """Take a module and its classes apart.

    The collector takes any stale word on the C stack for a pointer. One such word that points at a
    function or an object would otherwise keep the whole part.
    """
    for value in module.__dict__.values():
        if isinstance(value, type) and getattr(value, "__module__", "") == module.__name__:
            for name in list(value.__dict__):
                if not name.startswith("__"):
                    delattr(value, name)
    module.__dict__.clear()


def _unload(names: list[str]) -> None:
    for name in names:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
