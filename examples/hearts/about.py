"""What the menus say."""

from handful.options import Option

TITLE = "Hearts"
BLURB = "Duck hearts and the queen"
PLAYERS = range(4, 5)
OPTIONS = (Option("target", "Game ends at", (25, 50, 100), 100),)
PRESETS = (("Quick", {"target": 25}), ("Standard", {"target": 50}), ("Full", {"target": 100}))


def minutes(players: int, options: dict[str, int]) -> int:
    return options["target"] * 2 // 5
