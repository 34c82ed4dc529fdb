"""`--add` brings a game's folder or a board's file into every command."""

import json
import os
import re
import shutil
import zipfile

import pytest
from PIL import Image

from handful_tools import cli, device, payload
from handful_tools.errors import UserError
from handful_tools.sim import Badge, wiring
from handful_tools.sim.boards import BUTTONS
from support.folders import contents, fill
from support.outside import append, replace

DEAL_TOPPER = "UP A A START 3000"
MANUAL = (device.ROOT / "docs/boards.md").read_text(encoding="utf-8")
SWITCHES = re.sub(r"(?m)^   ", "", re.search(r"```python\n(.*?)```", MANUAL, re.S)[1])


@pytest.fixture
def in_process(home, capsys):
    """Like `handful`, but quicker. It suits a command that never imports the game."""

    def run(*arguments, status=0):
        assert cli.main(list(map(str, arguments))) == status
        return "".join(capsys.readouterr()).replace(os.sep, "/")

    return run


@pytest.fixture
def refused_at_once(in_process):
    def run(*arguments):
        (line,) = in_process(*arguments, status=2).splitlines()
        return line

    return run


def test_a_game_is_played_saved_exported_and_replayed(home, handful):
    handful("play", "--add", "topper", "--headless", "--data", "data", "--keys", DEAL_TOPPER)
    assert "bring it with --add" in handful("export", "data", status=2)
    (home / "game.json").write_text(handful("export", "data", "--add", "topper"))
    assert "topper, 2 players" in handful("replay", "game.json", "--add", "topper/")
    assert "unknown game" in handful("replay", "game.json", status=2)


def test_workers_that_start_afresh_find_the_game(home, python):
    (home / "main.py").write_text(
        "import multiprocessing, sys, handful_tools.cli as cli\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    sys.exit(cli.main())\n"
    )
    arguments = ("main.py", "selfplay", "topper", "--add", "topper", "--games", 4, "--json")
    records = python(*arguments, "--jobs", 2)
    assert records == python(*arguments, "--jobs", 1)
    assert [json.loads(line)["game"] for line in records.splitlines()] == ["topper"] * 4


def test_only_what_the_badge_needs_is_bundled(home, in_process, monkeypatch):
    litter = ("test_topper.py", "conftest.py", "tests/a.py", "desktop/a.py", ".git/HEAD")
    fill(home / "topper", dict.fromkeys((*litter, "env/pyvenv.cfg", "env/a.py"), b"match"))
    (home / "topper/__init__.py").unlink()
    monkeypatch.chdir(home / "topper")
    in_process("bundle", "out.zip", "--add", ".", "--add", "../topper")
    with zipfile.ZipFile(home / "topper/out.zip") as archive:
        names = {name[13:] for name in archive.namelist() if name.startswith("games/topper/")}
    modules = "about notation rules screen"
    modules += " bots/__init__ bots/easy bots/hard bots/normal bots/random"
    assert names == {"help.txt", *(f"{module}.mpy" for module in modules.split())}


def test_the_folders_beside_a_game_are_not_added(home, refusal):
    shutil.copytree(home / "topper", home / "other")
    assert "unknown game" in refusal("selfplay", "other", "--add", "topper")


def test_adding_ends_with_the_command(home):
    before = device.game_names()
    with device.adding([home / "topper"]):
        assert "Topper" in Badge().texts()
    assert device.game_names() == before and "Topper" not in Badge().texts()


@pytest.mark.parametrize("maker", ["art", "pillow"])
def test_a_game_brings_its_own_pictures(home, python, maker):
    if maker == "art":
        (home / "topper/dot.txt").write_text("colour . 000000\ncolour # FF0000\n.#\n##\n")
        python("-m", "handful_tools.art", "topper/dot.txt")
    else:
        picture = Image.frombytes("P", (2, 2), bytes((0, 1, 1, 1)))
        picture.putpalette((0, 0, 0, 255, 0, 0))
        picture.save(home / "topper/dot.bmp")
    with device.adding([home / "topper"]):
        sheet = Badge().load("handful.sheet").Sheet("/games/topper/dot.bmp", 2, 2)
        assert "games/topper/dot.bmp" in payload.build()
    assert [sheet.bitmap[x, y] for y in (0, 1) for x in (0, 1)] == [0, 1, 1, 1]
    assert sheet.colours[1] == 0xFF0000


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("nowhere", "nowhere: there is no such"),
        (".", "it has no about.py; try topper"),
        ("topper/bots", "topper/bots is not a game"),
        ("topper/rules.py", "to add the game, name its folder"),
        ("topper/help.txt", "neither a game's folder nor"),
    ],
)
def test_a_wrong_path_is_refused(refused_at_once, path, cause):
    assert cause in refused_at_once("selfplay", "flinch", "--add", path)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("flinch", "has the same name as"),
        ("go-fish", "cannot name a game"),
        ("Topper2", "cannot name a game"),
        ("pass", "cannot name a game"),
        ("t" * 25, "24 letters at most"),
    ],
)
def test_a_wrong_name_is_refused(home, refused_at_once, name, cause):
    (home / "topper").rename(home / name)
    assert cause in refused_at_once("bundle", "out.zip", "--add", name)


def test_two_games_of_one_name_are_refused(home, refused_at_once):
    shutil.copytree(home / "topper", home / "old/topper")
    assert "same name" in refused_at_once(
        "bundle", "out.zip", "--add", "topper", "--add", "old/topper"
    )


def test_a_folder_too_large_for_the_drive_is_refused(home, refused_at_once):
    (home / "topper/photo.jpg").write_bytes(bytes(2**20))
    assert "topper/photo.jpg" in refused_at_once("bundle", "out.zip", "--add", "topper")


