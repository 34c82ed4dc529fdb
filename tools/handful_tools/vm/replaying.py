"""Replays a recording through the real boot.py and code.py on a VM, and checks the outcome."""

import re
from array import array
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from handful.saving.pages import CRASH_PATH
from handful_tools import payload
from handful_tools.sim.badge import Start
from handful_tools.sim.drive import read_folder
from handful_tools.vm.recording import Recording
from handful_tools.vm.rig import Crash, Rig, said

# As in guest/replay.py.
_END = -1
_WEIGH = -2
_DOWN = 8
_WORDS_A_FRAME = 3

_BYTES_A_NAME = 7  # besides its letters, in the firmware's table


class Replay(NamedTuple):
    """What the 32-bit VM measured. Each list has an entry for each step of the recording."""

    live: list[int]  # bytes after a collection, or 0 where the frame was not weighed
    stack: list[int]
    boot_stack: int
    drive: dict[str, bytes]


class _Frame(NamedTuple):
    refreshes: int
    live: int
    stack: int


def _name_corrections(printed: str) -> Iterator[int]:
    """The VM's table of names grows by doubling, and the firmware's a little at a time."""
    pattern = r"n_qstr=(\d+), n_str_data_bytes=(\d+), n_total_bytes=(\d+)"
    for names, letters, on_the_vm in re.findall(pattern, printed):
        yield int(names) * _BYTES_A_NAME + int(letters) - int(on_the_vm)


def _timeline(recording: Recording, start: Start, end_ms: int) -> "array[int]":
    buttons = recording.badge.timeline[start.events :]
    events = [(at, key + _DOWN * down) for at, key, down in buttons if at <= end_ms]
    events += [(at, _WEIGH) for at in recording.weighings if start.now <= at <= end_ms]
    events.sort(key=lambda event: event[0])
    return array("i", (word for event in (*events, (end_ms, _END)) for word in event))


def replay(
    recording: Recording,
    bits: int,
    heap_kb: int = 2048,
    installed: Mapping[str, bytes] | None = None,
) -> Replay:
    """Raises Crash unless the VM refreshes in the same frames and passes the same game states.

    The drive has the recording's own files, covered by `installed` or else by compiled files.
    """
    badge = recording.badge
    task = "weigh" if bits == 32 and not recording.weighings else "play"
    frames: list[_Frame] = []
    blocks, printed, sleep_memory = bytearray(), "", bytes(len(badge.hardware.sleep_memory))
    with Rig(recording.files | dict(installed or payload.build())) as rig:

        def run(script: str, start: Start, end_ms: int) -> list[_Frame]:
            """Each script gets a fresh VM, as on the badge."""
            nonlocal printed, sleep_memory
            rig.set_hardware(start.hardware | {"sleep_memory": sleep_memory.hex()})
            (rig.folder / "timeline.bin").write_bytes(_timeline(recording, start, end_ms))
            printed = rig.run(bits, "replay", script, task, heap_kb=heap_kb)
            sleep_memory = (rig.folder / "sleep_memory.bin").read_bytes()
            blocks.extend((rig.folder / "blocks.bin").read_bytes())
            words = iter(array("i", (rig.folder / "frames.bin").read_bytes()))
            corrections = _name_corrections(printed)
            empty, *found = (
                _Frame(refreshes, live and live + next(corrections), stack)
                for refreshes, live, stack in zip(*[words] * _WORDS_A_FRAME)
            )
            return [each._replace(live=each.live and each.live - empty.live) for each in found]

        boot_stack = run("boot.py", badge.starts[0], badge.now)[0].stack
        unfinished = 0  # refreshes of the frame in which the last VM restarted
        for start, following in zip(badge.starts, [*badge.starts[1:], None]):
            first, *rest = run("code.py", start, following.now + 1 if following else badge.now)
            frames += [first._replace(refreshes=first.refreshes + unfinished), *rest]
            unfinished = frames.pop().refreshes if following else 0
            if _parting(recording, frames) is not None:
                break
        drive = read_folder(rig.folder / "drive")

    vm = f"the 64-bit VM with {heap_kb} KB of heap" if bits == 64 else "the 32-bit VM"
    crash = drive.get(CRASH_PATH.lstrip("/"), b"").decode(errors="replace").strip()
    at = _parting(recording, frames)
    if at is None and (crash or len(frames) != len(recording.steps)):
        at = min(len(frames), len(recording.steps)) - 1
    if at is not None:
        step = recording.steps[at]
        where = f"{step.scene}: {step.was} to {step.place}"
        raise Crash(f"{vm} parted from CPython at {where}\n{crash or said(printed)}", where)
    if blocks != recording.blocks:
        raise Crash(f"{vm} did not play the games that CPython played")
    return Replay(
        [each.live for each in frames], [each.stack for each in frames], boot_stack, drive
    )


def _parting(recording: Recording, frames: list[_Frame]) -> int | None:
    pairs = enumerate(zip(recording.steps, frames))
    return next((at for at, (step, frame) in pairs if step.refreshes != frame.refreshes), None)
