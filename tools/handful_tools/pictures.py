"""Take the pictures of docs/pictures on the simulated badge: `python -m handful_tools.pictures`."""

from collections.abc import Callable

from PIL import Image

from handful_tools.device import ROOT, game_names
from handful_tools.robot import Robot
from handful_tools.sim import Badge

FOLDER = ROOT / "docs/pictures"
NAMES = ("Ann", "Bo", "Cyril", "Dee")
_SCALE = 2
_MOVES_IN = 24  # far enough for a table to look played on
_FILM_MOVES = 8


def _enlarged(picture: Image.Image) -> Image.Image:
    size = (picture.width * _SCALE, picture.height * _SCALE)
    return picture.convert("RGB").resize(size, Image.Resampling.NEAREST)


def _take(badge: Badge, name: str) -> None:
    badge.wait(1100)
    _enlarged(badge.image()).quantize().save(FOLDER / f"{name}.png", optimize=True)


def _play_while(robot: Robot, going: Callable[[int], bool]) -> None:
    while going(robot.session.match.moves_made) and robot.place != "result":
        robot.step()


def stills() -> None:
    """The menus, and each game's hand, curtain and public page."""
    robot = Robot(Badge())
    _take(robot.badge, "home")
    robot.set_table("flinch", ["human", "child", "normal", "hard"], names=NAMES[:2], deal=False)
    _take(robot.badge, "setup")
    for game in game_names():
        robot = Robot(Badge(seed=4))
        robot.set_table(game, ["human"] * len(NAMES), names=NAMES)
        _play_while(robot, lambda made: made < _MOVES_IN)
        for place in ("curtain", "hand"):
            robot.play_until(place)
            _take(robot.badge, f"{game}-{place}")
        robot.play_until("curtain" if game == "flinch" else "study")  # its curtain shows the turn
        _take(robot.badge, f"{game}-table")


def film() -> None:
    """A few moves of each game, as an animated picture."""
    pictures: list[Image.Image] = [_enlarged(Badge().image())]
    lengths = [1500]
    for game in game_names():
        robot = Robot(Badge(seed=4, log_frames=True))
        robot.set_table(game, ["human", "normal", "human", "normal"], names=NAMES)
        _play_while(robot, lambda made: made < _MOVES_IN // 2)
        robot.play_until("curtain")
        frames = robot.badge.frames
        del frames[:-1]
        start = robot.session.match.moves_made
        _play_while(robot, lambda made: made < start + _FILM_MOVES)  # noqa: B023
        robot.badge.wait(300)
        for frame, following in zip(frames, frames[1:]):
            pictures.append(_enlarged(frame.image()))
            lengths.append(max(20, 2 * (following.at - frame.at)))  # the robot hurries
    pictures[0].save(
        FOLDER / "handful.gif", save_all=True, append_images=pictures[1:], duration=lengths, loop=0
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    stills()
    film()
