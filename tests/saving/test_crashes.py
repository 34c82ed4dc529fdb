"""Exceptions, missing files, safe mode and a computer's writes, through the real code.py."""

import errno
import random
import sys
from traceback import walk_stack

import pytest

from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import Drive, device_files
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash
from support.saves import quick, saves_on, started, state

GAMES = game_names()
FAMILY = ["human", "human", "normal"]


def words(badge):
    return " ".join(badge.texts())


def in_a_hand(name="flinch", levels=FAMILY, **badge):
    robot = Robot(Badge(**badge))
    robot.set_table(name, levels)
    robot.play_until("hand")
    return robot


def break_hand(robot, error):
    def fail(_key):
        raise error

    robot.session.screen.press = fail
    robot.confirm("RIGHT")


class Crashed(BaseException):
    """Takes control from the robot as soon as the crash screen is up."""


class Saboteur:
    """Raises MemoryError at a chosen call of device code, or line of the code that saves."""

    def __init__(self, badge):
        self.badge = badge
        self.left = 0
        self.met = set()
        self.struck = []
        self.shown = 0  # moves made when a frame last ended well
        badge.on_sleep = self.end_of_frame

    def arm(self, places):
        self.left = places
        sys.settrace(self.trace)

    def trace(self, frame, event, _):
        code = frame.f_code
        if (
            not code.co_filename.startswith(("/lib/", "/games/"))
            or code.co_qualname == "Console.run"
        ):
            return None
        place = (code.co_filename, frame.f_lineno)
        # A generator that is dropped is entered once more, where no exception can be caught.
        if event in ("call", "line") and place not in self.met and not code.co_flags & 0x20:
            self.met.add(place)
            self.left -= self.on_the_badge(frame)
            if self.left == 0:
                self.struck.append(place)
                raise MemoryError("memory allocation failed")
        return self.trace if "/saving/" in code.co_filename else None

    def on_the_badge(self, frame):
        """Whether the console made this call, and not the robot."""
        return any(each.f_code.co_qualname == "Console.run" for each, _ in walk_stack(frame))

    def end_of_frame(self, _badge):
        console = self.badge.console
        if console.session:
            self.shown = console.session.match.moves_made
        elif console.place == "crash" and self.left == 0:
            self.left = -1
            raise Crashed


def play_with_memory_errors(name, seed, options):
    dice = random.Random(seed)
    robot = Robot(badge := Badge(seed=seed))
    robot.set_table(name, FAMILY, options)
    saboteur = Saboteur(badge)
    while robot.place not in ("result", "home"):
        saboteur.arm(dice.randint(1, dice.choice((100, 600))))
        try:
            while robot.place != "result":
                saboteur.met.clear()
                robot.step()
        except Crashed:
            shown, badge.running = saboteur.shown, True
            for key in range(8):
                badge.release(key)
            assert all(layer.text or not layer.tiles for layer in badge.layers())
            assert "ran out of room" in words(badge) or "happened again" in words(badge)
            assert b"MemoryError" in badge.drive.files["saves/crash.txt"]
            robot.confirm()
            if robot.place == "home" and robot.row()[0].startswith("Continue"):
                badge.press("A")
            if robot.session:
                assert robot.place != "hand"
                assert robot.session.match.moves_made >= shown  # one press can make several
        finally:
            sys.settrace(None)
    saves = saves_on(badge.drive)
    saved = saves.store.latest(name)
    names = saves.documents.read_table(saves.store.pages, saved)[0].names[:2]
    assert saved.over and not saves.store.trouble
    assert saves.wins(name) == {names[seat]: 1 for seat in range(2) if saved.winners >> seat & 1}
    return saboteur.struck


def test_a_fault_outside_the_flow_still_unloads_the_game():
    robot = in_a_hand()
    console = robot.badge.console
    flow = console._flow  # held, or CPython would close it as it was dropped
    console.after_frame.append(lambda: 1 / 0)
    robot.badge.wait(100)
    assert robot.place == "crash" and not flow.gi_frame
    assert "games.flinch.rules" not in robot.badge.modules


