"""No press in a menu changes or loses what it does not seem to, and nor does a restart."""

import pytest

from handful.shell import loader
from handful_tools.device import game_names
from handful_tools.inspection import inspector
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import seated, shown

QUICK = {"pile": 2, "top": 6}


def at_set_up(folder=None, game="flinch"):
    robot = Robot(Badge(folder))
    robot.open_game(game)
    robot.choose("New game")
    return robot


def with_names(folder=None):
    """On the Players page, on the last of three typed names."""
    robot = Robot(Badge(folder))
    robot.set_table("flinch", ["human", "hard", "child"], QUICK, ["Ann", "Hal", "Bo"], deal=False)

    robot.choose("Players")
    return robot


def seats(robot):
    return [text for text in robot.badge.texts() if text[0].isdigit() or text[0] == "\x01"]


@pytest.mark.parametrize("path", ["Length", "Players/How many", "Options/Flinch cards"])
def test_a_changes_no_value_of_the_set_up(path):
    robot = at_set_up()
    before = robot.badge.texts()
    for row in path.split("/"):
        robot.choose(row)
    if robot.place == "players":
        robot.badge.press("B")
    assert robot.place == "setup"
    assert sorted(robot.badge.texts()[:-1]) == sorted(before[:-1])


@pytest.mark.parametrize("item", ["Seats", "Settings"])
def test_a_confirms_a_page_of_the_pause_menu(item):
    robot = seated("flinch", ["human", "normal"], QUICK)
    robot.badge.press("START")
    robot.choose(item)
    robot.badge.press("RIGHT")
    chosen = (list(robot.session.table.levels), dict(robot.badge.console.settings))
    robot.badge.press("A")
    assert robot.place == "pause"
    assert (robot.session.table.levels, robot.badge.console.settings) == chosen


@pytest.mark.parametrize(
    ("path", "keys", "place"),
    [
        ("Players/1 ", "START START", "setup"),
        ("Players/1 ", "UP A A", "name"),
        ("Options", "A A", "options"),
    ],
)
def test_a_double_tap_that_closes_a_page_deals_no_game(path, keys, place):
    robot = at_set_up()
    for row in path.split("/"):
        robot.choose(row)
    for key in keys.split():
        robot.badge.press(key)
        robot.badge.wait(200)
    assert robot.place == place


@pytest.mark.parametrize(
    "keys",
    [
        "LEFT LEFT RIGHT RIGHT",
        "DOWN RIGHT RIGHT RIGHT RIGHT RIGHT DOWN LEFT LEFT RIGHT RIGHT DOWN LEFT RIGHT",
        "B B B A A DOWN DOWN A",
    ],
)
def test_names_survive_a_walk_through_the_menus(keys):
    robot = with_names()
    before = seats(robot)
    for key in keys.split():
        robot.badge.press(key)
    assert robot.place == "players" and seats(robot) == before


def test_names_and_options_survive_a_cut_even_for_a_seat_that_was_removed(tmp_path):
    robot = with_names(tmp_path)
    before = seats(robot)
    robot.badge.keys("LEFT 700")
    robot = at_set_up(tmp_path)
    assert "Flinch cards: 2" in robot.badge.texts()
    robot.choose("Players")
    robot.badge.press("RIGHT")
    assert seats(robot) == before


def test_a_name_still_in_the_editor_survives_a_cut_unless_it_was_rubbed_out(tmp_path):
    for keys, name in (("RIGHT A LEFT A 700", "Ba"), ("A 700 B B 700", "Ba")):
        robot = at_set_up(tmp_path)
        robot.choose("Players")
        robot.choose("1 ")
        robot.badge.keys(keys)
        assert f"1 \x15 {name}" in at_set_up(tmp_path).badge.texts()


def test_a_rematch_and_a_table_being_set_up_leave_each_other_alone(tmp_path):
    robot = seated("flinch", ["human", "normal"], QUICK, ["Ann"], data=tmp_path)
    robot.leave()
    robot.set_table("flinch", ["human", "human"], QUICK, ["Cy", "Di"], deal=False)
    robot.badge.keys("B B")
    robot.choose("Rematch")
    robot.confirm()
    assert robot.session.table.names == ["Ann", "Chip"]
    assert "Cy" in shown(at_set_up(tmp_path).badge)


