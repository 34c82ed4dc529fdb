"""Calls on one badge: nobody can dodge one, and every verdict shows its evidence."""

from types import SimpleNamespace

import pytest

from games.flinch import codes
from games.flinch.desktop import inspection
from handful.play.roster import Roster
from handful_tools.records import autoplay
from handful_tools.robot import Robot
from handful_tools.sim import Badge
from handful_tools.suites.tables import patiently
from support import legibility
from support.badges import seated, shown
from support.flinch_table import evidence, stacked

PEOPLE = ["human", "human"]
# Flinch piles of three, then hands.
TWO = [2, 3, 9] + [12, 12, 12] + [1, 1, 3, 7, 8] + [2, 10, 10, 11, 11]
THREE = TWO[:6] + [13] * 3 + TWO[6:] + [14] * 5
SKIPPED = ["1 play H1", "1 play H1", "1 park 8 1"]
CLEAN = ["1 play H1", "1 play F", "1 play F", "1 play H1"]
HELD = [9, 9, 9] + [12, 12, 12] + [1, 1, 6, 7, 8] + [10, 10, 10, 11, 11]
LONG = [2, 9, 9] + [12, 12, 12] + [1, 2, 3, 1, 1] + [10] * 5 + [1, 1, 1, 1, 7]
# Piles of one. Seat 1 is about to win, with or without a skipped flinch card.
LAST = [2] + [12] + [1, 1, 3, 7, 8] + [10] * 5


def piles(robot):
    return [len(pile) for pile in inspection.state(robot.session.game)["flinch"]]


def verdict(robot):
    robot.play_until("study")
    robot.badge.wait(300)
    assert legibility.page_faults(robot.badge) == []
    return shown(robot.badge)


def wait_for(robot, words):
    for _ in patiently(words, 200):
        if words in shown(robot.badge):
            return
        robot.badge.wait(100)


