"""Finds each VM in the user's cache, and installs it there on first use."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from handful_tools import folders
from handful_tools.errors import UserError

MICROPYTHON_VERSION = "1.29.0"
WASM_PACKAGE = "@micropython/micropython-webassembly-pyscript"
WASM_VERSION = "1.29.0-6"


def micropython() -> Path:
    """conda-forge's 64-bit `micropython` program."""

    def command(folder: Path) -> list[str]:
        tool = _program(
            "micromamba (or mamba or conda), which fetches the 64-bit MicroPython VM",
            *("micromamba", "mamba", "conda"),
        )
        channel = ["--override-channels", "--channel", "conda-forge"]
        package = f"micropython={MICROPYTHON_VERSION}"
        return [tool, "create", "--yes", "--quiet", "--prefix", str(folder), *channel, package]

    return _installed(f"micropython-{MICROPYTHON_VERSION}", "bin/micropython", command)


def wasm_folder() -> Path:
    """The folder of npm's 32-bit VM, with micropython.mjs and micropython.wasm."""

    def command(folder: Path) -> list[str]:
        npm = _program("Node.js with npm, which fetches the 32-bit MicroPython VM", "npm")
        quietly = ["--no-audit", "--no-fund", "--ignore-scripts"]
        return [npm, "install", *quietly, "--prefix", str(folder), f"{WASM_PACKAGE}@{WASM_VERSION}"]

    wanted = f"node_modules/{WASM_PACKAGE}/micropython.wasm"
    return _installed(f"webassembly-{WASM_VERSION}", wanted, command).parent


def node() -> str:
    """The program that runs the 32-bit VM."""
    return _program("Node.js 18 or later, which runs the 32-bit MicroPython VM", "node")


def _program(description: str, *names: str) -> str:
    for name in names:
        if found := shutil.which(name):
            return found
    raise UserError(f"a VM is missing: install {description}, and run this again")


def _installed(name: str, wanted: str, command: Callable[[Path], list[str]]) -> Path:
    home = folders.vms() / name
    if (home / wanted).is_file():
        return home / wanted
    try:
        home.parent.mkdir(parents=True, exist_ok=True)
        # Made aside and then renamed, so that an interrupted download is never taken for a VM.
        with tempfile.TemporaryDirectory(dir=home.parent) as aside:
            fresh = Path(aside, name)
            arguments = command(fresh)
            print(f"Installing {name} in {home.parent}", file=sys.stderr)
            done = subprocess.run(arguments, capture_output=True, text=True)
            if done.returncode or not (fresh / wanted).is_file():
                complaint = " ".join((done.stderr or done.stdout).split())[-300:]
                raise UserError(f"{Path(arguments[0]).name} could not install {name}: {complaint}")
            if not (home / wanted).is_file():  # unless another process has been quicker
                shutil.rmtree(home, ignore_errors=True)
                fresh.rename(home)
    except OSError as error:
        raise UserError(f"cannot install {name} in {home.parent}: {error.strerror}")
    return home / wanted
