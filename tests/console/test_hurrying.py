"""No rhythm of hurrying makes a move, in any game."""

import itertools
import random

import pytest

from handful.saving.table import HUMAN
from handful_tools.device import game_names
from handful_tools.suites.tables import fullest, patiently, seated

pytestmark = pytest.mark.parametrize("game", game_names())

_GAPS_MS = (100, 400, 650, 800, 1100, 1600, 2200, 3000)
_OWN = ("hand", "question")  # where a person moves
_STOPPED = "Your turn! B to begin"


def moves_of_people(robot):
    """A list that gains each move that a person makes from now on."""
    session = robot.session
    made, keep = [], session.keep

    def noting(seat, move):
        if session.table.levels[seat] == HUMAN and robot.place in _OWN:
            made.append(move)
        keep(seat, move)

    session.keep = noting
    return made


def may_hurry(robot):
    """Play on to a page that can be hurried. False if the game ends first."""
    for _ in patiently("a page to hurry"):
        if robot.place in ("watch", "moment", "result"):
            return robot.place != "result"
        robot.step()


@pytest.mark.parametrize("humans", [1, 2])
def test_no_rhythm_of_hurrying_makes_a_move(game, humans):
    robot = seated(game, fullest(game, humans), {})
    made = moves_of_people(robot)
    dice = random.Random(humans)
    irregular = (dice.randrange(100, 3000) for _ in itertools.count())
    hands = 0
    for gaps in [*map(itertools.repeat, _GAPS_MS), *[irregular] * 4]:
        if not may_hurry(robot):
            break
        made.clear()
        in_hand = 0
        for gap_ms in itertools.islice(gaps, 40):
            in_hand += robot.place in _OWN
            robot.badge.press("A")
            robot.badge.wait(gap_ms - 50)
            if in_hand == 4 or robot.session.game.to_move() < 0:
                break
        assert not made, f"after {gap_ms} ms"
        hands += in_hand > 0
        if robot.session.game.to_move() < 0:
            break
        robot.badge.wait(3500)
    assert hands


def at_a_hurried_hand(game):
    robot = seated(game, fullest(game, 1), {})
    robot.badge.press("A")  # the deal
    for _ in patiently("the hand"):
        if robot.place == "hand":
            return robot
        robot.badge.press("A")
        robot.badge.wait(1100)


def presses_heard(robot):
    screen = robot.session.screen
    heard, press = [], screen.press
    screen.press = lambda key: heard.append(key) or press(key)
    return heard


@pytest.mark.parametrize("keys", ["B", "RIGHT", "3300"])
def test_a_stopped_a_says_why_and_counts_after_b_an_arrow_or_a_rest(game, keys):
    robot = at_a_hurried_hand(game)
    heard = presses_heard(robot)
    robot.badge.keys("A 700 A")
    assert not heard and _STOPPED in robot.badge.texts()
    robot.badge.keys(keys)
    assert robot.place == "hand" and len(heard) == (keys == "RIGHT")
    robot.badge.press("A")
    assert len(heard) == 1 + (keys == "RIGHT")


@pytest.mark.parametrize("humans", [1, 2])
def test_a_player_who_has_not_hurried_is_never_stopped(game, humans):
    robot = seated(game, fullest(game, humans), {})
    for _ in patiently("the hand"):
        if robot.place == "hand":
            break
        robot.badge.wait(100) if robot.place in ("watch", "moment", "") else robot.step()
    heard = presses_heard(robot)
    robot.badge.keys("650 A")
    assert heard


def test_hurrying_stops_at_the_result(game):
    robot = seated(game, ["normal", "normal"])
    session = robot.session
    while robot.place != "result":
        robot.confirm() if robot.place == "study" else robot.badge.press("A")
    robot.badge.keys("A A 2000 A")
    assert robot.session is session
    robot.badge.keys("3300 A")
    assert robot.session is not session