@pytest.mark.parametrize(
    "command",
    [
        "play --headless",
        "selfplay flinch",
        "replay x",
        "install .",
        "bundle x.zip",
        "web x",
        "bench",
    ],
)
def test_a_file_that_does_not_compile_is_named(home, refused_at_once, command):
    line = append(home / "topper/bots/easy.py", "return 1")
    assert f"topper/bots/easy.py, line {line}: " in refused_at_once(
        *command.split(), "--add", "topper"
    )


def test_python_that_the_badge_lacks_is_named(home, refused_at_once):
    line = append(home / "topper/rules.py", "match HAND:\n    case 5: pass")
    said = refused_at_once("bundle", "out.zip", "--add", "topper")
    assert "topper/rules.py" in said and f"line {line}" in said


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("about.py", "range(2, 5)", "range(int('two'), 5)"),
        ("rules.py", "HAND, DECK = 5, 20", "import nothing_here"),
        ("rules.py", "block[PLAYS] += 1", "block[PLAYS] += oops"),
        ("bots/normal.py", "(better or cards)[0]", "better[9]"),
    ],
)
def test_a_fault_gets_one_line_and_spares_other_games(home, handful, refusal, file, old, new):
    line = replace(home / "topper" / file, old, new)
    said = refusal("selfplay", "topper", "--add", "topper", "--games", 2, "--jobs", 2)
    assert f"topper/{file}, line {line}: " in said
    assert "games: 1" in handful("selfplay", "cinch", "--add", "topper", "--games", 1)


def test_a_missing_class_is_named(home, refusal):
    replace(home / "topper/rules.py", "class Rules", "class Laws")
    said = refusal("selfplay", "topper", "--add", "topper", "--games", 1)
    assert "topper/rules.py" in said and "'Rules'" in said


def test_export_leaves_out_only_the_broken_game(home, handful):
    keys = f"{DEAL_TOPPER} START UP A 2000 DOWN DOWN A A START 3000"
    handful("play", "--add", "topper", "--headless", "--data", "data", "--keys", keys)
    line = append(home / "topper/rules.py", "oops")
    said = handful("export", "data", "--add", "topper")
    assert f"rules.py, line {line}: NameError" in said and '"game": "cinch"' in said


def test_a_checkouts_broken_game_is_left_out_of_the_payload(home):
    fill(home, {"LICENSE": b"", "games/good/rules.py": b"", "games/bad/rules.py": b"\ndef f(:"})
    warnings = []
    files = payload.build(root=home, warn=warnings.append)
    assert [path for path in files if path.startswith("games/")] == ["games/good/rules.mpy"]
    assert re.match("games/bad is left out: games/bad/rules.py.*line 2", *warnings)


def test_a_later_install_keeps_what_was_added_until_it_is_deleted(home, in_process):
    drive = fill(home / "drive", {"boot_out.txt": b"CircuitPython 10.0.0\nBoard ID:mine\n"})
    (home / "mine.py").write_text(SWITCHES)
    append(home / "topper/screen.py", "from adafruit_display_text import bitmap_label")
    assert "no file for" not in in_process("install", drive, "--add", "topper", "--add", "mine.py")
    first = contents(drive)
    assert {"lib/handful/boards/mine.mpy", "lib/adafruit_display_text/bitmap_label.mpy"} < {*first}

    said = in_process("install", drive)
    assert "Kept games/topper" in said and "Kept lib/handful/boards/mine" in said
    assert "no file for" not in said
    assert contents(drive) == first

    (home / "topper/notation.py").unlink()
    assert "Kept games/topper" not in in_process("install", drive, "--add", "topper")
    assert first.keys() - contents(drive).keys() == {"games/topper/notation.mpy"}

    shutil.rmtree(drive / "games/topper")
    assert "topper" not in in_process("install", drive)
    in_process("uninstall", drive)
    assert set(contents(drive)) == {"boot_out.txt", "lib"}


def test_an_added_board_is_the_one_played_unless_another_is_named(home, handful):
    (home / "mine.py").write_text(SWITCHES + "\nprint('mine is here')\n")
    play = ("play", "--headless", "--add", "mine.py", "--keys", "DOWN A")
    for said in (handful(*play), handful(*play, "--board", "mine")):
        assert "Flamboyance" in said and "New game" in said and "mine is here" in said
    assert "mine is here" not in handful(*play, "--board", "pygamer")


@pytest.mark.parametrize("original", device.board_files())
def test_the_wiring_of_any_of_our_boards_can_be_traced(home, original):
    shutil.copy(device.board_files()[original], home / "twin.py")
    with device.adding([home / "twin.py"]):
        badge = Badge(board=wiring.model(None))
    handheld = badge.console.board
    assert type(handheld).__module__ == "handful.boards.twin" and not handheld.battery_low()
    for key in BUTTONS.values():
        badge.hold(key)
        assert handheld.button() == key + 8
        badge.release(key)
        assert (handheld.button(), handheld.button()) == (key, -1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (", board.D7", "", "no way to press LEFT"),
        ("board.D7", "board.D6", r"mine.py, line \d+: ValueError: D6 in use"),
    ],
)
def test_a_board_that_cannot_be_played_says_why(home, old, new, cause):
    (home / "mine.py").write_text(SWITCHES.replace(old, new))
    with device.adding([home / "mine.py"]), pytest.raises(UserError, match=cause):
        wiring.model("mine")


def test_a_board_cannot_replace_one_of_ours(home, refused_at_once):
    (home / "pybadge.py").write_text(SWITCHES)
    assert "same name" in refused_at_once("bundle", "out.zip", "--add", "pybadge.py")
