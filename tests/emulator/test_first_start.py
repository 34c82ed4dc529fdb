"""The first start on real CircuitPython, and its flash cache. These need HANDFUL_FIRMWARE."""

import zipfile

import pytest

from handful_tools.bench import installs
from handful_tools.bench.household import SAVE
from handful_tools.cli import main
from handful_tools.emulator import images
from handful_tools.emulator.board import PyBadge
from handful_tools.emulator.flash import QSPI_SIZE, SECTOR
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import read_folder
from handful_tools.sim.raster import raster
from support import emulated

pytestmark = pytest.mark.firmware

SCRATCH = QSPI_SIZE // SECTOR - 1  # what the firmware erases for each write if it has no cache


def files_of(way, folder):
    if way == "source":
        return installs.files(installs.SOURCE)
    if way == "command":
        logged = images.read_file(images.formatted(emulated.code()), "boot_out.txt")
        (folder / "boot_out.txt").write_bytes(logged)
        assert main(["install", str(folder)]) == 0
        return read_folder(folder)
    assert main(["bundle", str(folder / "handful.zip")]) == 0
    with zipfile.ZipFile(folder / "handful.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


class Watched(list):
    """A log of erases that also notes what was on the display."""

    def __init__(self, panel):
        self.panel, self.shown = panel, set()

    def append(self, erase):
        self.shown.add(bytes(self.panel.memory))
        super().append(erase)


@pytest.mark.parametrize(("way", "most"), [("command", 0), ("zip", 7), ("source", 33)])
def test_a_first_start_erases_little_and_only_under_the_warning(tmp_path, way, most):
    """Unless the command has foreseen it, the firmware rewrites boot_out.txt in four erases."""
    badge = emulated.switch_on(files_of(way, tmp_path))
    erases = badge.flash.erases = Watched(badge.panel)
    badge.rest(100)
    simulated = Badge(log_frames=True)
    assert len(erases) <= most and not badge.nvm.erases
    assert (
        erases.shown <= {raster(simulated.frames[0])}
        and "keep me on" in simulated.frames[0].texts()[0]
    )
    assert badge.panel.memory == raster(simulated.frame)
    again = PyBadge(emulated.code(), badge.power_cut())
    again.rest(100)
    assert not again.flash.erases


@pytest.mark.parametrize("kind", installs.KINDS)
def test_the_firmware_has_its_cache_before_a_continued_game_fills_the_heap(kind):
    robot = Robot(Badge())
    robot.set_table("flamboyance", ["hard"] * 5)
    save = {SAVE: bytes(robot.badge.drive.files[SAVE])}
    badge = emulated.switch_on(installs.files(kind) | save)
    badge.rest(100)
    erases = badge.flash.erases = []
    badge.tap("A")  # Continue
    assert badge.until(lambda: len(erases) > 3)
    assert len(badge.vm.starts) == 2 and SCRATCH not in {sector for _, sector in erases}
