"""Many games between bots, on all cores, and who won them."""

import math
import multiprocessing
import os
import signal
import statistics
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from handful_tools.records import autoplay

# Odd, and far from any simple fraction of SEEDS, so that runs from nearby seeds share no game.
_SEED_STRIDE = 663_608_943
_Z_95 = statistics.NormalDist().inv_cdf(0.975)
_LARGEST_BATCH = 10  # games that a worker plays between reports


@dataclass(frozen=True)
class Tournament:
    """A table of bots. Game k, counted from 0, depends on this and on k alone."""

    game: str
    bots: list[str]  # a level for each seat
    seed: int = 0
    options: dict[str, Any] = field(default_factory=dict)
    rotate: bool = False  # everyone moves one seat on after each game

    def play(self, k: int) -> dict[str, Any]:
        """The record of game k, with the level of each seat under "bots"."""
        players = len(self.bots)
        bots = [self.bots[(seat - k * self.rotate) % players] for seat in range(players)]
        seed = (self.seed + k * _SEED_STRIDE) % autoplay.SEEDS
        return autoplay.play(self.game, players, self.options, seed, bots) | {"bots": bots}

    def records(self, games: int, jobs: int = 1) -> Iterator[dict[str, Any]]:
        """The records of the first games, in order, played by this many processes."""
        jobs = min(jobs, games)
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        batch = max(1, min(_LARGEST_BATCH, games // (8 * jobs)))
        # Only the parent answers Ctrl-C, or every worker would print a traceback.
        with multiprocessing.Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            yield from pool.imap(self.play, range(games), batch)


class Tally:
    """Wins and lengths. A bot wins a game once, however many of its seats share the win."""

    def __init__(self) -> None:
        self.lengths: list[int] = []  # in moves
        self.by_bot: Counter[str] = Counter()
        self.by_seat: Counter[int] = Counter()
        self.given_up = 0

    def add(self, record: dict[str, Any]) -> None:
        """Count one record of `Tournament.play`."""
        self.lengths.append(len(record["moves"]))
        self.by_bot.update({record["bots"][seat - 1] for seat in record["winners"]})
        self.by_seat.update(record["winners"])
        self.given_up += not record["winners"]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of wins."""
    z2 = _Z_95**2
    middle = (wins + z2 / 2) / (games + z2)
    reach = _Z_95 * math.sqrt(wins * (games - wins) / games + z2 / 4) / (games + z2)
    return max(0.0, middle - reach), min(1.0, middle + reach)


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
