"""The minutes on the set-up screen follow the games that bots play, and every seat gets a turn."""

import statistics

import pytest

from games.flinch import about
from handful.options import resolve
from handful.play.roster import Roster
from handful_tools.records import autoplay
from handful_tools.records.tournament import Tournament
from handful_tools.robot import Robot
from handful_tools.sim import Badge


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("preset", range(3))
def test_minutes_are_within_a_quarter_of_self_play(players, preset):
    options = about.presets(players)[preset][1]
    bots = ["easy", "normal"] * (players // 2)
    turns = statistics.mean(
        1 + sum("park" in move or "pass" in move for move in record["moves"])
        for record in Tournament("flinch", bots, 1, options).records(20)
    )
    minutes = about.minutes(players, resolve(about, players, options))
    assert minutes == pytest.approx(turns / 4, rel=0.25, abs=1.5)


def everyone_has_a_turn(game, roster, seed):
    game.start(seed)
    moved = set()
    while game.to_move() >= 0 and len(moved) < game.players:
        seat = game.to_move()
        bot = roster.brief("normal", seat, seed, game.events.count)
        if not bot.view.opening:
            moved.add(seat)
        game.apply(seat, bot.choose())
    return len(moved) == game.players


@pytest.mark.parametrize("players", about.PLAYERS)
@pytest.mark.parametrize("preset", [0, pytest.param(1, marks=pytest.mark.slow)])
def test_every_seat_moves_in_98_games_of_100(players, preset):
    game = autoplay.new_game("flinch", players, about.presets(players)[preset][1])
    roster = Roster("flinch", game)
    assert sum(everyone_has_a_turn(game, roster, seed) for seed in range(400)) >= 392


def test_the_set_up_keeps_its_preset_as_the_table_grows():
    robot = Robot(Badge())
    robot.open_game("flinch")
    robot.choose("New game")
    robot.turn_to("Players", "8")
    robot.point_at("Length")
    assert robot.row() == ["Length", "Quick"]
    robot.badge.press("START")
    assert robot.session.table.options == about.presets(8)[0][1] != about.PRESETS[0][1]


def test_above_four_players_every_preset_doubles_the_deck_and_the_set_up_says_so():
    robot = Robot(Badge())
    robot.open_game("flinch")
    robot.choose("New game")
    for length in ("Quick", "Short", "Full"):
        robot.turn_to("Length", length)
        for players in (5, 8, 4):
            robot.turn_to("Players", str(players))
            assert ("Decks: 20" in robot.badge.texts()) == (players > 4)
    assert resolve(about, 8, {})["decks"] == 10  # a record's default
