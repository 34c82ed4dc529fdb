"""Time on the badge, estimated from time on the 64-bit VM."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from handful.keys import NO_KEY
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
    """A replay always does the same work, so each frame's least time is its least disturbed."""
    replays, pystones, costs = [], 0, []
    with Rig() as rig:
        for _ in range(runs):
            replays.append(replay(tour, 64, heap_kb, timed=True))
            pystones = max(pystones, int(rig.run(64, "stones", heap_kb=heap_kb)))
            costs.append(json.loads(rig.run(64, "costs", "time")))
    extra = {name: min(each[name] for each in costs) for name in costs[0]}
    scale = pystones / BADGE_PYSTONES / 1000
    least = [min(times) for times in zip(*(each.cost for each in replays))]
    raw = [
        micros * scale + reads * _BLOCK_READ_MS for micros, reads in zip(least, replays[0].reads)
    ]
    work = [
        max(0, ms - scale * sum(extra[name] * count for name, count in step.calls))
        for ms, step in zip(raw, tour.steps)
    ]
    boot = min(each.boot_cost for each in replays) * scale + replays[0].boot_reads * _BLOCK_READ_MS
    return Timings(work, raw, boot, pystones)


def presses(tour: Recording) -> Iterator[range]:
    """The frames from each press to the screen that answers it.

    A press that changes nothing is left out, and so is one that only hurries a bot's thinking.
    """
    steps = tour.steps
    for at, step in enumerate(steps):
        if step.key != NO_KEY:
            soon = range(at, min(at + 1 + _LATE_FRAMES, len(steps)))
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
    in_play = [
        each for each in everywhere if {steps[each[0]].was, steps[each[-1]].place} <= IN_PLAY
    ]

    def press(
        name: str, pressed: list[range], times: list[float], display: bool, **limits: int
    ) -> Figure:
        spans = {frames: elapsed(tour, times, frames, display) for frames in pressed}
        ms = percentile(list(spans.values()), 0.99)
        note = f"of {len(spans):,} presses; the slowest takes {max(spans.values()):.0f} ms"
        return Figure(name, up(ms), "ms", limits.get("budget"), limits.get("goal"), note)

    yield press("Press to finished screen, 99th percentile", everywhere, work, False, budget=50)
    yield press("The same, display transfer included", everywhere, work, True, goal=50)
    yield press("The same, stand-ins' time left in too", everywhere, timings.raw, True)
    yield press("Presses in play only, with transfer", in_play, work, True)

    longest = max(decisions(tour), key=lambda frames: elapsed(tour, work, frames))
    thinker = f"{steps[longest[0]].scene}: {steps[longest[0]].thinker}"
    yield Figure("A bot's decision", up(elapsed(tour, work, longest)), "ms", 1000, where=thinker)
    slices = [at for frames in decisions(tour) for at in frames if not steps[at].drew]
    at = max(slices, key=work.__getitem__)
    thinker = f"{steps[at].scene}: {steps[at].thinker}"
    yield Figure("A bot's longest slice", up(work[at]), "ms", where=thinker)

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
