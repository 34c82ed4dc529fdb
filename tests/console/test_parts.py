"""The open hand, the bots and the pause pages take turns in memory."""

import pytest

from handful_tools import device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import seated
from support.outside import TOPPER

LATE_IMPORT = b"""
    helper = None

    def draw_table(self):
        if self.news.end > 1 and not self.helper:
            from . import helper

            self.helper = helper
        assert not self.helper or self.helper.answer() == 42
        self.page.clear()
"""


def loaded(robot, game):
    modules = robot.badge.modules
    parts = {"hand": f"games.{game}.hand", "bots": "handful.bot", "pause": "handful.play.pause"}
    return {part for part, module in parts.items() if module in modules}


@pytest.mark.parametrize("game", device.game_names())
def test_no_two_parts_are_ever_loaded_at_once(game):
    robot, seen = seated(game, ["human", "normal"], {}), []
    robot.badge.on_sleep = lambda _: seen.append(loaded(robot, game))
    robot.play_until("hand")
    robot.badge.press("START")
    robot.choose("Hint")
    robot.play_until("hand")
    assert {frozenset(each) for each in seen if each} == {
        frozenset({part}) for part in ("hand", "bots", "pause")
    }


def test_a_module_that_a_game_imports_in_passing_goes_on_working():
    screen = (TOPPER / "screen.py").read_bytes() + LATE_IMPORT
    helper = b"ANSWER = 42\ndef answer():\n    return ANSWER"
    files = {"games/topper/screen.py": screen, "games/topper/helper.py": helper}
    with device.adding([TOPPER]):
        robot = Robot(Badge(files=files))
        robot.set_table("topper", ["normal", "normal"])
        while not robot.session.screen.helper:
            robot.step()
        robot.badge.keys("START B")
        robot.play_to_end()
