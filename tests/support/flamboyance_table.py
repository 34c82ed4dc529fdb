"""Badges at a table of Flamboyance, on positions set out by hand."""

from games.flamboyance import notation
from games.flamboyance.desktop import inspection
from support import flamboyance as f
from support import legibility
from support.badges import LONG_NAMES, seated, shown


def at_table(*hands, options=None, moves="", child=False, place="hand", files=None, **layout):
    """A robot whose badge has just opened the hand of the seat to move, after some moves."""
    levels = ["child" if child else "human"] + ["human"] * (len(hands) - 1)
    robot = seated("flamboyance", levels, options or {}, LONG_NAMES[: len(hands)], files=files)
    robot.badge.press("START")
    f.arrange(robot.session.game, hands, **layout)
    for move in filter(None, moves.split(", ")):
        assert not robot.session.make(int(move[0]) - 1, notation.read_move(move[2:]))
    robot.session.recorder.commit()
    robot.session.recorder.save_snapshot()  # or a restart would replay to another position
    robot.badge.press("START")
    while robot.place != place:
        robot.badge.press("B") if robot.place == "question" else robot.step()
    robot.badge.wait(700)
    return robot


def point(robot, card):
    """Move the cursor to a card of the strip, or with 0 to the arrow."""
    hand = robot.session.screen.hand_page()
    for _ in hand.items:
        if hand.items[hand.at] != card:
            robot.badge.press("RIGHT")
    assert hand.items[hand.at] == card
    return robot


def press(robot, keys):
    """Every page on the way must be legible."""
    for key in keys.split():
        robot.badge.keys(key)
        robot.badge.wait(300)
        assert legibility.page_faults(robot.badge) == []
    return shown(robot.badge)


def state(robot):
    return inspection.state(robot.session.game)


def made(robot):
    return robot.session.match.moves_made
