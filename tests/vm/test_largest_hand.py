"""Flamboyance keeps the heap budgets with nearly the whole deck in one hand."""

import shutil

import pytest

from games.flamboyance import codes
from handful_tools import payload
from handful_tools.bench import installs, on_vms
from handful_tools.device import ROOT
from handful_tools.robot import Robot
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay

RULES = "games/flamboyance/rules.py"
DEAL = "1 + dealt), 1)"
LOPSIDED = "1 + dealt), 1 if dealt else 56)"
SEATS = ["human", "human", "hard", "easy", "normal"]


def play(root):
    """A recording of the lopsided game."""
    for name in ("assets", "games", "lib"):
        shutil.copytree(ROOT / name, root / name)
    for name in (*payload.ENTRY_POINTS, "LICENSE"):
        shutil.copy(ROOT / name, root)
    source = (root / RULES).read_text()
    assert source.count(DEAL) == 1
    (root / RULES).write_text(source.replace(DEAL, LOPSIDED))

    recording = Recording(files={RULES: (root / RULES).read_bytes()})
    robot = Robot(recording.badge)
    robot.set_table("flamboyance", SEATS)
    recording.scene = "flamboyance, normal bots"
    robot.play_until("hand")
    assert robot.session.view.size == 60
    for key in ["RIGHT"] * 61 + ["SELECT", "B", "START"]:
        robot.badge.press(key)
    robot.choose("Hint")
    while robot.place != "result":
        view = robot.session.view
        if robot.place == "hand" and view.phase == codes.DISCARD and view.size > 10:
            robot.badge.keys("A RIGHT")  # too many cards for the robot's search
        else:
            robot.step()
    return recording


@pytest.mark.slow
def test_sixty_cards_in_one_hand(vms, tmp_path):
    recording = play(tmp_path)
    installed = payload.build(root=tmp_path)
    weighed = replay(recording, 32, installed=installed)
    figures = list(on_vms.memory(installs.COMPILED, recording, weighed))
    print(*figures, sep="\n")
    assert not [figure for figure in figures if figure.misses_budget]
