"""Counts the presses and curtains that people need: python -m handful_tools.robot.presses [GAME]"""

import sys
from collections import Counter

from handful.keys import RIGHT, SELECT
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.robot.search import shortest_route
from handful_tools.sim import Badge

TABLES = {
    "three people": ("human", "human", "human"),
    "two and a bot": ("human", "human", "normal"),
    "one and two bots": ("human", "normal", "normal"),
}
SEEDS = range(1, 9)
MOVES = 120  # of each game, unless it ends sooner
_TIMED = ("watch", "moment", "")  # pages that go on by themselves


def count(game: str, levels: tuple[str, ...], seed: int, moves: int = MOVES) -> Counter[str]:
    """Play the start of a game by its standard rules. A hold is one press, and hurrying is none."""
    badge = Badge(seed=seed)
    robot = Robot(badge)
    robot.find_route = shortest_route
    robot.set_table(game, levels)
    counts: Counter[str] = Counter()
    while robot.place != "result" and robot.session.match.moves_made < moves:
        place, start = robot.place, len(badge.timeline)
        robot.step()
        keys = [key for _, key, down in badge.timeline[start:] if down]
        counts["presses"] += sum(place not in _TIMED or key not in (RIGHT, SELECT) for key in keys)
        counts["curtains"] += place == "curtain"
    counts["moves"] = robot.session.match.moves_made
    return counts


def main(games: list[str]) -> None:
    """Print a table in Markdown."""
    print("| Game | Table | Moves | Presses | Curtains |\n|---|---|---|---|---|")
    for game in games or game_names():
        for name, levels in TABLES.items():
            total = sum((count(game, levels, seed) for seed in SEEDS), Counter[str]())
            figures = " | ".join(str(total[each]) for each in ("moves", "presses", "curtains"))
            print(f"| {game} | {name} | {figures} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
