"""Measure memory, stack and speed beside the budgets. The exit status is 1 if one is missed.

With --firmware, this runs CircuitPython on an emulated PyBadge, whose times are a model's.
Without, MicroPython VMs stand in for the firmware. Either takes several minutes.
"""

import argparse
import json
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from handful_tools import device, emulator
from handful_tools.errors import UserError

if TYPE_CHECKING:
    from handful_tools.bench.jobs import Result


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--firmware", type=Path, metavar="FILE.uf2", help="CircuitPython for the PyBadge")
    add("--json", action="store_true", help="print a list of name, value, budget, unit and goal")
    add("--game", action="append", help="measure this game only; may be repeated")
    add("--only", choices=("compiled", "source"), help="play the tour alone, with this install")
    add("--quick", action="store_true", help="a rough look: short games, and few of them")
    add("--memory", action="store_true", help="leave out the times")
    add("--detail", action="store_true", help="add tables by screen or by press, on stderr")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(args: argparse.Namespace) -> int:
    from concurrent.futures import ProcessPoolExecutor

    from handful_tools.bench import figures
    from handful_tools.vm.rig import Crash

    jobs = _jobs(args)
    found = []
    with ProcessPoolExecutor() as pool:
        for doing, future in [(doing, pool.submit(job)) for doing, job in jobs.items()]:
            _say(doing)
            try:
                more, table = future.result()
            except Crash as crash:
                _say(f"handful: {crash}")
                pool.shutdown(cancel_futures=True)
                return 1
            found += more
            if args.detail and table:
                _say(f"\n{table}\n")
    as_json = [each.as_json() for each in found]
    print(json.dumps(as_json, indent=1) if args.json else figures.table(found))
    return 1 if any(each.misses_budget for each in found) else 0


def _jobs(args: argparse.Namespace) -> "dict[str, Callable[[], Result]]":
    """Longest first, by what to say while each is awaited."""
    from handful_tools.bench import installs, jobs
    from handful_tools.emulator import firmware
    from handful_tools.vm import setup

    known = device.game_names()
    games = list(dict.fromkeys(game.lower() for game in args.game or known))
    for game in games:
        if game not in known:
            raise UserError(f"unknown game {game!r}: choose from {', '.join(known)}")
    if args.firmware:
        image = firmware.read(args.firmware)
        emulator.require()
        doing = f"Playing the tour on CircuitPython {image.version}"
        tour = partial(jobs.firmware, code=image.code, timed=not args.memory)
    else:
        doing, tour = "Playing the tour on the 32-bit VM", partial(jobs.stand_ins)
    if args.only:
        kind = installs.COMPILED if args.only == "compiled" else installs.SOURCE
        return {f"{doing}: {kind}": partial(tour, games, args.quick, kind)}
    for find in (setup.micropython, setup.node, setup.wasm_folder):
        find()
    return {
        **{f"{doing}: {kind}": partial(tour, games, args.quick, kind) for kind in installs.KINDS},
        **{
            f"Playing rematches of {game}": partial(jobs.growth, game, args.quick) for game in games
        },
        "Listing and applying moves with the heap locked": partial(jobs.rules, games, args.quick),
    }
