"""On a short heap a game of .py files gets a restart, and bots and hands take turns."""

import gc
import weakref

import pytest

from handful.shell import loader
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.boards import BOARDS
from handful_tools.sim.drive import Drive, device_files
from support.badges import seated, shown
from support.saves import state

SHORT = 90_000
FAMILY = ["human", "human", "normal"]


@pytest.mark.parametrize("game", game_names())
def test_the_same_game_is_played_and_saved_as_with_plenty_of_heap(game):
    def played(**heap):
        settings = {"handful.txt": b"volume = 3\nbrightness = 2\npace = quick"}
        robot = seated(game, FAMILY, names=["Ann"], files=settings, **heap)
        console = robot.badge.console
        effect = (console.sound.volume, robot.badge.display.brightness, console.beat_ms)
        for _ in range(12):
            robot.step()
        robot.leave()
        robot.choose("Continue")
        return robot.badge, (effect, state(robot.session.match))

    (short, after_restarts), (roomy, without) = played(free_heap=SHORT), played()
    assert (len(short.starts), len(roomy.starts)) == (3, 1)
    assert after_restarts == without
    assert short.drive.files["saves/handful.sav"] == roomy.drive.files["saves/handful.sav"]


def test_the_badge_says_at_once_that_it_is_loading():
    robot = Robot(Badge(free_heap=SHORT, log_frames=True))
    robot.set_table("flinch", FAMILY, deal=False)
    robot.badge.frames.clear()
    robot.badge.press("START")
    assert "Loading, keep me on" in robot.badge.frames[0].texts()
    assert "Loading, keep me on" in robot.badge.serial


def test_a_later_restart_leads_to_the_menus():
    robot = seated("flinch", FAMILY, free_heap=SHORT)
    robot.badge.drive.files["code.py"] += b"\n"
    robot.leave()
    assert len(robot.badge.starts) == 3 and robot.place == "home"


def test_a_rule_edited_on_the_drive_is_in_the_next_game():
    robot = seated("cinch", FAMILY, free_heap=SHORT)
    robot.leave()
    robot.badge.drive.files["games/cinch/rules.py"] += b"\nRules.EDITED = True\n"
    robot.set_table("cinch", FAMILY)
    assert robot.session.game.EDITED


def test_while_saving_is_off_names_last_and_the_news_is_not_repeated():
    drive = Drive({path: data for path, data in device_files().items() if path != "boot.py"})
    robot = seated("flinch", FAMILY, names=["Ann"], drive=drive, usb=True, free_heap=SHORT)
    assert robot.place != "ask"
    robot.leave()
    robot.confirm()
    robot.open_game("cinch")
    robot.choose("Learn")
    robot.leave()
    assert len(robot.badge.starts) == 3 and "Rematch Flinch" in shown(robot.badge)


def test_a_replaced_save_file_is_never_closed_by_a_restart():
    robot = Robot(Badge(free_heap=SHORT))
    robot.badge.console.store.stop()
    robot.badge.press("DOWN")
    robot.badge.keys("SELECT B")
    robot.set_table("flinch", FAMILY)
    assert len(robot.badge.starts) == 1 and robot.session


def test_a_board_with_no_memory_for_the_plan_goes_on_without_a_restart():
    model = BOARDS["pybadge"] | {"lacks": ("alarm", "audiopwmio")}
    robot = seated("flinch", FAMILY, board=model, free_heap=SHORT)
    assert len(robot.badge.starts) == 1 and robot.session


def test_a_game_with_no_source_files_never_restarts_however_short_the_heap():
    badge = Badge(free_heap=1, files={"games/done/rules.mpy": bytes(50_000)})
    is_short = badge.load("handful.shell.route")._is_short_of_heap
    assert is_short("flinch") and not is_short("done")


