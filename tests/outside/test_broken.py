"""A broken game is left out of the badge's menu, with its file and line named."""

import shutil

import pytest

from handful_tools import device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import Drive
from support.badges import shown
from support.legibility import page_faults
from support.outside import TOPPER, append, replace

LOADS_ART = """
    def __init__(self, *arguments):
        __import__("handful.sheet").sheet.Sheet("/games/topper/art.bmp", 8, 8)"""


@pytest.fixture
def topper(home):
    return home / "topper"


def switched_on(folder):
    with device.adding([folder]):
        return Robot(Badge())


def meet_the_fault(robot):
    if robot.place == "home":
        robot.set_table("topper", ["normal", "human"], deal=False)
        robot.badge.keys("START 3000")
        if robot.place == "curtain":
            robot.confirm()


def assert_left_out(robot, *told):
    badge = robot.badge
    assert badge.texts()[0] == "A game is left out"
    assert page_faults(badge) == []
    for words in told:
        assert words.replace(" ", "") in shown(badge).replace(" ", "")
    assert "Traceback" in badge.serial
    robot.confirm()
    assert robot.place == "home"
    assert "Topper" not in shown(badge) and "Flinch" in shown(badge)
    robot.set_table("flinch", ["human", "normal"])
    robot.play_until("hand")
    robot.leave()
    assert robot.place == "home" and "Topper" not in shown(badge)


@pytest.fixture
def sound_on_the_desktop(home):
    """The robot reads a game's title from the desktop's copy."""
    with device.adding([TOPPER]):
        __import__("games.topper.about")


pytestmark = pytest.mark.usefixtures("sound_on_the_desktop")


@pytest.mark.parametrize("file", ["about.py", "rules.py", "screen.py", "bots/normal.py"])
@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("def broken(:", "SyntaxError"),
        ("oops", "NameError"),
        ("import numpy", "ImportError: no module named 'numpy'"),
        ("from handful.game import Gmae", "ImportError: can't import name Gmae"),
        ("raise ValueError('caf\\xe9\\n' * 99)", "ValueError: café café"),
    ],
)
def test_a_file_that_cannot_load(topper, file, text, cause):
    line = append(topper / file, text)
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert_left_out(robot, f"games/topper/{file}, line {line}: {cause}")


@pytest.mark.parametrize(
    ("file", "old", "new", "told"),
    [
        ("about.py", "TITLE", "NAME", "about.py: AttributeError"),
        ("about.py", "PLAYERS = range(2, 5)", "", "about.py: AttributeError"),
        ("about.py", "range(2, 5)", "4", "about.py: TypeError"),
        ("about.py", '"Topper"', "7", "about.py: ValueError: TITLE and BLURB must be"),
        (
            "about.py",
            "USUAL_PLAYERS = 2",
            "USUAL_PLAYERS = 9",
            "about.py: ValueError: Topper",
        ),
        ("about.py", "OPTIONS = ()", "OPTIONS = ('x',)", "about.py: AttributeError"),
        ("about.py", '(("Full", {}),)', "()", "about.py: IndexError"),
        ("about.py", "return players", "return playrs", "about.py, line {line}: NameError"),
        ("rules.py", "class Rules", "class Laws", "rules.py: AttributeError"),
        ("rules.py", "def deal", "def dael", "rules.py: It has no deal"),
        ("rules.py", "self.shuffle(0", "self.shufle(0", "rules.py, line {line}: AttributeError"),
        ("screen.py", "class Screen", "class Page", "screen.py: AttributeError"),
        ("bots/normal.py", "class Bot", "class Robot", "bots/normal.py: AttributeError"),
    ],
)
def test_a_missing_or_wrong_name(topper, file, old, new, told):
    line = replace(topper / file, old, new)
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert_left_out(robot, "games/topper/" + told.format(line=line))


@pytest.mark.parametrize("file", ["rules.py", "screen.py"])
def test_a_missing_file(topper, file):
    (topper / file).unlink()
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert_left_out(robot, f"games/topper/{file}: Missing")


def test_a_missing_picture(topper):
    line = append(topper / "screen.py", LOADS_ART) + 2
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert_left_out(robot, f"screen.py, line {line}: Missing or damaged: /games/topper/art.bmp")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        (LOADS_ART.replace("__init__", "open_hand"), "Missing or damaged: /games/topper/art.bmp"),
        ("del Screen.open_hand", "games/topper: It has no open_hand"),
    ],
)
def test_a_fault_that_would_only_happen_again_leads_to_the_menu(topper, text, told):
    append(topper / "screen.py", text)
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert told.replace(" ", "") in shown(robot.badge).replace(" ", "")
    robot.confirm()
    assert robot.row() == ["Continue Topper"]


