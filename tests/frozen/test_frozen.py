"""What every release stored, every later release must open. make.py adds a release's folder."""

import gzip
import json
import zipfile
from pathlib import Path

import pytest

from handful import VERSION
from handful.saving.pages import NAMES
from handful_tools import export
from handful_tools.flamboyance_deck import load
from handful_tools.flamboyance_deck.mount import mounted
from handful_tools.inspection import inspector
from handful_tools.records.checking import check_record
from handful_tools.records.replaying import Replay
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support.saves import saves_on

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/meaning.json"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def meaning(release):
    return json.loads((release / "meaning.json").read_text())


def save(release):
    return gzip.decompress((release / "handful.sav.gz").read_bytes())


def records(release):
    return [json.loads(line) for line in (release / "records.jsonl").read_text().splitlines()]


def switch_on(release):
    settings = (release / "handful.txt").read_bytes()
    return Badge(files={"saves/handful.sav": save(release), "handful.txt": settings})


def unordered(state):
    """Records leave the order of hands and of Flinch's middle open."""
    state = state | {"hands": [sorted(hand) for hand in state["hands"]]}
    return state | {"middle": sorted(state.get("middle", ()))}


def whole(value):
    """Up to 0.3.0, the Zoë of handful.txt was stored as Zoe. Opening the save mends that."""
    return json.loads(json.dumps(value).replace('"Zoe"', '"Zoë"'))


def test_this_release_is_frozen():
    assert VERSION in [release.name for release in RELEASES]


@each_release
def test_settings_and_statistics(release):
    badge, then = switch_on(release), meaning(release)["profile"]
    assert badge.console.place == "home"
    assert badge.console.sound.volume == then["volume"]
    assert badge.console.power.brightness == then["brightness"]
    store, wins = badge.console.store, badge.load("handful.saving.wins")
    profile = badge.load("handful.saving.profile")
    assert badge.load("handful.saving.documents").load(store, NAMES) == whole(then["names"])
    assert all(store.settings[key] == then[key] for key in ("pace", "level", "last"))
    for name in meaning(release)["games"]:
        assert wins.read(store, name)[1] == whole(then["wins"][name]) != {}
        assert profile.setup(store, name)[0].pack()[:5] == whole(then["tables"][name])[:5]


@each_release
def test_every_game_continues_where_it_was(release):
    for name, then in meaning(release)["games"].items():
        robot = Robot(switch_on(release))
        robot.open_game(name)
        robot.choose("Continue")
        match = robot.session.match
        assert (match.table.names, match.table.levels) == (whole(then["names"]), then["levels"])
        assert (match.moves_made, match.game.to_move()) == (then["moves_made"], then["to_move"])
        state = inspector(name).state(match.game)
        assert unordered(state) == unordered(then["state"])
        while match.moves_made == then["moves_made"]:
            robot.step()
        resumed = saves_on(robot.badge.drive).resume(name)
        assert resumed.game.block == match.game.block


@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*/house-rules.zip")))
def test_an_installed_deck_and_games_with_house_rules_go_on(path):
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with mounted(load.from_bytes(files.pop("zoo.csv"), "zoo")):
        for name, then in json.loads(files.pop("games.json")).items():
            robot = Robot(Badge(files=files))
            robot.open_game(name)
            robot.choose("Continue")
            match = robot.session.match
            assert unordered(inspector(name).state(match.game)) == unordered(then)
            until = match.moves_made + 8
            while match.moves_made < until:
                robot.step()


@each_release
@pytest.mark.parametrize("left_out", ["shuffles", "seed"])
def test_every_record_replays_alike(release, left_out):
    for record, then in zip(records(release), meaning(release)["results"], strict=True):
        del record[left_out]
        replay = Replay(check_record(record))
        now = replay.result()
        assert not replay.refusal and sorted(now["legal"]) == sorted(then["legal"])
        assert unordered(now["state"]) == unordered(then["state"])
        assert (now["winners"], now["to_move"]) == (then["winners"], then["to_move"])


@each_release
def test_the_save_exports_the_same_games(release, tmp_path):
    (tmp_path / "saves").mkdir()
    (tmp_path / "saves/handful.sav").write_bytes(save(release))
    for now, then in zip(export.records(tmp_path, pytest.fail), records(release), strict=True):
        assert (now["moves"], now["shuffles"]) == (then["moves"], then["shuffles"])
