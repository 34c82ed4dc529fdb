"""Every bot is legal, bounded and fair, in positions that other bots led to."""

import random

import pytest

from handful.game import NO_MOVE, NOBODY
from handful.play.roster import Roster
from handful.saving.table import LEVELS
from handful_tools.records import autoplay
from handful_tools.suites.positions import legal, part, played, snapshot


@pytest.mark.parametrize("level", ["random", *LEVELS])
def test_a_decision_depends_only_on_what_the_seat_may_know(name, players, level):
    dice = random.Random(players)
    for each in played(name, players):
        roster = None  # serves the whole game, while each twin gets a bot with no past
        for game, made in each.positions(4):
            if game.to_move() == NOBODY:
                continue
            roster = roster or Roster(name, game)
            before = snapshot(game)
            seat = game.to_move()
            twin = each.redealt(game, seat, dice)
            move, reason = think(roster, level, seat, made)
            assert think(Roster(name, twin), level, seat, made) == (move, reason), made
            assert move in legal(game, seat)
            assert len(reason) <= 26
            assert reason or level != "hard", "a hint needs a reason"
            for seat in range(players if game.between_turns() else 0):
                twin = each.redealt(game, seat, dice)
                move = roster.brief(level, seat, 1, made).interject()
                assert Roster(name, twin).brief(level, seat, 1, made).interject() == move
                assert move == NO_MOVE or move in legal(game, seat)
            assert snapshot(game) == before


def think(roster, level, seat, made):
    bot = roster.brief(level, seat, 1, made)
    slices = sum(1 for _ in bot.think())
    assert slices <= bot.SLICES <= 40
    return bot.move, bot.reason


@pytest.mark.parametrize("level", LEVELS)
def test_a_table_of_one_level_finishes(name, level):
    about = part(name, "about")
    for players in (about.PLAYERS[0], about.PLAYERS[-1]):
        options = about.PRESETS[0][1]
        assert autoplay.play(name, players, options, 1, [level] * players)["winners"]
