"""Tabulate failed bids by level and size, from files that `handful selfplay --json` wrote.

python games/cinch/desktop/failed_bids.py FILE...
"""

import handful_tools  # noqa: F401  # isort: skip  (makes `handful` and `games` importable)

import fileinput
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from games.cinch import notation, rules, scoring
from handful.events import News
from handful.game import NOBODY
from handful.saving.table import LEVELS
from handful_tools.records import autoplay


def contracts(record: dict[str, Any]) -> Iterator[tuple[str, int, bool]]:
    """For each round of a self-played game: the bidder's level, the bid, and whether it failed."""
    game = autoplay.new_game("cinch", record["players"], record["options"])
    game.start(record["seed"])
    news = News(game.events)
    for move in record["moves"]:
        before = game.events.count
        game.perform(game.to_move(), notation.read_move(move.partition(" ")[2].lower()))
        news.read_as(NOBODY, before)
        for number in range(news.fresh, news.end):
            if news.read(number) and news.kind == rules.SETTLED:
                made = scoring.is_made(news.a, news.b, game.options)
                yield record["bots"][news.seat], news.a, not made


def table(records: Iterable[dict[str, Any]]) -> str:
    """A Markdown table of the share that failed, and out of how many."""
    rounds = Counter(contract for record in records for contract in contracts(record))
    lines = ["| Failed bids | 1 | 2 | 3 | 4 | cinch |", "|---|---|---|---|---|---|"]
    for level in LEVELS:
        cells = [level]
        for bid in range(1, scoring.CINCH + 1):
            failed = rounds[level, bid, True]
            played = failed + rounds[level, bid, False]
            cells.append(f"{failed / played:.0%} of {played:,}" if played else "none bid")
        lines.append(f"| {' | '.join(cells)} |")
    return "\n".join(lines)


if __name__ == "__main__":
    print(table(map(json.loads, fileinput.input())))
