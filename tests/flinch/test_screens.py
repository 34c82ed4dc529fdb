"""Flinch by its buttons, on stacked decks."""

import itertools

import numpy as np
import pytest

from games.flinch import codes, notation
from games.flinch.desktop import inspection
from support import legibility
from support.badges import LONG_NAMES, seated, shown
from support.flinch_table import CARD, MARK, cards, stacked

# Two flinch piles of three, then two hands.
DEAL = [2, 3, 9] + [12, 12, 12] + [1, 1, 3, 7, 8] + [2, 10, 10, 11, 11]
PEOPLE = ["human", "human"]


def made(robot):
    return robot.session.match.moves_made


@pytest.mark.parametrize("gap_ms", [0, 300, 700, 2000])
def test_one_press_plays_a_card_and_a_second_tap_plays_no_other(gap_ms):
    robot = stacked(PEOPLE, DEAL, moves=["1 play H1"])
    robot.play_until("hand")
    robot.badge.keys("LEFT A")
    assert made(robot) == 2  # the next flinch card, a 3, would fit as well
    robot.badge.wait(gap_ms)
    robot.badge.press("A")
    assert made(robot) == 2


def reserves(robot):
    return inspection.state(robot.session.game)["reserves"][0]


def test_down_and_two_presses_park_a_card_and_b_backs_out():
    robot = stacked(PEOPLE, DEAL, moves=["1 play H1"])
    robot.play_until("hand")
    robot.badge.keys("DOWN 300")
    before = robot.badge.image().tobytes()
    robot.badge.keys("A LEFT")
    assert (cards(robot, 92), cards(robot, 96)) == ([8], [1, 3, 7, 8, 0])
    robot.badge.keys("B")
    assert made(robot) == 1 and robot.badge.image().tobytes() == before
    robot.badge.keys("A A")
    assert reserves(robot) == [[8], [], [], [], []]


def test_a_card_that_fits_can_be_parked_by_end():
    robot = stacked(PEOPLE, DEAL, moves=["1 play H1", "1 play F"])
    robot.play_until("hand")
    robot.badge.keys("RIGHT A LEFT LEFT A RIGHT A")
    assert reserves(robot)[1] == [3]


def test_each_card_of_a_run_takes_two_presses():
    deal = [9] * 3 + [12] * 3 + [4, 1, 14, 3, 2] + [10] * 5
    robot = stacked(PEOPLE, deal, moves=["1 play H1", "1 park 3 4", "2 park 10 1"])
    robot.play_until("hand")
    robot.badge.keys("DOWN A UP A DOWN A")
    assert inspection.state(robot.session.game)["middle"] == [4]


@pytest.mark.parametrize(
    "tops, reserve", [([5, 9, 5, 13, 2], 1), ([3, 5, 7, 5, 14], 1), ([7, 6, 5, 14, 4], 3)]
)
def test_a_lifted_card_goes_to_the_next_number_up_a_spare_one_or_the_furthest(tops, reserve):
    deal = [15] * 6 + tops + [10] * 5 + [8] + [1] * 4 + [11] * 5  # no 1s at first, so all lay down
    robot = stacked(PEOPLE, deal, moves=["1 play H1"] * 4)
    robot.play_until("hand")
    robot.badge.keys("DOWN A A")
    assert reserves(robot)[reserve][0] == 8


def cursor(robot):
    last = [each for each in robot.badge.layers() if each.tile_size == MARK][-1]
    return last.box, last.tiles


def test_the_cursor_ignores_the_cards_unless_flinches_are_blocked():
    def resting(guard, moves):
        robot = stacked(PEOPLE, DEAL, {"guard": guard}, moves)
        robot.play_until("hand")
        robot.badge.wait(1000)
        return cursor(robot)

    one_due, flinch_due = [], ["1 play H1"]
    assert resting(False, one_due) == resting(False, flinch_due)
    assert resting(True, one_due) != resting(True, flinch_due) != resting(False, flinch_due)