def test_accents_in_a_title_a_blurb_and_the_help_are_drawn(topper):
    replace(topper / "about.py", '"Topper"', '"Töpper"')
    append(topper / "about.py", 'BLURB = "Trümpfe, 花"')
    (topper / "help.txt").write_text("\ufeff# Règles\nIt’s fun.\n", "utf-8")
    robot = switched_on(topper)
    robot.choose("Töpper")
    assert "Trümpfe, ?" in robot.badge.texts()
    robot.choose("Rules")
    assert {"Règles", "It's fun."} <= set(robot.badge.texts())


def test_help_in_another_encoding_names_its_line_and_the_cure(topper):
    (topper / "help.txt").write_bytes("# Rules\nIt’s fun.\n".encode("cp1252"))
    robot = switched_on(topper)
    robot.choose("Topper")
    robot.choose("Rules")
    assert robot.place == "reader" and "Line 2" in shown(robot.badge)
    assert "UTF-8" in shown(robot.badge)


def test_a_slip_in_play_is_named_and_the_game_is_kept(topper):
    line = replace(topper / "bots/normal.py", "(better or cards)[0]", "{}[cards[0]]")
    robot = switched_on(topper)
    meet_the_fault(robot)
    assert f"games/topper/bots/normal.py,line{line}" in shown(robot.badge).replace(" ", "")
    assert page_faults(robot.badge) == []
    assert robot.badge.serial.endswith("\nKeyError\n")  # and not the card
    robot.confirm()
    robot.badge.wait(3000)
    assert "It happened again" in shown(robot.badge) and page_faults(robot.badge) == []
    robot.confirm()
    assert robot.row() == ["Continue Topper"]


@pytest.mark.parametrize("file", ["about.py", "rules.py"])
def test_a_saved_game_waits_until_its_files_are_mended(topper, file):
    robot = switched_on(topper)
    robot.set_table("topper", ["normal", "human"])
    robot.play_until("hand")
    block, files = bytes(robot.session.game.block), robot.badge.drive.files
    path = f"games/topper/{file}"
    robot = Robot(Badge(drive=Drive(files | {path: b"oops"})))
    if robot.place == "home":
        robot.choose("Continue")
    assert_left_out(robot, f"{path}, line 1")
    robot = Robot(Badge(drive=Drive(robot.badge.drive.files | {path: files[path]})))
    robot.choose("Topper")
    robot.choose("Continue")
    assert robot.session.game.block == block


HEAD = '{"players": 2, "options": {}, "seed": 1}\n'


@pytest.mark.parametrize(
    ("lesson", "line"),
    [
        ("", 1),
        ("{}\n", 1),
        (HEAD.replace("2", "9"), 1),
        (HEAD + "> Hello\n\nplay 3\n", 4),
        (HEAD + "3 1\n", 2),
        (HEAD + "1 99\n", 2),
        (HEAD + "2 1\n", 2),
        (HEAD + "> That is all\n", 2),
        (HEAD + "@ 11\n", 2),
        (HEAD + "> Look\n@ 1 2 3\n", 3),
        (HEAD + "> Look\n@ 1 2 3 0 0\n", 3),
        (HEAD + "> Choose\n= no colon\n", 3),
        (HEAD + '> Choose\n{"seed": 2}\n', 3),
        (HEAD.replace('"seed"', '"tops": [[99]], "seed"'), 1),
    ],
)
def test_a_bad_lesson_is_named_and_the_game_still_plays(topper, lesson, line):
    (topper / "lesson.txt").write_text(lesson)
    robot = switched_on(topper)
    robot.choose("Topper")
    robot.choose("Learn to play")
    assert f"games/topper/lesson.txt,line{line}." in shown(robot.badge).replace(" ", "")
    robot.confirm()
    robot.set_table("topper", ["human", "normal"])
    robot.play_until("hand")


def test_help_with_no_heading_can_be_read(topper):
    (topper / "help.txt").write_text("Play high.\n")
    robot = switched_on(topper)
    robot.choose("Topper")
    robot.choose("Rules")
    assert "Play high." in robot.badge.texts()


def test_the_menu_holds_many_games_and_a_long_title(home, topper):
    replace(topper / "about.py", "Topper", "Topper, a game of tricks for everyone")
    folders = [shutil.copytree(topper, home / f"game{number}") for number in range(6)]
    with device.adding(folders):
        robot = Robot(Badge())
    robot.badge.keys("UP")
    assert robot.row()[0].startswith("Topper") and page_faults(robot.badge) == []
    robot.badge.keys("A")
    assert robot.place == "game" and page_faults(robot.badge) == []
