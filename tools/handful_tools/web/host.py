"""Runs on the WebAssembly VM in the browser, where it does the work of the firmware's main.c.

Each function that the page calls returns JSON of what happened meanwhile: the backlight's
`brightness`, whether the drive was `synced`, any `name` that is being edited, and the latest
`frame`, `lights` and `sound`.
"""

import binascii
import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from handful_tools.sim.firmware import hardware
else:
    from firmware import hardware

# The midpoint and the reach of each type of sample.
_SAMPLES = {"b": (0, 1 << 7), "B": (1 << 7, 1 << 7), "h": (0, 1 << 15), "H": (1 << 15, 1 << 15)}
_PATIENCE_MS = 10_000  # for code that sleeps with no console by which to resume it
_CLUSTER = 512
_CLUSTERS = 1 << 20  # like a computer's disk: nothing has to be laid out with care
_SKIPPED = object()
_EDITOR = "handful.lobby.names"

_report: "dict[str, Any]" = {}
_globals: "dict[str, Any]" = {}
_deadline = 0
_watched = True  # False while the badge catches up on time spent in a hidden tab


class Drive:
    """The VM's own files in memory. The page stores the saves at each sync."""

    readonly = False

    def __getattr__(self, name: str) -> "Any":
        return getattr(os, name)

    def remount(self, readonly: bool, shared: bool) -> None:
        pass

    def statvfs(self, path: str) -> "tuple[int, ...]":
        return (_CLUSTER, _CLUSTER, _CLUSTERS, _CLUSTERS, _CLUSTERS, 0, 0, 0, 0, 255)

    def sync(self) -> None:
        _report["synced"] = True


def switch_on(model: str, stand_ins: str, seed: int) -> str:
    global _deadline
    hardware.model = json.loads(model)
    hardware.drive = Drive()
    hardware.entropy = seed
    hardware.on_sleep = _slept
    hardware.on_refresh = _refreshed
    hardware.on_lights = _lit
    hardware.on_sound = _sounded
    modules = {name: __import__("firmware." + name, {}, {}, ["*"]) for name in stand_ins.split()}
    sys.modules.update(modules)
    sys.path[:] = ["/", "/lib"]
    _start("/boot.py")
    report = _run(lambda: _start("/code.py"))
    _deadline = hardware.now
    return report


def run_for(ms: int, watched: bool) -> str:
    """Go back into the main loop, which the last sleep left by raising."""
    global _deadline, _watched
    _deadline += ms
    _watched = watched
    return _run(_globals["console"].run) if hardware.now < _deadline else _take_report()


def set_button(key: int, down: bool) -> None:
    hardware.set_button(key, down)


def type_name(text: str) -> None:
    """Put in the name editor, if it is open, as much of this as its own keys could type."""
    editor = sys.modules.get(_EDITOR)
    if editor and editor.field:
        editor.field[0] = editor.typed(text)


def stop_saving(reason: str) -> None:
    _globals["console"].store.stop(reason)


def _start(path: str) -> None:
    _globals.clear()
    _globals["__name__"] = "__main__"
    with open(path) as file:
        exec(file.read(), _globals)


def _run(start: "Callable[[], None]") -> str:
    try:
        start()
    except hardware.Pause:
        if "console" in _globals:
            return _take_report()
    raise RuntimeError("code.py has given up; the browser's console says why")


def _take_report() -> str:
    display = sys.modules["board"].DISPLAY
    _report["brightness"] = display.brightness
    editor = sys.modules.get(_EDITOR)
    _report["name"] = editor.field[0] if editor and editor.field else None
    if _report.get("frame") is _SKIPPED:
        _report["frame"] = _frame(display)
    text = json.dumps(_report)
    _report.clear()
    return text


def _slept() -> None:
    if hardware.now >= _deadline + (0 if "console" in _globals else _PATIENCE_MS):
        raise hardware.Pause


def _lit(data: bytes) -> None:
    _report["lights"] = list(data)


def _sounded(sample: "Any", loop: bool) -> None:
    sound: dict[str, Any] = {"loop": loop}
    _report["sound"] = sound
    if sample is not None:
        # A MicroPython array tells its type only in its repr, as in array('H', ...).
        described = repr(sample._buffer)
        middle, reach = _SAMPLES[described[7] if described.startswith("array") else "B"]
        sound["samples"] = [(value - middle) / reach for value in sample._buffer]
        sound["rate"] = sample.sample_rate


def _refreshed(display: "Any") -> None:
    """Copy the scene now, since the console may draw its next page long before it shows it.

    A frame that nobody will see is not worth that, and the present scene stands in for it.
    """
    _report["frame"] = _frame(display) if _watched else _SKIPPED


def _frame(display: "Any") -> "dict[str, Any]":
    """The layers from the back, rectangles and tile grids, and their bitmaps."""
    layers: list[dict[str, Any]] = []
    bitmaps: list[Any] = []
    if display.root_group is not None:
        _walk(display.root_group, 0, 0, 1, layers, bitmaps)
    return {"layers": layers, "bitmaps": [_pixels(bitmap) for bitmap in bitmaps]}


def _walk(
    item: "Any", x: int, y: int, scale: int, layers: "list[Any]", bitmaps: "list[Any]"
) -> None:
    if item.hidden:
        return
    x, y = x + item.x * scale, y + item.y * scale
    if hasattr(item, "_members"):
        for member in item._members:
            _walk(member, x, y, scale * item._zoom, layers, bitmaps)
        return
    palette = item.pixel_shader
    colours = [None if palette.is_transparent(at) else palette[at] for at in range(len(palette))]
    layer: dict[str, Any] = {"x": x, "y": y, "scale": scale, "colours": colours}
    if hasattr(item, "_tiles"):
        if item.bitmap not in bitmaps:
            bitmaps.append(item.bitmap)
        layer["bitmap"] = bitmaps.index(item.bitmap)
        layer["tiles"] = list(item._tiles)
        layer["columns"] = item.width
        layer["tile_size"] = (item.tile_width, item.tile_height)
        layer["flips"] = (item.flip_x, item.flip_y, item.transpose_xy)
    else:
        layer["size"] = (item.width * scale, item.height * scale)
        layer["colour"] = item.color_index
    layers.append(layer)


def _pixels(bitmap: "Any") -> "dict[str, Any]":
    data = binascii.b2a_base64(bitmap._pixels).decode()
    return {
        "width": bitmap.width,
        "height": bitmap.height,
        "bits": bitmap.bits_per_value,
        "data": data,
    }
