"""After Seats in the pause menu, the badge may be in other hands: no hand opens by itself."""

import pytest

from handful import icons
from handful.game import NOBODY
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.badges import LONG_NAMES, seated, shown

pytestmark = pytest.mark.parametrize("game", game_names())


def change_seats(robot, levels):
    """From an open hand, change who plays some seats, and play on."""
    robot.badge.press("START")
    robot.choose("Seats")
    for seat, level in levels.items():
        robot.turn_to(robot.session.table.names[seat], level)
    robot.badge.keys("B B")


def assert_the_curtain_comes_first(robot, seat):
    def watch(_):
        assert robot.session.view.seat == NOBODY, "a hand opened with no curtain"

    robot.badge.on_sleep = watch
    robot.play_until("curtain")
    robot.badge.wait(3000)
    assert robot.place == "curtain"
    assert robot.session.table.names[seat] in robot.badge.texts()


def test_when_the_holder_leaves_the_last_human_still_gets_the_curtain(game):
    robot = seated(game, ["human", "human"], {})
    robot.play_until("hand")
    holder = robot.session.game.to_move()
    change_seats(robot, {holder: "normal"})
    assert_the_curtain_comes_first(robot, 1 - holder)


def test_a_lone_human_who_changes_chairs_gets_the_curtain(game):
    robot = seated(game, ["human", "normal"], {})
    robot.play_until("hand")
    change_seats(robot, {0: "normal", 1: "human"})
    assert_the_curtain_comes_first(robot, 1)


def test_a_look_at_the_seats_that_changes_nothing_costs_a_lone_human_no_curtain(game):
    robot = seated(game, ["human", "normal"], {})
    robot.play_until("hand")
    change_seats(robot, {})
    assert robot.place == "hand"


def test_a_seat_that_a_bot_took_over_is_marked_until_it_is_given_back(game, tmp_path):
    robot = seated(game, ["human", "human", "normal"], {}, LONG_NAMES[:2], data=tmp_path)
    robot.play_until("hand")
    change_seats(robot, {0: "easy", 2: "hard"})
    for restarted in (False, True):
        if restarted:
            robot = Robot(Badge(data=tmp_path))
            robot.choose("Continue")
        robot.play_until("curtain")
        assert shown(robot.badge).count(icons.BOT + "Amel.") == shown(robot.badge).count(icons.BOT)
        assert icons.BOT + "Amel." in shown(robot.badge)
        assert legibility.page_faults(robot.badge) == []
    change_seats(robot, {0: "human"})
    robot.play_until("curtain")
    assert "Amelia" in shown(robot.badge) and icons.BOT not in shown(robot.badge)
