"""A copy of a game's screen, on which presses can be tried and taken back."""

import builtins
import copy
import errno
import functools
import io
import sys
from array import array
from collections.abc import Hashable
from types import CellType, FunctionType, GeneratorType, MethodType, ModuleType, NoneType
from typing import Any, NamedTuple

from handful_tools.sim import Badge
from handful_tools.sim.interpreter import Firmware, Interpreter

_ATOMS = {int, bool, float, str, bytes, range, NoneType}
_BUFFERS = (bytearray, array, memoryview)
_SHAPES = ("TileGrid", "Rectangle")
_VERSION = (10, 0, 0)

_Saved = list[tuple[Any, Any]]  # lists, dicts and the like, each with a copy of its contents


class State(NamedTuple):
    """A screen between two presses."""

    identity: Hashable  # equal for states that behave alike
    saved: _Saved


class Twin:
    """It runs in an interpreter of its own, so nothing that it does can reach the badge."""

    def __init__(self, badge: Badge) -> None:
        serial = io.StringIO()
        firmware = Firmware(serial, checked=False)
        firmware.hardware.model = badge.model
        firmware.hardware.drive = _ReadOnly(badge.drive)
        self._interpreter = Interpreter(firmware, serial, _VERSION)
        self._screen: Any = None
        self._fixed: set[type] = set()  # the kinds of object that hold no choice of a player's
        self.complained = False  # the last press put up a notice

    def load(self, name: str) -> Any:
        """A module of the badge's drive, as this interpreter has it."""
        return self._interpreter.load(name)

    def copy(self, screen: Any) -> None:
        """Become this screen, as it is now."""
        self._screen = twin = _Copier(self._interpreter).copy(screen)
        font = twin.page.font
        self._fixed = {type(each) for each in (twin.page, twin.view, twin.news)}
        self._fixed |= {type(each) for each in (font, font.bitmap, font.colours)}
        twin.page.say = self._say

    def _say(self, text: str, high: bool = False, y: int = 0) -> None:
        self.complained = True

    def press(self, key: int) -> int:
        """As `Screen.press`."""
        self.complained = False
        page = self._screen.page
        page.unrelated = True  # nothing is shown, so no layer is worth keeping
        try:
            return self._screen.press(key)
        finally:
            page._drop_spares()

    def state(self) -> State:
        """Where the screen is. What it has drawn counts only as far as it keeps hold of it."""
        saved: _Saved = []
        identity = self._note(self._screen, saved, {})
        page = vars(self._screen.page)
        saved.append((page, page.copy()))
        for part in page.values():
            layers = getattr(part, "_members", part)
            if type(layers) is list:
                saved.append((layers, layers.copy()))
        return State(identity, saved)

    def go_back(self, state: State) -> None:
        """Return to a state of this copy."""
        for holder, contents in state.saved:
            kind = type(holder)
            if kind is dict or kind is set:
                holder.clear()
                holder.update(contents)
            elif kind is CellType:
                holder.cell_contents = contents
            else:
                holder[:] = contents

    def _note(self, value: Any, saved: _Saved, met: dict[int, int]) -> Hashable:
        """Describe a value, and add to `saved` whatever in it can change."""
        kind: Any = type(value)
        if kind is not tuple:
            if id(value) in met:
                return met[id(value)]
            met[id(value)] = len(met)
        parts: Any
        if kind.__name__ in _SHAPES and _is_the_badges(kind):
            fields, tiles = vars(value), getattr(value, "_tiles", bytearray())
            saved += (fields, fields.copy()), (tiles, tiles[:])
            return value.x, value.y, value.width, value.hidden, bytes(tiles)
        if kind is list or kind is set or kind is dict:
            saved.append((value, value.copy()))
            parts = value.items() if kind is dict else value
        elif _is_the_badges(kind) and not isinstance(value, tuple):
            fields = vars(value)
            saved.append((fields, fields.copy()))
            parts = (kind.__name__, *fields.values())
        elif isinstance(value, tuple):
            parts = value
        elif kind in _BUFFERS:
            saved.append((value, bytes(value) if kind is memoryview else value[:]))
            return bytes(value)
        elif kind is MethodType:
            parts = (value.__name__, value.__self__)
        elif kind is FunctionType:
            parts = (id(value.__code__), *(value.__closure__ or ()))
        elif kind is CellType:
            saved.append((value, _contents(value)))
            parts = (_contents(value),)
        else:
            return kind.__name__
        fixed = self._fixed
        return tuple(
            [
                part if type(part) in _ATOMS else self._note(part, saved, met)
                for part in parts
                if type(part) not in fixed
            ]
        )


