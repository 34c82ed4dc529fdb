"""Blocks that earlier releases saved become the blocks that today's rules reach by the same moves.

Each line of old_blocks.jsonl.gz is a game played by the rules of release 0.1.0 (layout 1) or 0.3.0
(layout 2): its moves as bytes, and its block after some of them.
"""

import gzip
import json
from pathlib import Path

import pytest

from games.cinch import rules
from games.cinch.upgrade import upgrade
from handful_tools.records import autoplay

with gzip.open(Path(__file__).with_name("old_blocks.jsonl.gz")) as lines:
    GAMES = [json.loads(line) for line in lines]


@pytest.mark.parametrize("layout", [1, 2])
def test_an_old_block_becomes_the_one_that_its_moves_lead_to(layout):
    seen = set()
    for old in (each for each in GAMES if each["layout"] == layout):
        game = autoplay.new_game("cinch", old["players"], old["options"])
        game.start(old["seed"])
        for made, move in enumerate(bytes.fromhex(old["moves"]), 1):
            assert game.apply(game.to_move(), move) == ""
            if block := old["blocks"].get(str(made)):
                new = autoplay.new_game("cinch", old["players"], old["options"])
                new.events = game.events
                assert upgrade(new, layout, bytes.fromhex(block))
                assert new.block == game.block, (old["players"], made)
                seen.add("over" if game.won else game.phase)
    assert seen == {rules.BID, rules.TRUMP, rules.DROP, rules.PLAY, "over"}


UPGRADE = """
import sys, json
sys.path += ["lib"]
from games.cinch import about, rules, upgrade
from handful.options import resolve
old = json.loads(input())
game = rules.Rules(old["players"], resolve(about, old["players"], old["options"]))
assert upgrade.upgrade(game, old["layout"], bytes.fromhex(old["block"]))
print(game.block.hex())
"""


@pytest.mark.parametrize("old", [GAMES[3], GAMES[-1]], ids=["layout 1", "layout 2"])
def test_micropython_upgrades_alike(old, micropython):
    block = old["blocks"]["22"]
    game = autoplay.new_game("cinch", old["players"], old["options"])
    upgrade(game, old["layout"], bytes.fromhex(block))
    asked = json.dumps(old | {"blocks": None, "moves": None, "block": block})
    assert micropython(UPGRADE.replace("input()", repr(asked))).strip() == game.block.hex()


@pytest.mark.parametrize(("layout", "size"), [(0, 218), (1, 223), (2, 100), (4, 223)])
def test_an_unknown_block_is_refused(layout, size):
    assert not upgrade(autoplay.new_game("cinch", 2, {}), layout, bytes(size))
