"""`handful deck`, and `--add` with a deck's table."""

import json
import zipfile

import numpy as np
import pytest
from PIL import Image

from handful_tools import cli, device
from handful_tools.flamboyance_deck import build, load, sheet
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from support import decks
from support.folders import contents, fill
from support.outside import replace

VIOLET = (0x90, 0x30, 0xC8)  # far from every colour of our own pictures
SELFPLAY = "selfplay flamboyance --games 1 --jobs 1 --players 2 --json --option deck=zoo"


@pytest.fixture
def run(home, capsys):
    """Runs a command in this process, and gives all that it printed."""

    def command(line, status=0):
        found = cli.main(line.split())
        said = "".join(capsys.readouterr())
        assert found == status, said
        return said

    return command


@pytest.fixture
def zoo(home):
    """A small deck with an animal and a picture of its own."""
    (home / "zoo.csv").write_text(decks.smallest_table().replace(",bats,", ",yetis,"))
    (home / "pictures").mkdir()
    Image.new("RGB", (300, 300), VIOLET).save(home / "pictures/yetis.png")
    return home / "zoo.csv"


@pytest.fixture
def drive(home):
    return fill(home / "drive", {"boot_out.txt": b"CircuitPython 10.0.0\nBoard ID:pybadge\n"})


def deal(badge, deck="zoo"):
    robot = Robot(badge)
    robot.set_table("flamboyance", ["human", "easy"], {"deck": deck})
    robot.play_until("hand")
    return robot


def test_a_new_table_is_ours_and_never_overwrites(home, run):
    assert "74 cards and 66 animals, for 2 to 5 players" in run("deck --new a/Mine.csv")
    assert (home / "a/Mine.csv").read_bytes() == load.OUR_TABLE.read_bytes()
    (home / "a/Mine.csv").write_text("mine")
    assert "already there" in run("deck --new a/Mine.csv", 2)
    assert "Handful's own deck" in run("deck --new a/ours.csv", 2)
    assert "does not end in .csv" in run("deck --new a/mine.xlsx", 2)
    assert "does not end in .png" in run("deck a/Mine.csv --sheet a/Mine.csv", 2)
    assert "a folder that exists" in run("deck --new a/b.csv --sheet b/b.png", 2)
    assert contents(home / "a") == {"Mine.csv": b"mine"}


def test_the_check_says_how_many_may_play_and_why(zoo, run):
    said = run("deck zoo.csv")
    assert "48 cards and 8 animals, for 2 to 3 players" in said
    assert "4 players need 5 more cards" in said


@pytest.mark.parametrize("command", ["deck", "deck --sheet out.png", "bundle out.zip --add"])
def test_each_mistake_gets_a_line_and_nothing_is_written(home, zoo, run, command):
    rows = [replace(zoo, "\n5,", "\nv,") + 1, replace(zoo, "\n9,green", "\n9,") + 1]
    (home / "pictures/yetis.png").write_text("not one")
    before = contents(home)
    said = run(f"{command} zoo.csv", 2).splitlines()
    assert [line.split(": ")[2] for line in said] == [
        *(f"row {row}" for row in rows),
        "pictures/yetis.png is damaged, or of a kind that cannot be read",
    ]
    assert contents(home) == before


@pytest.mark.parametrize("command", ["deck", "bundle out.zip --add"])
def test_a_wrong_file_is_told_what_it_is(home, run, command):
    with zipfile.ZipFile(home / "zoo.xlsx", "w") as workbook:
        workbook.writestr("xl/workbook.xml", "")
    assert "zoo.xlsx: this is a workbook" in run(f"{command} zoo.xlsx", 2)
    assert "zoo.csv" in run(f"{command} zoo.csv", 2)


def test_a_sheet_does_not_replace_a_picture(zoo, run):
    assert "an animal's picture" in run("deck zoo.csv --sheet pictures/yetis.png", 2)
    assert "is a folder" in run("deck pictures", 2)


def test_two_tables_of_one_name_are_refused(home, zoo, run):
    (home / "Zoo!.csv").write_bytes(zoo.read_bytes())
    assert "same name" in run("bundle out.zip --add zoo.csv --add Zoo!.csv", 2)


def test_the_sheet_has_every_card_and_the_owners_picture(home, zoo, run):
    run("deck zoo.csv --sheet out.png")
    violet = (abs(np.asarray(Image.open(home / "out.png"), int) - VIOLET) < 8).all(axis=2)
    assert violet.sum() // (80 * 80) == zoo.read_text().count("yetis")
    deck = load.load(zoo)
    for card, badge in zip(deck.cards, sheet.showing(deck), strict=True):
        assert {card.animal, f"Card {card.number}"} <= set(badge.texts())