def places(robot, ms):
    """Where the console goes by itself."""
    seen = []
    for _ in range(ms // 50):
        seen += [robot.place] * (robot.place not in seen[-1:])
        robot.badge.wait(50)
    return seen


def test_the_curtain_shows_the_whole_turn_and_takes_the_call():
    robot = stacked(PEOPLE, TWO, moves=["1 play H1", "1 play H1", "1 play F", "1 park 8 1"])
    wait_for(robot, "B Flinch!  Hold A to open")
    assert evidence(robot) == ["play 1 2", "play 1 2 1", "play 2 2 1", "park 8 3 2 1"]
    assert legibility.page_faults(robot.badge) == []
    robot.badge.press("B")
    assert piles(robot) == [3, 2]


def test_a_curtain_in_mid_turn_takes_a_call_that_ends_the_turn():
    robot = stacked(PEOPLE, TWO, moves=SKIPPED[:1])
    robot.play_until("hand")
    robot.make(codes.PLAY_HAND + 1)
    robot.badge.keys("B 700")
    assert robot.place == "curtain" and evidence(robot)[-1] == "play 1 2 1"
    robot.call(1)
    assert piles(robot) == [4, 2] and robot.session.game.to_move() == 1


def test_b_stops_a_bot_in_mid_turn():
    robot = stacked(["normal", "human"], TWO, moves=SKIPPED[:2])
    wait_for(robot, "B Flinch!")
    assert robot.place == "watch" and evidence(robot) == ["play 1 2", "play 1 2 1"]
    robot.badge.press("B")
    assert piles(robot) == [4, 2] and robot.session.game.to_move() == 1


@pytest.mark.parametrize("open_hands", [False, True])
@pytest.mark.parametrize(
    "deal, moves, row",
    [
        # Six moves follow each mistake, which is more than any page has room for.
        (LONG, ["1 play H1", "1 play H2", "1 play H3"] + ["1 play H1"] * 6, "play 2 2 1"),
        (
            [9] + LONG[1:],
            ["1 play H1", "1 play H2", "1 play H3"] + ["1 play H1"] * 6,
            "play 1 held for 2 moves",
        ),
    ],
)
def test_a_mistake_stays_on_every_page_that_offers_the_call(deal, moves, row, open_hands):
    robot = stacked(PEOPLE, deal, moves=moves, open_hands=open_hands)
    wait_for(robot, "B Flinch! SEL" if open_hands else "B Flinch!  Hold A to open")
    assert evidence(robot)[0] == row and len(evidence(robot)) == (1 if open_hands else 5)
    assert legibility.page_faults(robot.badge) == []
    robot.badge.press("B")
    assert piles(robot) == [4, 2]


def test_among_many_piles_the_one_that_the_flinch_card_fitted_is_shown():
    nearest = Badge().load("games.flinch.evidence")._nearest_piles
    for flinch_card in range(2, 16):
        move = SimpleNamespace(flinch=flinch_card, middle=[0] + [1] * 14 + [0])
        assert flinch_card - 1 in nearest(move) and len(nearest(move)) == 4


def test_open_hands_fit_eight_players():
    deal = [15] * 8 + [1] * 5 + [2] * 15 + [3] * 20
    robot = stacked(["human"] * 8, deal, {"pile": 1, "decks": 20}, ["1 play H1"], open_hands=True)
    wait_for(robot, "B Flinch! SEL")
    assert legibility.page_faults(robot.badge) == []


def test_any_person_can_call_and_say_who_did_before_any_bot():
    deal = TWO[:6] + [13] * 3 + [14] * 3 + TWO[6:] + [4] * 5 + [5] * 5
    robot = stacked(["human", "normal", "human", "human"], deal, moves=SKIPPED)
    robot.badge.keys("10000 B")
    assert robot.place == "who" and "Joseph" not in robot.badge.texts()
    robot.choose("Sophie")
    assert piles(robot) == [4, 3, 3, 2]


@pytest.mark.parametrize("levels", [["human", "normal", "human"], ["human", "human", "normal"]])
@pytest.mark.parametrize("calls", [True, False])
def test_another_person_takes_the_badge_before_any_bot_calls_or_moves(levels, calls):
    robot = stacked(levels, THREE, moves=SKIPPED)
    assert places(robot, 5000)[-1] == "curtain" and robot.session.match.moves_made == 3
    person = levels.index("human", 1)
    assert robot.session.table.names[person] in robot.badge.texts()[:2]
    robot.badge.keys("B" if calls else "HOLD 2000")
    assert piles(robot)[person if calls else levels.index("normal")] == 2


def test_bots_call_a_lone_person_at_once_and_wait_for_a_table_of_more():
    for levels, called in (["human", "normal", "normal"], True), (PEOPLE + ["normal"], False):
        robot = stacked(levels, THREE, moves=SKIPPED[:1])
        robot.play_until("hand")
        robot.make(codes.PLAY_HAND + 1)
        assert ("moment" in places(robot, 3000)) == called
        assert piles(robot)[0] == 3 + called


@pytest.mark.parametrize("level", ["human", "normal"])
@pytest.mark.parametrize("slipped", [True, False])
def test_a_winning_turn_is_shown_for_a_call_first(level, slipped):
    robot = stacked([level, "human"], LAST, {"pile": 1}, SKIPPED[: 1 + slipped])
    if level == "human":
        wait_for(robot, "Hold A to open")
        robot.badge.keys("HOLD LEFT A")
    wait_for(robot, "Amelia is about to win")
    assert piles(robot) == [1, 1] and len(evidence(robot)) == 1 + slipped
    assert legibility.page_faults(robot.badge) == []
    if slipped:
        robot.badge.press("B")
    robot.play_to_end()
    assert robot.session.game.winners() == (2 if slipped else 1)


def test_a_curtain_in_mid_turn_does_not_tell_its_player_that_the_last_card_fits():
    robot = stacked(PEOPLE, LAST, {"pile": 1}, SKIPPED[:1])
    wait_for(robot, "B Flinch!  Hold A to open")
    assert "about to win" not in shown(robot.badge)


def test_a_turn_of_flinch_cards_alone_wins_at_once():
    robot = stacked(PEOPLE, [1, 2] + [12, 12] + [7] * 5 + [10] * 5, {"pile": 2}, ["1 play F"])
    robot.play_until("hand")
    robot.make(codes.PLAY_FLINCH)
    assert robot.session.game.winners() == 1


def test_a_free_wrong_call_lets_the_winning_card_through():
    options = {"pile": 1, "wrong_call_penalty": False}
    robot = stacked(PEOPLE, LAST, options, SKIPPED[:1])
    robot.play_until("hand")
    robot.make(codes.PLAY_FLINCH)
    robot.badge.keys("B")
    assert "No card changes piles" in verdict(robot)
    robot.confirm()
    assert robot.session.game.winners() == 1


def test_the_starter_must_begin_with_the_one():
    robot = stacked(PEOPLE, TWO)
    robot.play_until("hand")
    robot.badge.keys("DOWN A A")
    assert "Begin with your 1" in robot.badge.texts() and not robot.session.match.moves_made


def test_an_easy_bot_never_overlooks_the_opening_one():
    game = autoplay.new_game("flinch", 4, {})
    roster = Roster("flinch", game)
    begun = 0
    for seed in range(200):
        game.start(seed)
        bot = roster.brief("easy", game.to_move(), seed, 0)
        if not bot.view.opening:
            begun += 1
            assert bot.choose() in (codes.PLAY_FLINCH, codes.PLAY_HAND + 1)
    assert begun > 150


@pytest.mark.parametrize(
    "deal, moves, row, words, card",
    [
        (TWO, SKIPPED, "play 1 2 1", "Amelia could have played flinch card 2 first", 12),
        (
            HELD,
            ["1 play H1", "1 park 6 1", "2 park 10 1", "1 play H1", "1 park 7 2"],
            "play 1 held for one move",
            "Amelia held a 1 for one move",
            12,
        ),
        (TWO, CLEAN + ["1 park 8 1"], "park 8 9 3 1", "The table saw Amelia do nothing wrong", 9),
    ],
)
def test_a_verdict_shows_the_move_that_decides_it_and_the_card_that_moves(
    deal, moves, row, words, card
):
    robot = stacked(PEOPLE, deal, moves=moves)
    robot.badge.press("B")
    assert words in verdict(robot) and row in evidence(robot)
    assert (82, card) in [(each.y, each.tiles[0]) for each in robot.badge.layers() if each.tiles]


def test_a_wrong_call_closes_the_call_for_everyone():
    robot = stacked(["human"] * 3, HELD[:6] + [13] * 3 + HELD[6:] + [14] * 5, moves=SKIPPED)
    robot.call(1)
    assert "False alarm!" in robot.badge.texts()
    for place in ("study", "curtain"):
        robot.play_until(place)
        assert "B Flinch!" not in shown(robot.badge)


def test_the_next_curtain_of_whoever_was_caught_says_so():
    robot = stacked(PEOPLE, TWO, moves=SKIPPED)
    robot.call(1)
    robot.play_until("hand")
    robot.make(codes.PARK + 10)
    assert robot.place == "curtain" and evidence(robot) == ["park 10 12 1"]
    assert "Joseph caught Amelia skipping a flinch card" in shown(robot.badge)


@pytest.mark.parametrize("levels", [PEOPLE, ["human"] * 8])
@pytest.mark.parametrize("passed", [True, False])
def test_a_call_that_was_let_pass_stays_closed_after_a_restart(tmp_path, levels, passed):
    robot = seated("flinch", levels, {}, data=tmp_path)
    for _ in patiently("the end of a turn"):
        if robot.session.callers:
            break
        robot.step()
    if passed:
        robot.confirm()
        robot.badge.wait(1000)
    made = robot.session.match.moves_made

    robot = Robot(Badge(tmp_path))
    robot.badge.keys("A")
    assert places(robot, 3000)[-1] == "curtain"
    assert ("B Flinch!" in shown(robot.badge)) != passed
    assert robot.session.match.moves_made == made


def test_the_highest_card_shows_and_a_finished_pile_is_told():
    deal = [5, 5, 5] + [4, 4, 4] + [1, 2, 3, 4, 3] + [2] * 5
    robot = stacked(PEOPLE, deal, {"top": 5}, [f"1 play H{card}" for card in range(1, 5)])
    robot.play_until("hand")
    assert "Up to 5" in shown(robot.badge)
    robot.make(codes.PLAY_FLINCH)
    assert "The 5 finished that pile" in robot.badge.texts()
    robot.make(codes.PARK + 3)
    assert evidence(robot)[-2:] == ["play 5 5 4", "park 3 5"]
    robot.badge.press("DOWN")
    assert "Amelia's 5 ended a pile" in shown(robot.badge)
