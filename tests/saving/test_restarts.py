"""The restart between the menus and a game: on battery, and with a computer attached."""

import pytest

from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.boards import BOARDS
from handful_tools.sim.drive import Drive, device_files
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import BLOCK, SECTOR, Flash
from support.badges import seated, shown
from support.saves import SAVE, Rig, saves_on, started, state

FAMILY = ["human", "human", "normal"]


def on_flash(memory=None, **badge):
    return Robot(Badge(drive=FatDrive(Flash(memory or started())), **badge))


def reasons(robot):
    """Why code.py started each time. After a reset it is as at power-on."""
    return [start.hardware["run_reason"] for start in robot.badge.starts]


def test_neither_program_loads_the_other():
    robot = Robot(Badge())
    assert not [name for name in robot.badge.modules if name.startswith("handful.play")]
    robot.set_table("cinch", FAMILY)
    assert not [name for name in robot.badge.modules if name.startswith("handful.lobby")]


def test_on_battery_a_run_that_has_written_resets_and_any_other_reloads():
    robot = on_flash()
    robot.set_table("cinch", FAMILY)
    robot.leave()
    robot.choose("Continue")
    assert reasons(robot) == ["STARTUP", "STARTUP", "STARTUP", "SUPERVISOR_RELOAD"]


def test_on_battery_only_the_save_files_own_sectors_are_ever_erased():
    robot = on_flash()
    for game in ("cinch", "flinch"):
        robot.set_table(game, FAMILY)
        robot.play_until("hand")
        robot.step()
        robot.leave()
    robot.choose("Continue")
    drive = robot.badge.drive
    ours = {block * BLOCK // SECTOR for block in drive.blocks(SAVE)[8:]}
    assert len(robot.badge.starts) == 6 and set() < set(drive.flash.erases) <= ours


def test_a_cut_at_any_step_of_a_change_of_game_loses_nothing():
    rig = Rig()
    rig.play(rig.begin("flinch"), 100, "random")  # once round the file, so that each write erases
    robot = on_flash(rig.flash.memory)
    robot.set_table("cinch", FAMILY, names=["Ann", "Bo"])
    robot.play_until("hand")
    robot.step()
    cinch, witness, cuts = state(robot.session.match), Rig(), []

    def check():
        witness.power_on(flash.memory)
        assert state(witness.resume("cinch")) == cinch and not witness.store.trouble
        cuts.append(witness.in_progress())

    flash = robot.badge.drive.flash
    flash.mid_step = check
    robot.leave()
    robot.set_table("flinch", FAMILY)
    assert len(cuts) > 60


def test_the_badge_says_at_once_that_it_is_loading_and_drops_the_presses_made_meanwhile():
    robot = Robot(Badge(log_frames=True))
    robot.set_table("cinch", FAMILY)
    robot.badge.press("START")
    robot.point_at("Leave")
    robot.badge.hold("A")  # and still down as the menus start, with Continue under the cursor
    robot.badge.wait(2000)
    assert robot.place == "home"
    for start in robot.badge.starts[1:]:
        assert "Loading..." in robot.badge.frames[start.frames - 1].texts()


def test_a_rematch_needs_no_restart():
    robot = seated("flinch", ["normal", "normal"], {"pile": 1})
    robot.play_to_end()
    first, starts = robot.session, len(robot.badge.starts)
    robot.confirm()
    assert robot.session is not first and len(robot.badge.starts) == starts


def test_a_rule_edited_on_the_drive_is_in_the_next_game():
    robot = seated("cinch", FAMILY, usb=True)
    robot.badge.drive.files["games/cinch/rules.py"] += b"\nEDITED = True\n"
    robot.leave()
    robot.choose("Continue")
    assert robot.badge.modules["games.cinch.rules"].EDITED


def test_a_restart_by_the_computer_leads_to_the_menus():
    robot = seated("flinch", FAMILY)
    robot.badge.reload()
    assert robot.place == "home"


@pytest.mark.parametrize("room", [8192, 256])
def test_while_saving_is_off_a_table_crosses_the_restart_and_the_news_is_not_repeated(room):
    drive = Drive({path: data for path, data in device_files().items() if path != "boot.py"})
    robot = Robot(Badge(board=BOARDS["pybadge"] | {"sleep_memory": room}, drive=drive, usb=True))
    assert "Saving is off" in shown(robot.badge)
    robot.set_table("cinch", FAMILY, names=["Ann", "Bo"])
    robot.play_until("hand")
    assert robot.session.table.names[:2] == ["Ann", "Bo"]
    robot.leave()
    robot.confirm()  # the game will be lost
    assert robot.place == "home"
    robot.open_game("cinch")
    robot.choose("New game")
    assert "Ann" in shown(robot.badge)


# With a computer attached.


def test_a_computers_write_restarts_the_badge_only_in_the_menus_and_it_never_resets():
    robot = on_flash(usb=True)
    assert robot.badge.drive.shared and robot.badge.load("supervisor").runtime.autoreload
    robot.set_table("flinch", FAMILY)
    assert not robot.badge.load("supervisor").runtime.autoreload
    robot.leave()
    assert robot.badge.load("supervisor").runtime.autoreload
    assert "STARTUP" not in reasons(robot)[1:]


def backup_with_a_game():
    rig = Rig()
    return state(rig.play(rig.begin("flinch"), 5)), rig.read()


def copy_over(robot, data):
    """As a computer does that puts the new file in other clusters."""
    robot.badge.drive.copy_in({"new.sav": data, SAVE: None})
    robot.badge.drive.rename("/new.sav", SAVE)


@pytest.mark.parametrize("plugged_in_late", [False, True])
def test_a_backup_copied_while_the_menus_show_is_taken_up(plugged_in_late):
    flinch, backup = backup_with_a_game()
    robot = on_flash(usb=not plugged_in_late)
    robot.set_table("cinch", FAMILY, deal=False)
    robot.badge.wait(1000)
    assert robot.badge.console.store.pages.stamp
    robot.badge.hardware.usb_connected = True
    robot.badge.wait(200)
    copy_over(robot, backup)
    robot.badge.reload()
    robot.choose("Continue")
    assert state(robot.session.match) == flinch and not robot.badge.console.store.off


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("play_on", [False, True])
def test_a_file_copied_during_a_game_is_never_written_or_closed_over(exact, play_on):
    robot = on_flash(usb=True)
    robot.set_table("cinch", FAMILY)
    robot.play_until("hand")
    drive = robot.badge.drive
    copied = drive.open(SAVE, "rb").read() if exact else backup_with_a_game()[1]
    copy_over(robot, copied)
    before = bytes(drive.flash.memory)
    if play_on:
        robot.step()
        assert "Saving is off" in shown(robot.badge)
        robot.confirm()
    robot.leave()
    if play_on:
        robot.confirm()  # the game will be lost
    robot.badge.keys("A B START 1000")
    assert "Eject the drive" in shown(robot.badge) and drive.flash.memory == before
    robot.badge.unplug()
    robot.badge.wait(200)
    assert robot.place == "home" and drive.open(SAVE, "rb").read() == copied


def test_a_save_file_deleted_by_a_passing_computer_is_never_written_again():
    robot = on_flash()
    robot.set_table("flinch", FAMILY)
    robot.play_until("hand")
    robot.badge.hardware.usb_connected = True
    robot.badge.wait(20)
    robot.badge.drive.copy_in({SAVE: None})
    robot.badge.hardware.usb_connected = False
    before = bytes(robot.badge.drive.flash.memory)
    robot.step()
    assert "Saving is off" in shown(robot.badge) and robot.badge.drive.flash.memory == before


# Lost saves.


def test_a_badge_that_has_lost_its_saves_says_so_once_and_a_new_one_does_not():
    robot = seated("cinch", FAMILY)
    robot.leave()
    assert saves_on(robot.badge.drive).in_progress() == ["cinch"]
    wiped = Badge(nvm=robot.badge.hardware.nvm)
    assert "saved games and wins are gone" in shown(wiped)
    assert Badge(nvm=wiped.hardware.nvm).console.place == Badge().console.place == "home"