def test_what_is_changed_in_the_pause_menu_survives_a_doze_and_a_cut(tmp_path):
    robot = seated("flinch", ["human", "normal"], QUICK, data=tmp_path)
    for item, row, value in (("Settings", "Bots'", "slow"), ("Seats", "P1", "hard")):
        robot.badge.press("START")
        robot.choose(item)
        robot.turn_to(row, value)
        robot.badge.wait(100_000)
        robot = Robot(Badge(tmp_path))
        robot.choose("Continue")
    assert robot.badge.console.settings["pace"] == "slow"
    assert robot.session.table.levels == ["hard", "normal"]
    assert robot.session.screen.names == ["\x14P1", "Chip"]


@pytest.mark.parametrize("game", game_names())
def test_the_set_up_names_what_each_preset_changes(game):
    robot = at_set_up(game=game)
    about = loader.about(game)
    robot.point_at("Length")
    for name, options in about.presets(about.USUAL_PLAYERS):
        if name in about.VARIANTS:
            continue
        named = [text.partition(":")[0] for text in robot.badge.texts() if ": " in text]
        assert named == [
            o.label for o in about.OPTIONS if options.get(o.key, o.default) != o.default
        ]
        assert ("The standard rules" in robot.badge.texts()) == (not named)
        robot.badge.press("RIGHT")


@pytest.mark.parametrize("on_result", [False, True])
def test_a_restart_at_the_end_shows_the_ending_and_the_rematch_knows_the_winner(
    tmp_path, on_result
):
    robot = seated("flamboyance", ["human", "normal"], data=tmp_path)
    game = robot.session.game
    while game.to_move() >= 0:
        robot.step()
    assert robot.place != "result"
    if on_result:
        robot.play_to_end()
    winner = game.winners().bit_length()
    robot = Robot(Badge(tmp_path))
    robot.choose("Continue")
    robot.play_to_end()
    assert robot.session.table.names[winner - 1] + " wins!" in robot.badge.texts()
    robot.leave()
    robot = Robot(Badge(tmp_path))
    assert "Continue" not in shown(robot.badge)
    robot.choose("Rematch")
    assert robot.session.table.options["last"] == winner


@pytest.mark.parametrize(("first", "then"), [("human", "normal"), ("normal", "human")])
@pytest.mark.parametrize("late", [False, True])
def test_wins_opens_on_the_last_game_and_credits_whoever_made_most_moves(first, then, late):
    robot = seated("flinch", [first] * 2, {"pile": 4, "top": 6}, ["Ann", "Bo"])
    match = robot.session.match
    while (
        min(map(len, inspector("flinch").state(match.game)["flinch"])) > 1
        if late
        else not match.moves_made
    ):
        robot.step()
    changed_at = match.moves_made
    robot.badge.press("START")
    robot.choose("Seats")
    for name in ("Ann", "Bo"):
        robot.turn_to(name, then)
    robot.badge.keys("B B")
    robot.play_to_end()
    assert (changed_at > match.moves_made * 0.6) if late else (changed_at < match.moves_made * 0.4)
    robot.leave()
    robot.badge.keys("SELECT A")
    assert "\x01Flinch\x02" in robot.badge.texts()
    by_people = (first if late else then) == "human"
    assert ("No person has won yet" in robot.badge.texts()) != by_people


def test_a_name_typed_on_a_bots_seat_stays_when_a_person_takes_it():
    robot = at_set_up()
    robot.choose("Players")
    robot.choose("2 ")
    robot.type_name("Grandad")
    robot.turn_to("2 ", "human")
    assert robot.row() == ["2 \x15 Grandad", "human"]


@pytest.mark.parametrize("game", game_names())
def test_open_hands_is_offered_for_every_game_and_lasts(game, tmp_path):
    robot = at_set_up(tmp_path, game)
    robot.choose("Options")
    robot.turn_to("Open hands", "yes")
    robot.badge.keys("B START")
    assert robot.session.table.open_hands
    for row in ("Continue", "Rematch"):
        robot = Robot(Badge(tmp_path))
        robot.choose(row)
        if robot.place == "ask":
            robot.confirm()
        assert robot.session.table.open_hands


def test_the_set_up_of_pitch_says_pitch():
    robot = at_set_up(game="cinch")
    robot.turn_to("Rules", "Pitch")
    assert robot.badge.texts()[0] == "Pitch"
