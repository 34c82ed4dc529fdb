"""That a move costs no more late in a long game, and a record no more in a long file."""

import contextlib
import io
import json
import random
import statistics
import tempfile
import time
from array import array
from collections.abc import Iterator
from pathlib import Path

from handful_tools import cli
from handful_tools.bench import memory
from handful_tools.bench.figures import Figure
from handful_tools.records import autoplay
from handful_tools.robot import Robot
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay

_GAME = "cinch"  # which never ends if everyone bids at random
_TIMES_LONGER = 10
_RUNS = 3
_FEW_RECORDS = 40


def _records(count: int) -> list["autoplay.Record"]:
    return [autoplay.play(_GAME, 2, {}, seed, ["normal"] * 2) for seed in range(count)]


def long_game() -> Iterator[Figure]:
    """By buttons, with saving, on both VMs: the last tenth of the game against the first."""
    usual = round(statistics.median(len(record["moves"]) for record in _records(9)))
    recording = Recording()
    robot = Robot(recording.badge)
    robot.set_table(_GAME, ["human"] * 2)
    game, dice = robot.session.game, random.Random(1)
    legal = array("H", bytes(2 * game.MOST_MOVES))
    for moves in (usual, _TIMES_LONGER * usual):
        while robot.session.match.moves_made < moves:
            robot.play_until("hand")
            robot.make(dice.choice(legal[: game.legal(game.to_move(), legal)]))
        robot.play_until("hand")
        robot.badge.press("START")
        recording.weighings.append(robot.badge.now)
        robot.confirm("B")

    runs = [replay(recording, 64, timed=True) for _ in range(_RUNS)]
    moves_at = [at for at, step in enumerate(recording.steps) if step.moved]
    times = [statistics.median(run.cost[at] / run.yardstick[at] for run in runs) for at in moves_at]
    ratio = statistics.median(times[-usual:]) / statistics.median(times[:usual])
    note = f"{_GAME}, {_TIMES_LONGER * usual:,} moves"
    yield Figure("A move's time, last tenth over first", round(ratio, 2), "times", where=note)
    early, late = memory.weighings(recording)
    yield Figure("Live heap, last tenth less first", late - early, "bytes", where=note)


def replaying() -> Figure:
    """`handful replay --json` on a file of records, and on one ten times as long."""
    lines = "".join(json.dumps(record) + "\n" for record in _records(_FEW_RECORDS))
    best = {1: float("inf"), _TIMES_LONGER: float("inf")}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.jsonl")
        for copies in [*best] * _RUNS:
            path.write_text(lines * copies)
            started = time.process_time()
            with contextlib.redirect_stdout(io.StringIO()):
                status = cli.main(["replay", "--json", str(path)])
            assert status == 0
            best[copies] = min(best[copies], time.process_time() - started)
    note = f"{_FEW_RECORDS * _TIMES_LONGER} records in {best[_TIMES_LONGER]:.1f} s"
    ratio = round(best[_TIMES_LONGER] / best[1], 1)
    return Figure("Replaying ten times the records", ratio, "times", where=note)
