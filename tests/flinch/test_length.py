"""The minutes on the set-up screen follow the games that bots really play."""

import statistics

import pytest

from games.flinch import about
from handful.options import settle
from handful_tools.records.tournament import Tournament


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("options", [options for _, options in about.PRESETS])
def test_minutes_are_within_a_quarter_of_self_play(players, options):
    bots = ["easy", "normal"] * (players // 2)
    turns = statistics.mean(
        1 + sum("park" in move or "pass" in move for move in record["moves"])
        for record in Tournament("flinch", bots, 1, options).records(20)
    )
    minutes = about.minutes(players, settle(about, players, options))
    assert minutes == pytest.approx(turns / 4, rel=0.25, abs=1.5)
