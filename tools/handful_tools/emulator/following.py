"""Repeats a recording's presses on the firmware, each once the screen is the simulator's."""

import bisect
import itertools
import operator
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from handful.saving.pages import CRASH_PATH
from handful_tools.emulator import display, images
from handful_tools.emulator.board import PyBadge
from handful_tools.emulator.buttons import KEYS
from handful_tools.emulator.heap import Collection
from handful_tools.emulator.vm import Frame
from handful_tools.sim.raster import raster
from handful_tools.vm.recording import Recording, Step
from handful_tools.vm.rig import Crash

HOLD_MS = 600  # a held A takes effect after this long
_UNLIKE = "selftest"  # the one page that tells the firmware from the simulator
_START_MS = 200
_SPARE_SLEEP_MS = 3000
_SPARE_WORK_MS = 90_000


class Screen(NamedTuple):
    """A picture that the simulator showed."""

    pixels: bytes | None  # as the panel holds them; None if the firmware's are bound to differ
    step: Step
    at_ms: int
    runs: int  # how many times code.py had started

    def matches(self, pixels: bytes | bytearray, runs: int) -> bool:
        return runs == self.runs and self.pixels in (None, pixels)


class Press(NamedTuple):
    """A press on the simulator."""

    step: Step
    before: Screen
    still_ms: int  # how long that had been up, with no button down
    held_ms: int
    answer: Screen | None  # the finished screen that it led to, unless it changed nothing

    @property
    def is_hold(self) -> bool:
        return self.held_ms >= HOLD_MS


class Timed(NamedTuple):
    """A press on the firmware. Its times count from when the key was read, or a hold was due."""

    press: Press
    at_ms: float
    first_ms: float | None  # to the end of the first update of the display
    finished_ms: float | None  # to the answer


class Run(NamedTuple):
    """What the firmware did."""

    power_on_ms: float
    presses: list[Timed]
    frames: list[Frame]
    collections: list[Collection]
    image: bytes

    def where(self, ms: float) -> str:
        """The latest press before a moment."""
        at = bisect.bisect([timed.at_ms for timed in self.presses], ms)
        if not at:
            return "start"
        step, _, _, _, answer = self.presses[at - 1].press
        return f"{step.scene}: {step.was} to {answer.step.place if answer else step.place}"


def presses(recording: Recording) -> list[Press]:
    """The presses of a recording that kept its pictures."""
    steps, changes = recording.steps, list(recording.pictures)
    times = [0, *itertools.accumulate(step.slept_ms for step in steps)]
    runs = list(itertools.accumulate(step.started for step in steps))
    pressed = [at for at, step in enumerate(steps) if step.pressed]
    timeline = recording.badge.timeline
    downs, ups = ([ms for ms, _, down in timeline if down == which] for which in (True, False))

    def screen(at: int) -> Screen:
        pixels = None if steps[at].place == _UNLIKE else raster(recording.pictures[at])
        return Screen(pixels, steps[at], times[at], runs[at])

    def answers(at: int, end: int, held_ms: int) -> Iterator[int]:
        """Neither a hold's growing bar nor a page on the way to or from a game is an answer."""
        due_ms = times[at] + (HOLD_MS if held_ms >= HOLD_MS else 0)
        for each in changes[bisect.bisect_left(changes, at) : bisect.bisect_left(changes, end)]:
            arrived = runs[each] == runs[end - 1] and steps[each].in_game == steps[end - 1].in_game
            if times[each] >= due_ms and arrived:
                yield each

    found = []
    ends = [*pressed[1:], len(steps)]
    for at, end, down_ms, up_ms, last_up_ms in zip(pressed, ends, downs, ups, [0, *ups]):
        before = screen(changes[bisect.bisect_left(changes, at) - 1])
        answer = next(map(screen, answers(at, end, up_ms - down_ms)), None)
        still_ms = down_ms - max(before.at_ms, last_up_ms)
        found.append(Press(steps[at], before, still_ms, up_ms - down_ms, answer))
    return found


def started(firmware: bytes, files: Mapping[str, bytes | None], image: bytes = b"") -> bytes:
    """A drive with these files copied on, once the badge has been started with them."""
    badge = PyBadge(firmware, images.copy_in(image or images.formatted(firmware), files))
    badge.rest(_START_MS)
    return badge.power_cut()


