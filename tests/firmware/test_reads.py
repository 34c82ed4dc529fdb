"""The heap is never compacted, so a large read can fail with a third of the heap free."""

import sys

import pytest

from handful_tools import device
from handful_tools.bench import tours
from handful_tools.sim.drive import File

MOST_BYTES = 1024


@pytest.mark.parametrize("game", device.game_names())
def test_no_file_is_read_in_large_pieces(game, monkeypatch):
    read, sizes = File.read, []

    def measured(file, size=-1):
        data = read(file, size)
        if sys._getframe(1).f_code.co_filename.startswith(("/lib/handful/", "/games/")):
            sizes.append(len(data))  # and not what the simulator reads for itself
        return data

    monkeypatch.setattr(File, "read", measured)
    tours.budget_tour([game], 10)
    assert 0 < max(sizes) <= MOST_BYTES
