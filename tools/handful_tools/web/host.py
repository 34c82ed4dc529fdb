"""Runs on the WebAssembly VM in the browser, where it does the work of the firmware's main.c.

`switch_on` and `run_for` return JSON of what happened meanwhile: the backlight's `brightness`, the
console's `place`, whether the drive was `synced`, any `name` that is being edited, and the latest
`frame`, `lights` and `sound`.

This VM collects garbage only between calls from the page, and its memory never shrinks. So each
call must be short and allocate little.
"""

import json
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

    from handful_tools.sim.firmware import hardware
else:
    from firmware import hardware

# The midpoint and the amplitude of each type of sample.
_SAMPLES = {"b": (0, 1 << 7), "B": (1 << 7, 1 << 7), "h": (0, 1 << 15), "H": (1 << 15, 1 << 15)}
_PATIENCE_MS = 10_000  # for code that sleeps with no console by which to resume it
_START_MS = 100  # as in the desktop simulator, so that the two run frame for frame alike
_MOST_RESTARTS = 10
_CLUSTER = 512
_CLUSTERS = 1 << 20  # like a computer's disk: nothing has to be laid out with care
_SKIPPED = object()
_EDITOR = "handful.lobby.names"

_report: "dict[str, Any]" = {}
_globals: "dict[str, Any]" = {}
_firmware: "set[str]" = set()  # the names of the modules that outlast a restart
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


def install(model: str, stand_ins: str, seed: int) -> None:
    """Wire up the board, and put the stand-ins in place of the VM's own modules."""
    hardware.model = json.loads(model)
    hardware.drive = Drive()
    hardware.entropy = seed
    hardware.on_sleep = _slept
    hardware.on_refresh = _refreshed
    hardware.on_lights = _lit
    hardware.on_sound = _sounded
    modules = {name: __import__("firmware." + name, {}, {}, ["*"]) for name in stand_ins.split()}
    sys.modules.update(modules)
    _firmware.update(sys.modules)
    sys.path[:] = ["/", "/lib"]


def switch_on() -> str:
    """Start as after a power cut, whatever was running."""
    global _deadline
    hardware.sleep_memory[:] = bytes(len(hardware.sleep_memory))
    _deadline = hardware.now + _START_MS
    report = _run(_boot)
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


def type_name(text: str) -> str:
    """Put in the name editor as much of this as its own keys could type, and return that."""
    editor = sys.modules.get(_EDITOR)
    if not (editor and editor.field):
        return text
    editor.field[0] = name = editor.typed(text)
    return str(name)


def _run(start: "Callable[[], None]") -> str:
    for _ in range(_MOST_RESTARTS):
        try:
            start()
            break
        except hardware.Reload:
            start = _start_code
        except hardware.Reset:
            start = _boot
        except hardware.Pause:
            if "console" in _globals:
                return _take_report()
            break
    raise RuntimeError("code.py has given up; the browser's console says why")


def _boot() -> None:
    hardware.run_reason = "STARTUP"
    _restart_python()
    _execute("/boot.py")
    _start_code()


def _start_code() -> None:
    _restart_python()
    _label_sheets()
    _execute("/code.py")


def _restart_python() -> None:
    """Forget every module of the drive and free the pins, as the firmware does between runs."""
    for name in set(sys.modules) - _firmware:
        del sys.modules[name]
    _globals.clear()
    hardware.claimed.clear()
    hardware.scanners.clear()
    sys.modules["board"].DISPLAY.root_group = None
    _sounded(None, False)


def _label_sheets() -> None:
    """Have each sheet's bitmap remember its file, by which the page finds words for its tiles."""
    from handful.sheet import Sheet

    load = Sheet.__init__

    def load_and_label(sheet: "Any", name: str, *others: "Any", **named: "Any") -> None:
        load(sheet, name, *others, **named)
        sheet.bitmap._file = name if name.startswith("/") else f"/assets/bitmaps/{name}.bmp"

    Sheet.__init__ = load_and_label  # type: ignore[assignment,method-assign]


def _execute(path: str) -> None:
    _globals["__name__"] = "__main__"
    with open(path) as file:
        exec(file.read(), _globals)


def _take_report() -> str:
    display = sys.modules["board"].DISPLAY
    _report["brightness"] = display.brightness
    _report["place"] = _globals["console"].place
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
        middle, amplitude = _SAMPLES[described[7] if described.startswith("array") else "B"]
        sound["samples"] = [(value - middle) / amplitude for value in sample._buffer]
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
    return {
        "file": getattr(bitmap, "_file", ""),
        "width": bitmap.width,
        "height": bitmap.height,
        "bits": bitmap.bits_per_value,
        # Not base64: this VM's encoder is Python, and makes megabytes of garbage from one sheet.
        "hex": bitmap._pixels.hex(),
    }