def follow(badge: PyBadge, script: Sequence[Press]) -> Run:
    """Raises Crash if the firmware misses a screen of the simulator's, or restarts by itself."""
    follower = _Follower(badge)
    follower.reach(script[0].before)
    power_on_ms = badge.panel.updates[-1].last_ms
    timed = [follower.press(press) for press in script]
    badge.rest(_START_MS)
    return Run(power_on_ms, timed, badge.vm.frames, badge.heap.collections, badge.power_cut())


class _Follower:
    def __init__(self, badge: PyBadge) -> None:
        self._badge = badge
        self._reached_ms = 0  # on the simulator's clock
        self._shown: list[tuple[bytes, int, float]] = []  # since the last press: pixels, runs, when
        badge.on_sleep = self._look

    def _look(self) -> None:
        panel = self._badge.panel
        if panel.updates and (not self._shown or self._shown[-1][2] < panel.updates[-1].last_ms):
            runs = len(self._badge.vm.starts)
            self._shown.append((bytes(panel.memory), runs, panel.updates[-1].last_ms))

    def reach(self, screen: Screen) -> None:
        """Run until the panel shows this. It may take longer than the simulator, but not sleep."""
        badge, vm = self._badge, self._badge.vm
        gap_ms, self._reached_ms = screen.at_ms - self._reached_ms, screen.at_ms
        latest_ms = vm.asleep_ms + gap_ms + _SPARE_SLEEP_MS
        if screen.pixels is None:
            badge.rest(_START_MS)
        badge.until(
            lambda: self._shows(screen) or vm.asleep_ms > latest_ms or len(vm.starts) > screen.runs,
            gap_ms + _SPARE_WORK_MS,
        )
        if not self._shows(screen):
            raise self._parting(screen)

    def press(self, press: Press) -> Timed:
        badge, answer = self._badge, press.answer
        self.reach(press.before)
        badge.rest(press.still_ms)
        updates, earlier = badge.panel.updates, len(badge.panel.updates)
        del self._shown[:-1]
        key = KEYS[press.step.key]
        at_ms = badge.hold(key, press.held_ms) + HOLD_MS if press.is_hold else badge.tap(key)
        if not answer:
            return Timed(press, at_ms, None, None)
        if not any(answer.matches(pixels, runs) for pixels, runs, _ in self._shown[1:]):
            self.reach(answer)
        finished = [ms for pixels, runs, ms in self._shown[1:] if answer.matches(pixels, runs)]
        ends = [update.last_ms - at_ms for update in updates[earlier:] if update.last_ms > at_ms]
        if not ends:  # only a page that redraws itself can have answered before the key was read
            badge.rest(press.held_ms)
            ends = [updates[-1].last_ms - at_ms]
        finished_ms = (finished[0] if finished else updates[-1].last_ms) - at_ms
        return Timed(press, at_ms, ends[0], max(ends[0], finished_ms))

    def _shows(self, screen: Screen) -> bool:
        return screen.matches(self._badge.panel.memory, len(self._badge.vm.starts))

    def _parting(self, screen: Screen) -> Crash:
        """All that there is to know of why the firmware went its own way."""
        badge, step = self._badge, screen.step
        where = f"{step.scene}: {step.was} to {step.place}"
        last = bytes(badge.panel.memory)
        wanted = screen.pixels or last
        seen = [pixels for pixels, _, _ in self._shown] or [last]
        nearest = max(seen, key=lambda pixels: sum(map(operator.eq, pixels, wanted)))
        sheet = Image.new("RGB", (3 * display.WIDTH + 8, display.HEIGHT))
        for at, pixels in enumerate((wanted, nearest, last)):
            sheet.paste(display.picture(pixels), (at * (display.WIDTH + 4), 0))
        with tempfile.NamedTemporaryFile(prefix="handful-", suffix=".png", delete=False) as file:
            sheet.save(file)
        free = [
            each.free
            for each in badge.heap.collections
            if each.ms > max(badge.vm.starts, default=0)
        ]
        crash = images.read_file(badge.power_cut(), CRASH_PATH.lstrip("/")) or b""
        lines = (
            f"the firmware parted from the simulator at {where}",
            f"The simulator's screen, the firmware's nearest, and its last: {file.name}",
            f"code.py has started {len(badge.vm.starts)} times, against {screen.runs}.",
            f"The least free heap in this run was {min(free, default=0):,} bytes.",
            badge.serial[-2000:].strip() or crash.decode(errors="replace").strip(),
        )
        return Crash("\n".join(lines).strip(), where)
