"""The checkout copied onto a drive by hand, as the manual says, with what circup then installs."""

import os
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

from handful_tools import device, payload
from handful_tools.emulator import firmware, images
from handful_tools.emulator.board import PyBadge
from handful_tools.install import blank
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import read_folder
from handful_tools.sim.raster import raster
from support.folders import fill

MANUAL = (device.ROOT / "docs/install.md").read_text("utf-8")
COPIED = re.findall(r"`(.+?)`", re.search(r"(?s)Copy (`code.py`.*?) onto the drive", MANUAL)[1])
CLUSTER = 1024
CLUSTERS = 2028  # of the 2 MB drive, as the firmware formats it
ROOM_FOR_A_DECK = 200  # clusters


def checkout():
    """Everything in those folders, with the files that only a computer uses."""
    files = {}
    for name in COPIED:
        path = device.ROOT / name
        files |= read_folder(path, name.rstrip("/")) if path.is_dir() else {name: path.read_bytes()}
    return files


def libraries():
    """circup copies each whole library, and every CircuitPython library that it requires."""
    wanted = [
        name.replace("adafruit_", "adafruit-circuitpython-")
        for name in (device.ROOT / "requirements.txt").read_text().split()
    ]
    files = {}
    for name in wanted:
        required = re.findall(
            r"(?m)^adafruit-circuitpython-[\w-]+", "\n".join(metadata.requires(name))
        )
        wanted += [each for each in required if each not in wanted and "typing" not in each]
        sources = [file for file in metadata.files(name) if file.suffix == ".py"]
        files |= {f"lib/{file.as_posix()}": file.read_binary() for file in sources}
    return files


def compiled(sources):
    return {
        path.removesuffix(".py") + ".mpy": payload.compile_module(source, path)
        for path, source in sources.items()
    }


def test_it_fits_with_room_for_the_saves_and_a_deck():
    files = checkout() | compiled(libraries()) | blank.FOR_ZIP
    folders = {folder for path in files for folder in Path(path).parents}
    used = sum(-(-len(data) // CLUSTER) for data in files.values()) + 2 * len(folders)
    assert used + ROOM_FOR_A_DECK <= CLUSTERS


@pytest.mark.parametrize("game", device.game_names())
def test_it_deals_each_game(tmp_path, game):
    robot = Robot(Badge(drive=fill(tmp_path, checkout() | libraries())))
    robot.set_table(game, ["human", "normal"])
    robot.play_until("hand")
    assert "Traceback" not in robot.badge.serial


@pytest.mark.firmware
def test_it_reaches_the_menu_on_the_firmware():
    code = firmware.read(Path(os.environ["HANDFUL_FIRMWARE"])).code
    files = checkout() | compiled(libraries())
    badge = PyBadge(code, images.copy_in(images.formatted(code), files))
    badge.rest(100)
    assert badge.panel.memory == raster(Badge().frame)


@pytest.mark.parametrize(
    "arguments",
    [
        "-m pytest --collect-only games/cinch",
        "-c from_the_command selfplay cinch --games 2 --jobs 2",
    ],
)
def test_our_commands_leave_no_bytecode_in_it(tmp_path, arguments):
    for name in ("games", "lib", "tools", "tests/support"):
        litter = shutil.ignore_patterns("__pycache__")
        shutil.copytree(device.ROOT / name, tmp_path / name, ignore=litter)
    shutil.copy(device.ROOT / "pyproject.toml", tmp_path)
    command = "import sys, handful_tools.cli as cli; sys.exit(cli.main())"
    words = [command if word == "from_the_command" else word for word in arguments.split()]
    paths = os.pathsep.join(str(tmp_path / name) for name in ("tools", "lib"))
    plain = {"PYTHONPATH": paths, "PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": ""}
    subprocess.run([sys.executable, "-P", *words], cwd=tmp_path, env=os.environ | plain, check=True)
    assert any(tmp_path.rglob("rules.*.pyc"))
    assert not [path for name in ("games", "lib") for path in (tmp_path / name).rglob("*.pyc")]
