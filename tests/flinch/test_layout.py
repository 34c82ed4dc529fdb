"""Saved games of releases 0.1 to 0.3 go on as they would have.

Those releases made the blocks in layout_1.json, and all three made the same bytes. Each move there
is a seat and three hexadecimal digits.
"""

import base64
import json
from pathlib import Path

import pytest

from handful_tools.records.autoplay import new_game

SAVED = json.loads(Path(__file__).with_name("layout_1.json").read_text())


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_the_same_moves_make_the_same_block_as_they_always_did(saved):
    game = new_game("flinch", saved["players"], saved["options"])
    game.start(saved["seed"])
    for move in saved["moves"].split():
        assert game.apply(int(move[0]), int(move[1:], 16)) == ""
    assert game.LAYOUT == 1 and game.block == base64.b64decode(saved["block"])
