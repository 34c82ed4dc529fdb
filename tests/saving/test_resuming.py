"""A game that is put down and taken up again keeps its whole record, wherever it stopped."""

import pytest

from handful.saving.pages import CELLS
from handful.saving.saved_game import MOVES_A_PAGE
from handful_tools import export
from handful_tools.records.autoplay import write_record
from support.saves import SAVE, Rig, moves, state

SNAPSHOT = MOVES_A_PAGE // 2
EDGES = [edge + step for edge in (SNAPSHOT, MOVES_A_PAGE, 2 * MOVES_A_PAGE) for step in (-1, 0, 1)]


@pytest.mark.parametrize("stop", [0, 1, *EDGES])
def test_the_log_is_whole_after_a_resume_at_the_edge_of_a_page(stop, tmp_path):
    rig = Rig()
    options = {"target": 51}
    made = []

    def play(match, count):
        for seat, move in moves(match, count, "random"):
            rig.save_move(match, seat, move)
            made.append((seat, move))
        return state(match)

    left = play(rig.begin("cinch", 5, options=options), stop)
    match = rig.power_on().resume("cinch")
    assert state(match) == left
    left = play(match, CELLS + 1)  # by when every cell that was thought free has been written over
    assert len(made) == stop + CELLS + 1
    assert state(rig.power_on().resume("cinch")) == left

    (tmp_path / SAVE).parent.mkdir()
    (tmp_path / SAVE).write_bytes(rig.read())
    (record,) = export.records(tmp_path, pytest.fail)
    assert record["moves"] == write_record("cinch", 5, options, 1, made)["moves"]
