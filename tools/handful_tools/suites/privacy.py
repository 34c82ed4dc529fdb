"""No game shows, sounds or lights anything private while the hands are closed."""

import random

import pytest

from handful.events import EVERYONE
from handful.game import NOBODY
from handful_tools.inspection import inspector
from handful_tools.suites.tables import fullest, patiently, seated, smallest

KEYS = ("A", "B", "START", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")


def outward(badge, keys):
    """All that reaches the room while these keys are pressed."""
    badge.frames.clear()
    lights, sounds, serial = len(badge.light_log), len(badge.sounds), len(badge.serial)
    for key in keys.split():
        badge.press(key)
        badge.wait(700)
    frames = [(frame.at, frame.layers) for frame in badge.frames]
    return frames, badge.light_log[lights:], badge.sounds[sounds:], badge.serial[serial:]


def deal_differently(robot, dice):
    """Move the hidden cards, and garble the private events. Returns a function that undoes it."""
    game = robot.session.game
    block, ring = bytes(game.block), bytes(game.events.ring)
    inspector(robot.session.table.game).rearrange_hidden(game, NOBODY, dice.shuffle)
    for at in range(0, len(ring), 6):
        if ring[at] != EVERYONE:
            game.events.ring[at + 3 : at + 6] = dice.randbytes(3)

    def undo():
        changed = game.block != block
        game.block[:], game.events.ring[:] = block, ring
        return changed

    return undo


def test_closed_hands_look_and_sound_the_same_whatever_the_hidden_cards(game):
    one, other = (seated(game, fullest(game, 3), {}, log_frames=True) for _ in range(2))
    dice = random.Random(5)
    differed = 0
    for _ in patiently("hidden cards to deal differently", 5000):
        for robot in (one, other):
            robot.confirm() if robot.place == "result" else robot.step()
        if one.place in ("hand", "study") and dice.random() < 0.3:
            undo = deal_differently(other, dice)
            # Pause, play on behind the curtain or in the review, and look about.
            keys = "START B DOWN DOWN LEFT RIGHT SELECT START START"
            assert outward(one.badge, keys) == outward(other.badge, keys)
            assert one.badge.image().tobytes() == other.badge.image().tobytes()
            differed += undo()
            for robot in (one, other):
                robot.badge.press("START") if robot.place == "pause" else None
            if differed == 12:
                break


def test_the_open_hand_does_show_the_difference(game):
    one, other = (seated(game, fullest(game, 3), {}) for _ in range(2))
    for robot in (one, other):
        robot.play_until("curtain")
    deal_differently(other, random.Random(1))
    for robot in (one, other):
        robot.confirm()
    assert one.badge.layers() != other.badge.layers()


def test_no_hand_opens_between_the_deal_and_its_owners_first_look(game):
    robot = seated(game, smallest(game, "human"))
    robot.badge.wait(5000)
    assert robot.place == "curtain"
    assert robot.session.view.seat == NOBODY
    assert robot.session.table.names[robot.session.game.to_move()] in robot.badge.texts()


def at_a_falling_curtain(game):
    robot = seated(game, smallest(game, "human"))
    robot.play_until("hand")
    for _ in patiently("B to hide the hand", 20):
        robot.badge.press("B")
        if robot.place != "hand":
            break
    return robot


@pytest.mark.parametrize("key", KEYS[1:])
def test_no_held_button_but_a_opens_a_hand(game, key):
    robot = at_a_falling_curtain(game)
    robot.badge.hold(key)
    robot.badge.wait(1500)
    robot.badge.press("A")
    robot.badge.release(key)
    robot.badge.wait(1000)
    assert robot.session.holder == NOBODY


def test_an_a_that_was_down_before_the_curtain_fell_opens_nothing(game):
    robot = at_a_falling_curtain(game)
    robot.badge.press("START")
    robot.badge.hold("A")  # Play on
    robot.badge.wait(2000)
    assert robot.place == "curtain"
    robot.badge.release("A")
    robot.confirm()
    assert robot.place == "hand"


@pytest.mark.parametrize("keys", [("A",), ("A", "B"), KEYS[1:2] + KEYS[3:] + ("A",) * 4])
def test_mashing_never_opens_a_hand(game, keys):
    robot = at_a_falling_curtain(game)
    dice = random.Random(2)
    for _ in range(100):
        robot.badge.press(dice.choice(keys))
        robot.badge.wait(dice.randrange(500))
        assert robot.session.holder == NOBODY


def test_a_hand_opens_only_from_its_own_curtain(game):
    robot = seated(game, fullest(game, 3))
    last = ("", NOBODY, [])
    opened = set()

    def watch(_):
        nonlocal last
        seat = robot.session.view.seat
        if seat not in (NOBODY, last[1]):
            opened.add(seat)
            assert last[0] == "curtain" and robot.session.table.names[seat] in last[2]
        last = (robot.place, seat, robot.badge.texts() if robot.place == "curtain" else [])

    robot.badge.on_sleep = watch
    for _ in patiently("every human's turn"):
        robot.step()
        if len(opened) == fullest(game, 3).count("human"):
            break


def at_a_later_hand(game, levels):
    robot = seated(game, levels, {})
    robot.play_until("hand")
    while robot.place == "hand" and len(levels) > 1:
        robot.step()
    robot.play_until("hand")
    return robot


def test_start_closes_a_hand_in_the_very_next_frame(game):
    robot = at_a_later_hand(game, fullest(game, 2))
    robot.badge.hold("START")
    robot.badge.wait(1)
    assert robot.badge.texts()[0] == "Paused"


def test_a_hint_never_passes_to_the_next_hand(game):
    robot = seated(game, smallest(game, "human"))
    robot.play_until("hand")
    name = robot.session.table.names[robot.session.holder]
    robot.badge.press("START")
    robot.choose("Hint")
    robot.play_until("curtain")
    assert robot.session.advice
    aimed = []
    robot.badge.press("START")
    robot.choose("Seats")
    robot.turn_to(name, "normal")
    robot.badge.keys("B B")
    robot.session.screen.aim = aimed.append
    robot.play_until("hand")
    assert not aimed


def test_idleness_drops_the_curtain_on_a_lone_human_too(game):
    robot = at_a_later_hand(game, fullest(game, 1))
    robot.badge.wait(95_000)
    assert robot.badge.display.brightness == 0
    assert robot.place == "curtain"
    robot.badge.long_press()
    assert robot.badge.display.brightness > 0
    assert robot.place == "curtain"
    robot.confirm()
    assert robot.place == "hand"


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_a_hurried_bot_takes_as_long_whatever_its_cards(game, level):
    robot = seated(game, smallest(game, level), {})
    session = robot.session
    think = session.think
    taken = set()

    def timed(*arguments):
        session.pace.owed_ms = 0
        started = robot.badge.now
        move = yield from think(*arguments)
        taken.add(robot.badge.now - started)
        return move

    session.think = timed
    while session.match.moves_made < 25 and robot.place != "result":
        robot.step()
    assert max(taken) - min(taken) < 10  # one frame