def test_no_button_leads_to_a_flinch_card_that_fits_or_to_a_one():
    def route(flinch_card, low_card):
        deal = [flinch_card] * 3 + [12] * 3 + [1, 7, low_card, 9, 8] + [10] * 5
        robot = stacked(PEOPLE, deal, moves=["1 play H1"])
        robot.play_until("hand")
        places = []
        for key in "UP DOWN LEFT LEFT LEFT LEFT UP DOWN RIGHT RIGHT A".split():
            robot.badge.press(key)
            places.append(cursor(robot))
        return places

    assert route(2, 4) == route(14, 4) == route(14, 1)


def test_a_refused_move_says_why():
    robot = stacked(PEOPLE, DEAL)
    robot.play_until("hand")
    robot.badge.keys("LEFT A")
    assert "No middle pile shows the" in shown(robot.badge) and made(robot) == 0


def test_a_child_is_warned_once_before_a_flinch_and_may_still_make_it():
    robot = stacked(["child", "human"], DEAL, moves=["1 play H1"])
    robot.play_until("hand")
    robot.badge.keys("DOWN LEFT LEFT LEFT A")
    assert "Careful!" in shown(robot.badge) and made(robot) == 1
    robot.badge.keys("A")
    assert made(robot) == 2


def test_eight_players_and_twenty_piles_fit():
    deal = [15] * 8 + [1] * 5 + [2] * 15 + [3] * 20 + [1] * 15
    moves = ["1 play H1"] * 20
    robot = stacked(["human"] * 8, deal, {"pile": 1, "decks": 20}, moves)
    robot.play_until("hand")
    assert cards(robot, 48) + cards(robot, 59) == [1] * 20
    assert set(LONG_NAMES) <= set(robot.badge.texts())
    for keys in ("700", "SELECT", "B DOWN A A 700"):
        robot.badge.keys(keys)
        assert legibility.page_faults(robot.badge) == []
    assert robot.place == "curtain"


@pytest.mark.parametrize("levels", [["human"] * 4, ["human", "normal"] * 2])
def test_with_no_hand_and_no_stock_people_and_bots_pass_and_sweep(levels):
    # Sixty cards leave no stock, and with the 2s and the other 1s buried, nothing fits.
    piles = [6] + [1] * 9 + [6] + [2] * 9 + [6, 2] + [3] * 8 + [6, 3, 3] + [4] * 7
    robot = stacked(levels, piles + [1], {"pile": 10, "top": 6})
    passed = set()
    news = robot.session.news
    while "Sweep!" not in robot.badge.texts():
        robot.step()
    for number in range(news.oldest, news.end):
        if news.read(number) and news.kind == codes.PASSED:
            passed.add(news.seat)
    assert passed == {0, 1, 2, 3}


@pytest.mark.parametrize("move", ["play F", "play H1", "play R2", "park 8 1", "park 2 3"])
def test_a_hint_is_made_by_one_a_and_covers_no_card(move):
    deal = [2, 3, 9] + [12, 12, 12] + [1, 1, 2, 2, 8] + [10] * 5
    robot = stacked(PEOPLE, deal, moves=["1 play H1", "1 park 2 2", "2 park 10 1"])
    robot.play_until("curtain")
    session = robot.session
    session.move = notation.read_move(move.lower())
    session.advice = ". It hinders the next player"
    robot.confirm()
    notice = robot.badge.console.page._notice[0]
    assert notice.y + notice.height <= 21  # where the rival's flinch card starts
    kept = []
    session.keep = lambda seat, move: kept.append(move)
    robot.badge.press("A")
    assert kept == [session.move]


def frames_of(robot, keys):
    """Every frame from these keys until the page has come to rest."""
    frames = []
    robot.badge.on_sleep = lambda badge: frames.append(badge.frame)
    robot.badge.keys(keys + " 500")
    robot.badge.on_sleep = None
    return frames


def path(frames, tiles):
    """The places, in order, of the uppermost row of these cards."""
    rows = [[r for r in f.layers if (r.tile_size, r.tiles) == (CARD, bytes(tiles))] for f in frames]
    return list(dict.fromkeys((found[-1].x, found[-1].y) for found in rows if found))


