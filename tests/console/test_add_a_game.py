"""A fourth game is one folder: the very code of docs/add-a-game.md."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from handful_tools.device import ROOT
from handful_tools.robot import Robot
from handful_tools.sim import Badge

PAGE = (ROOT / "docs/add-a-game.md").read_text()
FILES = {
    path: text
    for heading, text in re.findall(r"^(`games/[^\n]+`)\n\n```\w+\n(.*?)```", PAGE, re.M | re.S)
    for path in re.findall(r"`(\S+)`", heading)
}
EMPTY = ("games/topper/__init__.py", "games/topper/bots/__init__.py")


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A copy of the project with Topper added, and a function that runs Python in it."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in ("assets", "games", "lib", "tests", "tools"):
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("boot.py", "code.py", "safemode.py", "pyproject.toml", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    for path, text in (FILES | dict.fromkeys(EMPTY, "")).items():
        (copy / path).parent.mkdir(parents=True, exist_ok=True)
        (copy / path).write_text(text)

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(copy / "tools")}
        command = [sys.executable, "-P", *map(str, arguments)]
        done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-6000:] + done.stderr
        return done.stdout

    return python


def test_it_is_under_150_lines():
    assert len(FILES) == 10
    assert sum(text.count("\n") for text in FILES.values()) < 150


def test_it_passes_the_shared_suites(checkout):
    suites = ("conformance", "console/test_privacy.py", "console/test_mashing.py")
    report = checkout(
        "-m", "pytest", "-q", "--tb=short", "-k", "topper", *(f"tests/{s}" for s in suites)
    )
    assert int(re.search(r"(\d+) passed", report)[1]) > 50


def test_it_installs_plays_and_is_saved(checkout, tmp_path):
    drive = tmp_path / "drive"
    drive.mkdir()
    command = "import sys, handful_tools.cli as c; sys.exit(c.main())"
    checkout("-c", command, "install", "--source", drive)
    robot = Robot(Badge(tmp_path / "data", drive=drive))
    robot.choose("Topper")
    robot.badge.keys("A A LEFT 3000")
    block = robot.session.game.block
    badge = Badge(tmp_path / "data", drive=drive)
    assert "Continue Topper" in badge.texts()
    badge.press("A")
    assert badge.console.session.game.block == block
    badge.keys("3000 A UP 3000 DOWN 3000 RIGHT 3000 A 3000")
    assert badge.console.place == "result"
