"""Seeded random buttons never raise, and never lead anywhere with no way on."""

import random

import pytest

from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import about, assert_no_crash, seated

KEYS = ("A",) * 8 + ("B", "SELECT") + ("UP", "DOWN", "LEFT", "RIGHT") * 2
IN_PLAY = ("hand", "study", "curtain", "watch", "moment", "result")


def mash(badge, dice, presses, start_share):
    for _ in range(presses):
        key = "START" if dice.random() < start_share else dice.choice(KEYS)
        if dice.random() < 0.03:
            badge.hold(key)
            badge.press(dice.choice(KEYS))
            badge.wait(dice.randrange(900))
            badge.release(key)
        else:
            badge.press(key)
        badge.wait(dice.choice((0, 0, 100, 650, 650)))
        assert_no_crash(badge)
        yield


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("game", game_names())
def test_mashing_in_a_game(game, seed):
    dice = random.Random(seed)
    players = dice.choice(about(game).PLAYERS)
    levels = ["human"] + dice.choices(("human", "child", "easy", "normal"), k=players - 1)
    robot = seated(game, levels, seed=seed)
    session = robot.session
    for _ in mash(robot.badge, dice, 700, 0):
        if robot.place == "result":
            break
    assert session.match.moves_made > 5
    while robot.place not in IN_PLAY:
        robot.badge.press("B")
    robot.play_to_end()


@pytest.mark.parametrize("seed", range(6))
def test_mashing_from_power_on(seed):
    badge = Badge(seed=seed)
    places = {badge.console.place for _ in mash(badge, random.Random(seed), 1000, 0.04)}
    assert len(places) > 3
    robot = Robot(badge)
    for _ in range(40):
        if robot.place == "home":
            break
        if robot.place == "pause":
            robot.choose("Leave")
        elif robot.place in IN_PLAY[:-1] + ("coach", "who"):
            badge.press("START")
        else:
            robot.confirm("B")
    assert robot.place == "home"
