"""Measure memory, stack and speed on real MicroPython VMs, beside the budgets and goals.

Takes a few minutes. The exit status is 1 if a budget is missed. Times are estimates.
"""

import argparse
import json
import math
import sys

from handful_tools import device
from handful_tools.errors import UserError

_MARATHON_GAMES = 200
_QUICK_ROUNDS = 4
_QUICK_RUNS = 3
_TIMED_RUNS = 7
_LOCKED_GAMES = 3  # at each size of table
_ROOMY_KB = 256  # on 64 bits, leaves about as much free as the badge's heap does


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print a list of name, value, budget, unit and goal")
    add("--game", action="append", help="measure this game only; may be repeated")
    add("--quick", action="store_true", help="a rough look: short games, few of them, fewer runs")
    add("--memory", action="store_true", help="time nothing, so that a busy machine does no harm")
    add("--detail", action="store_true", help="add tables by screen, press and module, on stderr")


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def run(args: argparse.Namespace) -> int:
    from handful_tools.bench import detail, figures, memory, peers, scaling, speed, tours
    from handful_tools.vm import setup
    from handful_tools.vm.replaying import replay
    from handful_tools.vm.rig import Crash

    known = device.game_names()
    games = list(dict.fromkeys(game.lower() for game in args.game or known))
    for game in games:
        if game not in known:
            raise UserError(f"unknown game {game!r}: choose from {', '.join(known)}")
    for find in (setup.micropython, setup.node, setup.wasm_folder):
        find()

    try:
        _say("Listing and applying moves with the heap locked")
        found = list(memory.rules(games, 1 if args.quick else _LOCKED_GAMES))
        _say("Playing the tour on CPython, then on the 32-bit VM")
        tour = tours.grand_tour(games, short=args.quick)
        weighed = replay(tour, 32)
        found += memory.on_tour(tour, weighed)
        for game in memory.ALONE_KB.keys() & games:
            own = tour if games == [game] else tours.grand_tour([game], short=args.quick)
            found.append(memory.alone(game, own, weighed if own is tour else replay(own, 32)))
        _say("Playing it on the 64-bit VM under lower and lower caps")
        cap = memory.hard_cap(tour)
        rounds = _QUICK_ROUNDS if args.quick else math.ceil(_MARATHON_GAMES / len(games))
        count = rounds * len(games)
        _say(f"Playing {count} games in turn")
        found += [cap, memory.growth(memory.weighings(tours.marathon(games, rounds)), count)]
        if args.detail:
            _say(f"\n{detail.screens(tour, weighed)}\n\n{detail.modules(tour, weighed)}\n")
        if not args.memory:
            _say("Timing the tour")
            runs = _QUICK_RUNS if args.quick else _TIMED_RUNS
            heap_kb = max(_ROOMY_KB, int(cap.value))
            timings = speed.time_frames(tour, runs, heap_kb)
            found += speed.figures(tour, timings)
            if args.detail:
                _say(f"\n{detail.slow_presses(tour, timings)}\n")
        if not (args.memory or args.quick):
            _say("Playing a very long game, and racing other libraries on CPython")
            found += [*scaling.long_game(), scaling.replaying(), *peers.race(_say)]
    except Crash as crash:
        _say(f"handful: {crash}")
        return 1

    as_json = [each.as_json() for each in found]
    print(json.dumps(as_json, indent=1) if args.json else figures.table(found))
    return 1 if any(each.misses_budget for each in found) else 0
