"""The builder, and the files that it makes of our deck."""

import csv
import io
import zipfile
from pathlib import Path

import pytest

from games.flamboyance import about, codes
from handful_tools import art
from handful_tools.flamboyance_deck import load, mount, pictures, words
from handful_tools.flamboyance_deck.build import GAME, build, files, fingerprint
from support.badges import shown
from support.flamboyance import WOMBATS, Position
from support.flamboyance_table import at_table, press

TABLE = (GAME / "desktop/deck.csv").read_text("utf-8")
ROWS = list(csv.reader(io.StringIO(TABLE)))


def test_the_built_files_are_current():
    for name, content in build(TABLE.encode()).items():
        assert (GAME / name).read_bytes() == content, name


def test_the_builder_and_the_game_number_things_alike():
    constants = {"avoid": "AVOIDER", "": "PLAIN"}
    for number, ability in enumerate(words.ABILITIES):
        assert getattr(codes, constants.get(ability, ability.upper())) == number
    jokers = next(option for option in about.OPTIONS if option.key == "jokers")
    assert words.JOKERS == jokers.values


def test_every_animal_has_a_picture_of_its_own():
    text = pictures.SOURCE.read_text()
    _, rows = art.parse(text)
    tiles = {str(rows[top : top + 40]) for top in range(0, len(rows), 40)}
    assert len(rows) == 40 * text.count("\n; picture ")
    assert len(tiles) == len({row[4] for row in ROWS[1:]}) + 1  # and the end of the turn


def test_a_recoloured_card_sorts_with_its_new_colour_and_makes_its_sets():
    deck = load.from_bytes(TABLE.replace("\n2,red,heart", "\n2,orange,sun").encode(), "mine")
    with mount.mounted(deck):
        table = Position([1, 2, 3, 12, 67], [], options={"deck": "mine"})
        assert list(table.view(1).hand[:5]) == [1, 3, 2, 12, 67]
        assert table.play("1 lay 2, 1 lay 12, 1 lay 67").colours(1) == ["orange"]


def test_a_deck_that_release_0_3_0_installed_is_the_same_deck_with_todays_words():
    with zipfile.ZipFile(Path(__file__).parents[1] / "frozen/0.3.0/house-rules.zip") as archive:
        old = {name: archive.read(name) for name in archive.namelist() if name.startswith("games/")}
        deck = load.from_bytes(archive.read("zoo.csv"), "zoo")
    path = "games/flamboyance/zoo.deck"
    spoilt = old[path][:1024] + b"#" * 20480 + old[path][21504:]  # its copy of the game's phrases
    seen = []
    for drive in (old | {path: spoilt}, files(deck)):
        with mount.mounted(deck):
            options = {"deck": "zoo", "jokers": "rainbow", "choices": "all"}
            robot = at_table(range(1, len(deck.cards) + 1), [], options=options, files=drive)
        game, view = robot.session.game, robot.session.view
        assert game.fingerprint == fingerprint(deck)
        pages = [robot.badge.press("RIGHT") or shown(robot.badge) for _ in deck.cards]
        answers = []
        for view.card in (0, game.pack.abilities.index(codes.NAME_ANIMAL)):
            for view.question in game.pack.by_animal:
                answers.append(robot.badge.load("games.flamboyance.quiz").answers(view, False))
        draws = drive[path][game.pack.draws :][:320]
        seen.append((pages, answers, draws, game.pack.colours, game.pack.abilities))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("spelt", ["grün", "grun"])
def test_accents_show_on_the_badge_and_change_nothing_in_play(spelt):
    table = TABLE.replace("card,colour,icon", "card,rgb,colour,icon")
    table = "\n".join(
        row.replace(",", ",#30A050," if ",green," in row else ",,", 1) if row[:1].isdigit() else row
        for row in table.splitlines()
    ).replace(",green,", ",grun,")
    plain = load.from_bytes(table.encode(), "mine")
    accented = table.replace("grun", "grün").replace("eagles", "éagles").replace("plague", "plägue")
    deck = load.from_bytes(accented.encode(), "mine")
    assert fingerprint(deck) == fingerprint(plain)
    orders = []
    for each in (plain, deck):
        with mount.mounted(each):
            position = Position([10], [35], options={"deck": "mine"}).play("1 use 10 2")
            assert "colour grun" in position.legal()
            orders.append(position.game.pack.by_animal)
    assert orders[0] == orders[1]
    with mount.mounted(deck):
        assert position.play(f"1 colour {spelt}, 2 allow").hand(1) == [35]
        robot = at_table([17, 35, WOMBATS], [], options={"deck": "mine"}, files=files(deck))
        pages = " ".join(press(robot, "RIGHT") for _ in range(4))
    assert "of éagles" in pages and "A plägue of locusts grün" in pages
