"""Time on the badge, estimated from time on the 64-bit VM."""

import json
import operator
from collections.abc import Iterable, Iterator
from statistics import median
from typing import NamedTuple

from handful.keys import NO_KEY
from handful_tools.bench import tours
from handful_tools.bench.figures import Figure, percentile, up
from handful_tools.bench.memory import IN_PLAY, where
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay
from handful_tools.vm.rig import Rig

BADGE_PYSTONES = 1500
_PIXEL_MS = 16 / 24_000  # 16 bits at 24 MHz
_SECTOR_MS = 60
_BLOCK_READ_MS = 0.1  # an estimate for 512 bytes over QSPI, its command included
_LATE_FRAMES = 3  # how long after a press a first change to the screen counts as its answer
_DEALT = ("curtain", "hand", "watch", "study")


class Timings(NamedTuple):
    """Estimated milliseconds on the badge, for each step of a recording."""

    work: list[float]
    raw: list[float]  # with the stand-ins' cost over C's left in
    boot: float
    pystones: int


def time_frames(tour: Recording, runs: int, heap_kb: int) -> Timings:
    """A replay always does the same work, so each frame takes its median time, in yardsticks."""
    replays, calibrations, costs = [], [], []
    with Rig() as rig:
        for _ in range(runs):
            replays.append(replay(tour, 64, heap_kb, timed=True))
            calibrations.append(rig.run(64, "stones", heap_kb=heap_kb).split())
            costs.append(json.loads(rig.run(64, "costs", "time")))
    yardstick_ms = median(float(stones) for _, stones in calibrations) / BADGE_PYSTONES * 1000
    extra = {name: median(each[name] for each in costs) for name in costs[0]}

    def on_the_badge(yardsticks: Iterable[float], reads: int) -> float:
        return median(yardsticks) * yardstick_ms + reads * _BLOCK_READ_MS

    lengths = zip(*(map(operator.truediv, each.cost, each.yardstick) for each in replays))
    raw = list(map(on_the_badge, lengths, replays[0].reads))
    work = [
        max(0, ms - yardstick_ms * sum(extra[name] * count for name, count in step.calls))
        for ms, step in zip(raw, tour.steps)
    ]
    boots = (each.boot_cost / each.boot_yardstick for each in replays)
    pystones = max(int(best) for best, _ in calibrations)
    return Timings(work, raw, on_the_badge(boots, replays[0].boot_reads), pystones)


def presses(tour: Recording) -> Iterator[range]:
    """The frames from each press to the screen that answers it.

    A press that changes nothing is left out. So is one that hurries a bot which is not ready:
    what follows it is the fixed wait that keeps a bot's pace from telling anything.
    """
    steps = tour.steps
    for at, step in enumerate(steps):
        if step.key != NO_KEY:
            late = 0 if step.was == "watch" else _LATE_FRAMES
            soon = range(at, min(at + 1 + late, len(steps)))
            last = next((each for each in soon if steps[each].pixels), at)
            by_a_bot = any(steps[each].thinker for each in range(at + 1, last + 1))
            if steps[last].pixels and not by_a_bot:
                yield range(at, last + 1)


def decisions(tour: Recording) -> Iterator[range]:
    """The frames from each bot's briefing to the end of its thinking."""
    steps = tour.steps
    for at, step in enumerate(steps):
        if step.new_decision:
            end = at + 1
            while end < len(steps) and steps[end].thinker and not steps[end].new_decision:
                end += 1
            yield range(at, end)


def elapsed(tour: Recording, times: list[float], frames: range, display: bool = False) -> float:
    """The work of some frames and the sleeps between them, and perhaps sending their pixels."""
    steps = tour.steps
    total = sum(times[at] for at in frames) + sum(steps[at].slept_ms for at in frames[:-1])
    return total + display * _PIXEL_MS * sum(steps[at].pixels for at in frames)


def figures(tour: Recording, timings: Timings) -> Iterator[Figure]:
    steps, work = tour.steps, timings.work
    everywhere = list(presses(tour))
    in_games = [each for each in everywhere if steps[each[0]].scene.endswith(tours.WHOLE_GAMES)]

    def press(
        name: str, pressed: list[range], times: list[float], display: bool, **limits: int
    ) -> Figure:
        spans = {frames: elapsed(tour, times, frames, display) for frames in pressed}
        ms = percentile(list(spans.values()), 0.99)
        note = (
            f"of {len(spans):,} presses; the median is {percentile([*spans.values()], 0.5):.0f} ms"
        )
        return Figure(name, up(ms), "ms", limits.get("budget"), limits.get("goal"), note)

    yield press("Press to finished screen, 99th percentile", in_games, work, False, budget=50)
    yield press("The same, display transfer included", in_games, work, True, goal=50)
    yield press("The same, stand-ins' time left in too", in_games, timings.raw, True)
    yield press("The same as the first, menus and lessons too", everywhere, work, False)
    for game in dict.fromkeys(steps[each[0]].subject for each in in_games):
        own = [each for each in in_games if steps[each[0]].subject == game]
        yield press(f"The same as the first, {game} alone", own, work, False)
    slowest = max(everywhere, key=lambda frames: elapsed(tour, work, frames))
    change = f"{steps[slowest[0]].scene}: {steps[slowest[0]].was} to {steps[slowest[-1]].place}"
    yield Figure("The slowest press", up(elapsed(tour, work, slowest)), "ms", where=change)

    longest = max(decisions(tour), key=lambda frames: elapsed(tour, work, frames))
    thinker = f"{steps[longest[0]].scene}: {steps[longest[0]].thinker}"
    yield Figure("A bot's decision", up(elapsed(tour, work, longest)), "ms", 1000, where=thinker)
    slices = [at for frames in decisions(tour) for at in frames[1:] if not steps[at].drew]
    at = max(slices, key=work.__getitem__)
    thinker = f"{steps[at].scene}: {steps[at].thinker}"
    yield Figure("A bot's longest slice", up(work[at]), "ms", where=thinker)

    unprompted = [
        at
        for at, step in enumerate(steps)
        if step.key == NO_KEY and step.place in IN_PLAY and step.scene.endswith(tours.WHOLE_GAMES)
    ]
    at = max(unprompted, key=work.__getitem__)
    yield Figure("A press's longest wait to be read", up(work[at]), "ms", where=where(steps[at]))

    def waited(frames: range) -> float:
        writes = sum(steps[at].syncs for at in frames)
        return elapsed(tour, work, frames, True) + _SECTOR_MS * writes

    def until(start: int, places: tuple[str, ...]) -> range:
        frames = range(start, len(steps))
        end = next(at for at in frames if steps[at].place in places and steps[at].refreshes)
        return range(start, end + 1)

    yield Figure(
        "Power-on to menu", up(timings.boot + waited(until(0, ("home",)))), "ms", goal=1000
    )
    deals = [
        until(at, _DEALT)
        for at, step in enumerate(steps)
        if step.was == "setup" and step.key != NO_KEY and step.moved
    ]
    deal = max(deals, key=waited)
    yield Figure("Menu to a dealt game", up(waited(deal)), "ms", None, 1000, where(steps[deal[-1]]))
    yield Figure("The 64-bit VM's speed", timings.pystones, "pystones/s")
