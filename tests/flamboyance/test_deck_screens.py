"""Owners' decks by the buttons: above all the largest, with the longest names."""

import dataclasses
import io
import random

import pytest
from PIL import Image

from games.flamboyance import codes
from handful.keys import A
from handful_tools.flamboyance_deck import build, mount, tokens
from handful_tools.suites import privacy, tables
from support import flamboyance_table, legibility
from support.badges import LONG_NAMES, shown
from support.decks import largest_deck, random_deck, smallest_deck
from support.flamboyance_table import made, point, press, state

DECK = largest_deck()
FILES = build.files(DECK)
COLOURS = [colour.name for colour in DECK.colours]
RAINBOWS = [card for card in DECK.cards if card.colour == "rainbow"]
JOKER = 111


@pytest.fixture(autouse=True)
def largest():
    with mount.mounted(DECK):
        yield


def at_table(*hands, options=None, **more):
    options = {"deck": DECK.name} | (options or {})
    return flamboyance_table.at_table(*hands, options=options, files=FILES, **more)


def card(ability):
    return next(card.number for card in DECK.cards if card.ability == ability)


def of_colour(colour):
    return [card.number for card in DECK.cards if card.colour == COLOURS[colour]]


def test_every_card_shows_whole_in_one_hand():
    robot = at_table(range(1, 113), [], options={"jokers": "peek"})
    hand = robot.session.screen.hand_page()
    assert COLOURS[0] in shown(robot.badge).split("Set ready: ")[1]
    point(robot, hand.items[0])
    for _ in range(112):
        each = DECK.cards[hand.items[hand.at] - 1]
        title = f"An {each.group} of {each.animal} {each.colour}" if each.animal else "A wild joker"
        assert title in shown(robot.badge)
        assert legibility.page_faults(robot.badge) == []
        robot.badge.press("RIGHT")
    assert "Too many: discard 105" in press(robot, "A")
    press(robot, "SELECT")


@pytest.mark.parametrize("deck", [DECK, smallest_deck(), random_deck(1)], ids=lambda d: d.name)
def test_each_colour_has_its_own_icon_on_its_own_rgb(deck):
    sheet = Image.open(io.BytesIO(tokens.sheet(deck))).convert("RGB")
    tiles = [sheet.crop((13 * n + 1, 1, 13 * n + 12, 10)) for n in range(len(deck.colours) + 2)]
    grounds = [int.from_bytes(bytes(tile.getpixel((0, 0)))) for tile in tiles]
    assert grounds[:-2] == [colour.rgb for colour in deck.colours]
    icons = {tuple(level < 70 for level in tile.convert("L").tobytes()) for tile in tiles}
    assert len(icons) == len(tiles)


def test_all_nine_colours_can_be_asked_for():
    robot = at_table([card("ask_colour")], [RAINBOWS[0].number])
    assert " ".join([*COLOURS, "rainbow"]) in press(robot, "A")
    press(robot, "UP UP DOWN A")
    robot.play_until("question")
    assert "Amelia asks for all your rainbow cards" in shown(robot.badge)


@pytest.mark.parametrize(("ability", "keys", "said"), [
    ("ask_colour", "A A", f"Amelia asks for all your {COLOURS[0]} cards"),
    ("steal_set", "A", f"Amelia wants to steal your {COLOURS[7]} set"),
])  # fmt: skip
def test_a_target_is_told_a_long_colour(ability, keys, said):
    robot = at_table([card(ability)], [50], sets={2: [of_colour(7)[:3]]})
    assert said in press(robot, keys)


@pytest.mark.parametrize(("keys", "laid"), [("A A", True), ("A DOWN A", False)])
def test_a_rainbow_with_an_ability_is_laid_or_used(keys, laid):
    rainbow = next(card.number for card in RAINBOWS if card.ability in ("reverse", "draw_two"))
    robot = at_table([*of_colour(0)[:2], rainbow], [50])
    assert f"Lay the {COLOURS[0]} set Use this card" in press(point(robot, rainbow), "A")
    press(robot, "B " + keys)
    assert bool(state(robot)["sets"][0]) == laid
    assert (rainbow in state(robot)["discard"]) != laid


def test_a_hint_to_lay_a_rainbow_with_an_ability_is_one_a_away():
    robot = at_table([card.number for card in RAINBOWS[1:4]], [50])
    screen = robot.session.screen
    move = codes.LAY << 8 | RAINBOWS[1].number
    screen.aim(move)
    assert screen.press(A) == move


def test_draw_two_says_what_it_drew():
    robot = at_table([card("draw_two")], [50])
    assert "Amelia drew 2" in press(robot, "A")
    assert len(state(robot)["hands"][0]) == 2


