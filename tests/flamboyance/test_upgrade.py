"""Blocks that releases 0.1.0, 0.2.0 and 0.3.0 wrote.

old_blocks.json.gz has random games that were played by each release's own rules: their moves, the
block in every phase, and the last ring of events.
"""

import gzip
import json
from pathlib import Path

import pytest

from games.flamboyance import codes
from games.flamboyance.desktop import inspection
from games.flamboyance.upgrade import upgrade
from games.flamboyance.view import mark_of
from handful_tools.records import autoplay
from handful_tools.suites.positions import legal

GAMES = json.loads(gzip.decompress((Path(__file__).parent / "old_blocks.json.gz").read_bytes()))
each_game = pytest.mark.parametrize("old", GAMES, ids=lambda old: f"{old['layout']}-{old['seed']}")


def after(old, moves, game=None):
    if not game:
        game = autoplay.new_game("flamboyance", old["players"], old["options"])
        game.start(old["seed"])
    for move in moves:
        assert game.apply(game.to_move(), move) == ""
    return game


def facts(game):
    seat = game.to_move()
    return inspection.state(game), seat, legal(game, seat), bytes(game.knowers), game.question


@each_game
def test_an_old_block_is_the_position_that_its_moves_lead_to_and_plays_on_alike(old):
    end = facts(after(old, old["moves"]))
    for made, block in old["blocks"].items():
        game = after(old, [])
        assert upgrade(game, old["layout"], bytes.fromhex(block))
        replayed = after(old, old["moves"][: int(made)])
        assert facts(game) == facts(replayed), made
        for seat, hand in enumerate(inspection.state(game)["hands"] if old["layout"] > 1 else ()):
            for card in hand:
                new = mark_of(replayed.marks[seat], card) == codes.NEW
                assert mark_of(game.marks[seat], card) == codes.NEW or not new
        assert facts(after(old, old["moves"][int(made) :], game)) == end, made


@each_game
def test_old_events_keep_their_meaning(old):
    game = after(old, [])
    game.events.ring[:] = bytes.fromhex(old["ring"])
    assert upgrade(game, old["layout"], bytes.fromhex(old["blocks"][str(len(old["moves"]))]))
    assert game.events.ring[1::6] == after(old, old["moves"]).events.ring[1::6]


def test_an_unknown_layout_or_a_block_of_another_deck_changes_nothing():
    old = GAMES[-1]
    block = bytes.fromhex(next(iter(old["blocks"].values())))
    game = after(old, [])
    before = bytes(game.block)
    assert not any(upgrade(game, *each) for each in ((0, block), (5, block), (3, block[4:])))
    assert game.block == before
