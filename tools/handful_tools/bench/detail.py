"""Where the memory and the time go, by screen and by press."""

from collections import defaultdict
from typing import TYPE_CHECKING

from handful_tools.bench.figures import KB, columns, percentile
from handful_tools.sim.boards import BUTTONS
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import Replay

if TYPE_CHECKING:
    from handful_tools.emulator.following import Run

_BUTTON_NAMES = {number: name for name, number in BUTTONS.items()}


def screens(tour: Recording, weighed: Replay) -> str:
    """On the VM."""
    frames = defaultdict(list)
    for at, step in enumerate(tour.steps):
        frames[step.subject, step.place].append(at)
    rows: list[tuple[object, ...]] = [("Scene", "Screen", "Live KB", "Stack")]
    for (scene, place), own in frames.items():
        if live := max(weighed.live[at] for at in own):
            rows.append((scene, place, f"{live / KB:.1f}", max(weighed.stack[at] for at in own)))
    return columns(rows)


def presses(run: "Run") -> str:
    """On the firmware, slowest first, with the least heap that was free until the next press."""
    times: dict[tuple[str, ...], list[float]] = defaultdict(list)
    free: dict[tuple[str, ...], list[int]] = defaultdict(list)
    ends = [timed.at_ms for timed in run.presses[1:]] + [run.frames[-1].end_ms]
    for (press, at_ms, _, finished_ms), end_ms in zip(run.presses, ends):
        step = press.step
        if press.answer and finished_ms is not None:
            button = _BUTTON_NAMES[step.key] + " held" * press.is_hold
            kind = (step.subject, step.was, button, press.answer.step.place)
            times[kind].append(finished_ms)
            free[kind] += [each.free for each in run.collections if at_ms <= each.ms < end_ms]
    rows: list[tuple[object, ...]] = [
        ("Scene", "From", "Press", "To", "Presses", "Median ms", "Most", "Free KB")
    ]
    for alike, own in sorted(times.items(), key=lambda item: -max(item[1])):
        least = f"{min(free[alike]) / KB:.1f}" if free[alike] else ""
        rows.append((*alike, len(own), round(percentile(own, 0.5)), round(max(own)), least))
    return columns(rows)
