"""`handful selfplay`, and the loop under it."""

import json
import re

import pytest

from handful_tools.records import autoplay
from handful_tools.records.tournament import Tally, interval

QUICK = ("selfplay", "flinch", "--option", "pile=2", "--option", "TOP = 6", "--jobs", "1")


def records(outcome):
    status, out, err = outcome
    assert status == 0, err
    return [json.loads(line) for line in out.splitlines()]


def test_each_record_replays_on_its_own_without_the_generator(handful, replay):
    found = records(handful(*QUICK, "--players", 3, "--games", 5, "--seed", 7, "--json"))
    assert len({each["seed"] for each in found}) == 5 and found[0]["seed"] == 7
    for each in found:
        assert (each["format"], each["players"], each["options"]) == (1, 3, {"pile": 2, "top": 6})
        [end] = records(replay(each | {"seed": 0}, "--json"))
        assert end["over"] and end["winners"] == each["winners"]


def test_the_output_replays_as_it_is(handful, replay):
    _, out, _ = handful(*QUICK, "--games", 3, "--json")
    assert [each["over"] for each in records(replay(out, "--json"))] == [True] * 3


def test_a_game_can_be_played_again_from_its_own_seed(handful):
    *_, last = records(handful(*QUICK, "--games", 3, "--bots", "easy,hard", "--json"))
    again = handful(*QUICK, "--games", 1, "--seed", last["seed"], "--bots", "easy,hard", "--json")
    assert records(again) == [last]


def test_the_number_of_processes_changes_nothing(handful):
    run = (*QUICK, "--games", 7, "--bots", "easy,random", "--rotate", "--json")
    assert records(handful(*run, "--jobs", 3)) == records(handful(*run))


def test_bots_sit_as_listed_unless_they_rotate(handful):
    run = (*QUICK, "--games", 2, "--json", "--bots")
    seated = [each["bots"] for each in records(handful(*run, "Hard, easy", "--players", 4))]
    assert seated == [["hard", "easy", "hard", "easy"]] * 2
    seated = [each["bots"] for each in records(handful(*run, "hard,easy,random", "--rotate"))]
    assert seated == [["hard", "easy", "random"], ["random", "hard", "easy"]]


def test_the_totals_agree_with_the_records(handful):
    run = (*QUICK, "--games", 20, "--bots", "normal,easy", "--rotate")
    found = records(handful(*run, "--json"))
    wins = sum(each["bots"][each["winners"][0] - 1] == "normal" for each in found)
    low, high = interval(wins, 20)
    out = handful(*run)[1]
    assert re.search(rf"normal +{wins} +{wins / 20:.1%} +{low:.1%} to {high:.1%}", out)
    assert f"longest {max(len(each['moves']) for each in found)}" in out


def test_a_team_wins_once():
    tally = Tally()
    tally.add({"moves": [], "bots": ["hard", "easy"] * 2, "winners": [1, 3]})
    assert (tally.by_bot, tally.by_seat) == ({"hard": 1}, {1: 1, 3: 1})


def test_the_interval_is_wilsons():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_an_endless_game_is_given_up_and_said_to_be(handful, monkeypatch):
    assert autoplay.MOVE_LIMIT == 50_000
    monkeypatch.setattr(autoplay, "MOVE_LIMIT", 3)
    run = ("selfplay", "flinch", "--games", 1)
    status, out, err = handful(*run)
    assert (status, err) == (0, "handful: gave up game 1 (seed 0) after 3 moves\n")
    assert "given up, and won by nobody: 1" in out
    [record] = records(handful(*run, "--json"))
    assert (len(record["moves"]), record["winners"]) == (3, [])


def test_a_terminal_sees_progress_on_stderr(handful, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    outcome = handful(*QUICK, "--games", 2, "--json")
    assert len(records(outcome)) == 2 and "0/2" in outcome[2]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("snap", 'unknown game "snap"'),
        ("flinch --players 1", "Flinch takes 2 to 8 players"),
        ("flinch --players 0", "Flinch takes 2 to 8 players"),
        ("flinch --players two", "--players"),
        ("flinch --players 8 --option top=5", "Use more decks"),
        ("flinch --option top", "--option takes KEY=VALUE"),
        ("flinch --option top=many", "option top must be 5 to 15"),
        ("flinch --option guard=1", "option guard must be false or true"),
        ("flinch --option speed=1", "unknown option 'speed'"),
        ("flinch --bots hard,clever", 'unknown bot "clever"'),
        ("flinch --players 3 --bots hard,easy", "2 bots for 3 players"),
        ("flinch --players 2 --bots hard,easy,easy", "3 bots for 2 players"),
        ("flinch --games 0", "--games must be 1 or more"),
        ("flinch --jobs 0", "--jobs must be 1 or more"),
        ("flinch --seed -1", "the seed must be 0 to"),
        ("flinch --seed 1073741824", "the seed must be 0 to"),
    ],
)
def test_a_mistake_gets_one_line(handful, arguments, cause):
    status, out, err = handful("selfplay", *arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


def test_writing_a_record_refuses_an_illegal_move():
    with pytest.raises(ValueError, match="move 1, by seat 2, is illegal"):
        autoplay.write_record("flinch", 2, {}, 0, [(1, 8191)])


def test_a_preset_suits_the_table_and_an_option_overrides_it(handful):
    def options(*more):
        once = ("selfplay", "flinch", "--games", 1, "--json")
        return records(handful(*once, *more))[0]["options"]

    assert options("--preset", "Quick") == {"decks": 10, "pile": 5, "top": 9}
    assert options("--preset", "quick", "--players", 8) == {"decks": 20, "pile": 7, "top": 12}
    assert options("--option", "pile=2", "--preset", "Quick") == {"decks": 10, "pile": 2, "top": 9}


def test_an_unknown_preset_is_refused_with_the_names(handful):
    status, _, err = handful("selfplay", "flinch", "--preset", "Epic")
    assert status == 2 and "Flinch has Quick, Short, Full" in err
