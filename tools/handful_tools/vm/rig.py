"""Runs a guest program on a VM, in a scratch folder with the installed files and the stand-ins."""

import functools
import json
import re
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Self

from handful_tools import payload
from handful_tools.records import autoplay
from handful_tools.sim import build
from handful_tools.sim.boards import BOARDS
from handful_tools.vm import setup

_HERE = Path(__file__).parent
_MODEL = BOARDS["pybadge"]
_MICROPYTHON_MAGIC = b"M"
_PATIENCE_SECONDS = 1800
_MAIN = """
import sys, guest.{} as program
more = program.start(*sys.argv[1:])
while more: more = program.resume(0)
"""


class Crash(Exception):
    """A VM stopped with an error, or did not do what CPython did."""

    def __init__(self, message: str, where: str = "") -> None:
        super().__init__(message)
        self.where = where


def said(printed: str) -> str:
    """The end of what a VM printed, without the rig's own figures."""
    return re.sub(r"(?m)^qstr pool.*\n", "", printed).strip()[-2000:]


@functools.cache
def _own_files() -> dict[str, bytes]:
    files = {"drive/autoplay.py": Path(autoplay.__file__).read_bytes()}
    for folder, source in (("firmware", build.FIRMWARE), ("guest", _HERE / "guest")):
        files |= {f"{folder}/{path.name}": path.read_bytes() for path in source.glob("*.py")}
    return files


class Rig:
    """A freshly installed drive. What a VM writes to it is there for the next run."""

    def __init__(self, installed: Mapping[str, bytes] | None = None) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="handful-")
        self.folder = Path(self._scratch.name)
        drive = installed or payload.build(compiled=True)
        files = _own_files() | {f"drive/{path}": content for path, content in drive.items()}
        for path, content in files.items():
            if path.endswith(".mpy"):
                content = _MICROPYTHON_MAGIC + content[1:]
            (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / path).write_bytes(content)
        self.set_hardware({})

    def set_hardware(self, state: Mapping[str, Any]) -> None:
        """Give the next run these values in the stand-ins' `hardware` module."""
        offered = [name for name in build.STAND_INS if name not in _MODEL["lacks"]]
        (self.folder / "board.json").write_text(json.dumps([{"model": _MODEL, **state}, offered]))

    def run(self, bits: int, program: str, *arguments: object, heap_kb: int = 2048) -> str:
        """Run a guest on the 32-bit or the 64-bit VM, and return what it printed.

        Only the 64-bit VM has a limit to its heap.
        """
        command: list[object]
        if bits == 64:
            command = [setup.micropython(), "-X", f"heapsize={heap_kb}K"]
            command += ["-c", _MAIN.format(program)]
        else:
            command = [setup.node(), _HERE / "run.mjs", setup.wasm_folder(), program]
        done = subprocess.run(
            [str(word) for word in (*command, *arguments)],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=_PATIENCE_SECONDS,
        )
        if done.returncode:
            raise Crash(said(done.stdout + done.stderr) or "no output")
        return done.stdout

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._scratch.cleanup()
