"""Flamboyance keeps its budgets with the largest deck that an owner can make."""

import json

from handful_tools import payload
from handful_tools.flamboyance_deck import build
from handful_tools.vm.rig import Rig
from support.decks import largest_deck

OPTIONS = {"deck": "largest", "jokers": "draw_two"}


def test_moves_allocate_nothing_and_the_state_fits(vms):
    with Rig(payload.build() | build.files(largest_deck())) as rig:
        allocated, size = rig.run(64, "rules", "flamboyance", 1, json.dumps(OPTIONS)).split()
    assert int(allocated) == 0 and 4 * 112 < int(size) <= 768
