"""What Flamboyance's pages show, move and sound, and how much they send."""

import itertools
import statistics

import pytest

from games.flamboyance import codes
from handful import icons
from handful.page import wrap
from handful_tools.flamboyance_deck import load, words
from support import flamboyance as f
from support.badges import shown
from support.flamboyance import BLUE, GREEN, ORANGE
from support.flamboyance_table import at_table, press

RED = 0


def foot(badge, place):
    """The picture on a card of the strip."""
    return badge.image().crop((10 + 13 * place, 100, 19 + 13 * place, 109))


def shape(image):
    return tuple(level < 128 for level in image.convert("L").tobytes())


def flight(robot, keys):
    """The tiles, first place and last place of what moves on the page that these keys lead to."""
    badge, seen = robot.badge, []

    def note(_):
        page = badge.console.page
        if page.sliding is not None and not page.withheld and robot.place != "moment":
            seen.append((page.sliding, (page.sliding.x, page.sliding.y)))

    badge.on_sleep = note
    badge.keys(keys)
    for _ in range(40):
        if not seen or badge.console.page.sliding is not None:
            badge.wait(100)
    layer, start = seen[0]
    return [layer[at] for at in range(layer.width)], start, (layer.x, layer.y)


def test_each_ability_has_its_own_picture_in_the_strip_and_the_same_by_its_words():
    cards = {card.ability: card.number for card in load.ours().cards}
    robot = at_table(cards.values(), [], options={"jokers": "table"})
    hand, seen = robot.session.screen.hand_page(), {}
    while len(seen) < len(cards):
        ability = robot.session.view.abilities[hand.items[hand.at]]
        seen[ability] = shape(foot(robot.badge, hand.at % 11))
        assert shape(robot.badge.image().crop((3, 64, 12, 73))) == seen[ability]
        press(robot, "RIGHT")
    robot = at_table([f.JOKER], [], options={"jokers": "draw_two"})
    assert "Draw 2 more cards" in shown(robot.badge)
    seen[codes.DRAW_TWO] = shape(foot(robot.badge, 0))
    assert len(seen) == len(words.ABILITIES)
    for one, other in itertools.combinations(seen, 2):
        assert sum(a != b for a, b in zip(seen[one], seen[other])) >= 14, (one, other)


def test_every_cards_words_fit_its_two_lines(screen):
    said = [screen.painter.phrase("card", ability) for ability in range(len(words.ABILITIES))]
    said += [screen.painter.phrase("joker", rule) for rule in range(1, 5)]
    assert [ability for ability, text in enumerate(said) if not text] == [codes.JOKER]
    assert [text for text in said if len(wrap(text, 24)) > 2] == []


def test_a_cursor_move_sends_a_third_of_the_page():
    robot = at_table([2, 7, 19, 34, 38, 49, 60], [57])
    sent = [robot.badge.press("RIGHT") or robot.badge.frame.sent for _ in range(8)]
    assert statistics.median(sent) <= 160 * 128 // 3


def test_a_laid_set_rises_from_the_hand_to_the_title():
    tiles, start, end = flight(at_table([1, 2, 5, 60], []), "A")
    assert tiles[0] == RED and start[1] > 60 and end == (39, 0)


def test_a_bots_card_is_played_once_though_its_choices_take_many_moves():
    robot = at_table([f.REARRANGE], [], top=[61], moves="1 use 3")
    session = robot.session
    slid = []
    for _ in range(2):
        session.show(-1)
        session.screen.draw_table()
        slid.append(session.page.sliding is not None)
        session.make(0, codes.PUT << 8 | 61)
    assert slid == [True, False]


@pytest.mark.parametrize("kind", [
    codes.LAID, codes.PROTECT, codes.STEAL_SET, codes.SHUFFLE_SET, codes.AVOIDER, codes.BLOCK_WIN,
    codes.NAME_GROUP, codes.NAME_ANIMAL, codes.NAME_DISCARD, codes.MISSED,
])  # fmt: skip
def test_each_tune_is_short_and_can_be_played(screen, kind):
    screen.news.kind, screen.news.b, screen.news.c = kind, 1, 1
    tune = screen.tune()
    assert len(tune) > 1 and sum(ms for _, ms in tune) <= 600
    assert all(ms >= 20 and (hertz == 0 or 100 < hertz < 2000) for hertz, ms in tune)


@pytest.fixture(scope="module")
def screen():
    return at_table([1], []).session.screen


def test_a_set_a_right_guess_and_a_wrong_one_sound_different():
    heard = set()
    for hands, moves, move in (
        (([1, 2, 3], []), "1 lay 1, 1 lay 2", codes.LAY << 8 | 3),
        (([f.WOMBATS], [18]), "1 use 9, 2 offer 18", codes.GUESS << 8 | 18),
        (([f.WOMBATS], [18]), "1 use 9, 2 offer 18", codes.GUESS << 8 | 1),
    ):
        robot = at_table(*hands, moves=moves, options={"choices": "all"}, place="hand")
        robot.badge.sounds.clear()
        robot.make(move)
        robot.badge.wait(1000)
        heard.add(tuple(sound.rate for sound in robot.badge.sounds if sound.loop))
    assert len(heard) == 3 and min(map(len, heard)) > 1


def test_the_result_ranks_the_seats_by_their_sets():
    sets = {2: [[1, 2, 3]], 3: [ORANGE, GREEN], 4: [[23, 24, 25], [56, 57, 58]]}
    robot = at_table([], [], [], BLUE, [], sets=sets, moves="1 end, 2 end, 3 end")
    robot.make(codes.LAY << 8 | BLUE[0])
    robot.play_until("result")
    robot.badge.wait(1000)
    lines = [layer for layer in robot.badge.frame.text_layers() if layer.x == 1]
    assert [line.text[:7] for line in sorted(lines, key=lambda line: line.y)] == [
        icons.CROWN + "Sophie", " Maggie", " Joseph", " Amelia", " Wendyq"
    ]  # fmt: skip
