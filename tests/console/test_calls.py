"""A call is B, on every page that the table watches."""

import pytest

from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import seated


def offers_call(robot):
    return robot.badge.texts()[-1].startswith("B Flinch!")


def calls_made(robot):
    """A list that gains the seat of each call from now on."""
    session = robot.session
    seats, keep = [], session.keep

    def noting(seat, move):
        seats.extend([seat] * (move == session.screen.CALL))
        keep(seat, move)

    session.keep = noting
    return seats


def until(robot, done):
    for _ in range(2000):
        if done():
            return
        robot.badge.wait(50) if robot.place in ("watch", "moment") else robot.step()
    raise AssertionError(f"stuck at {robot.badge.texts()}")


def test_a_round_of_bots_needs_no_press_and_offers_the_call_at_every_move():
    robot = seated("flinch", ["human", "normal", "normal"], {})
    until(robot, lambda: robot.place == "hand")
    until(robot, lambda: robot.session.game.to_move() == 1)
    presses, offered = len(robot.badge.timeline), set()
    first = robot.session.match.moves_made + 1
    for _ in range(1000):
        robot.badge.wait(100)
        if robot.place == "hand":
            break
        if offers_call(robot):
            offered.add(robot.session.match.moves_made)
    assert robot.place == "hand" and len(robot.badge.timeline) == presses
    assert offered == set(range(first, robot.session.match.moves_made + 1))


@pytest.mark.parametrize("after_ms", [0, 400, 780])
def test_one_person_calls_a_bots_move_by_b_alone_whenever_its_page_is_up(after_ms):
    robot = seated("flinch", ["human", "normal"], {})
    until(robot, lambda: offers_call(robot))
    calls, made = calls_made(robot), robot.session.match.moves_made
    robot.badge.wait(after_ms)
    robot.badge.press("B")
    assert calls == [0] and robot.session.match.moves_made == made + 1


def test_a_verdict_closes_the_call_for_everyone_until_the_next_move():
    robot = seated("flinch", ["human"] * 3, {})
    until(robot, lambda: robot.place == "curtain" and offers_call(robot))
    calls = calls_made(robot)
    robot.badge.press("B")
    assert robot.place == "who"
    robot.badge.press("A")
    while robot.place != "hand":
        assert not offers_call(robot) and "Pass to" not in robot.badge.texts()
        robot.step()
    robot.badge.keys("B B")
    assert robot.place == "curtain" and not offers_call(robot) and len(calls) == 1


def test_hiding_a_hand_in_mid_turn_offers_the_call_but_a_second_b_does_not_make_it():
    robot = seated("flinch", ["human"] * 2, {})
    session = robot.session
    until(robot, lambda: robot.place == "hand" and session.match.moves_made == 1)
    calls, other = calls_made(robot), 1 - session.holder
    robot.badge.press("B")
    assert robot.place == "curtain" and offers_call(robot)
    for _ in range(5):
        robot.badge.press("B")
    assert robot.place == "who" and not calls
    robot.confirm()
    assert calls == [other]


def test_with_open_hands_b_calls_during_a_persons_turn():
    robot = Robot(Badge())
    robot.set_table("flinch", ["human"] * 2, open_hands=True)
    session = robot.session
    until(robot, lambda: robot.place == "hand" and session.match.moves_made == 1)
    calls, other = calls_made(robot), 1 - session.holder
    assert "B Flinch!" in robot.badge.texts()[-1]
    robot.badge.press("B")
    assert calls == [other]
