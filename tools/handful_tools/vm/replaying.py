"""Replays a recording through the real boot.py and code.py on a VM, and checks the outcome."""

import re
from array import array
from collections.abc import Mapping
from typing import NamedTuple

from handful.saving.pages import CRASH_PATH
from handful_tools.sim.drive import read_folder
from handful_tools.vm.recording import Recording
from handful_tools.vm.rig import Crash, Rig

# As in guest/replay.py.
_END = -1
_WEIGH = -2
_DOWN = 8
_WORDS_A_FRAME = 6


class Replay(NamedTuple):
    """What a VM measured. Each array has an entry for each step of the recording."""

    cost: "array[int]"  # microseconds on the 64-bit VM; bytes allocated on the 32-bit one
    live: "array[int]"  # after a collection, or 0 where the frame allocated nothing
    stack: "array[int]"
    reads: "array[int]"  # blocks read from the flash, if timed
    yardstick: "array[int]"  # microseconds of guest/yardstick.py at that moment, if timed
    overhead: int  # live bytes that are the stand-ins' code and the guest's
    names: int  # interned by the end
    name_bytes: int  # what they add to the live heap
    boot_cost: int  # of boot.py, on a drive that has been started before
    boot_reads: int
    boot_yardstick: int
    boot_stack: int
    drive: dict[str, bytes]


def name_tables(printed: str) -> list[tuple[int, int]]:
    """The names and bytes of each line from micropython.qstr_info."""
    found = re.findall(r"n_qstr=(\d+).*n_total_bytes=(\d+)", printed)
    return [(int(names), int(size)) for names, size in found]


def _letters_of_the_rigs_names(printed: str, drive: Mapping[str, bytes]) -> int:
    """All that is taken off for names: the table itself grows in steps that the badge shares."""
    compiled = b"".join(content for path, content in drive.items() if path.endswith("py"))
    names = (name.encode() + b"\0" for name in re.findall(r"^Q\((.*)\)$", printed, re.MULTILINE))
    return sum(len(name) for name in names if name not in compiled)


def replay(
    recording: Recording,
    bits: int,
    heap_kb: int = 2048,
    installed: Mapping[str, bytes] | None = None,
    timed: bool = False,
) -> Replay:
    """Raises Crash unless the VM refreshes in the same frames and passes the same game states."""
    badge = recording.badge
    events = [(at, key + _DOWN * down) for at, key, down in badge.timeline if at < badge.now]
    events = sorted(events + [(at, _WEIGH) for at in recording.weighings], key=lambda each: each[0])
    task = "time" if timed else "weigh" if bits == 32 and not recording.weighings else "play"
    timeline = array("i", (word for event in (*events, (badge.now, _END)) for word in event))
    with Rig(installed) as rig:
        (rig.folder / "timeline.bin").write_bytes(timeline)
        printed = ""

        def run(script: str, task: str) -> list["array[int]"]:
            """Each script gets a fresh VM, as on the badge."""
            nonlocal printed
            printed = rig.run(bits, "replay", script, recording.seed, task, heap_kb=heap_kb)
            words = array("i", (rig.folder / "frames.bin").read_bytes())
            return [words[at::_WORDS_A_FRAME] for at in range(_WORDS_A_FRAME)]

        _, _, _, boot_stack, *_ = run("boot.py", "play")  # the first start makes the save file
        _, boot_cost, _, _, boot_reads, boot_yardstick = run("boot.py", task)
        refreshes, cost, live, stack, reads, yardstick = run("code.py", task)
        blocks = (rig.folder / "blocks.bin").read_bytes()
        empty = rig.run(bits, "empty")
        drive = read_folder(rig.folder / "drive")

    tables = name_tables(printed)
    overhead = (live[0] - tables[0][1]) - (int(empty.split()[0]) - name_tables(empty)[0][1])
    rigs_letters = _letters_of_the_rigs_names(printed, drive)
    overhead += rigs_letters
    names, name_bytes = tables[-1]

    vm = f"the 64-bit VM with {heap_kb} KB of heap" if bits == 64 else "the 32-bit VM"
    crash = drive.get(CRASH_PATH.lstrip("/"), b"").decode(errors="replace").strip()
    for number, (step, count) in enumerate(zip(recording.steps, refreshes[1:])):
        if step.refreshes != count or (crash and number == len(recording.steps) - 1):
            where = f"{step.scene}: {step.was} to {step.place}"
            raise Crash(f"{vm} parted from CPython at {where}\n{crash}", where)
    if len(refreshes) - 1 != len(recording.steps) or blocks != recording.blocks:
        raise Crash(f"{vm} did not play the games that CPython played\n{crash}")
    frames = (cost[1:], live[1:], stack[1:], reads[1:], yardstick[1:])
    boot = (boot_cost[1], boot_reads[1], boot_yardstick[1], boot_stack[1])
    return Replay(*frames, overhead, names, name_bytes - rigs_letters, *boot, drive)
