"""A CardGame on the real VM: the same bytes as here, with the heap locked."""

import subprocess

import pytest

from handful_tools.device import ROOT
from handful_tools.errors import UserError
from handful_tools.records import autoplay
from handful_tools.vm import setup

PLAY = """
import micropython, sys
sys.path[:] = ["tests/kit", "lib"]
from array import array
from handful.play.roster import Roster
from handful.shell import loader

def exercise(game, seat, move):
    game.apply(seat, move)
    for each in range(-1, game.players):
        game.legal(each, moves)
        game.refusal(each, move)
        game.look(each, view)

game = loader.rules("shedder")(4, {})
game.start(5)
roster, view = Roster("shedder", game), game.new_view()
moves = array("H", bytes(2 * game.MOST_MOVES))
made = 0
while game.to_move() >= 0:
    seat = game.to_move()
    move = roster.brief("hard", seat, 5, made).choose()
    micropython.heap_lock()
    exercise(game, seat, move)
    micropython.heap_unlock()
    print(seat + 1, loader.notation("shedder").write_move(move))
    made += 1
"""


def test_listing_applying_and_looking_allocate_nothing(shedder):
    try:
        command = [setup.micropython(), "-c", PLAY]
    except UserError as error:  # in CI, the root conftest turns this skip into a failure
        pytest.skip(str(error))
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    assert done.stdout.splitlines() == autoplay.play("shedder", 4, {}, 5, ["hard"] * 4)["moves"]
