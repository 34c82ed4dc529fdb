"""Play on a simulated badge, in a window or by script.

The arrow keys are the pad, X is A, Z is B, Enter is START and Space is SELECT.
If Handful crashes, its traceback is printed, and a run without a window exits with status 1.
"""

import argparse
import contextlib
import itertools
import re
import secrets
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from handful_tools import emulator, folders
from handful_tools.errors import UserError

if TYPE_CHECKING:
    from PIL.Image import Image

_WINDOW_SCALE = 4
_LARGEST_SCALE = 8
# How the console begins a report of a fault, and what code.py says if not even that works.
_CRASHED = re.compile(r"^Handful (\S+, firmware .*, at |has stopped|is incomplete)", re.MULTILINE)


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--headless", action="store_true", help="open no window; print the last screen's text")
    add("--keys", default="", help='buttons to press first, and waits in ms: "A DOWN 2000 A"')
    add("--shot", type=Path, metavar="F.png", help="save the last screen as a picture")
    add("--shots", type=Path, metavar="DIR", help="save the screen after each step of --keys")
    add(
        "--firmware",
        type=Path,
        metavar="FILE.uf2",
        help="run this CircuitPython on an emulated PyBadge; opens no window",
    )
    add("--source", action="store_true", help="with --firmware: .py files, not compiled ones")
    add(
        "--data",
        type=Path,
        metavar="DIR",
        help=f"the badge's storage (default: {folders.saves()}; none with --headless)".replace(
            "%", "%%"
        ),
    )
    add("--board", help="pybadge (default), pygamer, picosystem, sprig, or one brought by --add")
    add("--seed", type=int, help="fixes the deals (default: random; 1 with --headless)")
    add("--scale", type=int, help=f"zoom (default: {_WINDOW_SCALE} in a window, 1 for --shot)")


def run(args: argparse.Namespace) -> int:
    from handful_tools.sim import wiring
    from handful_tools.sim.badge import parse_keys

    steps = parse_keys(args.keys)  # every mistake is found before anything is pressed or stored
    board = wiring.model(args.board)
    if args.scale is not None and not 1 <= args.scale <= _LARGEST_SCALE:
        raise UserError(f"--scale must be 1 to {_LARGEST_SCALE}, not {args.scale}")
    if args.shot and (args.shot.is_dir() or not args.shot.parent.is_dir()):
        raise UserError(f"cannot write {args.shot}: name a file in a folder that exists")
    if args.source and not args.firmware:
        raise UserError("--source goes with --firmware: the shim always runs the source")
    if args.firmware and board["id"] != "pybadge":
        raise UserError(f"the emulator is a PyBadge, not a {board['id']}")
    args.headless = args.headless or bool(args.firmware)
    args.data = args.data or (None if args.headless else folders.saves())
    if args.seed is None:
        args.seed = 1 if args.headless else secrets.randbits(31)

    with _sole_use(args.data):
        image, serial = _on_firmware(args, steps) if args.firmware else _on_shim(args, steps, board)
    if args.shot:
        _save(image(), args.shot, args.scale or 1)
    return 1 if args.headless and _CRASHED.search(serial) else 0


_Outcome = tuple[Callable[[], "Image"], str]  # the last screen, and all that was printed


def _on_shim(args: argparse.Namespace, steps: list[str | int], board: Any) -> _Outcome:
    from handful_tools.sim.badge import DELIBERATE_MS, Badge

    shoot = _prepare(args)
    badge = Badge(args.data, args.seed, board, echo=sys.stderr)
    shoot("on", badge.image)
    for step in steps:
        badge.keys(str(step))
        shoot(str(step), badge.image)
    if args.headless:
        badge.wait(DELIBERATE_MS)
        print(*map(_printable, badge.texts()), sep="\n")
    else:
        from handful_tools.sim.window import Window

        Window(badge, args.scale or _WINDOW_SCALE).run()
    return badge.image, badge.serial


def _on_firmware(args: argparse.Namespace, steps: list[str | int]) -> _Outcome:
    from handful_tools.emulator import firmware

    code = firmware.read(args.firmware).code
    emulator.require()
    from handful_tools.bench import installs
    from handful_tools.emulator import scripted
    from handful_tools.emulator.cpu import Fault

    shoot = _prepare(args)
    files = installs.files(installs.SOURCE if args.source else installs.COMPILED)
    try:
        badge = scripted.switch_on(code, files, args.data, args.seed)
    except Fault as fault:
        raise UserError(f"{args.firmware} does not start on the emulator: {fault}")
    try:
        scripted.play(badge, steps, lambda step: shoot(step, badge.screenshot))
    except Fault as fault:
        raise SystemExit(f"handful: the emulator has stopped: {fault}")
    finally:
        sys.stderr.write(badge.serial)
        if args.data:
            scripted.keep(badge, args.data)
    return badge.screenshot, badge.serial


def _prepare(args: argparse.Namespace) -> Callable[[str, Callable[[], "Image"]], None]:
    """Make the folder for pictures. Returns what to call after each step."""
    numbers = itertools.count()

    def shoot(step: str, image: Callable[[], "Image"]) -> None:
        if args.shots:
            _save(image(), args.shots / f"{next(numbers):03}-{step}.png", args.scale or 1)

    try:
        if args.shots:
            args.shots.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot keep pictures in {args.shots}: {error.strerror}")
    return shoot


@contextlib.contextmanager
def _sole_use(data: Path | None) -> Iterator[None]:
    """Each badge writes its whole save file from memory, so two would erase each other's games."""
    from filelock import FileLock, Timeout

    from handful_tools.sim.drive import LOCK

    with contextlib.ExitStack() as held:
        if data:
            _check_storage(data)
            try:
                held.enter_context(FileLock(data / LOCK, blocking=False))
            except Timeout:
                raise UserError(
                    f"another handful play is using {data}: close it, or name another folder "
                    "with --data"
                )
        yield


def _check_storage(data: Path) -> None:
    from handful_tools.sim.drive import CAPACITY

    try:
        data.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=data).close()
        size = 0
        for path in data.rglob("*"):
            size += path.stat().st_size if path.is_file() else 0
            if size > CAPACITY:
                raise UserError(f"{data} holds more than a badge's drive: use a folder of its own")
    except OSError as error:
        cause = "it is not a folder" if data.is_file() else error.strerror
        raise UserError(f"cannot keep the badge's storage in {data}: {cause}")


def _printable(line: str) -> str:
    """With a star for each of the font's icons, which take the place of control codes."""
    return "".join(letter if letter.isprintable() else "*" for letter in line)


def _save(image: "Image", path: Path, scale: int) -> None:
    from PIL.Image import Resampling

    try:
        size = (image.width * scale, image.height * scale)
        image.resize(size, Resampling.NEAREST).save(path, "PNG")
    except OSError as error:
        raise UserError(f"cannot write {path}: {error.strerror}")
