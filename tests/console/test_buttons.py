"""The one rule, at every rhythm: a tap does what the bottom line says, and a hold goes on."""

import random

import pytest

from handful.game import NOBODY
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.badge import GAP_MS, TAP_MS
from support.badges import seated

every_game = pytest.mark.parametrize("game", game_names())

RHYTHMS_MS = (100, 200, 350, 500, 700, 1000, 1400, 2000)  # from one press to the next
TIMED = ("watch", "moment")
OWN = ("hand", "question")


def tap(badge, key, rhythm_ms):
    badge.press(key)
    badge.wait(rhythm_ms - TAP_MS - GAP_MS)


def bottom_line(robot):
    return robot.badge.texts()[-1]


def moves_of_people(robot):
    """A list that gains each move that a person makes from now on."""
    session = robot.session
    made, keep = [], session.keep

    def noting(seat, move):
        if robot.place in (*OWN, "curtain", "who"):
            made.append(move)
        keep(seat, move)

    session.keep = noting
    return made


@every_game
@pytest.mark.parametrize("people", [1, 2])
@pytest.mark.parametrize("key", ["A", "RIGHT"])
def test_no_rhythm_of_hurrying_makes_a_move_or_opens_a_hand(game, people, key):
    robot = seated(game, ["human"] * people + ["normal"], {})
    made = moves_of_people(robot)
    for rhythm_ms in RHYTHMS_MS:
        robot.play_until("watch")
        made.clear()
        while robot.place in TIMED:
            tap(robot.badge, key, rhythm_ms)
        place = robot.place
        for _ in range(3):
            tap(robot.badge, key, rhythm_ms)
        assert not made and robot.place == place, rhythm_ms
        assert people == 1 or robot.session.holder == NOBODY
        if key == "A":  # which has done nothing, so the line must not have offered it
            assert bottom_line(robot).count("A ") == bottom_line(robot).count("Hold A ")
        robot.step()


@every_game
def test_taps_that_run_on_from_a_move_open_no_other_hand(game):
    robot = seated(game, ["human"] * 3, {})
    for rhythm_ms in RHYTHMS_MS:
        robot.play_until("hand")
        robot.play_until("curtain")
        made = robot.session.match.moves_made
        for _ in range(4):
            tap(robot.badge, "A", rhythm_ms)
        assert (robot.place, robot.session.match.moves_made) == ("curtain", made)
        assert "Hold A to open" in bottom_line(robot)
        robot.badge.long_press()  # with no rest before it
        assert robot.place in ("hand", "reveal")


@pytest.mark.parametrize("rhythm_ms", RHYTHMS_MS)
def test_a_lessons_cards_go_on_at_any_rhythm_of_holds_and_never_by_taps(rhythm_ms):
    robot = Robot(Badge())
    robot.open_game("cinch")
    robot.choose("Learn")
    robot.play_until("coach")
    for _ in range(2):
        card = robot.badge.texts()
        for _ in range(3):
            tap(robot.badge, "A", rhythm_ms)
        assert robot.badge.texts() == card and card[-1] == "Hold A to go on"
        robot.badge.long_press()
        assert robot.badge.texts() != card


@every_game
def test_an_open_hand_hears_every_press_at_any_rhythm(game):
    robot = seated(game, ["human"] * 2, {})
    robot.play_until("hand")
    heard = []
    robot.session.screen.press = lambda key: heard.append(key) or -1
    for rhythm_ms in RHYTHMS_MS:
        tap(robot.badge, "A", rhythm_ms)
        tap(robot.badge, "A", rhythm_ms)
    assert len(heard) == 2 * len(RHYTHMS_MS)


@pytest.mark.parametrize(("keys", "heard_first"), [("HOLD", 0), ("RIGHT", 1)])
def test_a_hand_reached_by_tapping_a_says_how_to_begin(keys, heard_first):
    robot = seated("cinch", ["human", "normal"], {})
    while robot.place != "hand":
        robot.badge.press("A")
    assert bottom_line(robot).startswith("Hold A or")
    heard, press = [], robot.session.screen.press
    robot.session.screen.press = lambda key: heard.append(key) or press(key)
    robot.badge.keys("A A " + keys)
    assert len(heard) == heard_first and "Hold" not in bottom_line(robot)
    robot.badge.press("A")
    assert len(heard) == heard_first + 1


def test_a_bar_grows_while_a_is_held_and_goes_if_it_is_let_go():
    robot = seated("cinch", ["human"] * 2, {})
    robot.play_until("curtain")
    badge = robot.badge
    badge.wait(500)
    curtain, widths = badge.layers(), []
    badge.hold("A")
    for _ in range(4):
        badge.wait(120)
        widths.append(badge.layers()[-1].width)
    badge.release("A")
    badge.wait(1000)
    assert widths == sorted(set(widths)) and badge.layers() == curtain


def test_only_a_hold_starts_a_rematch():
    robot = seated("flinch", ["normal", "normal"], {"pile": 1, "top": 5})
    session = robot.session
    while robot.place != "result":
        robot.step()
    for rhythm_ms in RHYTHMS_MS:
        tap(robot.badge, "A", rhythm_ms)
    assert robot.session is session and "Hold A rematch" in bottom_line(robot)
    robot.badge.long_press()
    assert robot.session is not session


@every_game
def test_doing_what_the_bottom_line_says_always_gets_on(game):
    robot = seated(game, ["human", "human", "normal"], {})
    dice = random.Random(1)
    while robot.session.match.moves_made < 30:
        badge, line = robot.badge, bottom_line(robot)
        before = (robot.place, robot.session.match.moves_made, badge.texts())
        if robot.place in OWN:
            robot.step()
        elif "Hold A to" in line:
            badge.long_press()
            assert (robot.place, robot.session.match.moves_made, badge.texts()) != before
        else:
            assert "\x02 hurry" in line
            badge.press("RIGHT")
        badge.wait(dice.choice(RHYTHMS_MS) - 100)
