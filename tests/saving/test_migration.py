"""A profile of release 0.3.0 becomes small documents, whenever the power fails."""

import gzip
import json

import pytest

from handful.saving.pages import NAMES, OWNERS_FILE, SETTINGS, SETUP, WINS
from handful_tools import device
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.sim.fat import FatDrive
from handful_tools.sim.flash import Flash
from support.saves import SAVE, Rig, Saves, saves_on, started

FAMILY = gzip.decompress((device.ROOT / "tools/handful_tools/bench/family.sav.gz").read_bytes())


def old_profile(save):
    badge = Badge(code="", files={SAVE: save})
    catalog = badge.load("handful.saving.catalog").Catalog()
    catalog.scan(badge.drive.open(SAVE, "rb"))
    pages = badge.load("handful.saving.pages").Pages()
    version, profile = json.loads(
        b"".join(badge.load("handful.saving.documents").read(pages, catalog.profile[SETTINGS, ""]))
    )
    assert version == 1
    return profile


def assert_holds(saves, old):
    store = saves.store
    assert saves.get(NAMES) == old["names"] and not store.trouble
    for key in ("volume", "brightness", "pace", "level", "last", "ending"):
        assert store.settings[key] == old[key]
    for game, wins in old["wins"].items():
        assert saves.get(WINS, game) == [old["counted"], wins]
        draft, spare = old["tables"].get(f"{game}, as set up", (None, {}))
        assert saves.get(SETUP, game) == [draft or old["tables"][game], spare]


def test_a_familys_profile_opens_whole_and_no_game_is_counted_again():
    old = old_profile(FAMILY)
    assert len(old["names"]) == 16 and len(old["wins"]) == 3
    badge = Badge(files={SAVE: FAMILY})
    assert badge.console.place == "home"
    assert_holds(saves_on(badge.drive), old)
    robot = Robot(badge)
    robot.choose("Rematch")
    assert robot.session.table.names == old["tables"][old["last"]][1]


def test_a_cut_at_any_step_only_makes_it_start_again():
    drive = FatDrive(Flash(started()))
    drive.remount(False, True)
    with drive.open(SAVE, "r+b") as file:
        file.write(FAMILY)
    old, witness, cuts = old_profile(FAMILY), Rig(), []

    def check():
        cuts.append(assert_holds(witness.power_on(drive.flash.memory), old))

    drive.flash.mid_step = check
    assert_holds(saves_on(drive), old)
    assert len(cuts) > 100


def with_old_profile(profile):
    saves = Saves(Badge())
    saves.put(SETTINGS, "", [1, profile])
    return saves.badge.drive


def test_the_largest_profile_and_a_key_of_a_later_release_are_kept():
    wins = {f"Nam{number}": number for number in range(410)}
    old = {"wins": {"cinch": wins}, "counted": 0, "theme": "dark"}
    assert 5500 < len(json.dumps(old)) < 6000
    saves = saves_on(with_old_profile(old))
    assert saves.wins("cinch") == wins and saves.store.settings["theme"] == "dark"


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("Grandad, Zoë, Weiß", {"Grandad": 3, "Zoë": 2, "Weiß": 1}),
        ("Ann, Zoë, Weiß", {"Granda": 3, "Zoe": 2, "Weiss": 1}),
    ],
    ids=["the same file", "edited meanwhile"],
)
def test_names_that_were_cut_short_take_their_wins_with_them(typed, expected):
    wins = {"Granda": 3, "Zoe": 2, "Weiss": 1}
    old = {"wins": {"cinch": wins}, "names": list(wins), "file": {"names": list(wins)}}
    drive = with_old_profile(old)
    drive.files["handful.txt"] = f"names = {typed}".encode()
    saves = saves_on(drive)
    assert saves.wins("cinch") == expected and saves.get(NAMES) == typed.split(", ")
    assert "shortened" not in saves.get(OWNERS_FILE)
