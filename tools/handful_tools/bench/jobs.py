"""The parts of a benchmark. Each runs in a process of its own, and returns figures and a table."""

from collections.abc import Sequence

from handful_tools.bench import detail, household, installs, on_vms, tours
from handful_tools.bench.figures import Figure
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay

Result = tuple[list[Figure], str]


def rules(games: Sequence[str], quick: bool) -> Result:
    return list(on_vms.rules(games, 1 if quick else 3)), ""


def growth(game: str, quick: bool) -> Result:
    return [on_vms.rematches(game, 12 if quick else 200)], ""


def _tour(games: Sequence[str], quick: bool, kind: str) -> Recording:
    files = household.files() if quick else tours.nearly_finished(games, household.files())
    return tours.budget_tour(games, 20 if quick else 100, files, kind == installs.COMPILED)


def stand_ins(games: Sequence[str], quick: bool, kind: str) -> Result:
    with household.installed():
        tour = _tour(games, quick, kind)
        tours.add_lessons(tour, games)
        weighed = replay(tour, 32, installed=installs.files(kind))
    found = list(on_vms.memory(kind, tour, weighed))
    found += on_vms.pixels(tour) if kind == installs.COMPILED else ()
    return found, f"On the VM, {kind}\n{detail.screens(tour, weighed)}"


def firmware(games: Sequence[str], quick: bool, kind: str, code: bytes, timed: bool) -> Result:
    from handful_tools.bench import on_firmware  # it needs the emulator's packages

    with household.installed():
        run = on_firmware.play(code, kind, _tour(games, quick, kind))
    found = list(on_firmware.memory(kind, run))
    found += on_firmware.times(kind, run) if timed else ()
    return found, f"On the firmware, {kind}\n{detail.presses(run)}"
