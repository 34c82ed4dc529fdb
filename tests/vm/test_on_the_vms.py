"""The installed, compiled files on real MicroPython, 64-bit and 32-bit."""

import json

import pytest

from handful_tools import device, export
from handful_tools.bench import memory, tours
from handful_tools.records import autoplay
from handful_tools.vm.replaying import replay
from handful_tools.vm.rig import Rig

GAMES = device.game_names()
CAP_KB = 192


@pytest.fixture(scope="module")
def rig(vms):
    with Rig() as made:
        yield made


@pytest.mark.parametrize("bits", [64, 32])
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_record_that_it_gives_on_cpython(rig, game, bits):
    about = autoplay.load(f"games.{game}.about")
    levels = (["hard", "easy", "normal", "random"] * 2)[: max(about.PLAYERS)]
    options, seed = about.PRESETS[0][1], 2**30 - 1
    record = json.loads(rig.run(bits, "record", game, json.dumps(options), seed, *levels))
    assert record == autoplay.play(game, len(levels), options, seed, levels)
    assert record["winners"]


@pytest.mark.parametrize("game", GAMES)
def test_listing_applying_and_looking_work_with_the_heap_locked(vms, game):
    allocated, state = memory.rules([game], 1)
    assert allocated.value == 0
    assert 0 < state.value <= state.budget


@pytest.mark.slow
def test_every_game_in_turn_by_buttons_within_the_memory_budgets(vms, tmp_path):
    """A replay fails unless each refresh and each state of each game is as on CPython."""
    tour = tours.grand_tour(GAMES, short=True)
    for cap in (CAP_KB, CAP_KB + 8, CAP_KB + 32):
        capped = replay(tour, 64, cap)
    weighed = replay(tour, 32)

    def records(files):
        (tmp_path / "saves").mkdir(exist_ok=True)
        (tmp_path / "saves/handful.sav").write_bytes(files["saves/handful.sav"])
        return export.records(tmp_path, pytest.fail)

    on_cpython = records(tour.badge.drive.files)
    assert {record["game"] for record in on_cpython} == set(GAMES)
    assert records(capped.drive) == records(weighed.drive) == on_cpython
    assert [each for each in memory.on_tour(tour, weighed) if each.misses_budget] == []
