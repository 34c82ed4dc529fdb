"""Handful on real CircuitPython. These need HANDFUL_FIRMWARE, and about half an hour."""

import gzip
import itertools
import os
import re
from pathlib import Path

import pytest
from PIL import Image

from handful.shell import loader
from handful_tools import device, payload
from handful_tools.bench import installs, on_firmware, tours
from handful_tools.cli import main
from handful_tools.emulator import firmware, following, images
from handful_tools.emulator.board import PyBadge
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import read_folder
from handful_tools.sim.raster import raster
from handful_tools.vm.recording import Recording

pytestmark = pytest.mark.firmware

GAMES = device.game_names()
SAVE = "saves/handful.sav"
# Leaves in the heap the names of all that an evening could load, and 3 KB besides.
CROWD = """
from handful.modules import borrowed
ballast = [bytearray(240) for _ in range(12)]
for path in "{}".split():
    with borrowed():
        __import__(path.replace("/", "."))
"""


@pytest.fixture(scope="module")
def code():
    return firmware.read(Path(os.environ["HANDFUL_FIRMWARE"])).code


def follow(code, files, recording):
    """Fails unless the firmware shows each screen that the shim showed."""
    badge = PyBadge(code, following.started(code, files), usb=True)
    return badge, following.follow(badge, following.presses(recording))


def checkout():
    """What the README says to copy, and what circup adds."""
    files = {name: (device.ROOT / name).read_bytes() for name in payload.ENTRY_POINTS}
    for folder in ("lib", "games", "assets"):
        files |= read_folder(device.ROOT / folder, folder)
    wanted = tuple(
        f"lib/{name}/" for name in (device.ROOT / "requirements.txt").read_text().split()
    )
    return files | {path: data for path, data in payload.build().items() if path.startswith(wanted)}


def test_the_checkouts_own_files_play_every_game_after_every_other(code):
    _, run = follow(code, checkout(), tours.budget_tour(GAMES, 6))
    assert not [each for each in on_firmware.memory(installs.SOURCE, run) if each.misses_budget]


@pytest.mark.parametrize("kind", installs.KINDS)
def test_a_lesson_and_a_game_are_played_to_the_end_and_saved_as_on_the_shim(code, kind):
    recording = Recording(keep_pictures=True)
    robot = tours.Unhurried(recording.badge)
    robot.open_game("flamboyance")
    robot.choose("Learn")
    robot.play_to_end()
    robot.leave()
    robot.set_table("flamboyance", ["human", "hard"])
    robot.play_to_end()
    robot.leave()
    badge, run = follow(code, installs.files(kind), recording)
    assert not [each for each in on_firmware.memory(kind, run) if each.misses_budget]
    assert ("soft reboot" in badge.serial) == (kind == installs.SOURCE)
    ours, shims = (
        Badge(files={SAVE: save}).console.store.resume
        for save in (images.read_file(run.image, SAVE), recording.badge.drive.files[SAVE])
    )
    assert ours("flamboyance").game.block == shims("flamboyance").game.block


@pytest.fixture(scope="module")
def well_used():
    """The save file of a family that has played every game six times."""
    robot = Robot(Badge(seed=5))
    names = itertools.cycle("Ann Bob Carla Dmitri Eve Farid Gran Hugo Ines Jo Kim Lucas".split())
    for number, game in itertools.product(range(6), ("flinch", "cinch", "flamboyance")):
        about = loader.about(game)
        table = (["human"] * 3 + ["normal"] * 5)[: max(about.PLAYERS) if number == 5 else 3]
        robot.set_table(game, table, about.PRESETS[0][1], list(itertools.islice(names, 3)))
        robot.play_to_end()
        robot.leave()
    return {SAVE: bytes(robot.badge.drive.files[SAVE])}


def test_a_whole_evening_of_lessons_and_games_never_runs_out_of_heap(code, well_used):
    evening = tours.grand_tour(GAMES, True, tours.Unhurried, keep_pictures=True, files=well_used)
    badge, _ = follow(code, payload.build() | well_used, evening)
    assert "MemoryError" not in badge.serial
    assert "soft reboot" not in badge.serial


@pytest.mark.parametrize("kind", installs.KINDS)
def test_a_familys_saves_are_read_and_written_in_a_crowded_heap(code, well_used, kind):
    recording = Recording(files=well_used, keep_pictures=True)
    robot = tours.Unhurried(recording.badge)
    table = ["human", "human", "hard", "easy", "normal"]
    robot.set_table("flamboyance", table, loader.about("flamboyance").PRESETS[0][1])
    for _ in range(2):
        robot.play_until("hand")
        robot.step()
    robot.play_until("hand")
    robot.badge.press("START")
    for page, keys in (("Settings", "RIGHT 1500"), ("Seats", "DOWN RIGHT 1500")):
        robot.choose(page)
        robot.badge.keys(keys)
        robot.confirm("B")
    robot.confirm("B")
    robot.play_until("hand")
    robot.leave()
    robot.choose("Continue")
    robot.play_to_end()
    robot.badge.wait(3000)
    robot.confirm("A")
    robot.play_until("hand")
    robot.leave()

    files = dict(installs.files(kind)) | well_used
    if kind == installs.COMPILED:  # .py files get a restart, which empties the heap
        wanted = r"(?:lib/)?((?:games|handful/play|handful/lobby)/.*[^_])\.mpy"
        found = (re.fullmatch(wanted, path) for path in files)
        files["crowd.py"] = CROWD.format(" ".join(each[1] for each in found if each)).encode()
        files["code.py"] = b"import crowd\n" + files["code.py"]
    badge, _ = follow(code, files, recording)
    assert "MemoryError" not in badge.serial


