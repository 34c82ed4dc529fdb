"""The firmware's checks of arguments and attributes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_SHORT = 32767


def integer(value: "Any", name: str, low: int = -_SHORT, high: int = _SHORT) -> None:
    """Refuse all but an int in a range."""
    if not isinstance(value, int):
        raise TypeError(f"can't convert {type(value).__name__} to int")
    if not low <= value <= high:
        raise ValueError(f"{name} must be {low}-{high}")


def instance(value: "Any", name: str, kind: type) -> None:
    """Refuse all but an instance of a class."""
    if not isinstance(value, kind):
        raise TypeError(f"{name} must be of type {kind.__name__}, not {type(value).__name__}")


def cell(index: "Any", width: int, height: int) -> int:
    """The place in reading order that `[i]` or `[x, y]` names. Neither counts from the end."""
    if isinstance(index, slice):
        raise NotImplementedError("Slices not supported")
    x, y = (index % width, index // width) if isinstance(index, int) else index
    integer(x, "x")
    integer(y, "y")
    if not (0 <= x < width and 0 <= y < height):
        raise IndexError("index out of bounds")
    place: int = y * width + x
    return place


def writable(owner: object, name: str, names: "Any") -> None:
    """Refuse to set a public attribute that the C type has no setter for."""
    if name[0] != "_" and name not in names:
        raise AttributeError(f"can't set attribute '{name}' of {type(owner).__name__}")
