"""`handful replay` on records that it can read."""

import io
import json

import pytest

from handful_tools.records.autoplay import play


def result(outcome):
    status, out, err = outcome
    assert (status, err, out.count("\n")) == (0, "", 1)
    return json.loads(out)


def test_json_tells_where_the_game_stands(replay, record):
    found = result(replay(record, "--json"))
    parks = [f"2 park {card} {reserve}" for card in (2, 3, 5) for reserve in range(1, 6)]
    assert sorted(found.pop("legal")) == sorted(["2 call", "2 play H2", *parks])
    assert found == {
        "over": False,
        "winners": [],
        "to_move": 2,
        "state": {
            "hands": [[3, 3, 4], [2, 2, 3, 5, 5]],
            "flinch": [[2, 5], [4, 4]],
            "reserves": [[[], [5], [], [], []], [[]] * 5],
            "middle": [1],
            "stock": 36,
        },
    }


def test_legal_has_the_moves_of_seats_not_on_turn(replay, record):
    found = result(replay(record | {"moves": ["1 play H1"]}, "--json"))
    assert found["to_move"] == 1 and {"2 call", "1 play F"} <= set(found["legal"])


def test_a_finished_game(replay, finished):
    found = result(replay(finished, "--json", "--ask", "hard"))
    assert found["over"] is True and found["winners"] == finished["winners"] != []
    assert (found["to_move"], found["legal"], found["advice"]) == (None, [], None)
    assert f"won by: seat {found['winners'][0]}" in replay(finished)[1]


def test_plain_output_shows_the_moves_and_the_table(replay, record):
    status, out, _ = replay(record, "--ask", "hard")
    assert status == 0
    for part in ("1 play H1, 1 park 5 2", "seat 1: 3 3 4", "stock: 36", "advice: 2 call (That"):
        assert part in out


def test_options_seed_and_shuffles_may_be_left_out_and_other_keys_are_ignored(replay):
    bare = {"format": 1, "game": "flinch", "players": 3, "moves": []}
    full = bare | {"options": {}, "seed": 0, "shuffles": [], "note": [None], "winners": "?"}
    assert result(replay(bare, "--json")) == result(replay(full, "--json"))
    assert result(replay(bare, "--json")) != result(replay(bare | {"seed": 2**30 - 1}, "--json"))


def test_the_seed_takes_over_where_the_shuffles_end(replay):
    record = play("flinch", 4, {"top": 6}, 1, ["normal"] * 4)
    assert len(record["shuffles"]) > 2
    cut = record | {"shuffles": record["shuffles"][:1]}
    assert result(replay(cut, "--json")) == result(replay(record, "--json"))


def test_an_illegal_move_gives_its_number_and_reason_and_later_records_still_run(replay, record):
    wrong = record | {"moves": ["1 play H1", "1 play H4", "1 play F"]}
    status, out, err = replay(json.dumps(wrong) + "\n" + json.dumps(record), "--json")
    assert status == 1
    assert err.count("\n") == 1
    assert "game.json, line 1: move 2 (1 play H4) is illegal: No middle pile shows" in err
    first, second = map(json.loads, out.splitlines())
    assert (first["illegal"]["move"], first["to_move"], "illegal" in second) == (2, 1, False)


def test_a_move_after_the_end_is_illegal(replay, finished):
    status, _, err = replay(finished | {"moves": finished["moves"] + ["1 pass"]})
    assert status == 1 and "The game is over" in err


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_advice_calls_a_flinch_before_anything_else(replay, record, level):
    assert result(replay(record, "--json", "--ask", level))["advice"] == "2 call"
    record["moves"].pop()
    assert result(replay(record, "--json", "--ask", level))["advice"] == "1 play F"


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_advice_is_legal_and_ignores_the_seed_and_the_unseen_cards(replay, record, level):
    record["moves"] += ["2 call"]
    found = result(replay(record, "--json", "--ask", level))
    assert found["advice"] in found["legal"]
    deck = record["shuffles"][0]
    deck[5], deck[1], deck[14:] = deck[1], deck[5], deck[:13:-1]
    for seed in range(1, 6):
        other = result(replay(record | {"seed": seed}, "--json", "--ask", level))
        assert other["state"] != found["state"] and other["advice"] == found["advice"]


def test_several_files_and_standard_input(handful, record, finished, tmp_path, monkeypatch):
    (tmp_path / "a.json").write_text(json.dumps(record))
    piped = io.TextIOWrapper(io.BytesIO(json.dumps(finished).encode()))
    monkeypatch.setattr("sys.stdin", piped)
    status, out, _ = handful("replay", tmp_path / "a.json", "-", "--json")
    assert status == 0 and [json.loads(line)["over"] for line in out.splitlines()] == [False, True]


def test_a_file_name_that_the_console_cannot_show(handful, record, tmp_path, monkeypatch):
    (tmp_path / "Zo\u00eb.json").write_text(json.dumps(record))
    console = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", console)
    assert handful("replay", tmp_path / "Zo\u00eb.json")[0] == 0
    assert b"Zo\\xeb.json: flinch" in console.buffer.getvalue()
