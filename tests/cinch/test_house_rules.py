"""Follows docs/house-rules.md, from its own commands and edits to a badge that plays for 15."""

import re
from pathlib import Path

import pytest

from games.cinch.scoring import CINCH
from handful_tools import cli, device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.badges import shown

PAGE = (device.ROOT / "docs/house-rules.md").read_text("utf-8")
NEW, PLAY, INSTALL = (line.split() for line in re.findall(r"(?m)^ +handful (.*)", PAGE))
EDITS = re.findall(r"```diff\n +(\S+)\n +- (.*)\n +\+ (.*)\n", PAGE)


@pytest.fixture
def copy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli.main(NEW) == 0
    for name, old, new in EDITS:
        text = Path(name).read_text("utf-8")
        assert text.count(old) == 1
        Path(name).write_text(text.replace(old, new), "utf-8")
    return tmp_path / PLAY[-1]


def test_no_eleven_is_left_and_the_copy_installs(copy):
    assert not re.search(r"\b11\b", (copy / "help.txt").read_text("utf-8").partition("# Opt")[0])
    assert not re.search(r"(?m)^[>=!].*\b11\b", (copy / "lesson.txt").read_text("utf-8"))
    assert not any("games.cinch" in path.read_text("utf-8") for path in copy.rglob("*.py"))
    Path("drive").mkdir()
    assert cli.main([*INSTALL, "drive", "--source"]) == 0
    assert "CINCH_STAKE = 15" in Path("drive/games/our_cinch/scoring.py").read_text("utf-8")


@pytest.mark.parametrize(("game", "stake"), [("our_cinch", 15), ("cinch", 11)])
def test_the_copy_plays_for_fifteen_beside_the_original(copy, game, stake):
    with device.adding([copy]):
        robot = Robot(Badge(seed=1))
        robot.set_table(game, ["human"] * 2, {"target": 21})
        robot.play_until("hand")
        robot.badge.keys("RIGHT " * CINCH + "A")
        assert f"you score {stake}." in shown(robot.badge)
        robot.badge.keys("UP")
        robot.play_until("study")
        assert abs(robot.session.view.scores[1]) == stake