@pytest.mark.parametrize("game", game_names())
def test_on_a_short_heap_bots_and_the_hand_take_turns_and_nothing_else_changes(game):
    def dealt(**heap):
        model = BOARDS["pybadge"] | {"lacks": ("alarm", "audiopwmio")}
        robot = seated(game, ["human", "hard", "human"], board=model, log_frames=True, **heap)
        session, held = robot.session, set()
        robot.badge.on_sleep = lambda _: held.add(
            (bool(session.roster.bots), bool(session.screen._hand_page))
        )
        return robot, held

    (robot, short), (twin, roomy) = dealt(free_heap=SHORT), dealt()
    for _ in range(80):
        if robot.place != "result":
            robot.step()
    for at, key, down in robot.badge.timeline[len(twin.badge.timeline) :]:
        twin.badge.wait(at - twin.badge.now)
        (twin.badge.hold if down else twin.badge.release)(key)
    twin.badge.wait(robot.badge.now - twin.badge.now)
    assert short >= {(True, False), (False, True)} and (True, True) in roomy - short
    frames, same = ([(f.at, f.texts()) for f in each.badge.frames] for each in (robot, twin))
    assert frames == same


@pytest.mark.parametrize("part", ["hand", "bots/normal"])
def test_code_that_does_not_fit_beside_a_page_is_loaded_without_it(part):
    path = f"games/cinch/{part}.py"
    fails_once = b"""
import sys, games.cinch
if "handful.play.session" in sys.modules and not hasattr(games.cinch, "tried"):  # not the robot's
    games.cinch.tried = True
    raise MemoryError
"""
    robot = seated("cinch", FAMILY, files={path: device_files()[path] + fails_once})
    while robot.session.match.moves_made < 8:
        robot.step()
    assert robot.badge.modules["games.cinch"].tried and not robot.badge.serial


def test_a_bot_that_does_not_fit_beside_the_others_is_loaded_without_them():
    path = "games/flamboyance/bots/hard.py"
    needs_room = b"""
import sys
if "handful.play.session" in sys.modules and "games.flamboyance.bots.easy" in sys.modules:
    sys.modules["games.flamboyance"].tried = True
    raise MemoryError
"""
    files = {path: device_files()[path] + needs_room}
    robot = seated("flamboyance", ["human", "easy", "hard"], files=files, free_heap=SHORT)
    while robot.session.match.moves_made < 20:
        robot.step()
    assert robot.badge.modules["games.flamboyance"].tried
    assert "MemoryError" not in robot.badge.serial


@pytest.mark.parametrize("game", game_names())
def test_a_lesson_holds_no_code_that_only_its_start_or_a_real_table_needs(game):
    robot = Robot(Badge(free_heap=SHORT))
    robot.open_game(game)
    robot.choose("Learn")
    robot.play_until("hand")
    robot.badge.press("START")
    robot.confirm("B")
    robot.play_until("hand")
    held = {name.rpartition(".")[2] for name in robot.badge.modules}
    assert "lesson" in held and not held & {"script", "notation", "roster", "curtain"}


@pytest.mark.parametrize("game", game_names())
def test_a_win_is_counted_when_the_game_has_left_the_heap(game):
    robot = seated(game, ["human", "normal"], loader.about(game).PRESETS[0][1], free_heap=SHORT)
    robot.play_until("hand")
    badge, store = robot.badge, robot.badge.console.store
    played, save, held = weakref.ref(robot.session.game), store.save_profile, []

    def save_profile(profile):
        held.append(bool(badge.console.session) or f"games.{game}.rules" in badge.modules)
        save(profile)

    store.save_profile = save_profile
    robot.play_to_end()
    assert held == [False]
    del robot  # which remembers the game too
    gc.collect()
    assert played() is None


def test_a_change_of_seats_loads_no_replaying_code_in_the_game_or_in_later_menus():
    path = "lib/handful/saving/restore.py"
    files = {path: device_files()[path] + b"\nprint('loaded')\n"}
    robot = seated("cinch", FAMILY, loader.about("cinch").PRESETS[0][1], files=files)
    robot.play_until("hand")
    robot.badge.press("START")
    robot.choose("Seats")
    robot.badge.keys("DOWN RIGHT 1500 B")
    robot.confirm("B")
    assert robot.session.table.levels[1] != "human" and "loaded" not in robot.badge.serial
    robot.play_to_end()  # which needs it, to credit the win
    robot.leave()
    assert robot.badge.serial.count("loaded") == 1
