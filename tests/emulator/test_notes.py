"""The lengths of notes on real CircuitPython."""

import os
from pathlib import Path

import pytest

from handful_tools import payload
from handful_tools.emulator import firmware, following
from handful_tools.emulator.board import PyBadge

pytestmark = pytest.mark.firmware

LENGTHS = (20, 70, 35, 120)
TUNE = f"\nScreen.tune = lambda self: tuple((400 + 4 * ms, ms) for ms in {LENGTHS})\n"


def test_notes_last_as_written_while_bots_load_think_and_save():
    code = firmware.read(Path(os.environ["HANDFUL_FIRMWARE"])).code
    screen = payload.build(compiled=False)["games/cinch/screen.py"] + TUNE.encode()
    files = payload.build() | {
        "games/cinch/screen.mpy": payload.compile_module(screen, "games/cinch/screen.py"),
        "code.py": (
            b"from handful.play import DEAL, Plan\n"
            b"from handful.saving.table import Table\n"
            b"from handful.shell.console import Console\n"
            b"console = Console()\n"
            b"console.route.just_started = False\n"
            b"table = Table('cinch', ['A', 'B'], ['hard', 'hard'], {})\n"
            b"console.route.plan = Plan(DEAL, 'cinch', table)\n"
            b"console.run()\n"
        ),
    }
    badge = PyBadge(code, following.started(code, files))
    notes, amplified = badge.speaker.notes, badge.speaker.amplified
    assert badge.until(lambda: len(amplified) == 5, 20_000)
    assert [ms for _, ms in notes] == pytest.approx(5 * LENGTHS, abs=2)
    assert [ms for _, ms in amplified] == pytest.approx(5 * [sum(LENGTHS)], abs=5)
