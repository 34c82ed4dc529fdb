"""Let bots play, and count who wins.

The same arguments give the same games, on any machine and with any number of cores.
"""

import argparse
import json
import statistics
import sys
from typing import TYPE_CHECKING, Any

from handful.shell import loader
from handful_tools.errors import UserError

if TYPE_CHECKING:
    from handful_tools.records.tournament import Tally, Tournament


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", help="the game's name, such as flinch")
    add("--players", type=int, metavar="N", help="default: as many as --bots, or the usual table")
    add("--games", type=int, default=100, metavar="K", help="default: 100")
    add("--seed", type=int, default=0, metavar="S", help="the first game's seed; default: 0")
    add(
        "--bots",
        default="normal",
        metavar="LEVEL,...",
        help="random, easy, normal (the default) or hard, in seat order; a short list repeats",
    )
    add("--preset", metavar="NAME", help="a length from the set-up screen; --option overrides it")
    add("--option", action="append", default=[], metavar="KEY=VALUE", help="may be repeated")
    add("--rotate", action="store_true", help="move every bot one seat on after each game")
    add("--jobs", type=int, metavar="J", help="processes to use; default: one for each core")
    add("--json", action="store_true", help="print one record a line instead of the totals")


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    from handful_tools.records.autoplay import MOVE_LIMIT
    from handful_tools.records.tournament import Tally, cores

    try:
        tournament = _tournament(args)
    except ValueError as error:
        raise UserError(str(error)) from None
    tally = Tally()
    records = tournament.records(args.games, args.jobs or cores())
    progress = tqdm(records, total=args.games, unit="game", leave=False, disable=None)
    for number, record in enumerate(progress, 1):
        tally.add(record)
        if args.json:
            tqdm.write(json.dumps(record))
        if not record["winners"]:
            game = f"game {number} (seed {record['seed']})"
            tqdm.write(f"handful: gave up {game} after {MOVE_LIMIT:,} moves", sys.stderr)
    if not args.json:
        print(_totals(tournament, tally))
    return 0


def _tournament(args: argparse.Namespace) -> "Tournament":
    from handful.options import resolve
    from handful_tools.records import checking
    from handful_tools.records.tournament import Tournament

    game = checking.check_game(args.game)
    about = loader.about(game)
    bots = [checking.check_level(game, level) for level in args.bots.split(",")]
    players = args.players
    if players is None:
        players = len(bots) if len(bots) > 1 else about.USUAL_PLAYERS
    options = _preset(about, players, args.preset) | dict(map(_option, args.option))
    resolve(about, players, options)
    if players % len(bots):
        raise ValueError(f"--bots names {len(bots)} bots for {players} players; name one a seat")
    for flag, count in (("--games", args.games), ("--jobs", args.jobs)):
        if count is not None and count < 1:
            raise ValueError(f"{flag} must be 1 or more, not {count}")
    seed = checking.check_seed(args.seed)
    return Tournament(game, bots * (players // len(bots)), seed, options, args.rotate)


def _preset(about: Any, players: int, name: str | None) -> dict[str, Any]:
    if name is None:
        return {}
    presets = about.presets(players)
    for known, options in presets:
        if known.lower() == name.strip().lower():
            return dict(options)
    names = ", ".join(known for known, _ in presets)
    raise ValueError(f"unknown preset {name!r}; {about.TITLE} has {names}")


def _option(text: str) -> tuple[str, Any]:
    key, equals, value = (part.strip() for part in text.lower().partition("="))
    if not equals:
        raise ValueError(f"--option takes KEY=VALUE, not {text!r}")
    if value in ("true", "false"):
        return key, value == "true"
    try:
        return key, int(value)
    except ValueError:
        return key, value


def _totals(tournament: "Tournament", tally: "Tally") -> str:
    from handful_tools.records.tournament import interval

    lengths = tally.lengths
    games = len(lengths)
    bots = tournament.bots

    def row(label: str, wins: int) -> str:
        low, high = interval(wins, games)
        return f"{label:<18}{wins:>7}{wins / games:>8.1%}   {low:.1%} to {high:.1%}"

    seating = "seats rotated" if tournament.rotate else "seated as listed"
    lines = [
        f"{tournament.game}, {len(bots)} players, {seating}, seed {tournament.seed}, "
        f"games: {games}",
        f"{'':<18}{'wins':>7}{'share':>8}   95% interval",
    ]
    for level in dict.fromkeys(bots):
        seats = f" ({bots.count(level)} seats)" if bots.count(level) > 1 else ""
        lines.append(row(level + seats, tally.by_bot[level]))
    lines += [row(f"seat {seat}", tally.by_seat[seat]) for seat in range(1, len(bots) + 1)]
    lines.append(
        f"moves a game: mean {statistics.fmean(lengths):.0f}, "
        f"median {statistics.median(lengths):.0f}, shortest {min(lengths)}, longest {max(lengths)}"
    )
    if tally.given_up:
        lines.append(f"games given up, and won by nobody: {tally.given_up}")
    return "\n".join(lines)