def test_memory_errors_throughout_a_short_game():
    assert len(play_with_memory_errors("flinch", 1, {"pile": 1, "top": 5})) > 2


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_memory_errors_throughout_many_games(name):
    struck = []
    for seed in range(1, 9):  # a short game gives few chances
        if seed <= 2 or len(set(struck)) <= 20:
            struck += play_with_memory_errors(name, seed, quick(name))
    assert len(set(struck)) > 20
    print(f"{name}: {len(struck)} errors at {len(set(struck))} places")


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("writes", [0, 9])
def test_a_write_error_is_told_once_over_no_hand_and_the_game_is_played_out(name, writes):
    flash = Flash(started())
    robot = Robot(Badge(drive=FatDrive(flash)))
    robot.set_table(name, FAMILY, quick(name))
    write, left, saved = flash.write, iter(range(writes)), [0]

    def failing(block, data):
        if next(left, None) is None:
            raise OSError(errno.EIO)
        write(block, data)
        saved.append(robot.session.match.moves_made)  # a call let pass is a write with no move

    flash.write = failing
    robot.play_until("ask")
    assert "Saving is off" in words(robot.badge)
    robot.confirm()
    while robot.place != "result":
        assert robot.place != "ask"
        robot.step()
    saves = saves_on(FatDrive(Flash(flash.memory)))
    assert saves.resume(name).moves_made == saved[-1] >= writes // 2 and not saves.store.trouble


def test_a_crash_hides_the_hand_records_why_and_goes_on_behind_the_curtain():
    robot = in_a_hand(levels=["human", "normal"])
    before = state(robot.session.match)
    break_hand(robot, IndexError("no such card"))
    assert robot.place == "crash" and "Your game is saved" in words(robot.badge)
    report = robot.badge.drive.files["saves/crash.txt"].decode()
    assert "at hand" in report and "lib/handful/play/hand.py" in report and "IndexError" in report
    assert robot.badge.serial.strip().endswith(report.strip()) and "no such card" not in report
    robot.confirm()
    robot.play_until("curtain", steps=3)
    assert state(robot.session.match) == before


def test_with_no_drive_the_traceback_is_printed_without_its_message():
    robot = in_a_hand()
    robot.badge.drive.readonly = True
    break_hand(robot, KeyError("the ace"))
    assert "session.py" in robot.badge.serial and "KeyError" in robot.badge.serial
    assert "the ace" not in robot.badge.serial and "crash.txt" not in words(robot.badge)


def test_a_crash_that_repeats_leads_to_the_menu_where_the_game_still_waits():
    robot = in_a_hand()
    break_hand(robot, KeyError(1))
    robot.confirm()
    robot.play_until("hand")
    break_hand(robot, KeyError(1))
    assert "happened again" in words(robot.badge) and "continue" not in words(robot.badge)
    robot.confirm()
    assert robot.place == "home" and robot.row()[0].startswith("Continue")


def test_if_even_the_crash_screen_fails_the_hand_is_still_taken_down():
    robot = in_a_hand()
    badge = robot.badge
    del badge.drive.files["lib/handful/shell/crash.py"]
    with pytest.raises(ImportError) as raised:
        break_hand(robot, KeyError(1))
    badge.load("handful.shell.fault").halt(raised.value)  # as code.py does
    assert "Missing: lib/handful/shell/crash" in badge.serial
    assert "Missing:lib/handful/shell/crash" in words(badge).replace(" ", "")
    assert all(layer.text or not layer.tiles for layer in badge.layers())


def test_the_last_resort_is_drawn_in_our_own_font_or_else_left_to_the_firmwares():
    """The Japanese, Korean and Russian firmware shows nothing that is printed."""
    badge = Badge(files={"lib/handful/shell/console.py": None})
    assert "Handful has stopped" in words(badge) and "install again" in words(badge)
    badge = Badge(files={"assets/bitmaps/font.bmp": None})
    assert badge.display.root_group is badge.load("displayio").CIRCUITPYTHON_TERMINAL
    assert "font.bmp" in badge.serial


@pytest.mark.parametrize(
    ("version", "works"), [("2.0.1", False), ("2.1.0", True), ("10.0.0", True)]
)
def test_a_library_that_is_too_old_is_named_with_the_command_that_upgrades_it(version, works):
    path = "lib/adafruit_displayio_layout/layouts/grid_layout.py"
    badge = Badge(files={path: device_files()[path] + f"\n__version__ = '{version}'".encode()})
    told = "circup install -U adafruit_displayio_layout" in words(badge)
    assert (badge.console.place == "home", told) == (works, not works)


