"""Freeze this release's stored formats: `python tests/frozen/make.py`.

A robot plays the simulated badge by its buttons. What the badge stored goes into a new folder
named for the release, beside what it means. A released folder is never changed or removed.
"""

import gzip
import json
import sys
import tempfile
import zipfile
from pathlib import Path

import handful_tools  # noqa: F401  (makes `handful` importable)

# isort: split
from handful import VERSION
from handful.saving.pages import NAMES, SETUP, WINS
from handful.shell import loader
from handful_tools import export
from handful_tools.device import game_names
from handful_tools.flamboyance_deck import build, load
from handful_tools.flamboyance_deck.mount import mounted
from handful_tools.inspection import inspector
from handful_tools.records.checking import check_record
from handful_tools.records.replaying import Replay
from handful_tools.robot import Robot
from handful_tools.sim import Badge

SETTINGS = (
    "names = Zoë, Bo, Cy, Di\nvolume = 2\nbrightness = 3\npace = quick\nlevel = easy\n"
    "[flinch]\npile = 8\n"
)
PAST_A_SNAPSHOT = 110


def play(robot, name):
    """Finish a game, which people must win, and leave another part played."""
    robot.set_table(name, ["human", "human"])
    robot.play_to_end()
    robot.leave()
    while True:
        robot.set_table(name, ["human", "normal", "human", "easy"])
        match = robot.session.match
        while robot.place != "result":
            if match.moves_made >= PAST_A_SNAPSHOT and robot.place == "curtain":
                robot.leave()
                return match
            robot.step()
        robot.leave()


def profile(badge, games):
    store = badge.console.store
    return store.settings | {
        "names": badge.load("handful.saving.documents").load(store, NAMES),
        "wins": {
            game: badge.load("handful.saving.documents").load(store, WINS, game)[1]
            for game in games
        },
        "tables": {
            game: badge.load("handful.saving.documents").load(store, SETUP, game)[0]
            for game in games
        },
    }


def house_rules():
    """A drive with an owner's deck as it is installed, and games of that and of Pitch under way."""
    table = load.OUR_TABLE.read_bytes().replace(b"blue,", b"navy,").replace(b",peek", b",draw_two")
    deck = load.from_bytes(table, "zoo")
    files = build.files(deck)
    robot = Robot(Badge(files=files))
    pitch = dict(loader.about("cinch").PRESETS)["Pitch"] | {"target": 999}
    games = {}
    with mounted(deck):
        for name, options in (("cinch", pitch), ("flamboyance", {"deck": "zoo", "jokers": "peek"})):
            robot.set_table(name, ["human", "normal", "human", "easy"], options)
            match = robot.session.match
            while match.moves_made < 40 or robot.place != "curtain":
                robot.step()
            robot.leave()
            games[name] = inspector(name).state(match.game)
    save = bytes(robot.badge.drive.files["saves/handful.sav"])
    return files | {"saves/handful.sav": save, "zoo.csv": table, "games.json": json.dumps(games)}


def main():
    folder = Path(__file__).with_name(VERSION)
    if folder.exists():
        sys.exit(f"{folder} exists; if {VERSION} has not been released, remove it first")
    with tempfile.TemporaryDirectory() as data:
        Path(data, "handful.txt").write_text(SETTINGS, "utf-8")
        robot = Robot(Badge(data=data))
        games = {}
        for name in game_names():
            match = play(robot, name)
            games[name] = {
                "names": match.table.names,
                "levels": match.table.levels,
                "moves_made": match.moves_made,
                "to_move": match.game.to_move(),
                "state": inspector(name).state(match.game),
            }
        kept = profile(robot.badge, games)
        records = export.records(Path(data), sys.exit)
        save = Path(data, "saves/handful.sav").read_bytes()
    results = [Replay(check_record(record)).result() for record in records]
    meaning = {"games": games, "profile": kept, "results": results}
    house = house_rules()
    folder.mkdir()
    with zipfile.ZipFile(folder / "house-rules.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in house.items():
            archive.writestr(path, content)
    (folder / "handful.sav.gz").write_bytes(gzip.compress(save, mtime=0))
    (folder / "handful.txt").write_text(SETTINGS, "utf-8")
    (folder / "records.jsonl").write_text("".join(json.dumps(each) + "\n" for each in records))
    (folder / "meaning.json").write_text(json.dumps(meaning) + "\n")


if __name__ == "__main__":
    main()
