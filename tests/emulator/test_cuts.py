"""Power cuts on real CircuitPython, in every erase of a migration and of a change of game."""

import pytest

from handful.saving.pages import SETTINGS
from handful_tools.bench import household, installs, tours
from handful_tools.bench.household import SAVE
from handful_tools.emulator import images
from handful_tools.emulator.board import PyBadge
from handful_tools.sim import Badge
from handful_tools.sim.raster import raster
from handful_tools.vm.recording import Recording
from support import emulated

pytestmark = pytest.mark.firmware

FAMILY = {SAVE: household.files()[SAVE]}


def cut_in_every_erase(badge):
    """A list that gains the flash as it was before each erase, and as a cut in that leaves it.

    Those that come before code.py belong to the first start, which test_first_start.py counts.
    """
    cuts = []

    def watch(cells):
        erase = cells.erase

        def cutting(*arguments):
            before = badge.power_cut()
            erase(*arguments)
            if images.read_file(before, "boot_out.txt").endswith(b"boot.py output:\r\n"):
                cuts.append((before, badge.power_cut(len(cuts))))

        cells.erase = cutting

    watch(badge.flash)
    watch(badge.nvm)
    return cuts


@pytest.mark.parametrize("kind", installs.KINDS)
def test_no_cut_from_the_old_save_to_a_game_and_back_loses_anything(kind):
    recording = Recording(files=FAMILY, keep_pictures=True, compiled=kind == installs.COMPILED)
    robot = tours.Unhurried(recording.badge)
    robot.tap("SELECT")
    robot.visit("Settings", "DOWN RIGHT")
    robot.confirm("B")
    robot.choose("Rematch")
    robot.play_until("hand")
    robot.step()
    robot.play_until("hand")
    robot.leave()
    robot.choose("Continue")  # these menus have written nothing, so this is a reload
    robot.play_until("hand")
    robot.leave()

    badge = emulated.switch_on(emulated.installed(kind) | FAMILY)
    cuts = cut_in_every_erase(badge)
    emulated.follow(badge, recording)
    assert len(badge.vm.starts) == 5 and len(badge.resets) == 3 and len(cuts) > 12

    old_wins = emulated.stored(FAMILY[SAVE])[SETTINGS, ""][1]["wins"]
    assert sum(map(len, old_wins.values())) >= 16
    for before, torn in cuts:
        save = images.read_file(torn, SAVE)
        assert emulated.stored(save) == emulated.stored(images.read_file(before, SAVE))
        simulated = Badge(files={SAVE: save})
        assert simulated.console.place == "home"  # with no notice of damage
        assert emulated.wins(emulated.stored(simulated.drive.files[SAVE])) == old_wins
        if kind == installs.COMPILED:
            again = PyBadge(emulated.code(), torn)
            again.rest(100)
            assert again.panel.memory == raster(simulated.frame)


def test_a_badge_whose_drive_was_formatted_says_that_its_saves_are_lost():
    files = emulated.installed(installs.COMPILED)
    badge = emulated.switch_on(files | FAMILY)
    badge.rest(100)
    drive = images.formatted(emulated.code())[: len(badge.flash.memory)]
    again = PyBadge(emulated.code(), images.copy_in(drive, files) + bytes(badge.nvm.memory))
    again.rest(100)
    simulated = Badge(nvm=Badge(files=FAMILY).hardware.nvm)
    assert "Saves lost" in simulated.texts() and again.panel.memory == raster(simulated.frame)
