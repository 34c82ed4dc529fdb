"""A CardGame on the real VM: the same bytes as here, with the heap locked."""

import subprocess

import pytest

from handful_tools.bench import on_vms
from handful_tools.device import ROOT
from handful_tools.errors import UserError
from handful_tools.records import autoplay
from handful_tools.vm import setup
from tests.kit.games.everything import Everything

PLAY = """
import micropython, sys
sys.path[:] = ["tests/kit", "lib"]
from array import array
from handful.play.roster import Roster
from handful.shell import game_code, optional

def exercise(game, seat, move):
    game.apply(seat, move)
    for each in range(-1, game.players):
        game.legal(each, moves)
        game.refusal(each, move)
        game.look(each, view)

game = game_code.rules("shedder")(4, {})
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
    print(seat + 1, optional.notation("shedder").write_move(move))
    made += 1
"""

EVERYTHING = """
import micropython, sys
sys.path[:] = ["tests/kit/games", "lib"]
from everything import Everything
from handful import tricks

def exercise(game, view):
    game.start(3)
    game.bidder = game.scores[1] = game.history[1][1] = -999
    game.stock.give(game.stock[-1], game.towers[0], -1)
    game.towers[1].deal(game.stock, 2)
    game.turn = tricks.count_suit(game.stock, 0) // 2 + game.hands[0].count(200)
    for seat in range(-1, game.players):
        game.look(seat, view)
        game.recall(seat, view)

game = Everything(2, {})
view = game.new_view()
micropython.heap_lock()
exercise(game, view)
micropython.heap_unlock()
print(list(game.block), view.bidder, view.scores, view.history, list(view.reserves[1][1]))
"""


def on_the_vm(program):
    try:
        command = [setup.micropython(), "-c", program]
    except UserError as error:  # in CI, the root conftest turns this skip into a failure
        pytest.skip(str(error))
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.splitlines()


def test_listing_applying_and_looking_allocate_nothing(shedder):
    assert on_the_vm(PLAY) == autoplay.play("shedder", 4, {}, 5, ["hard"] * 4)["moves"]


def test_every_kind_of_declaration_gives_the_same_bytes_and_allocates_nothing(capsys):
    lines = EVERYTHING.splitlines()[4:]
    exec("\n".join(line for line in lines if "heap_" not in line), {"Everything": Everything})
    assert on_the_vm(EVERYTHING) == capsys.readouterr().out.splitlines()


def test_looking_adds_no_attribute_to_a_view(shedder):
    """On the badge, the first assignment of an attribute allocates whenever its table is full."""
    game = autoplay.new_game("shedder", 2, {})
    game.start(1)
    view = game.new_view()
    before = set(vars(view))
    game.look(0, view)
    game.recall(0, view)
    assert set(vars(view)) == before


def test_the_benchmark_names_the_line_that_allocates(vms, variant):
    rules = (
        "from handful.cardgame import CardGame\n"
        "class Rules(CardGame):\n"
        "    def perform(self, seat, move):\n"
        "        for card in self.hands[seat]:\n"
        "            self.win(seat)\n"
    )
    name = variant({"rules.py": rules}).name
    figure = next(on_vms.rules([name], 1))
    assert figure.where == f"games/{name}/rules.py:4"
