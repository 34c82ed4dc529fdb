"""Wins are counted once, also where an old profile has more winners than fit on one sheet."""

import pytest

from handful.saving.pages import SETTINGS, WINS
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import legibility
from support.saves import Rig, Saves

MANY = {f"P{number}": 99 - number for number in range(60)}


def finished(rig):
    """The table of a game that two people have just finished, and the winner's seat."""
    match = rig.play(rig.begin("flinch", 2, options={"pile": 1}))
    match.table.levels = ["human"] * 2
    return match.table, match.game.winners().bit_length() - 1


def count(rig, table):
    """As the menus do at each start."""
    wins, saved = rig.load("handful.saving.wins"), rig.store.games[0]
    if not wins.is_counted(rig.store, saved):
        wins.count(rig.store, saved, table, None)


@pytest.mark.parametrize("others", [23, 24])
def test_a_full_list_says_so_and_keeps_what_it_has(others):
    rig, wins = Rig(), {f"P{number}": 1 for number in range(others)}
    rig.put(WINS, "flinch", [0, wins])
    count(rig, finished(rig)[0])
    assert wins.items() <= rig.wins("flinch").items() and len(rig.wins("flinch")) == 24
    assert ("the list is full" in rig.store.trouble) == (others == 24)


def test_a_winner_on_a_later_sheet_gains_one_win_wherever_the_power_fails():
    rig, witness, seen = Rig(), Rig(), []
    rig.put(SETTINGS, "", [1, {"wins": {"flinch": MANY}}])
    rig.open()
    table, winner = finished(rig)
    table.names[winner] = "P59"

    def cut():
        count(witness.power_on(rig.flash.memory), table)
        seen.append(witness.wins("flinch"))

    rig.flash.mid_step = cut
    count(rig, table)
    cut()
    assert len(seen) > 6 and all(wins == MANY | {"P59": 41} for wins in seen)


def test_the_page_of_wins_turns_through_every_sheet_and_a_reset_empties_them_all():
    saves = Saves(Badge())
    saves.put(SETTINGS, "", [1, {"wins": {"cinch": MANY}, "last": "cinch"}])
    badge = Badge(drive=saves.badge.drive)
    robot = Robot(badge)
    badge.press("SELECT")
    robot.choose("Wins")
    for key, title, first in [
        ("RIGHT", "More wins", "P24"),
        ("RIGHT", "More wins", "P48"),
        ("LEFT", "More wins", "P24"),
        ("LEFT", "Wins", "P0"),
        ("RIGHT", "More wins", "P24"),
    ]:
        badge.press(key)
        assert {title, first} <= set(badge.texts()) and legibility.page_faults(badge) == []
    badge.press("SELECT")
    robot.confirm()
    assert "No person has won yet" in badge.texts()
    assert Saves(Badge(drive=badge.drive)).wins("cinch") == {}


def test_the_menus_split_the_one_long_sheet_that_release_0_4_0_made():
    saves = Saves(Badge())
    saves.put(WINS, "cinch", [7, MANY])
    saves = Saves(Badge(drive=saves.badge.drive))
    wins = saves.badge.load("handful.saving.wins")
    sheets = [wins.read(saves.store, "cinch", each) for each in wins.sheets(saves.store, "cinch")]
    assert [(counted, len(by_name)) for counted, by_name in sheets] == [(7, 24), (7, 24), (7, 12)]
    assert saves.wins("cinch") == MANY


def test_a_cut_while_a_long_sheet_is_split_loses_no_win():
    rig, witness, seen = Rig(), Rig(), []
    rig.put(WINS, "cinch", [7, MANY])
    rig.flash.mid_step = lambda: seen.append(witness.power_on(rig.flash.memory).wins("cinch"))
    rig.load("handful.saving.migration").save_sheets(rig.store, "cinch", 7, MANY)
    assert len(seen) > 3 and all(wins == MANY for wins in seen)
