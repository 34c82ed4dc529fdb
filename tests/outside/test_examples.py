"""The examples and the template of `handful new`, and the manual that quotes them."""

import json
import re

import pytest

from handful.shell import loader
from handful_tools import art, device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.vm.recording import Recording
from handful_tools.vm.replaying import replay
from handful_tools.vm.rig import Rig
from support.badges import LONG_NAMES, fullest
from support.legibility import page_faults

EXAMPLES = [device.ROOT / "examples" / name for name in ("eights", "gofish", "hearts")]
FOLDERS = [*EXAMPLES, device.ROOT / "tools/handful_tools/template"]


@pytest.fixture(params=FOLDERS, ids=lambda folder: folder.name)
def game(request):
    with device.adding([request.param]):
        yield request.param.name


def shortest(game):
    return loader.about(game).PRESETS[0][1]


def test_every_page_is_legible_at_the_fullest_table(game):
    robot = Robot(Badge())
    levels = fullest(game, 2)
    robot.set_table(game, levels, shortest(game), names=LONG_NAMES[: len(levels)])
    while robot.place != "result":
        robot.badge.wait(400)
        assert page_faults(robot.badge) == []
        robot.step()


def test_it_plays_on_a_vm_as_on_cpython(vms, game):
    recording = Recording()
    robot = Robot(recording.badge)
    robot.set_table(game, fullest(game, 2), shortest(game))
    robot.play_to_end()
    replay(recording, 32)


def test_its_rules_allocate_nothing(vms, game):
    with Rig() as rig:
        allocated, size = map(int, rig.run(64, "rules", game, 3).split())
    assert allocated == 0 and size <= 512


@pytest.mark.parametrize("folder", EXAMPLES, ids=lambda folder: folder.name)
def test_an_example_is_short_and_its_picture_is_up_to_date(folder):
    code = [path for path in folder.rglob("*.py") if not path.name.startswith("test_")]
    assert sum(path.read_text("utf-8").count("\n") for path in code) <= 260
    drawn = art.bmp(*art.parse((folder / "picture.txt").read_text("utf-8")))
    assert (folder / "picture.bmp").read_bytes() == drawn


@pytest.mark.parametrize("page", ["add-a-game.md", "kit.md", "kit-reference.md"])
def test_the_manual_quotes_real_files(page):
    manual = (device.ROOT / "docs" / page).read_text(encoding="utf-8")
    quoted = re.findall(r"^\[`(\S+)`\]\(\.\./(\S+)\).*\n\n```\w+\n((?s:.*?))```", manual, re.M)
    assert len(quoted) == len(re.findall("^```(?:python|text)", manual, re.M)) > 0
    for name, path, text in quoted:
        assert path.endswith(name) and text in (device.ROOT / path).read_text(), name


def test_a_new_game_plays_at_once(home, handful):
    assert "handful play --add 'my games/go_fish'" in handful("new", "go_fish", "my games")
    assert "Go Fish" in handful("play", "--headless", "--add", "my games/go_fish")
    record = handful("selfplay", "go_fish", "--add", "my games/go_fish", "--games", 1, "--json")
    assert json.loads(record)["winners"]
    assert not re.search("(?i)template", "".join(map(str, device.read({"": home}).items())))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("topper", "already there"),
        ("flinch", "already has a game"),
        ("Go-Fish", "cannot name a game"),
        ("../up", "cannot name a game"),
        ("random", "Python has a module"),
        ("handful", "Python has a module"),
        ("snap topper/rules.py", "cannot write"),
    ],
)
def test_new_refuses_and_changes_nothing(home, refusal, arguments, cause):
    before = sorted(home.rglob("*"))
    assert cause in refusal("new", *arguments.split())
    assert sorted(home.rglob("*")) == before
