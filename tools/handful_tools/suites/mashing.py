"""Seeded random buttons never raise, and never lead anywhere with no way on."""

import random

import pytest

from handful.shell import loader
from handful_tools.suites.tables import assert_no_crash, patiently, seated

KEYS = ("A",) * 8 + ("B", "SELECT") + ("UP", "DOWN", "LEFT", "RIGHT") * 2
IN_PLAY = ("hand", "question", "study", "reveal", "curtain", "watch", "moment", "result")


def mash(badge, dice, presses, start_share):
    for _ in range(presses):
        key = "START" if dice.random() < start_share else dice.choice(KEYS)
        if dice.random() < 0.03:
            badge.hold(key)
            badge.press(dice.choice(KEYS))
            badge.wait(dice.randrange(900))
            badge.release(key)
        elif key == "A" and dice.random() < 0.25:
            badge.long_press()
        else:
            badge.press(key)
        badge.wait(dice.choice((0, 0, 0, 100, 650)))
        assert_no_crash(badge)
        yield


@pytest.mark.parametrize("seed", range(4))
def test_mashing_in_a_game(game, seed):
    dice = random.Random(seed)
    players = dice.choice(loader.about(game).PLAYERS)
    levels = ["human"] + dice.choices(("human", "child", "easy", "normal"), k=players - 1)
    robot = seated(game, levels, seed=seed)
    session = robot.session
    for _ in mash(robot.badge, dice, 700, 0):
        if robot.place == "result":
            break
    assert session.match.moves_made > 5 or robot.place == "result"
    for _ in patiently("B to lead back to the game", 20):
        if robot.place in IN_PLAY:
            break
        robot.badge.press("B")
    robot.play_to_end()