def test_py_files_work_beside_and_in_place_of_compiled_ones(code):
    source, files = payload.build(compiled=False), payload.build()
    beside = ("games/flamboyance/bots/hard.py", "lib/handful/play/session.py")
    in_place = ("games/flamboyance/hand.py", "lib/handful/game.py")
    files |= {path: source[path] for path in beside + in_place}
    for path in in_place:
        del files[path[:-2] + "mpy"]
    follow(code, files, tours.budget_tour(["flamboyance"], 6))


def test_the_first_releases_saves_continue(code):
    save = {SAVE: gzip.decompress((device.ROOT / "tests/frozen/0.1.0/handful.sav.gz").read_bytes())}
    recording = Recording(files=save, keep_pictures=True)
    robot = tours.Unhurried(recording.badge)
    for game in GAMES:
        robot.open_game(game)
        robot.choose("Continue")
        robot.play_until("hand")
        robot.step()
        robot.play_until("hand")
        robot.leave()
    follow(code, payload.build() | save, recording)


def test_a_rule_edited_on_the_drive_is_in_the_next_game_and_its_fault_can_be_read(
    code, tmp_path, capsys
):
    rules = payload.build(compiled=False)["games/cinch/rules.py"]
    edit = (
        b"\ndef perform(self, seat, move):\n    raise KeyError('the ace')\nRules.perform = perform"
    )
    (tmp_path / "games/cinch").mkdir(parents=True)
    (tmp_path / "games/cinch/rules.py").write_bytes(rules + edit)
    flags = ["--firmware", os.environ["HANDFUL_FIRMWARE"], "--data", str(tmp_path)]
    assert main(["play", *flags, "--keys", "A A START 3000"]) == 1
    call = f'File "games/cinch/rules.py", line {len(rules.splitlines()) + 3}, in perform'
    for told in (capsys.readouterr().err, (tmp_path / "saves/crash.txt").read_text()):
        assert call in told.replace('"/', '"') and "KeyError" in told and "the ace" not in told
        assert 'File "/lib/handful/play/match.py", line' in told


def test_a_missing_library_says_how_to_get_it(code):
    def without(files):
        return [path for path in files if path.startswith("lib/adafruit_displayio_layout")]

    files = payload.build()
    badge = PyBadge(
        code, following.started(code, {p: files[p] for p in files.keys() - without(files)})
    )
    badge.rest(100)
    shim = Badge(files=dict.fromkeys(without(Badge().drive.files)))
    assert "circup install" in " ".join(shim.texts()) and badge.panel.memory == raster(shim.frame)


def test_play_takes_a_shot_of_each_step_and_deals_as_the_shim_does(tmp_path):
    flags = ["--firmware", os.environ["HANDFUL_FIRMWARE"], "--seed", "5", "--shots", str(tmp_path)]
    assert main(["play", *flags, "--keys", "UP A A START 3000"]) == 0
    shots = sorted(tmp_path.iterdir())
    robot = Robot(Badge(seed=5))
    robot.badge.keys("UP A A START 4100")
    assert len(shots) == 6 and robot.place == "hand"
    assert Image.open(shots[-1]).tobytes() == robot.badge.image().tobytes()


def test_the_firmwares_own_compiler_takes_every_file(code):
    """It is older than mpy-cross, and stricter. Names fill the heap, so it restarts often."""
    files = {path: data for path, data in payload.build(False).items() if path.endswith(".py")}
    program = (
        "import alarm, supervisor, time\n"
        "reloaded = supervisor.runtime.run_reason == supervisor.RunReason.SUPERVISOR_RELOAD\n"
        "first = alarm.sleep_memory[0] if reloaded else 0\n"
        "time.sleep(0 if first else 1)\n"
        f"paths = {[path for path in files if 'adafruit' not in path]}[first : first + 40]\n"
        "for path in paths:\n"
        "    compile(open(path).read(), path, 'exec')\n"
        "if paths:\n"
        "    alarm.sleep_memory[0] = first + len(paths)\n"
        "    supervisor.reload()\n"
        "print(first, 'compiled')\ntime.sleep(99)"
    )
    drive = images.copy_in(images.formatted(code), files | {"code.py": program.encode()})
    badge = PyBadge(code, drive, usb=True)
    badge.until(lambda: b"compiled" in badge.usb.received or b"Error" in badge.usb.received)
    assert f"{sum('adafruit' not in path for path in files)} compiled" in badge.serial
