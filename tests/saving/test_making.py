"""The first start after each kind of install, and the first write of a game."""

import pytest

from handful_tools.install import blank
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash
from support.saves import SAVE, Rig, installed, started, state

WARNING = "Setting up: keep me on"
BY_COMMAND = {
    SAVE: blank.FOR_ZIP["handful-blank/handful.sav"],
    "saves/crash.txt": blank.FOR_ZIP["handful-blank/crash.txt"],
    "handful.txt": blank.FOR_ZIP["handful-blank/handful.txt"],
}


def chip(memory, files):
    drive = FatDrive(Flash(memory))
    drive.copy_in(files)
    return bytes(drive.flash.memory)


def switch_on(memory):
    """The drive, and what was on the display at each step of writing to it."""
    drive, shown = FatDrive(Flash(memory)), set()
    badge = Badge.__new__(Badge)
    drive.flash.mid_step = lambda: shown.add(" ".join(badge.texts()))
    badge.__init__(drive=drive)
    assert badge.console.place == "home" and not badge.console.store.off
    return drive, shown


@pytest.mark.parametrize(
    ("files", "most", "of_the_fat"),
    [(BY_COMMAND, 0, 0), (blank.FOR_ZIP, 4, 2), ({}, 25, 10)],
    ids=["command", "zip", "checkout"],
)
def test_a_first_start_erases_little_and_only_under_the_warning(files, most, of_the_fat):
    drive, shown = switch_on(chip(installed(), files))
    assert drive.flash.erases.total() <= most and drive.flash.erases[0] <= of_the_fat
    assert shown == ({WARNING} if most else set())
    assert "handful.tmp" not in drive.listdir("/")
    assert set(drive.listdir("/saves")) == {"handful.sav", "crash.txt"}
    assert drive.open("/handful.txt", "rb").read() == BY_COMMAND["handful.txt"]
    assert switch_on(drive.flash.memory)[1] == set()


@pytest.mark.parametrize(
    ("text", "warned"),
    [("10.0.0\n", True), ("9.2.9\nboot.py output:", True), ("10.0.0\nboot.py sortie :", False)],
)
def test_the_warning_covers_the_firmwares_own_rewriting_of_boot_out(text, warned):
    files = BY_COMMAND | {"boot_out.txt": f"Adafruit CircuitPython {text}".encode()}
    assert (Badge(files=files, log_frames=True).frames[0].texts() == [WARNING]) == warned


def test_a_zip_over_saved_games_changes_nothing_of_theirs():
    rig = Rig()
    match = rig.play(rig.begin("flinch"), 5)
    rig.drive.copy_in({"handful.txt": b"volume = 2"} | blank.FOR_ZIP)
    assert state(rig.power_on().resume("flinch")) == state(match)
    assert not rig.flash.erases and rig.read("handful.txt") == b"volume = 2"


def test_a_zips_blank_is_used_to_start_afresh_and_never_if_it_is_cut_short():
    drive, _ = switch_on(chip(started(), blank.FOR_ZIP | {SAVE: None}))
    assert drive.flash.erases.total() <= 2
    drive, _ = switch_on(chip(installed(), {"handful-blank/handful.sav": BY_COMMAND[SAVE][:9999]}))
    assert set(drive.listdir("/saves")) == {"handful.sav", "crash.txt"}


@pytest.mark.parametrize(("gaps", "unbroken"), [(0, True), (32, True), (64, False)])
def test_the_save_file_is_unbroken_unless_the_drive_has_over_32_kb_of_gaps(gaps, unbroken):
    drive = FatDrive(Flash())
    drive.copy_in({f"old/{n}": bytes(1024) for n in range(2 * gaps)})
    drive.copy_in({f"old/{n}": None for n in range(0, 2 * gaps, 2)})
    blocks = Rig(drive.flash.memory).drive.blocks(SAVE)
    assert (blocks == list(range(blocks[0], blocks[-1] + 1))) == unbroken


@pytest.mark.parametrize("way", ["deal", "continue"])
def test_the_firmware_is_made_to_take_its_cache_before_a_game_loads(way):
    rig = Rig()
    rig.play(rig.begin("cinch"), 5)
    flash, loaded = Flash(rig.flash.memory), []
    badge = Badge(drive=FatDrive(flash))
    write = flash.write

    def noting(block, data):
        if badge.console.plan:
            loaded.append([name for name in badge.modules if name.startswith("games.")])
        write(block, data)

    flash.write = noting
    robot = Robot(badge)
    if way == "deal":
        robot.set_table("flinch", ["human", "normal"])
    else:
        robot.choose("Continue")
    assert robot.session and loaded[0] == []
