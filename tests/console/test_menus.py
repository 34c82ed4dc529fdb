"""The menus, by their buttons."""

import pytest

from handful.shell import loader
from handful_tools.device import game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import seated, shown

QUICK = {"pile": 2, "top": 6}


def at_set_up(game="flinch", **badge_options):
    robot = Robot(Badge(**badge_options))
    robot.open_game(game)
    robot.choose("New game")
    return robot


@pytest.mark.parametrize("game", game_names())
def test_three_presses_of_a_deal_a_first_game(game):
    robot = Robot(Badge())
    robot.point_at(loader.about(game).TITLE)
    robot.badge.keys("A A A")
    assert robot.session.table.levels[:2] == ["human", "normal"]


@pytest.mark.parametrize("game", game_names())
def test_presets_run_from_short_to_long_with_their_minutes(game):
    robot = at_set_up(game)
    robot.point_at("Length")
    minutes = []
    about = loader.about(game)
    for name in [name for name, _ in about.PRESETS if name not in about.VARIANTS]:
        assert robot.row() == ["Length", name]
        minutes.append(int(robot.badge.texts()[1].strip("~ min")))
        robot.badge.press("RIGHT")
    assert minutes == sorted(minutes)


def test_an_impossible_table_is_refused_with_what_to_change():
    robot = Robot(Badge())
    robot.set_table("flinch", ["human"] * 8, {"top": 5})
    assert "need 120 cards" in shown(robot.badge) and "decks" in shown(robot.badge)
    robot.confirm()
    assert robot.place == "setup" and "impossible" in robot.badge.texts()


def test_names_are_typed_rubbed_out_and_kept_distinct():
    robot = at_set_up()
    badge = robot.badge
    robot.choose("Players")
    robot.choose("1 ")
    robot.type_name("Annabelle")
    assert robot.row()[0].endswith("Annabelle")
    badge.keys("A B B B B B B START")
    assert robot.row()[0].endswith(" Ann")
    robot.choose("2 ")
    robot.type_name("Ann")
    assert robot.place == "name" and "Ann has a seat already" in shown(badge)


def test_a_rematch_is_at_most_three_presses_from_power_on(tmp_path):
    first = seated("flinch", ["human", "hard", "child"], QUICK, ["Ann"], data=tmp_path)
    table = first.session.table.pack()
    robot = Robot(Badge(tmp_path))
    robot.badge.keys("DOWN A")
    assert "Replace your game?" in robot.badge.texts()
    robot.confirm()
    assert robot.session.table.pack() == table


def test_declining_to_replace_keeps_the_game(tmp_path):
    first = seated("flinch", ["human", "human"], QUICK, data=tmp_path)
    while not first.session.match.moves_made:
        first.step()
    first.play_until("curtain")
    robot = Robot(Badge(tmp_path))
    robot.badge.keys("DOWN A B UP A")
    assert robot.session.game.block == first.session.game.block


def test_wins_are_counted_once_shown_and_reset(tmp_path):
    robot = seated("flinch", ["human", "human"], QUICK, ["Ann", "Bo"], data=tmp_path)
    wins = {"Ann": 0, "Bo": 0}
    for _ in range(3):
        robot.play_to_end()
        wins["Ann" if robot.session.game.winners() == 1 else "Bo"] += 1
        robot.confirm()
    robot = Robot(Badge(tmp_path))
    badge = robot.badge
    badge.keys("SELECT A")
    while "\x01Flinch\x02" not in badge.texts():
        badge.press("RIGHT")
    best = max(wins, key=wins.get)
    assert robot.row() == [best, str(wins[best])]
    badge.keys("SELECT HOLD")
    assert "No person has won yet" in badge.texts()


def test_settings_take_effect_and_last(tmp_path):
    robot = Robot(Badge(tmp_path))
    robot.badge.press("SELECT")
    robot.choose("Settings")
    robot.turn_to("Brightness", "5")
    robot.turn_to("Bots'", "slow")
    robot.badge.press("B")
    again = Badge(tmp_path)
    assert again.display.brightness == 1
    assert again.console.beat_ms == 1400


def test_the_owners_file_gives_names_and_defaults():
    files = {"handful.txt": b"names = Ann, Bo\nlevel = easy\n"}
    robot = at_set_up(files=files)
    robot.badge.press("START")
    assert (robot.session.table.names[0], robot.session.table.levels[1]) == ("Ann", "easy")


def test_a_held_direction_repeats_and_a_held_a_does_not():
    robot = at_set_up()
    robot.choose("Players")
    for key, row in (("RIGHT", ["How many", "7"]), ("A", ["1 \x15 P1", "human"])):
        robot.badge.hold(key)
        robot.badge.wait(820)
        robot.badge.release(key)
        assert robot.row() == row


def test_the_self_test_reports_in_one_line():
    badge = Badge()
    badge.keys("SELECT UP A A LEFT B")
    assert "B A \x01" in badge.texts()
    assert badge.sounds and any(map(any, badge.lights))
    badge.keys("B")
    assert "Free heap" in badge.serial and "Keys seen 10000011" in badge.serial


def test_stray_files_among_the_games_are_ignored():
    files = {"games/._flinch": b"\0", "games/notes/readme.txt": b"", "games/LICENSE": b""}
    assert Badge(files=files).texts() == Badge().texts()