@pytest.mark.parametrize(
    ("gone", "named"),
    [
        ("lib/adafruit_display_text/", "circupinstall-Uadafruit_display_text"),
        ("lib/adafruit_displayio_layout/", "circupinstall-Uadafruit_displayio_layout"),
        ("lib/handful/page.py", "lib/handful/page"),
        ("lib/handful/lobby/home.py", "lib/handful/lobby/home"),
        ("assets/bitmaps/font.bmp", "font.bmp"),
        ("assets/bitmaps/logo.bmp", "logo.bmp"),
        ("lib/handful/saving/catalog.py", "lib/handful/saving/catalog"),
        ("lib/handful/saving/pages.py", "handful.saving.pages"),
        ("lib/handful/", "'handful'"),
    ],
)
def test_a_missing_file_is_named(gone, named):
    badge = Badge(files={path: None for path in device_files() if path.startswith(gone)})
    told = (badge.serial + "".join(badge.texts())).replace(" ", "")
    assert named in told and ("adafruit" in gone or "installagain" in told)


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (ImportError("no module named 'handful.page'"), "Missing: lib/handful/page."),
        (ImportError("brak modułu o nazwie 'games.cinch.rules'"), "Missing: games/cinch/rules."),
        (ImportError("'handful.page' という名前のモジュール"), "Missing: lib/handful/page."),
        (ImportError("can't import name Page"), "ImportError: can't import name Page."),
        (ImportError("Name Page kann nicht importiert werden"), "Name Page kann nicht importiert"),
        (ImportError("le nom Page ne peut être importé"), "le nom Page ne peut être importé"),
        (ImportError("can't perform relative import"), ": can't perform relative import."),
        (ImportError("no module named 'keypad'"), "firmware lacks keypad, which"),
        (ImportError("Kein Modul mit dem Namen 'keypad'"), "firmware lacks keypad, which"),
        (ImportError("'keypad' という名前のモジュールはありません"), "lacks keypad, which"),
        (ImportError("no module named 'adafruit_ticks'"), "'adafruit_ticks'. Please install"),
        (OSError("[Errno 2] Žádný takový soubor / adresář: /games/x"), "damaged: /games/x."),
    ],
)
def test_the_firmwares_words_are_never_garbled_in_any_of_its_languages(error, told):
    cause = Badge(code="").load("handful.shell.fault").cause(error)
    assert told in cause


def test_a_failing_drive_is_not_taken_for_a_missing_file():
    fault = Badge(code="").load("handful.shell.fault")
    assert fault.cause(OSError("[Errno 5] Input/output error")) == ""
    assert fault.cause(OSError("[Errno 5] Input/output error: /saves/handful.sav")) == ""


@pytest.mark.parametrize(
    "call",
    [
        '  File "games/snap/rules.py", line 12, in <module>',
        '  ファイル "games/snap/rules.py", 行 12<module> 内の',
        '  "games/snap/rules.py" dosyası, 12 numaralı satır, içinde <module>',
    ],
)
def test_a_games_file_and_line_are_found_in_any_language(call):
    fault = Badge(code="").load("handful.shell.fault")
    fault._calls = lambda error: [call]
    assert fault.place_in_game(KeyError()) == "games/snap/rules.py, line 12"


def test_a_missing_game_file_is_named_and_the_save_waits_for_it():
    robot = in_a_hand()
    drive, before = robot.badge.drive, state(robot.session.match)
    rules = drive.files.pop("games/flinch/rules.py")
    robot = Robot(Badge(drive=drive))
    robot.choose("Continue")
    assert "games/flinch/rules" in words(robot.badge)
    drive.files["games/flinch/rules.py"] = rules
    assert state(saves_on(drive).resume("flinch")) == before


@pytest.mark.parametrize("which", ["lib/", "lib/handful/lobby/", "games/"])
def test_modules_for_other_firmware_say_install_again(which):
    sources = [path for path in device_files() if path.startswith(which) and path.endswith(".py")]
    badge = Badge(files=dict.fromkeys(sources) | {path[:-2] + "mpy": b"C\x05" for path in sources})
    told = badge.serial + words(badge)
    assert "other firmware" in told and "install again" in told


def test_a_flat_battery_leads_through_safe_mode_to_continue():
    drive = in_a_hand().badge.drive
    badge = Badge(drive=drive, safe_mode="BROWNOUT")
    assert Robot(badge).row() == ["Continue Flinch"]


@pytest.mark.parametrize("reason", ["USER", "HARD_FAULT"])
def test_other_safe_modes_are_left_for_the_firmware_to_explain(reason):
    assert "console" not in Badge(safe_mode=reason).globals


def test_the_first_start_after_an_install_says_how_to_begin_saving():
    drive = Drive({path: data for path, data in device_files().items() if path != "boot.py"})
    badge = Badge(drive=drive, usb=True)
    assert "off and on" in words(badge)


def test_presses_made_during_a_save_are_not_lost():
    flash = Flash(started())
    robot = in_a_hand(drive=FatDrive(flash))

    def tap_start():
        flash.mid_step = None
        robot.badge.hold("START")
        robot.badge.release("START")

    flash.mid_step = tap_start
    robot.step()
    assert robot.place == "pause"
