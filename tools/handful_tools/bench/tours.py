"""What is played for the benchmarks, by buttons alone."""

import re
from collections.abc import Sequence
from typing import Any

from handful.shell import loader
from handful_tools import payload
from handful_tools.robot import Robot
from handful_tools.vm.recording import Recording

DEALING = "dealing"  # how the name of the scene ends for the press that deals
REMATCH = "rematch"  # and for the press that deals again

_LONGEST_NAMES = ("WWWWWW", "MMMMMM")
_TWO_PEOPLE = ("human", "human")
_EVERY_LEVEL = ("human", "human", "hard", "easy", "normal")
_PAUSE_PAGES = ("Rules", "What happened", "Seats", "Settings")
_LOOK_MS = 1100


class Unhurried(Robot):
    """Lets bots take their time, so that no press depends on how quick the badge is."""

    def step(self) -> None:
        if self.place in ("watch", "moment", ""):
            self.badge.wait(100)
        else:
            super().step()

    def leave(self) -> None:
        while self.place == "result" and "wait..." in self.badge.texts():
            self.badge.wait(100)  # its frames repeat, so they cannot tell when it takes a press
        super().leave()


def _largest_table(game: str, first_seats: Sequence[str], others: str) -> list[str]:
    players = max(loader.about(game).PLAYERS)
    return [*first_seats, *[others] * players][:players]


def _largest_last(games: Sequence[str]) -> list[str]:
    """A game leaves its names in the heap, so the order that is hardest on it."""
    files = payload.build(compiled=False)

    def size(game: str) -> int:
        return sum(len(files[path]) for path in files if re.match(rf"games/{game}/.*\.py$", path))

    return sorted(games, key=size)


def budget_tour(games: Sequence[str], presses: int) -> Recording:
    """Every menu, then each game at its largest table: each pause page, and so many presses."""
    recording = Recording(keep_pictures=True)
    robot = Unhurried(recording.badge)
    _browse_menus(recording, robot)
    for game in _largest_last(games):
        _sit_down(recording, robot, game, _TWO_PEOPLE, {})
        _take_a_break(robot)
        _play_on(robot, presses)
    return recording


def grand_tour(
    games: Sequence[str], short: bool = False, player: type[Robot] = Robot, **badge: Any
) -> Recording:
    """The same, with bots of every level, each game's lesson, a resume, and play to the end.

    The games are of the usual length, or with `short`, of the shortest preset.
    """
    recording = Recording(**badge)
    robot = player(recording.badge)
    _browse_menus(recording, robot)
    for game in _largest_last(games):
        recording.scene = f"{game}, lesson"
        robot.open_game(game)
        if "Learn to play" in robot.badge.texts():
            robot.choose("Learn to play")
            robot.play_to_end()
            _leave(robot)
        else:
            robot.confirm("B")
        options = loader.about(game).PRESETS[0][1] if short else {}
        _sit_down(recording, robot, game, _EVERY_LEVEL, options)
        _take_a_break(robot)
        robot.leave()
        robot.choose("Continue")
        robot.play_to_end()
        _leave(robot)
    return recording


def marathon(games: Sequence[str], rounds: int, **badge: Any) -> Recording:
    """The games in turn, at their largest tables and shortest presets.

    After each round the heap is weighed in the same state: the first game, dealt and paused.
    """
    recording = Recording(**badge)
    robot = Robot(recording.badge)
    for number, game in enumerate([*games] * rounds + [games[0]]):
        recording.scene = f"game {number + 1}"
        table = _largest_table(game, ["human"], "normal")
        robot.set_table(game, table, loader.about(game).PRESETS[0][1])
        if number and game == games[0]:
            robot.badge.press("START")
            recording.weighings.append(robot.badge.now)
            robot.confirm("B")
        if len(recording.weighings) < rounds:
            _look_at_the_table(robot)
            robot.play_to_end()
            robot.leave()
    return recording


def _look_at_the_table(robot: Robot) -> None:
    """The robot needs no such look, but a player takes it, and it has code of its own to load."""
    while robot.place not in ("hand", "result"):
        robot.step()
    if robot.place == "hand":
        robot.badge.keys("SELECT SELECT")


def _browse_menus(recording: Recording, robot: Robot) -> None:
    recording.scene = "menus"
    robot.badge.keys("DOWN UP SELECT")
    for item in ("Settings", "Wins", "Self-test"):
        _look_at(robot, item)
    robot.confirm("B")


def _sit_down(
    recording: Recording, robot: Robot, game: str, seats: Sequence[str], options: dict[str, Any]
) -> None:
    recording.scene = f"{game}, set-up"
    robot.open_game(game)
    _look_at(robot, "Rules")
    robot.confirm("B")
    known = any(step.was == "name" for step in recording.steps)  # the badge remembers names
    table = _largest_table(game, seats, "hard")
    for option in loader.about(game).OPTIONS:
        if option.key == "deck":  # the last is an owner's, if one has been added
            options = options | {"deck": option.values[-1]}
    robot.set_table(game, table, options, () if known else _LONGEST_NAMES, deal=False)
    robot.badge.wait(_LOOK_MS)
    recording.scene = f"{game}, {DEALING}"
    robot.badge.press("START")
    recording.scene = f"{game}, playing"


def _play_on(robot: Robot, presses: int) -> None:
    """For so many presses or more, until a bot has moved and a hand is open again. Then leave."""
    timeline = robot.badge.timeline
    end = len(timeline) + 2 * presses  # down and up
    watched = False
    while robot.place != "result" and not (
        watched and robot.place == "hand" and len(timeline) >= end
    ):
        robot.step()
        watched = watched or robot.badge.load("handful.shell.memory").in_use == "bots"
    _leave(robot)


def _take_a_break(robot: Robot) -> None:
    """At the first hand: every page of the pause menu, and a hint."""
    robot.play_until("hand")
    robot.badge.keys("LEFT LEFT RIGHT RIGHT START")
    for item in _PAUSE_PAGES:
        _look_at(robot, item)
    robot.choose("Hint")
    robot.play_until("hand")


def _leave(robot: Robot) -> None:
    robot.badge.wait(_LOOK_MS)
    robot.leave()
    robot.badge.wait(_LOOK_MS)


def _look_at(robot: Robot, item: str) -> None:
    """Open a menu's page if it has that one, move about in it, and come back."""
    menu = robot.place
    if not any(text.startswith(item) for text in robot.badge.texts()):
        return
    robot.choose(item)
    robot.badge.keys("DOWN DOWN UP")
    for _ in range(4):
        if robot.place != menu:
            robot.confirm("B")