def test_a_played_card_flies_from_its_place_on_to_its_pile():
    robot = stacked(PEOPLE, DEAL, moves=["1 play H1", "1 play F"])
    robot.play_until("hand")
    robot.badge.keys("DOWN 700")
    places = path(frames_of(robot, "A"), [3])
    assert len(places) > 5 and (50, 96) in places and places[-1] == (0, 46)
    assert cards(robot, 46) == [2, 0, 0, 0, 0, 0, 0, 0, 3]  # it covers the 2


def test_a_bots_card_flies_to_the_middle():
    robot = stacked(["normal", "human"], DEAL)
    places = path(frames_of(robot, "1500"), [1])
    assert len(places) > 5 and (0, 94) in places


def test_a_hand_comes_from_the_stock_when_dealt_or_drawn_and_at_no_other_time():
    deal = [9] * 3 + [12] * 3 + [1] * 5 + [10] * 5 + [4, 5, 6, 7, 8]
    robot = stacked(PEOPLE, deal)
    robot.play_until("curtain")
    assert path(frames_of(robot, "HOLD"), [1] * 5)[0] == (60, 71)  # its last card is on the stock
    assert path(frames_of(robot, "DOWN A"), [1, 1, 1, 1, 0]) == [(30, 96)]
    for _ in range(3):
        robot.make(codes.PLAY_HAND + 1)
    places = path(frames_of(robot, "700 DOWN A"), [4, 5, 6, 7, 8])
    assert (places[0], places[-1]) == ((60, 71), (30, 96))


def test_no_two_zones_look_alike_in_grey():
    deal = [2, 9, 9] + [12] * 3 + [1, 2, 2, 2, 8] + [10] * 5
    robot = stacked(PEOPLE, deal, moves=["1 play H1", "1 play H2", "1 park 2 1", "2 park 10 1"])
    robot.play_until("hand")
    robot.badge.keys("RIGHT 500")
    grey = np.asarray(robot.badge.image().convert("L"), int)
    twos = [grey[y : y + 22, x : x + 20] for x, y in ((3, 76), (0, 46), (30, 71), (30, 96))]
    for one, other in itertools.combinations(twos, 2):
        assert (abs(one - other) > 40).sum() > 60


@pytest.mark.parametrize("rival", ["human", "normal"])
def test_a_cursor_move_and_a_play_send_few_pixels(rival):
    robot = stacked(["human", rival], DEAL, moves=["1 play H1"])
    robot.play_until("hand")
    robot.badge.wait(700)
    for key in "DOWN LEFT LEFT LEFT LEFT LEFT LEFT DOWN RIGHT RIGHT".split():
        robot.badge.press(key)
        assert 0 < robot.badge.frame.sent <= 1800
    before = robot.badge.frame
    sent = [frame.sent for frame in frames_of(robot, "A") if frame is not before]
    assert made(robot) == 2 and max(sent) < 6000


def test_each_kind_of_move_has_its_own_sound_and_a_pile_climbs():
    moves = ["1 play H1", "1 play F", "1 play H3", "1 play H1", "1 park 8 1", "2 call"]
    session = stacked(PEOPLE, DEAL, moves=moves).session
    session.show(-1)
    tunes = [session.screen.tune() for at in range(1, 7) if session.news.read(at)]
    assert all(tunes) and len(set(tunes)) == 5 and tunes[0] == tunes[3]
    assert tunes[0][0][0] < tunes[1][0][0] < tunes[2][0][0]


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_result_ranks_everyone_by_the_cards_that_are_left(players):
    robot = seated("flinch", ["human"] + ["normal"] * (players - 1), {"pile": 3, "top": 7})
    robot.play_to_end()
    robot.badge.wait(500)
    sizes = dict(zip(robot.session.table.names, map(robot.session.view.size, range(players))))
    lines = [run.text.split() for run in robot.badge.frame.text_layers() if 21 < run.y < 86]
    assert sorted(name for _, name, *_ in lines) == sorted(sizes)
    assert [sizes[name] for _, name, *_ in lines] == sorted(sizes.values())
    for place, name, left, *_ in lines[1:]:
        assert int(left.strip("x")) == sizes[name]
        assert int(place) == 1 + sum(size < sizes[name] for size in sizes.values())
    assert legibility.page_faults(robot.badge) == []
