"""`handful new NAME --from GAME` makes a game of its own, and `--add` finds the examples."""

import json
import zipfile

import pytest

from handful_tools import cli, device, payload
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import device_files
from support.folders import contents, fill
from support.outside import append

ORIGINALS = device.game_folders() | device.examples()


@pytest.mark.parametrize("game", ORIGINALS)
def test_a_copy_plays_with_nothing_of_the_original_on_the_drive(home, game):
    name = f"my_{game[:5]}"
    assert cli.main(["new", name, "--from", game]) == 0
    assert (home / name / f"test_{name}.py").is_file()
    gone = (f"games/{game}/", f"assets/bitmaps/{game}_")
    with device.adding([home / name]):
        robot = Robot(Badge(files={path: None for path in device_files() if path.startswith(gone)}))
        if (ORIGINALS[game] / "lesson.txt").exists():
            robot.choose(name.replace("_", " ").title())
            robot.choose("Learn to play")
            assert robot.session.game.__module__ == f"games.{name}.rules"
            robot = Robot(Badge(drive=robot.badge.drive))
        players = robot.badge.load(f"games.{name}.about").PLAYERS[0]
        robot.set_table(name, ["human"] + ["hard"] * (players - 1))
        robot.play_until("hand")
        robot.step()
    assert "Traceback" not in robot.badge.serial


@pytest.mark.parametrize("game", device.game_names())
def test_the_tests_of_a_copy_pass_and_test_the_copy(home, python, game):
    cli.main(["new", "house", "--from", game])
    run = ("-m", "pytest", "-p", "pytest_handful", "-q", "house/test_house.py")
    python(*run)
    append(home / "house/rules.py", "Rules.perform = None")
    python(*run, "-x", status=1)


def test_a_copy_lives_through_an_update(home):
    drive = fill(home / "drive", {})
    cli.main(["new", "house", "--from", "Cinch"])
    assert cli.main(["install", "drive", "--source", "--add", "house"]) == 0
    append(drive / "games/house/rules.py", "# a house rule")
    before = contents(drive / "games/house")
    assert cli.main(["install", "drive", "--source"]) == 0
    assert contents(drive / "games/house") == before


def test_an_unknown_original_is_refused_with_the_choices(home, capsys):
    assert cli.main(["new", "house", "--from", "poker"]) == 2
    assert "flinch" in capsys.readouterr().err and not (home / "house").exists()


def test_the_examples_are_installed_only_on_request(home):
    def bundled(*flags):
        assert cli.main(["bundle", "out.zip", "--source", *flags]) == 0
        with zipfile.ZipFile("out.zip") as archive:
            return {name.split("/")[1] for name in archive.namelist() if name.endswith("/about.py")}

    assert bundled() == {"cinch", "flamboyance", "flinch"}
    flags = [f"--add={name}" for name in device.examples()]
    assert bundled(*flags) == ORIGINALS.keys() > bundled()


def test_a_folder_comes_before_an_example_of_its_name(home, handful):
    def cards_dealt():
        record = handful("selfplay", "eights", "--add", "eights", "--games", 1, "--json")
        return len(json.loads(record)["shuffles"][0])

    assert cards_dealt() == 52
    (home / "topper").rename(home / "eights")
    assert cards_dealt() == 20


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_accented_text_reaches_the_drive_as_it_was_typed(home, encoding):
    cli.main(["new", "snap"])
    about = (home / "snap/about.py").read_text("utf-8") + 'BLURB = "Trümpfe"\n'
    (home / "snap/about.py").write_text(about, encoding)
    (home / "snap/help.txt").write_text("# Règles\nIt’s fun.\n", encoding)
    assert cli.main(["bundle", "out.zip", "--source", "--add", "snap"]) == 0
    with device.adding([home / "snap"]):
        files = device.added_files()
    assert "It’s fun.".encode() in files["games/snap/help.txt"]
    assert "Trümpfe".encode() in payload.compile_module(files["games/snap/about.py"], "about.py")


@pytest.mark.parametrize("file", ["about.py", "help.txt", "lesson.txt"])
def test_text_in_another_encoding_is_refused_with_the_line_and_the_cure(home, capsys, file):
    (home / "topper" / file).write_text("# Topper\n# Trümpfe\n", "cp1252")
    assert cli.main(["install", ".", "--add", "topper"]) == 2
    assert f"{file}, line 2: this is not UTF-8: save the file as UTF-8" in capsys.readouterr().err