def test_a_card_on_the_sheet_is_as_it_is_in_the_hand(zoo):
    with device.adding([zoo]):
        robot = deal(Badge())
    robot.badge.wait(1000)
    in_hand = robot.badge.image().convert("RGB").tobytes()
    title_and_picture = (0, 21, 160, 39)
    on_sheet = (each.image().crop(title_and_picture) for each in sheet.showing(load.load(zoo)))
    assert any(each.convert("RGB").tobytes() in in_hand for each in on_sheet)


def test_a_deck_is_played_saved_exported_and_replayed(home, zoo, run):
    with device.adding([zoo]):
        deal(Badge(home / "data"))
    assert 'needs the deck "zoo"' in run("export data", 2)
    (home / "game.json").write_text(run("export data --add zoo.csv"))
    assert 'deck "zoo"' in run("replay game.json --add zoo.csv")
    assert 'needs the deck "zoo"' in run("replay game.json", 2)
    replace(zoo, "\n1,red", "\n1,blue")
    assert "has changed" in run("replay game.json --add zoo.csv", 2)
    assert "has changed" in run("export data --add zoo.csv", 2)


def test_a_deck_sits_beside_ours_and_leaves_with_the_command(zoo, run):
    ours = SELFPLAY.replace("zoo", "ours")
    assert run(f"{ours} --add zoo.csv") == run(ours)
    assert len(json.loads(run(f"{SELFPLAY} --add zoo.csv"))["shuffles"][0]) == 48
    assert "3 players at most" in run(f"{SELFPLAY} --players 4 --add zoo.csv", 2)
    assert "deck" in run(SELFPLAY, 2)
    assert device.game_names() == ["cinch", "flamboyance", "flinch"]


def test_workers_that_start_afresh_find_the_deck(home, zoo, python, run):
    (home / "main.py").write_text(
        "import multiprocessing, sys, handful_tools.cli as cli\n"
        "if __name__ == '__main__':\n"
        "    multiprocessing.set_start_method('spawn')\n"
        "    sys.exit(cli.main())\n"
    )
    line = f"{SELFPLAY} --add zoo.csv --games 2"
    assert python("main.py", *line.split(), "--jobs", 2) == run(line)


def test_a_bundle_gains_the_decks_files_and_changes_no_other(home, zoo, run):
    def bundled(flags):
        run(f"bundle out.zip --source {flags}")
        with zipfile.ZipFile(home / "out.zip") as archive:
            names = set(archive.namelist()) - {"lib/handful/installed.txt", "lib/handful/added.txt"}
            return {name: archive.read(name) for name in names}

    plain, own = bundled(""), build.files(load.load(zoo))
    assert bundled("--add zoo.csv") == plain | own and not plain.keys() & own.keys()


@pytest.mark.parametrize("name", ["zoo", "rules"])  # which has a namesake among the game's files
def test_a_later_install_keeps_a_deck_until_it_is_deleted(home, zoo, drive, run, name):
    zoo.rename(home / f"{name}.csv")
    run("install drive --source")
    plain = contents(drive)
    run(f"install drive --source --add {name}.csv")
    first = contents(drive)
    assert f"Kept games/flamboyance/{name}.deck" in run("install drive --source")
    assert contents(drive) == first
    with device.adding([home / f"{name}.csv"]):  # for the robot: the badge has only its drive
        assert deal(Badge(drive=drive), name).session.match.game.options["deck"] == name
    (drive / f"games/flamboyance/{name}.deck").unlink()
    assert "Kept" not in run("install drive --source")
    assert contents(drive) == plain


def test_an_install_says_when_a_deck_gets_other_cards(home, zoo, drive, run):
    install = "install drive --source --add zoo.csv"
    assert "has changed" not in run(install)
    (home / "pictures/yetis.png").unlink()
    assert "has changed" not in run(install)
    replace(zoo, "\n1,red", "\n1,blue")
    assert "The deck zoo has changed" in run(install)


def test_add_repeats_what_the_check_notes(zoo, run):
    zoo.write_text(zoo.read_text().replace("\n", ",amount\n"))
    assert "zoo.csv: These columns are not used: 'amount'" in run(f"{SELFPLAY} --add zoo.csv")
