"""The hand's code and the hard bot's search take turns in memory."""

import pytest

from handful.keys import NO_KEY
from handful_tools.robot import Robot
from handful_tools.vm.recording import Recording
from support.badges import seated

HAND = "games.flinch.hand"
SEARCH = "games.flinch.bots.hard.search"


def watched(robot):
    """A list that gains each frame's place, and which of the two is loaded."""
    frames = []

    def note(badge):
        frames.append((robot.place, HAND in badge.modules, SEARCH in badge.modules))

    robot.badge.on_sleep = note
    return frames


@pytest.mark.parametrize("guard", [False, True])
@pytest.mark.parametrize("seats", ["human hard", "hard hard human easy human hard normal"])
def test_they_are_never_loaded_together_and_no_press_waits_for_the_hand(seats, guard):
    robot = seated("flinch", seats.split(), {"pile": 3, "top": 8, "guard": guard})
    frames = watched(robot)
    robot.play_to_end()
    assert {frame[1:] for frame in frames} >= {(True, False), (False, True)}
    assert not [frame for frame in frames if frame[1] and frame[2]]
    before_hands = [last for last, frame in zip(frames, frames[1:]) if frame[0] == "hand"]
    assert before_hands and all(hand for _, hand, _ in before_hands)


def test_a_table_without_a_hard_bot_keeps_the_hand_loaded():
    robot = seated("flinch", ["human", "easy", "normal"])
    frames = watched(robot)
    while robot.session.match.moves_made < 15:
        robot.step()
    assert {frame[1:] for frame in frames} == {(True, False)}


def test_a_hint_leaves_no_search_behind():
    robot = seated("flinch", ["human", "hard"])
    robot.play_until("hand")
    frames = watched(robot)
    robot.badge.press("START")
    robot.choose("Hint")
    robot.play_until("hand")
    assert ("watch", False, True) in frames and frames[-1] == ("hand", True, False)
    assert "games.flinch.advice" not in robot.badge.modules


def test_no_frame_that_reads_a_press_loads_the_hand():
    recording = Recording()
    robot = Robot(recording.badge)
    robot.set_table("flinch", ["human", "hard", "human", "hard"])
    dealt = len(recording.steps)
    for pause in range(600):  # hurry at every point of a bot's wait
        robot.badge.wait(pause % 7 * 10)
        robot.step()
        if robot.place == "result":
            break
    steps = recording.steps[dealt:]
    loads = [b for a, b in zip(steps, steps[1:]) if HAND in set(b.modules) - set(a.modules)]
    assert len(loads) > 5 and {step.key for step in loads} == {NO_KEY}
