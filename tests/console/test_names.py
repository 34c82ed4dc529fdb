"""The name editor, by its buttons."""

import pytest

from handful import font
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility


def in_editor():
    robot = Robot(Badge())
    robot.open_game("cinch")
    robot.choose("New game")
    robot.choose("Players")
    robot.choose("1 ")
    return robot


def editor(robot):
    return robot.badge.load("handful.lobby.names")


@pytest.mark.parametrize(
    "name", ["Zoë", "de Groß", "Émile-Noël", "Mary O'Neil", "McKay", "Þórðr 2"]
)
def test_a_name_comes_out_as_it_was_typed(name):
    robot = in_editor()
    robot.type_name(name)
    assert robot.row()[0].endswith(" " + name)


def test_every_letter_of_the_font_has_a_key_and_every_key_a_letter():
    names = editor(in_editor())
    offered = {key for plain in map(chr, range(65, 123)) for key in names.rows(plain)[0]}
    assert offered >= set(font.LETTERS)
    assert min(font.encode("".join(offered))) >= 128
    assert all(len(names.rows(letter)[0]) <= 10 for letter in offered)


def test_a_plain_name_takes_no_press_for_accents_and_an_accent_takes_few():
    robot = in_editor()
    robot.badge.keys("RIGHT A LEFT A RIGHT RIGHT RIGHT RIGHT A")
    assert editor(robot).field == ["Bae"]
    robot.badge.keys("UP LEFT A")
    assert editor(robot).field == ["Baë"]
    assert legibility.page_faults(robot.badge) == []
    robot.badge.keys("B B A")  # B takes no accent, so the cursor has left that row
    assert editor(robot).field == ["Bd"]


def test_the_thirteenth_letter_is_refused_and_the_twelfth_can_still_take_an_accent():
    robot = in_editor()
    robot.badge.keys("A " * 13)
    assert "12 letters at most" in robot.badge.texts()
    robot.badge.keys("UP A")
    assert editor(robot).field == ["A" + "a" * 10 + "à"]
    assert legibility.page_faults(robot.badge) == []


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (" émile", "Émile"),
        ("mary O\u2019Neil", "Mary O'Neil"),
        ("<b>日本\x01" + "x" * 20, "B" + "x" * 11),
        ("", ""),
    ],
)
def test_a_keyboard_types_what_the_keys_could(text, name):
    assert editor(in_editor()).typed(text) == name
