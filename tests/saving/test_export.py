"""`handful export`."""

import json

import pytest

from handful.saving import pages
from handful_tools.cli import main
from handful_tools.device import game_names
from handful_tools.inspection import inspector
from handful_tools.records.autoplay import winning_seats
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.saves import SAVE, Rig, deal, moves


@pytest.fixture
def export(tmp_path, capsys):
    def run(data=None):
        if data is not None:
            (tmp_path / "saves").mkdir(exist_ok=True)
            (tmp_path / SAVE).write_bytes(data)
        status = main(["export", str(tmp_path)])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run


def test_saved_and_finished_games_replay_to_where_they_were(export, tmp_path, capsys):
    rig = Rig()
    matches = [rig.play(rig.begin(name, 4)) for name in game_names()]
    matches += [rig.play(rig.begin(name, seed=2), 11) for name in game_names()]
    status, records, err = export(rig.read())
    assert (status, err) == (0, "") and "Name0" not in json.dumps(records)
    (tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
    assert main(["replay", "--json", str(tmp_path / "games.jsonl")]) == 0
    results = map(json.loads, capsys.readouterr().out.splitlines())
    for match, record, result in zip(reversed(matches), records, results, strict=True):
        assert (record["game"], len(record["moves"])) == (match.table.game, match.moves_made)
        assert result["winners"] == winning_seats(match.game)
        assert result["state"] == inspector(match.table.game).state(match.game)


def test_the_simulators_folder_is_a_drive_and_the_crash_comes_too(export, tmp_path):
    robot = Robot(Badge(data=tmp_path))
    robot.set_table("flinch", ["human", "normal"])
    robot.play_until("hand")
    robot.session.screen.press = None
    robot.confirm("RIGHT")
    status, (record,), _ = export()
    assert status == 0 and record["levels"] == ["human", "normal"]
    assert record["crash"][-1].startswith("TypeError")


def test_a_log_with_a_gap_is_exported_as_far_as_it_goes(export):
    rig = Rig()
    match = deal("cinch", 5, options={"target": 51})
    rig.recorder(match)
    for seat, move in moves(match, 600, "random"):
        rig.save_move(match, seat, move)
        if match.moves_made == 415:
            lost = rig.store.pages.next
    data = bytearray(rig.read())
    data[lost * pages.CELL + 50] ^= 1
    status, (record,), err = export(data)
    assert (status, len(record["moves"])) == (0, 208)
    assert "1 of the save file's pages" in err and "stops at move 208" in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "has not yet saved"),
        (pages.LABEL.ljust(pages.CELL * pages.CELLS, b"\0"), "no games to export"),
        (b"Handful saves, format 2\n", "newer Handful"),
        (b"", "empty or ruined"),
        (bytes(pages.CELL * pages.CELLS), "empty or ruined"),
    ],
    ids=["no file", "no games", "newer", "empty", "zeros"],
)
def test_nothing_to_export_is_one_line(export, data, cause):
    status, records, err = export(data)
    assert (status, records) == (2, []) and cause in err and err.count("\n") == 1
