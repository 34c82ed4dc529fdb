"""The measuring is sound: it finds faults that are put in its way, at their true size."""

import json

import pytest

from handful_tools import payload
from handful_tools.bench import figures, installs, on_vms
from handful_tools.cli import main
from handful_tools.robot import Robot
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay
from handful_tools.vm.rig import Crash, Rig

# A console whose second frame runs `work`.
CODE = """
import board, micropython, time
display = board.DISPLAY
display.auto_refresh = False
kept = []
{work}
class Console:
    session = None
    place = "home"
    frames = 0
    def run(self):
        while True:
            self.frames += 1
            if self.frames == 2:
                work()
            time.sleep(0.01)
console = Console()
console.run()
"""
LEAK = b"""
kept, deal = [], Rules.deal
Rules.deal = lambda self: kept.append(bytes(400)) or deal(self)
"""


def recorded(work):
    files = {"code.py": CODE.format(work=work).encode()}
    return Recording(files=files), payload.build() | files


def test_live_bytes_are_true(vms):
    recording, files = recorded("def work(): kept.append(bytearray(16000)); bytearray(8000)")
    weighed = replay(recording, 32, installed=files)
    assert 16_000 <= weighed.live[1] - weighed.live[0] < 16_200
    assert not any(weighed.live[2:-1])  # only a frame that allocates is weighed


def test_the_stack_is_measured_at_its_deepest(vms):
    def stack(depth):
        recording, files = recorded(f"def work(n={depth}): n and work(n - 1)")
        return replay(recording, 32, installed=files).stack[1:]

    with Rig() as rig:
        (rig.folder / "guest/frame.py").write_text(
            "from micropython import pystack_use\n"
            "def work(n): return work(n - 1) if n else pystack_use()\n"
            "def start(): print(work(11) - work(1))"
        )
        ten_frames = int(rig.run(32, "frame"))
    assert max(stack(30)) - max(stack(20)) == ten_frames > 0


def test_the_cap_is_real(vms):
    recording, files = recorded("def work(): kept.append(bytearray(150_000))")
    replay(recording, 64, 400, files)
    with pytest.raises(Crash, match="MemoryError"):
        replay(recording, 64, 160, files)


def test_a_vm_that_does_something_else_is_caught(vms):
    recording, files = recorded(
        "import sys\ndef work(): sys.implementation.name == 'micropython' and display.refresh()"
    )
    with pytest.raises(Crash, match="parted from CPython"):
        replay(recording, 64, installed=files)


def test_the_real_error_is_shown(vms):
    recording = Recording()
    Robot(recording.badge).set_table("flinch", ["human", "normal"])
    broken = payload.build() | {"games/flinch/rules.py": b"\nimport sys\nsys.no_such_thing"}
    with pytest.raises(Crash, match=r'(?s)games/flinch/rules.py", line 3.*no_such_thing'):
        replay(recording, 64, installed=broken)


def test_a_replay_follows_the_badge_through_its_restarts(vms):
    recording = Recording(compiled=False)
    robot = Robot(recording.badge)
    for game in ("cinch", "flinch"):
        robot.set_table(game, ["human", "normal"])
        robot.play_until("hand")
        robot.step()
        robot.leave()
    assert len(recording.badge.starts) == 5
    weighed = replay(recording, 32, installed=installs.files(installs.SOURCE))
    assert len(weighed.live) == len(recording.steps)


def test_a_leak_in_each_rematch_is_found(vms, monkeypatch):
    path, files = "games/flinch/rules", payload.build()
    source = payload.build(compiled=False)[f"{path}.py"] + LEAK
    files[f"{path}.mpy"] = payload.compile_module(source, f"{path}.py")
    monkeypatch.setattr(payload, "build", lambda: files)
    assert on_vms.rematches("flinch", 12).value > 300


JITTER = [1000 + 48 * (round % 3) for round in range(67)]


def test_jitter_is_no_growth():
    assert on_vms.growth("snap", JITTER).value == 0
    assert on_vms.growth("snap", [*JITTER[:-1], 4000]).value == 0  # one stale pointer


def test_a_leak_of_one_block_a_rematch_is_growth():
    assert on_vms.growth("snap", [live + 16 * at for at, live in enumerate(JITTER)]).misses_budget


@pytest.mark.parametrize("late", [51, 60, 64, 66])
def test_a_step_of_9_kb_late_in_the_run_is_growth(late):
    rounds = [live + 9216 * (at >= late) for at, live in enumerate([*JITTER, 1000, 1000])]
    assert on_vms.growth("snap", rounds).value > 9000


def test_only_a_budget_fails_and_no_figure_is_rounded_into_one():
    figure = figures.Figure("Live heap", figures.up(96.01), "KB", 96, 80)
    assert figure.misses_budget and "96 MISSED" in figures.table([figure])
    assert not figure._replace(value=90).misses_budget
    floor = figures.Figure("Free heap", figures.down(11.99), "KB", 12, at_least=True)
    assert floor.misses_budget and not floor._replace(value=12).misses_budget
    assert figures.percentile(range(1, 201), 0.99) == 198


def test_bench_says_what_to_install(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["bench"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "install micromamba" in line


def test_bench_refuses_an_unknown_game(capsys):
    assert main(["bench", "--game", "snap"]) == 2
    assert "choose from" in capsys.readouterr().err


@pytest.mark.slow
def test_bench_prints_json_and_its_status_follows_the_budgets(vms, capsys):
    status = main(["bench", "--json", "--quick", "--detail", "--memory", "--game", "flinch"])
    rows = json.loads(capsys.readouterr().out)
    assert all(list(row) == ["name", "value", "budget", "unit", "goal", "where"] for row in rows)
    budgeted = [row for row in rows if row["budget"] is not None]
    assert len(budgeted) == 9
    assert status == any(row["value"] > row["budget"] for row in budgeted)
