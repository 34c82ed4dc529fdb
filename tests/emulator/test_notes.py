"""The lengths of notes on real CircuitPython."""

import pytest

from handful_tools import payload
from handful_tools.bench.household import SAVE
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import emulated

pytestmark = pytest.mark.firmware

LENGTHS = (20, 70, 35, 120)
TUNE = f"\nScreen.tune = lambda self: tuple((400 + 4 * ms, ms) for ms in {LENGTHS})\n"


def test_notes_last_as_written_while_bots_load_think_and_save():
    robot = Robot(Badge())
    robot.set_table("cinch", ["hard", "hard"])
    screen = payload.build(compiled=False)["games/cinch/screen.py"] + TUNE.encode()
    files = payload.build() | {
        "games/cinch/screen.mpy": payload.compile_module(screen, "games/cinch/screen.py"),
        SAVE: bytes(robot.badge.drive.files[SAVE]),
    }
    badge = emulated.switch_on(files)
    badge.rest(100)
    badge.tap("A")  # Continue
    notes, amplified = badge.speaker.notes, badge.speaker.amplified
    assert badge.until(lambda: len(amplified) == 5, 20_000)
    assert [ms for _, ms in notes] == pytest.approx(5 * LENGTHS, abs=2)
    assert [ms for _, ms in amplified] == pytest.approx(5 * [sum(LENGTHS)], abs=5)
