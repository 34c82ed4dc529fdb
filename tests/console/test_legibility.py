"""Walk the screens with the longest names and the fullest tables."""

import random

import pytest

from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.badges import LONG_NAMES, assert_no_crash, fullest, seated

KEYS = ("A", "B", "SELECT", "UP", "DOWN", "LEFT", "RIGHT")


class Inspector:
    """Judges every frame that has come to rest."""

    def __init__(self, badge):
        self.faults = {}
        self.places = set()
        self._frame = None
        badge.on_sleep = self._inspect

    def _inspect(self, badge):
        if badge.frame is not self._frame and badge.console.page.sliding is None:
            self._frame = badge.frame
            self.places.add(badge.console.place)
            for fault in legibility.page_faults(badge):
                self.faults.setdefault(fault, badge.texts())


@pytest.mark.parametrize("game", game_names())
def test_a_full_table_from_set_up_to_result(game):
    robot = Robot(Badge(seed=3))
    inspector = Inspector(robot.badge)
    levels = fullest(game, 8)
    levels[-1] = "easy"
    robot.set_table(game, levels, {}, LONG_NAMES)
    dice = random.Random(1)
    for _ in range(350):
        if robot.place == "result":
            break
        if robot.place == "hand":
            for _ in range(3):
                robot.badge.press(dice.choice(KEYS[2:]))
        robot.step()
        robot.badge.wait(150)
    assert {"setup", "players", "options", "name", "curtain", "hand", "watch"} <= inspector.places
    assert inspector.faults == {}


@pytest.mark.parametrize("game", game_names())
def test_pause_rules_story_and_result(game):
    robot = seated(game, fullest(game, 2), names=LONG_NAMES)
    badge = robot.badge
    robot.play_until("hand")
    inspector = Inspector(badge)
    for item, keys in (
        ("Rules", "DOWN DOWN DOWN RIGHT " * 16 + "B"),
        ("What happened", "DOWN B"),
        ("Seats", "B"),
        ("Settings", "B"),
    ):
        badge.press("START")
        robot.choose(item)
        for key in keys.split():
            badge.press(key)
        badge.press("B")
    robot.play_until("hand")
    badge.press("START")
    robot.choose("Hint")
    robot.play_until("hand")
    badge.on_sleep = None
    robot.play_to_end()
    badge.on_sleep = inspector._inspect
    badge.wait(1000)
    assert {"pause", "reader", "seats", "settings", "result"} <= inspector.places
    assert inspector.faults == {}


@pytest.mark.parametrize("game", game_names())
def test_the_lesson(game):
    robot = Robot(Badge())
    inspector = Inspector(robot.badge)
    robot.open_game(game)
    robot.choose("Learn")
    robot.play_to_end()
    assert "coach" in inspector.places
    assert inspector.faults == {}


def test_the_other_menus():
    badge = Badge()
    inspector = Inspector(badge)
    badge.keys("SELECT A RIGHT RIGHT B DOWN A RIGHT B DOWN A")
    badge.keys("A START SELECT UP DOWN LEFT RIGHT B B")
    assert_no_crash(badge)
    assert {"home", "more", "wins", "settings", "selftest"} <= inspector.places
    assert inspector.faults == {}


@pytest.mark.parametrize(
    ("drawing", "fault"),
    [
        ("page.text(150, 50, 'abc')", "'abc' is clipped by the edge"),
        ("page.text(9, 50, 'abc'); page.text(12, 52, 'de')", "'de' covers 'abc'"),
        ("page.text(9, 50, 'abc', theme.RED)", "'abc' is 901018 on 14503C"),
    ],
)
def test_the_inspection_can_fail(drawing, fault):
    badge = Badge()
    page = badge.console.page
    page.clear()
    exec(drawing, {"page": page, "theme": badge.load("handful.theme")})
    badge.wait(20)
    assert fault in legibility.page_faults(badge)


def test_every_ink_is_readable_on_its_grounds_with_any_colour_vision():
    theme = Badge().load("handful.theme")
    dark = [theme.RGB[c] for c in (theme.NIGHT, theme.FELT, theme.SHADE, theme.PLUM)]
    light = theme.RGB[theme.PAPER : theme.STONE + 1]
    card_inks = [theme.RGB[c] for c in (theme.RED, theme.BLUE, theme.BROWN)]
    pairs = [(a, b) for a in dark for b in light] + [(a, light[0]) for a in card_inks]
    faint = [f"{a:06X} {b:06X}" for a, b in pairs if legibility.contrast(a, b) < 4.5]
    assert faint == []
