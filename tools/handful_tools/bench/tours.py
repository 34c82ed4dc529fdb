"""What is played for the benchmarks, by buttons alone."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from handful.options import resolve
from handful.shell import loader
from handful_tools.bench import household
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.vm.recording import Recording

_TWO_PEOPLE = ("human", "human")
_EVERY_LEVEL = ("human", "human", "hard", "easy", "normal")
_LONGEST_TYPED_NAME = "W" * 12
_REST_MS = 700  # the console saves a change once the buttons have rested


class Unhurried(Robot):
    """Waits for bots and for sliding cards, so that no press depends on how quick the badge is."""

    def step(self) -> None:
        awaits_call = self.session and not self.session.IS_REAL and self.session.callers
        passing = self.place in ("watch", "moment", "loading", "") and not awaits_call
        if passing or self.badge.console.page.sliding:
            self.badge.wait(100)
        else:
            super().step()

    def tap(self, keys: str) -> None:
        """Press these buttons, and then rest."""
        for key in keys.split():
            self.badge.press(key)
        self.badge.wait(_REST_MS)

    def visit(self, item: str, keys: str = "DOWN DOWN UP") -> None:
        """If the menu has this item, open its page, press these buttons, and come back."""
        menu = self.place
        if any(text.startswith(item) for text in self.badge.texts()):
            self.choose(item)
            self.tap(keys)
            for _ in range(4):
                if self.place != menu:
                    self.confirm("B")

    def take_a_break(self) -> None:
        """At the next hand: every pause page, with a change where one can be made, and a hint."""
        self.play_until("hand")
        self.tap("LEFT LEFT RIGHT RIGHT START")
        self.visit("Rules")
        self.visit("What happened")
        self.visit("Seats", "UP LEFT")
        self.visit("Seats", "UP RIGHT")  # so that the bot is as hard as before
        self.visit("Settings", "DOWN RIGHT")
        self.choose("Hint")
        self.play_until("hand")

    def play_on(self, presses: int) -> None:
        """For so many presses or more, until a bot has moved and a hand is open again."""
        timeline = self.badge.timeline
        end = len(timeline) + 2 * presses  # down and up
        watched = False
        while self.place != "result" and not (
            watched and self.place == "hand" and len(timeline) >= end
        ):
            self.step()
            watched = watched or self.badge.load("handful.shell.memory").in_use.startswith("bots")

    def rematch(self) -> None:
        """From the result."""
        self.badge.wait(3000)  # its tune is over by then
        self.confirm()


def largest_table(game: str, first_seats: Sequence[str], others: str = "hard") -> list[str]:
    players = max(loader.about(game).PLAYERS)
    return [*first_seats, *[others] * players][:players]


def options(game: str, short: bool) -> dict[str, Any]:
    """The standard rules or the shortest preset, with the deck that was added last."""
    about = loader.about(game)
    decks = {option.key: option.values[-1] for option in about.OPTIONS if option.key == "deck"}
    return (about.PRESETS[0][1] if short else {}) | decks


def _briefest(game: str) -> dict[str, Any]:
    """The shortest preset, with each number at its lowest where that makes the game shorter."""
    about = loader.about(game)
    players = min(about.PLAYERS)

    def minutes(chosen: dict[str, Any]) -> float:
        try:
            return about.minutes(players, resolve(about, players, chosen))
        except ValueError:
            return math.inf

    preset = about.PRESETS[0][1]
    lowest = {each.key: each.values[0] for each in about.OPTIONS if isinstance(each.values, range)}
    return preset | {k: v for k, v in lowest.items() if minutes(preset | {k: v}) < minutes(preset)}


def nearly_finished(games: Sequence[str], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """These files, once each game has been played at its largest table up to its last hand."""
    kept = dict(files)
    for game in games:
        robot = Robot(Badge(files=kept))
        robot.set_table(game, largest_table(game, _TWO_PEOPLE), options(game, short=True))
        while robot.place != "result":
            if robot.place == "hand":
                kept[household.SAVE] = bytes(robot.badge.drive.files[household.SAVE])
            robot.step()
    return kept


def budget_tour(
    games: Sequence[str],
    presses: int,
    files: Mapping[str, bytes] | None = None,
    compiled: bool = True,
) -> Recording:
    """Every menu, then each game at its largest table: each pause page, and so many presses.

    If `files` have an unfinished game, it is first played to its end, and dealt again.
    """
    recording = Recording(files=files, keep_pictures=True, compiled=compiled)
    robot = Unhurried(recording.badge)
    _browse_menus(recording, robot)
    for game in games:
        _finish_and_rematch(recording, robot, game)
        _sit_down(recording, robot, game, _TWO_PEOPLE, short=False, typing=game == games[0])
        robot.take_a_break()
        robot.play_on(presses)
        robot.leave()
    return recording


def add_lessons(recording: Recording, games: Sequence[str]) -> None:
    """From the first screen, play the lesson of each game that has one."""
    robot = Unhurried(recording.badge)
    for game in games:
        recording.scene = f"{game}, lesson"
        if _open(robot, game, "Learn to play"):
            robot.play_to_end()
            robot.leave()


def grand_tour(games: Sequence[str], short: bool = False, compiled: bool = True) -> Recording:
    """On a new badge: each lesson, and a whole game with bots of every level and a resume."""
    recording = Recording(compiled=compiled)
    robot = Unhurried(recording.badge)
    _browse_menus(recording, robot)
    add_lessons(recording, games)
    for game in games:
        _sit_down(recording, robot, game, _EVERY_LEVEL, short, typing=game == games[0])
        robot.take_a_break()
        robot.leave()
        robot.choose("Continue")
        Robot(robot.badge).play_to_end()
        robot.leave()
    return recording


def rematches(game: str, count: int) -> Recording:
    """One person and a bot play the shortest game again and again, with no restart.

    After each rematch the heap is to be weighed in the same state: dealt, and paused.
    """
    recording = Recording()
    robot = Robot(recording.badge)
    robot.set_table(
        game, ["human", *["normal"] * (min(loader.about(game).PLAYERS) - 1)], _briefest(game)
    )
    for number in range(count):
        recording.scene = f"{game}, game {number + 1}"
        while robot.place not in ("hand", "result"):
            robot.step()
        if robot.place == "hand":  # the robot needs no look at the table, but players take one
            robot.badge.press("SELECT")
            robot.badge.press("SELECT")
        robot.play_to_end()
        robot.confirm()
        robot.badge.press("START")
        recording.weighings.append(robot.badge.now)
        robot.confirm("B")
    return recording


def _open(robot: Robot, game: str, item: str) -> bool:
    """From the first screen, choose an item of a game's menu, or come back if it has none such."""
    robot.open_game(game)
    offered = item in robot.badge.texts()
    robot.choose(item) if offered else robot.confirm("B")
    return offered


def _browse_menus(recording: Recording, robot: Unhurried) -> None:
    recording.scene = "menus"
    robot.tap("DOWN UP SELECT")
    for item in ("Settings", "Wins", "Self-test"):
        robot.visit(item)
    robot.confirm("B")


def _finish_and_rematch(recording: Recording, robot: Unhurried, game: str) -> None:
    recording.scene = f"{game}, ending"
    if _open(robot, game, "Continue"):
        robot.play_to_end()
        robot.rematch()
        robot.play_until("hand")
        robot.leave()


def _sit_down(
    recording: Recording,
    robot: Unhurried,
    game: str,
    seats: Sequence[str],
    short: bool,
    typing: bool,
) -> None:
    recording.scene = f"{game}, set-up"
    robot.open_game(game)
    robot.visit("Rules")
    robot.confirm("B")
    names = [_LONGEST_TYPED_NAME] if typing else []
    robot.set_table(game, largest_table(game, seats), options(game, short), names)
    recording.scene = f"{game}, playing"