@pytest.mark.parametrize(
    "ability", ["protect", "swap_card", "skip_next", "name_group", "name_discard", "rearrange"]
)
def test_a_joker_plays_as_its_ability(ability):
    robot = at_table(
        [JOKER, 60], [50], [51], options={"jokers": ability}, sets={1: [of_colour(0)[:3]]},
        discard=[70],
    )  # fmt: skip
    robot.make(next(m for m in robot.session.screen.legal_moves() if m & 0xFF == JOKER))
    assert made(robot)
    while JOKER not in robot.session.game.pile[: robot.session.game.discards]:
        robot.badge.wait(300)
        assert legibility.page_faults(robot.badge) == []
        robot.step()


@pytest.mark.parametrize("ability", ["name_group", "name_animal", "name_discard"])
@pytest.mark.parametrize(("choices", "keys"), [
    (4, "DOWN A"), ("all", "LEFT DOWN RIGHT A"), ("aloud", "DOWN DOWN A"),
])  # fmt: skip
def test_a_quiz_of_the_longest_words(ability, choices, keys):
    asked = "1 name 50" if ability == "name_discard" else "2 offer 50"
    robot = at_table(
        [card(ability)], [50], options={"choices": choices}, discard=[70],
        moves=f"1 use {card(ability)}, {asked}", place="question" if choices == "aloud" else "hand",
    )  # fmt: skip
    answer = DECK.cards[49]
    question = f"An {answer.group} of ?" if ability == "name_animal" else f"A ? of {answer.animal}"
    assert question in shown(robot.badge)
    assert f"An {answer.group} of {answer.animal}" in press(robot, keys)


def test_a_group_that_animals_share_is_offered_once():
    deck = smallest_deck()
    wombats = next(card.number for card in deck.cards if card.ability == "name_group")
    with mount.mounted(deck):
        robot = flamboyance_table.at_table(
            [wombats], [5], options={"deck": deck.name, "choices": "all"},
            moves=f"1 use {wombats}, 2 offer 5", files=build.files(deck),
        )  # fmt: skip
        assert "band herd mob pod" in shown(robot.badge)
        assert "Right!" in press(robot, "UP A")


def test_an_owners_picture_is_on_its_card_in_its_own_colours():
    drawn = bytes(at // 7 % 16 for at in range(1600))
    animal, palette = DECK.cards[49].animal, tuple(0x101008 * at for at in range(16))
    pictures, palettes = {**DECK.pictures, animal: drawn}, {**DECK.palettes, animal: palette}
    deck = dataclasses.replace(DECK, pictures=pictures, palettes=palettes)
    options = {"deck": deck.name}
    robot = flamboyance_table.at_table([49, 50], [], options=options, files=build.files(deck))
    point(point(robot, 49), 50)
    picture = robot.badge.image().crop((2, 22, 42, 62)).convert("RGB").tobytes()
    pixels = [picture[at : at + 3] for at in range(0, len(picture), 3)]
    assert len(set(zip(drawn, pixels))) == len(set(pixels)) == 16
    assert all(abs(pixel[0] - 16 * index) < 8 for index, pixel in zip(drawn, pixels))


@pytest.mark.parametrize("deck", [DECK, random_deck(2)], ids=lambda deck: deck.name)
def test_every_page_of_a_random_game_is_legible(deck):
    levels = ["human"] * (deck.most_players - 1) + ["easy"]
    options = {"deck": deck.name, "jokers": "combine", "choices": 8}
    dice = random.Random(1)
    with mount.mounted(deck):
        names = LONG_NAMES[: len(levels)]
        robot = tables.seated(
            "flamboyance", levels, options, names, "random", files=build.files(deck)
        )
        for _ in range(150):
            if robot.place == "result":
                break
            if robot.place == "hand":
                press(robot, dice.choice(["RIGHT", "LEFT", "SELECT B"]))
            robot.step()
            robot.badge.wait(200)
            if robot.badge.console.page.sliding is None:
                assert legibility.page_faults(robot.badge) == []
        assert made(robot) > 30


@pytest.mark.parametrize("check", [
    privacy.test_closed_hands_look_and_sound_the_same_whatever_the_hidden_cards,
    privacy.test_the_open_hand_does_show_the_difference,
    privacy.test_a_hand_opens_only_from_its_own_curtain,
])  # fmt: skip
def test_privacy(check, monkeypatch):
    def seated(game, levels, options=None, **more):
        return tables.seated(game, levels, {"deck": DECK.name}, files=FILES, **more)

    monkeypatch.setattr(privacy, "seated", seated)
    check("flamboyance")
