"""Badges that are already at a table, for the suites that press buttons."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import pytest

from handful.shell import loader
from handful_tools.robot import Robot
from handful_tools.sim import Badge

_PATIENCE = 20_000


def seated(
    game: str,
    levels: Sequence[str],
    options: Mapping[str, Any] | None = None,
    names: Sequence[str] = (),
    level: str = "normal",
    **badge_options: Any,
) -> Robot:
    """A robot at a freshly dealt table; with no options, the game's shortest."""
    robot = Robot(Badge(**badge_options), level)
    chosen = loader.about(game).PRESETS[0][1] if options is None else options
    robot.set_table(game, levels, chosen, names)
    return robot


def fullest(game: str, humans: int) -> list[str]:
    """Levels for the game's largest table: humans first, then normal bots."""
    players = loader.about(game).PLAYERS[-1]
    if humans > 1 and players == 1:
        pytest.skip("a game for one has no curtain between players")
    return ["human" if seat < humans else "normal" for seat in range(players)]


def smallest(game: str, level: str) -> list[str]:
    """Levels for the game's smallest table of two or more, all alike."""
    return [level] * min(max(2, loader.about(game).PLAYERS[0]), len(fullest(game, 2)))


def patiently(goal: str, steps: int = _PATIENCE) -> Iterator[None]:
    """For a loop that breaks at its goal. The test fails if it never does."""
    yield from [None] * steps
    pytest.fail(f"gave up waiting for {goal}")


def assert_no_crash(badge: Badge) -> None:
    if badge.console.place == "crash":
        raise AssertionError("the console crashed") from badge.console.crash
