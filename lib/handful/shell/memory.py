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

# Sizes of blocks, in words of four bytes.
_MOST_WORDS = const(29_952)  # with the collector's tables, just under 120 KB
_WORKING_WORDS = const(2048)  # about what one press allocates
_NAMES_WORDS = const(2200)  # the new part of the table of names, and the text of `_MADE_UP` names

_MADE_UP = const(500)  # enough to take even the smallest game to the step
_NAMES_STEP = const(4000)  # bytes. The table grows by more, but a collection may hide some of that

_FROM_SOURCE = __file__.endswith(".py")

_anchors: "dict[int, list[None]]" = {}
_kept_for_names: "list[None]" = []
in_use = ""  # the part whose turn it is
_made: "Any" = None
_let_go: "Callable[[], None] | None" = None
_resident: "set[str]" = set()  # the modules that were loaded before its turn
_own: "list[str]" = []  # and those that `make` loaded


def claim_heap() -> None:
    """Make the heap take most of a PyBadge's RAM in one piece. Call this before all else.

    Left alone, the heap grows in five steps. The firmware rounds each up to a size that suits it
    and uses none of the extra, which wastes 7 KB in all.
    """
    _grow_heap(_MOST_WORDS)


def prepare_for_game() -> None:
    """Call this before a game's own code is loaded, which leaves the heap in small pieces."""
    global _kept_for_names
    release()
    _kept_for_names = [None] * _NAMES_WORDS


def grow_names() -> None:
    """Make the firmware enlarge its table of names now, into the room that was kept for it.

    CircuitPython 9 asks for 7.7 KB at the 1,260th name. A large game would get there in mid-play,
    when no such piece is left. So make up names until the heap shows that the table has grown.
    """
    if not _kept_for_names:  # it has been done
        return
    _kept_for_names.clear()
    for first in range(0, _MADE_UP, 10):
        before = gc.mem_alloc()
        for number in range(first, first + 10):
            hasattr(gc, chr(0x100 + number))
        if gc.mem_alloc() - before > _NAMES_STEP:
            return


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
        release(_FROM_SOURCE or bool(make))  # a small compiled part fits anywhere, and sooner
        if make:  # which can be before the game's first page
            grow_names()
        _resident.update(sys.modules)
        in_use, _let_go = part, let_go
        _made = make and make()
        _own.extend(_new_modules())
        if _made:  # the firmware would rather collect in every move than take the RAM that is left
            _grow_heap(_WORKING_WORDS)
    return _made


def needs_room(part: str) -> bool:
    """Whether all that can be freed should be, before this part is loaded.

    Compiling a `.py` file takes three times its size for a moment.
    """
    return _FROM_SOURCE and part != in_use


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


def release_program() -> None:
    """Unload the menus or the game, so that a crash has room to be explained."""
    release()
    program = ("games", "adafruit", "handful.lobby", "handful.play")
    _unload([name for name in sys.modules for start in program if name.startswith(start)])


def _grow_heap(words: int) -> None:
    """The heap grows for a block that fits nowhere, and keeps the new area while it is in use."""
    try:
        anchor = [None] * words
    except MemoryError:  # it has taken all that there is
        return
    anchor.clear()  # which shrinks it where it lies
    anchor += [None] * 8  # the collector takes an area that holds only 16 bytes for empty
    _anchors[words] = anchor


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
                if name == "__init__" or not name.startswith("__"):
                    setattr(value, name, None)  # on the badge, a deleted attribute keeps its value
    module.__dict__.clear()


def _unload(names: list[str]) -> None:
    for name in names:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
