"""Installs, edits and faults on real CircuitPython. These need HANDFUL_FIRMWARE."""

import gzip
import os

import pytest
from PIL import Image

from handful_tools import device, payload
from handful_tools.bench import tours
from handful_tools.bench.household import SAVE
from handful_tools.cli import main
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.raster import raster
from handful_tools.vm.recording import Recording
from support import emulated

pytestmark = pytest.mark.firmware


def test_py_files_work_beside_and_in_place_of_compiled_ones():
    source, files = payload.build(compiled=False), payload.build()
    beside = ("games/flamboyance/rules.py", "lib/handful/play/session.py")
    in_place = ("games/flamboyance/hand.py", "lib/handful/game.py")
    files |= {path: source[path] for path in beside + in_place}
    for path in in_place:
        del files[path[:-2] + "mpy"]
    recording = Recording(keep_pictures=True)
    robot = tours.Unhurried(recording.badge)
    robot.set_table("flamboyance", ["human", "hard"])
    robot.play_on(6)
    robot.leave()
    emulated.follow(emulated.switch_on(files), recording)


def test_the_first_releases_saves_continue():
    save = {SAVE: gzip.decompress((device.ROOT / "tests/frozen/0.1.0/handful.sav.gz").read_bytes())}
    recording = Recording(files=save, keep_pictures=True)
    robot = tours.Unhurried(recording.badge)
    for game in device.game_names():
        robot.open_game(game)
        robot.choose("Continue")
        robot.play_until("hand")
        robot.step()
        robot.play_until("hand")
        robot.leave()
    emulated.follow(emulated.switch_on(payload.build() | save), recording)


def test_a_rule_edited_on_the_drive_is_in_the_next_game_and_its_fault_can_be_read(tmp_path, capsys):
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


def test_a_missing_library_says_how_to_get_it():
    def without(files):
        return [path for path in files if path.startswith("lib/adafruit_displayio_layout")]

    files = payload.build()
    badge = emulated.switch_on({path: files[path] for path in files.keys() - without(files)})
    badge.rest(100)
    simulated = Badge(files=dict.fromkeys(without(Badge().drive.files)))
    assert "circup install" in " ".join(simulated.texts()) and badge.panel.memory == raster(
        simulated.frame
    )


def test_play_takes_a_shot_of_each_step_and_deals_as_the_simulator_does(tmp_path):
    flags = ["--firmware", os.environ["HANDFUL_FIRMWARE"], "--seed", "5", "--shots", str(tmp_path)]
    assert main(["play", *flags, "--keys", "UP A A START 3000"]) == 0
    shots = sorted(tmp_path.iterdir())
    robot = Robot(Badge(seed=5))
    robot.badge.keys("UP A A START 4100")
    assert len(shots) == 6 and robot.place == "hand"
    assert Image.open(shots[-1]).tobytes() == robot.badge.image().tobytes()


def test_the_firmwares_own_compiler_takes_every_file():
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
    badge = emulated.switch_on(files | {"code.py": program.encode()}, usb=True)
    badge.until(lambda: b"compiled" in badge.usb.received or b"Error" in badge.usb.received)
    assert f"{sum('adafruit' not in path for path in files)} compiled" in badge.serial
