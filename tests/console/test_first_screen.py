"""The first screen's games, their pictures, and what Continue says."""

import io

import pytest
from PIL import Image

from handful.shell import loader
from handful_tools import art
from handful_tools.device import ROOT, game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.drive import device_files
from support import legibility
from support.badges import LONG_NAMES, assert_no_crash, seated, shown

ABOUT = b"TITLE = 'Patience no %d'\nPLAYERS = range(2, 3)\n"


def pictures(badge):
    return [layer.pixels for layer in badge.layers() if layer.tile_size == (36, 20)]


def with_games(count, picture=None):
    """A badge with so many games from outside, and none of ours."""
    files = {path: None for path in device_files() if path.count("/") > 1 and path[:6] == "games/"}
    files |= {f"games/own{n}/about.py": ABOUT % n for n in range(count)}
    if picture is not None:
        files["games/own0/picture.bmp"] = picture
    return Badge(files=files)


def saved_by_pillow(mode, size):
    file = io.BytesIO()
    image = Image.linear_gradient("L").resize(size).convert("RGB")
    (image.quantize(16) if mode == "P" else image).save(file, "BMP")
    return file.getvalue()


@pytest.mark.parametrize("game", game_names())
def test_a_picture_is_what_its_source_builds(game):
    source = ROOT / "games" / game / "picture.txt"
    assert source.with_suffix(".bmp").read_bytes() == art.build(str(source))


def test_each_game_has_its_own_picture_players_and_minutes():
    badge = Badge()
    assert len(set(pictures(badge) + pictures(with_games(1)))) == len(game_names()) + 1
    texts = badge.texts()
    assert texts[texts.index("Flinch") + 1] == "\x15 2-8  5-23 min"


@pytest.mark.parametrize("count", [1, 4, 10])
def test_every_game_is_reached_in_both_directions(count):
    robot = Robot(with_games(count))
    for key, order in (("UP", range(count - 1, -1, -1)), ("DOWN", [*range(1, count), 0])):
        for number in order:
            robot.badge.press(key)
            assert robot.row() == [f"Patience no {number}"]
            assert legibility.page_faults(robot.badge) == []
    robot.badge.keys("UP A")
    assert {f"Patience no {count - 1}", "2 players", "New game"} <= set(robot.badge.texts())
    assert legibility.page_faults(robot.badge) == []


def test_a_game_from_outside_may_bring_a_picture():
    badge = with_games(2, saved_by_pillow("P", (36, 20)))
    own, default = pictures(badge)
    assert own != default and "picture.bmp" not in shown(badge)


@pytest.mark.parametrize(
    "picture",
    [
        b"",
        b"not a picture" * 9,
        saved_by_pillow("P", (20, 20)),
        saved_by_pillow("P", (360, 200)),
        saved_by_pillow("RGB", (36, 20)),
    ],
    ids=["empty", "text", "small", "large", "true colour"],
)
def test_a_picture_that_will_not_do_is_named_and_its_game_stays(picture):
    badge = with_games(2, picture)
    assert len(set(pictures(badge))) == 1
    assert "games/own0/picture.bmp must be an indexed BMP, 36 by 20" in shown(badge)
    badge.press("A")
    assert_no_crash(badge)
    assert "New game" in badge.texts()


@pytest.mark.parametrize(("players", "who"), [(2, "Amelia, Joseph"), (8, "Amelia, Joseph +6")])
def test_continue_says_who_plays_and_how_far_they_are(players, who):
    robot = seated("flinch", ["human"] * players, names=LONG_NAMES[:players])
    while robot.session.match.moves_made < 3:
        robot.step()
    told = f"{who}: move {robot.session.match.moves_made + 1}"
    robot.leave()
    texts = robot.badge.texts()
    assert texts[1:3] == ["Continue Flinch", told]
    assert {loader.about(game).TITLE for game in game_names()} <= set(texts)
    assert legibility.page_faults(robot.badge) == []
    robot.open_game("flinch")
    assert told in robot.badge.texts() and legibility.page_faults(robot.badge) == []


def test_continue_says_when_only_the_result_is_left(tmp_path):
    options = {"pile": 2, "top": 6}
    seated("flinch", ["human", "normal"], options, ["Ann"], data=tmp_path).play_to_end()
    assert "Ann, Chip: result" in Badge(tmp_path).texts()