class _Copier:
    """Copies objects into another interpreter, where they get its classes and modules."""

    def __init__(self, interpreter: Interpreter) -> None:
        self._interpreter = interpreter
        self._copies: dict[int, Any] = {}
        self._classes: dict[type, type] = {}

    def copy(self, value: Any) -> Any:
        if type(value) in _ATOMS:
            return value
        if id(value) not in self._copies:
            self._copies[id(value)] = self._make(value)
        return self._copies[id(value)]

    def _make(self, value: Any) -> Any:
        kind: Any = type(value)
        if kind is memoryview:
            return memoryview(bytearray(value))
        if kind in (bytearray, array, set):
            return copy.copy(value)
        if isinstance(value, tuple):
            return tuple.__new__(kind, map(self.copy, value))
        if kind is list or kind is dict or kind is CellType or _is_the_badges(kind):
            return self._fill(value)
        if kind is MethodType:
            return MethodType(self.copy(value.__func__), self.copy(value.__self__))
        if kind is FunctionType:
            return self._function(value)
        if kind is ModuleType:
            return self._module(value.__name__)
        if isinstance(value, type):
            return self._class(value)
        if kind is GeneratorType:
            raise TypeError(f"the robot cannot copy the generator {value.__name__} on a screen")
        if hasattr(value, "seek"):
            return _reopened(value)
        return value

    def _fill(self, value: Any) -> Any:
        """Make the copy before its contents, which may lead back to it."""
        kind: Any = type(value)
        twin = self._copies[id(value)] = kind.__new__(self._class(kind))
        if kind is list:
            twin.extend(map(self.copy, value))
        elif kind is CellType:
            twin.cell_contents = self.copy(_contents(value))
        else:
            source, fields = (value, twin) if kind is dict else (vars(value), vars(twin))
            for name, each in source.items():
                fields[name] = each if type(each) in _ATOMS else self.copy(each)
        return twin

    def _function(self, function: FunctionType) -> FunctionType:
        """Even one that a test has put on the screen may close over the real page."""
        home = function.__globals__
        if home["__builtins__"] is not vars(builtins):
            home = vars(self._module(home["__name__"]))
        cells, defaults = self.copy(function.__closure__), self.copy(function.__defaults__)
        twin = FunctionType(function.__code__, home, function.__name__, defaults, cells)
        twin.__kwdefaults__ = self.copy(function.__kwdefaults__)
        return twin

    def _class(self, kind: type) -> type:
        if kind not in self._classes:
            named = _is_the_badges(kind) and kind.__qualname__.isidentifier()
            home = self._module(kind.__module__) if named else None
            self._classes[kind] = getattr(home, kind.__name__, kind)
        return self._classes[kind]

    def _module(self, name: str) -> Any:
        return self._interpreter.load(name.removeprefix("firmware."))


@functools.lru_cache(maxsize=256)
def _is_the_badges(kind: type) -> bool:
    """Whether a class was made by an interpreter of the simulator's, and not by the desktop's."""
    desktops = sys.modules.get(kind.__module__)
    own = kind.__module__.startswith(("games.", "handful.", "firmware.", "adafruit_"))
    return own and getattr(desktops, kind.__name__, None) is not kind


def _contents(cell: CellType) -> Any:
    try:
        return cell.cell_contents
    except ValueError:  # its variable is not yet set
        return None


def _reopened(file: Any) -> Any:
    """The same file, with a position of its own."""
    twin = copy.copy(file)
    for name, part in vars(file).items():
        if isinstance(part, io.BytesIO) and not part.closed:
            setattr(twin, name, copy.copy(part))
    return twin


class _ReadOnly:
    """The badge's drive, for finding and reading files."""

    def __init__(self, drive: Any) -> None:
        self._drive = drive
        self.listdir = drive.listdir
        self.stat = drive.stat

    def open(self, path: str, mode: str = "r") -> Any:
        if mode.strip("rbt"):
            raise OSError(errno.EROFS)
        return self._drive.open(path, mode)
