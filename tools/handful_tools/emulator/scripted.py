"""`handful play --firmware`: a script of keys on the emulated badge."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from handful.saving import pages
from handful.saving.drive import SETTINGS_PATH
from handful_tools.emulator import images
from handful_tools.emulator.board import PyBadge
from handful_tools.sim.badge import DELIBERATE_MS, HOLD, HOLD_MS
from handful_tools.sim.drive import read_folder

_KEPT = [path.lstrip("/") for path in (pages.PATH, pages.CRASH_PATH, SETTINGS_PATH)]


def switch_on(firmware: bytes, files: Mapping[str, bytes], data: Path | None, seed: int) -> PyBadge:
    """A computer listens to the console. Files in `data` replace installed ones."""
    drive = images.copy_in(
        images.formatted(firmware), {**files, **(read_folder(data) if data else {})}
    )
    return PyBadge(firmware, drive, seed, usb=True)


def play(badge: PyBadge, steps: Sequence[str | int], after: Callable[[str], None]) -> None:
    """Take each step once the badge has rested, and print what it cost."""
    badge.rest(DELIBERATE_MS)
    _report(badge, "on", 0.0, 0)
    after("on")
    for step in steps:
        erases, at_ms = len(badge.flash.erases), None
        if isinstance(step, int):
            badge.wait(step)
        else:
            at_ms = badge.hold("A", HOLD_MS) if step == HOLD else badge.tap(step)
            badge.rest(DELIBERATE_MS)
        _report(badge, str(step), at_ms, erases)
        after(str(step))


def _report(badge: PyBadge, step: str, at_ms: float | None, erases: int) -> None:
    ends = [each.last_ms for each in badge.panel.updates if each.last_ms > (at_ms or 0)]
    took = "waited" if at_ms is None else "no update"
    if at_ms is not None and ends:
        took = f"{ends[0 if at_ms else -1] - at_ms:.0f} ms"
    free = f"{badge.heap.collections[-1].free:,}" if badge.heap.collections else "?"
    print(f"{step:>7} {took:>10}  erases {len(badge.flash.erases) - erases:<3} free {free}")


def keep(badge: PyBadge, data: Path) -> None:
    """Copy what the badge stores into a folder."""
    image = badge.power_cut()
    for path in _KEPT:
        content = images.read_file(image, path)
        if content is not None:
            (data / path).parent.mkdir(exist_ok=True)
            fresh = data / f"{path}.new"
            fresh.write_bytes(content)
            fresh.replace(data / path)
