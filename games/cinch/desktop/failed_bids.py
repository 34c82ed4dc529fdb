"""Tabulate failed bids by level and size, from files that `handful selfplay --json` wrote.

Run this module with `python -m`, and the names of those files.
"""

import handful_tools  # noqa: F401  # isort: skip  (makes `handful` importable)

import fileinput
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from handful.options import resolve
from handful.saving.table import LEVELS

from .. import about, notation
from ..rules import TRICKS, Rules
from ..scoring import CINCH


def contracts(record: dict[str, Any]) -> Iterator[tuple[str, int, bool]]:
    """For each round of a self-played game: the bidder's level, the bid, and whether it failed."""
    game = Rules(record["players"], resolve(about, record["players"], record["options"]))
    game.start(record["seed"])
    for move in record["moves"]:
        bidder, bid, last_trick = game.bidder, game.bid, game.tricks == TRICKS - 1
        before = game.scores[bidder % game.sides]
        game.perform(game.turn, notation.read_move(move.partition(" ")[2].lower()))
        if last_trick and game.tricks != TRICKS - 1:
            yield record["bots"][bidder], bid, game.scores[bidder % game.sides] <= before


def table(records: Iterable[dict[str, Any]]) -> str:
    """A Markdown table of the share that failed, and out of how many."""
    rounds = Counter(contract for record in records for contract in contracts(record))
    lines = ["| Failed bids | 1 | 2 | 3 | 4 | cinch |", "|---|---|---|---|---|---|"]
    for level in LEVELS:
        cells = [level]
        for bid in range(1, CINCH + 1):
            failed = rounds[level, bid, True]
            played = failed + rounds[level, bid, False]
            cells.append(f"{failed / played:.0%} of {played:,}" if played else "none bid")
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(table(map(json.loads, fileinput.input())))
