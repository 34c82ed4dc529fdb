"""Heap and stack."""

import functools
import itertools
from collections.abc import Iterator, Sequence

from handful.keys import DOWN, LEFT, NO_KEY, RIGHT, UP
from handful_tools.bench import tours
from handful_tools.bench.figures import KB, Figure, up
from handful_tools.vm.recording import Recording, Step
from handful_tools.vm.replaying import Replay, replay
from handful_tools.vm.rig import Crash, Rig

ALONE_KB = {"flinch": 76}  # goals for the live heap of a game on its own
_CAP_BUDGET_KB = 192
_CAP_GOAL_KB = 176
_CAPS_KB = (512, 384, 320, 288, 256, 240, *range(224, 95, -8))
_MENUS = "home game more setup players options pause seats settings who".split()
IN_PLAY = {"hand", "curtain", "watch", "study", "moment", "who"}


def where(step: Step) -> str:
    return f"{step.scene}: {step.place}"


def is_cursor_move(step: Step) -> bool:
    """Along a hand, or up or down a menu."""
    keys = (LEFT, RIGHT) if step.was == "hand" else (UP, DOWN) if step.was in _MENUS else ()
    return step.key in keys and step.place == step.was and not step.moved


def _idle_frames(steps: Sequence[Step]) -> Iterator[int]:
    """Those that only wait, or animate what is on the page, with a like frame on either side."""

    def quiet(step: Step) -> bool:
        busy = step.key != NO_KEY or step.moved or step.thinker or step.drew
        return not busy and step.place == step.was

    for at in range(1, len(steps) - 1):
        if quiet(steps[at - 1]) and quiet(steps[at]) and quiet(steps[at + 1]):
            yield at


def rules(games: Sequence[str], games_each: int) -> Iterator[Figure]:
    """What listing and applying moves allocates, at every size of table, on both VMs."""
    found = []
    with Rig() as rig:
        for game in games:
            for bits in (64, 32):
                allocated, size = rig.run(bits, "rules", game, games_each).split()
                found.append((int(allocated), int(size), game))
    allocated_bytes, _, game = max(found)
    name = "Heap allocated by listing and applying moves"
    yield Figure(name, allocated_bytes, "bytes", 0, where=game if allocated_bytes else "")
    _, block_bytes, game = max(found, key=lambda each: each[1])
    yield Figure("A game's state", block_bytes, "bytes", 512, where=game)


def counted_bytes(tour: Recording, weighed: Replay) -> list[int]:
    """Each frame's live heap with the stand-ins at their C size, or 0 if it was not weighed."""
    pairs = zip(weighed.live, tour.steps)
    return [live and live - weighed.overhead - step.excess for live, step in pairs]


def _heaviest(
    steps: Sequence[Step], name: str, frames: Sequence[int], sizes: Sequence[int], **limits: int
) -> Figure:
    at = max(frames, key=sizes.__getitem__)
    budget, goal = limits.get("budget"), limits.get("goal")
    return Figure(name, up(sizes[at] / KB), "KB", budget, goal, where(steps[at]))


def on_tour(tour: Recording, weighed: Replay) -> Iterator[Figure]:
    """From a replay on the 32-bit VM."""
    steps = tour.steps
    everywhere = range(len(steps))

    live = functools.partial(_heaviest, steps)

    def allocated(name: str, frames: Sequence[int]) -> Figure:
        at = max(frames, key=weighed.cost.__getitem__)
        share = sum(1 for each in frames if weighed.cost[each])
        note = f"{where(steps[at])} ({share} of {len(frames):,} allocate)" if share else ""
        return Figure(name, weighed.cost[at], "bytes", goal=0, where=note)

    playing = [
        at
        for at, step in enumerate(steps)
        if step.scene.endswith(tours.NORMAL_PLAY) and step.place in IN_PLAY
    ]
    counted = counted_bytes(tour, weighed)
    yield live("Live heap", everywhere, counted, budget=96, goal=80)
    yield live("Live heap in play with normal bots", playing, counted, goal=64)
    yield live("Live heap, raw", everywhere, weighed.live)
    names = f"{weighed.names:,} names"
    yield Figure("Of the live heap, interned names", up(weighed.name_bytes / KB), "KB", where=names)

    at = max(everywhere, key=weighed.stack.__getitem__)
    stack, place = max((weighed.stack[at], where(steps[at])), (weighed.boot_stack, "boot.py"))
    yield Figure("Python stack", stack, "bytes", 1200, where=place)

    cursor_moves = [at for at in everywhere if is_cursor_move(steps[at])]
    yield allocated("Heap allocated by an idle frame", list(_idle_frames(steps)))
    yield allocated("Heap allocated by a cursor move", cursor_moves)
    widest = max((steps[at] for at in cursor_moves), key=lambda step: step.pixels)
    width, height = tour.badge.frame.size
    share = up(100 * widest.pixels / (width * height))
    yield Figure("Pixels sent for a cursor move", share, "%", goal=10, where=where(widest))


def alone(game: str, tour: Recording, weighed: Replay) -> Figure:
    """From a tour of one game only, in which no other has left its names behind."""
    name, counted = f"Live heap, {game} alone", counted_bytes(tour, weighed)
    return _heaviest(tour.steps, name, range(len(counted)), counted, goal=ALONE_KB[game])


def hard_cap(tour: Recording) -> Figure:
    """The lowest cap that plays the tour, with every higher cap that is tried playing it too."""
    lowest, failure = 0, ""
    for cap in _CAPS_KB:
        try:
            replay(tour, 64, cap)
        except Crash as crash:
            if not lowest:
                raise
            failure = f"{cap} KB fails: {crash.where or str(crash).splitlines()[-1]}"
            break
        lowest = cap
    return Figure("Hard cap, 64-bit", lowest, "KB", _CAP_BUDGET_KB, _CAP_GOAL_KB, failure)


def weighings(marathon: Recording) -> list[int]:
    """The live bytes after each round of the games."""
    ends = itertools.accumulate(step.slept_ms for step in marathon.steps)
    moments = set(marathon.weighings)
    return [live for end, live in zip(ends, replay(marathon, 32).live) if end in moments]


def growth(rounds: Sequence[int], games_played: int) -> Figure:
    """From the first three rounds to the lightest of the last quarter.

    The collector is conservative, so stale pointers make a round a few blocks heavier or lighter.
    """
    grown = max(0, min(rounds[len(rounds) * 3 // 4 :]) - max(rounds[:3]))
    note = f"{rounds[0]:,} raw after the first round, {rounds[-1]:,} after the last"
    return Figure(f"Growth over {games_played} games", grown, "bytes", 0, where=note)
