"""Saved games of releases 0.1 to 0.3 go on as they would have.

Those releases made the blocks in layout_1.json, and all three made the same bytes. Each move there
is a seat and three hexadecimal digits.
"""

import base64
import json
from pathlib import Path

import pytest

from games.flinch.upgrade import upgrade
from handful_tools.records.autoplay import new_game

SAVED = json.loads(Path(__file__).with_name("layout_1.json").read_text())


def blank(saved):
    return new_game("flinch", saved["players"], saved["options"])


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_an_old_block_becomes_what_its_moves_make_today(saved):
    replayed, upgraded = blank(saved), blank(saved)
    replayed.start(saved["seed"])
    for move in saved["moves"].split():
        assert replayed.apply(int(move[0]), int(move[1:], 16)) == ""
    assert upgrade(upgraded, 1, base64.b64decode(saved["block"]))
    assert upgraded.block == replayed.block


def test_a_reserve_of_more_than_255_cards_comes_whole():
    saved = SAVED["a deal of 300 cards"]
    block = bytearray(base64.b64decode(saved["block"]))
    assert not any(block[304:314])  # no reserve has a card, so 20 cards lie at the front
    cards = block[30:290]
    block[20:280] = cards
    block[300:302] = (290).to_bytes(2, "little")  # where the stock starts
    block[313], block[398] = 260 - 256, 12  # the size of the twelfth pile, which overflows
    game = blank(saved)
    assert upgrade(game, 1, bytes(block))
    assert list(game.reserves[1][4]) == list(cards[::-1]) and len(game.stock) == 10


@pytest.mark.parametrize("layout, size", [(3, 480), (1, 479)])
def test_any_other_block_is_refused(layout, size):
    assert not upgrade(new_game("flinch", 2, {}), layout, bytes(size))
