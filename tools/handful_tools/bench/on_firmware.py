"""The budgets that only the real firmware can settle."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

from handful_tools.bench import installs
from handful_tools.bench.figures import KB, Figure, down, percentile, up
from handful_tools.emulator import following
from handful_tools.emulator.board import PyBadge
from handful_tools.emulator.following import Run, Timed
from handful_tools.emulator.vm import Frame
from handful_tools.vm.recording import Recording

# Each budget, and its goal.
_FREE_KB = {installs.COMPILED: (16, 30), installs.SOURCE: (6, 12)}
_RESTART_MS = {installs.COMPILED: (5000, 2500), installs.SOURCE: (9000, 5000)}
_PRESS_MS = (("median", 0.5, (40, 20)), ("99th percentile", 0.99, (200, 130)))
_REMATCH_MS = (1200, None)
_DECISION_MS = 1000
_STACK = 1300

_Limits = tuple[int | None, int | None]
_NO_LIMITS = (None, None)

_PRESS = "Press to finished screen"
_DEAL = "Menu to a dealt game"
_BACK = "Game back to the menu"
_REMATCH = "A rematch"
_THINKING_GAP_MS = 4  # the console sleeps for 1 ms between a bot's slices, and else for 10


def play(firmware: bytes, kind: str, tour: Recording) -> Run:
    """From power-on, on battery, with a drive that has been started before."""
    drive = following.started(firmware, installs.files(kind) | tour.files)
    return following.follow(PyBadge(firmware, drive), following.presses(tour))


def memory(kind: str, run: Run) -> Iterator[Figure]:
    least = min(run.collections, key=lambda collection: collection.free)
    name, where = f"Least free heap, {kind}", run.where(least.ms)
    yield Figure(name, down(least.free / KB), "KB", *_FREE_KB[kind], where=where, at_least=True)
    deepest = max(run.frames, key=lambda frame: frame.stack)
    where = run.where(deepest.end_ms)
    yield Figure(f"Python stack, {kind}", deepest.stack, "bytes", _STACK, where=where)


def decisions(frames: Sequence[Frame]) -> Iterator[Sequence[Frame]]:
    """Each run of frames in which a bot thought."""
    first = 0
    for at, (frame, later) in enumerate(itertools.pairwise(frames)):
        if frame.last or later.start_ms - frame.end_ms > _THINKING_GAP_MS:
            if at > first:
                yield frames[first : at + 1]
            first = at + 1


def _kind_of(timed: Timed) -> str:
    """Every press counts in one row of the budgets."""
    step, before, _, _, answer = timed.press
    if answer and answer.runs > before.runs:
        return _BACK if before.step.in_game else _DEAL
    return _REMATCH if answer and step.was == "result" != answer.step.place else _PRESS


def _slowest(name: str, presses: Sequence[Timed], run: Run, limits: _Limits) -> Iterator[Figure]:
    if presses:
        slowest = max(presses, key=lambda timed: timed.finished_ms or 0)
        where = f"{run.where(slowest.at_ms)}; first change after {slowest.first_ms or 0:.0f} ms"
        yield Figure(name, up(slowest.finished_ms or 0), "ms", *limits, where=where)


def times(kind: str, run: Run) -> Iterator[Figure]:
    compiled = kind == installs.COMPILED
    rows: dict[str, list[Timed]] = defaultdict(list)
    for timed in run.presses:
        rows[_kind_of(timed)].append(timed)

    taken = [timed.finished_ms for timed in rows[_PRESS] if timed.finished_ms is not None]
    note = f"of {len(taken):,} presses; {len(rows[_PRESS]) - len(taken)} more changed nothing"
    for called, share, limits in _PRESS_MS:
        budget, goal = limits if compiled else _NO_LIMITS
        name, ms = f"{_PRESS}, {kind}, {called}", up(percentile(taken, share))
        yield Figure(name, ms, "ms", budget, goal, where=note)
    yield from _slowest(f"The slowest such press, {kind}", rows[_PRESS], run, _NO_LIMITS)
    for row in (_DEAL, _BACK):
        yield from _slowest(f"{row}, {kind}", rows[row], run, _RESTART_MS[kind])
    yield from _slowest(
        f"{_REMATCH}, {kind}", rows[_REMATCH], run, _REMATCH_MS if compiled else _NO_LIMITS
    )

    thoughts = list(decisions([each for each in run.frames if each.start_ms > run.power_on_ms]))
    longest = max(thoughts, key=lambda frames: frames[-1].end_ms - frames[0].start_ms)
    ms, where = longest[-1].end_ms - longest[0].start_ms, run.where(longest[0].start_ms)
    yield Figure(f"A bot's decision, {kind}", up(ms), "ms", _DECISION_MS, where=where)
    yield Figure(f"Power-on to menu, {kind}", up(run.power_on_ms), "ms")
