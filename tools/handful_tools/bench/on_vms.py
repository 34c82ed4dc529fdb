"""What needs no firmware: exact figures of the rules, and stand-ins for the other budgets."""

import itertools
from collections.abc import Iterator, Sequence

from handful.keys import NO_KEY
from handful_tools.bench import installs, tours
from handful_tools.bench.figures import KB, Figure, percentile, up
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import Replay, replay
from handful_tools.vm.rig import Rig

# Where each stand-in would be when the firmware's own figure reached its budget.
# docs/budgets.md says how to set them again.
LIVE_KB = {installs.COMPILED: 130, installs.SOURCE: 154}
STACK = 1300
PIXELS = 25_000  # a whole page, with a notice before it or with areas that overlap


def rules(games: Sequence[str], games_each: int) -> Iterator[Figure]:
    """What listing and applying moves allocates, at every size of table, on both VMs."""
    found = []
    lines: list[str] = []  # that allocated
    with Rig() as rig:
        for game in games:
            for bits in (64, 32):
                allocated, size, *line = rig.run(bits, "rules", game, games_each).split()
                found.append((int(allocated), int(size), game))
                lines += line
    allocated_bytes, _, game = max(found)
    name = "Heap allocated by listing and applying moves"
    where = (lines[0] if lines else game) if allocated_bytes else ""
    yield Figure(name, allocated_bytes, "bytes", 0, where=where)
    _, block_bytes, game = max(found, key=lambda each: each[1])
    yield Figure("A game's state", block_bytes, "bytes", 512, where=game)


def memory(kind: str, tour: Recording, weighed: Replay) -> Iterator[Figure]:
    """From a replay on the 32-bit VM."""
    live, at = max(zip(weighed.live, itertools.count()))
    name = f"Live heap on the VM, {kind}"
    yield Figure(name, up(live / KB), "KB", LIVE_KB[kind], where=tour.steps[at].where)
    stack, at = max(zip(weighed.stack, itertools.count()))
    stack, where = max((stack, tour.steps[at].where), (weighed.boot_stack, "boot.py"))
    yield Figure(f"Python stack on the VM, {kind}", stack, "bytes", STACK, where=where)


def pixels(tour: Recording) -> Iterator[Figure]:
    """What the firmware would send in the frame that reads a press."""
    sent = [step.pixels for step in tour.steps if step.key != NO_KEY and step.pixels]
    for called, share in (("median", 0.5), ("99th percentile", 0.99)):
        name, note = f"Pixels sent for a press, {called}", f"of {len(sent):,} presses"
        yield Figure(name, percentile(sent, share), "pixels", PIXELS, where=note)


def growth(game: str, weights: Sequence[int]) -> Figure:
    """From the heaviest of the first nine weighings to the lightest of the last three.

    A few small things are made on first use, which may not be in the first game. And the collector
    is conservative, so a stale pointer can make one weighing heavier. What has really grown is in
    every later one.
    """
    grown = max(0, min(weights[-3:]) - max(weights[:9]))
    note = f"{weights[0]:,} bytes after the first, {weights[-1]:,} after the last"
    return Figure(f"Growth over {len(weights)} rematches, {game}", grown, "bytes", 0, where=note)


def rematches(game: str, count: int) -> Figure:
    """Only a rematch stays in the same VM, so only there can what a game leaves behind add up."""
    played = tours.rematches(game, count)
    ends = itertools.accumulate(step.slept_ms for step in played.steps)
    moments = set(played.weighings)
    return growth(
        game, [live for end, live in zip(ends, replay(played, 32).live) if end in moments]
    )
