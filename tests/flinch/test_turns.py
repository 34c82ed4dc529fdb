"""Playing, parking, drawing, sweeps and winning, by example."""

import pytest

from games.flinch import codes, notation
from handful.game import NOBODY
from handful.play.roster import Roster
from handful_tools.records import autoplay
from handful_tools.suites.positions import news
from support.flinch import Flinch

PILES = [[14, 14], [14, 14]]
FULL = [[9], [9], [9], [9], [9]]


def test_cards_come_from_the_flinch_pile_the_hand_and_the_reserves():
    table = Flinch.midgame([[3, 14], [14]], [[1, 9], [9]], reserves=[[[], [2, 8]]])
    table.play("1 play H1, 1 play R2, 1 play F")
    assert (table["middle"], table["hands"][0], table["flinch"][0]) == ([3], [9], [14])
    assert table["reserves"][0][1] == [8]
    assert table.to_move == 1


def test_a_1_opens_a_pile_and_any_other_card_needs_the_number_below():
    table = Flinch.midgame(PILES, [[1, 5, 5, 5, 7], [9]], middle=[4, 4])
    assert "No middle pile" in table.refusal("1 play H7")
    table.play("1 play H1, 1 play H5, 1 play H5")
    assert table["middle"] == [1, 5, 5]
    assert "No middle pile" in table.refusal("1 play H5")


@pytest.mark.parametrize(
    "move, reason",
    [
        ("2 park 9 1", "It is not your turn"),
        ("1 play H3", "That card is not in your hand"),
        ("1 park 3 2", "That card is not in your hand"),
        ("1 play R2", "That reserve is empty"),
        ("1 play F", "No middle pile shows the number below that card"),
        ("1 park 1 2", "A 1 is never parked"),
        ("1 park 7 1", "Fill an empty reserve first"),
        ("1 pass", "Park a card to end your turn"),
    ],
)
def test_a_refusal_says_why(move, reason):
    table = Flinch.midgame(PILES, [[1, 7], [9]], middle=[2], reserves=[[[8]]])
    assert table.refusal(move) == reason


def test_a_pile_that_reaches_the_top_is_set_aside():
    table = Flinch.midgame([[2], [2]], [[6, 4], [4]], middle=[5], top=6).play("1 play H6")
    assert (table["middle"], table.game.set_aside) == ([], 1)


def test_nobody_has_to_play_and_parking_ends_the_turn():
    table = Flinch.midgame(PILES, [[5, 7], [9]], middle=[4], guard=True).play("1 park 5 3")
    assert (table.to_move, table["reserves"][0][2]) == (2, [5])


def test_a_reserve_emptied_later_must_be_filled_first():
    table = Flinch.midgame(PILES, [[7], [7]], middle=[8], reserves=[FULL])
    assert sum(move.startswith("park") for move in table.legal(1)) == 5
    assert table.play("1 play R4").legal(1) == {"park 7 4"}


def test_an_emptied_hand_draws_five_and_any_other_is_never_topped_up():
    table = Flinch.midgame(PILES, [[5, 6], [9]], middle=[4], stock=[2, 3, 4, 8, 9, 10])
    assert table.play("1 play H5")["hands"][0] == [6]
    assert table.play("1 play H6")["hands"][0] == [2, 3, 4, 8, 9]
    assert table.play("1 park 2 1, 2 park 9 1")["hands"][0] == [3, 4, 8, 9]


def test_after_parking_the_last_card_the_draw_waits_for_the_next_turn():
    table = Flinch.midgame(PILES, [[5], [9, 9]], stock=[2, 3, 4, 8, 9]).play("1 park 5 1")
    assert table["hands"][0] == []
    assert table.play("2 park 9 1")["hands"][0] == [2, 3, 4, 8, 9]


def test_a_pile_just_finished_refills_a_stock_that_runs_out_in_a_draw():
    table = Flinch.midgame([[3], [3]], [[6], [4]], middle=[5], stock=[4, 4], top=6)
    table.play("1 play H6")
    assert table.shuffled[1:] == [[1, 2, 3, 4, 5, 6]]
    assert (table["hands"][0][:2], len(table["hands"][0]), table["stock"]) == ([4, 4], 5, 3)


def test_nothing_is_reshuffled_until_a_card_is_needed():
    table = Flinch.midgame([[3], [3]], [[6], [4]], middle=[5], stock=[4] * 5, top=6)
    table.play("1 play H6")
    assert (table.shuffled[1:], table["stock"], table.game.set_aside) == ([], 0, 1)


def test_a_short_stock_gives_what_there_is():
    table = Flinch.midgame(PILES, [[5], [9]], middle=[4], stock=[8, 9]).play("1 play H5")
    assert table["hands"][0] == [8, 9]


def test_the_draw_is_tried_again_after_each_play():
    table = Flinch.midgame([[3], [3]], [[], [4]], middle=[4], reserves=[[[5, 6]]], top=6)
    assert table.play("1 play R1").legal(1) == {"play R1", "pass"}
    assert len(table.play("1 play R1")["hands"][0]) == 5


def test_when_all_pass_in_a_row_the_reserves_and_the_middle_become_the_stock():
    table = Flinch.midgame(PILES, [[], []], middle=[3], reserves=[[[9, 8]], [[7], [7]]])
    table.play("1 pass")
    assert table["middle"] == [3]
    table.play("2 pass")
    assert table.shuffled[1:] == [[1, 2, 3, 7, 7, 8, 9]]
    assert (table["middle"], table["reserves"]) == ([], [[[]] * 5] * 2)
    assert (table.to_move, len(table["hands"][0]), table["stock"]) == (1, 5, 2)


@pytest.mark.parametrize("hand, turn", [([], "2 play R1, 2 pass"), ([9], "2 park 9 2")])
def test_a_turn_with_a_play_or_a_park_breaks_the_row_of_passes(hand, turn):
    table = Flinch.midgame(PILES, [[], hand], middle=[3], reserves=[[], [[4]]])
    table.play(f"1 pass, {turn}, 1 pass")
    assert table.shuffled[1:] == []
    assert len(table.play("2 pass").shuffled[1:]) == 1


def stuck(flinch):
    """Three seats with one card between them, which seat 1 has just parked."""
    return Flinch.midgame(flinch, [[9], [], []]).play("1 park 9 1")


def pass_and_park(table):
    """Play until a sweep falls due."""
    shuffles = len(table.shuffled)
    while table.to_move and len(table.shuffled) == shuffles:
        table.play(f"{table.to_move} {max(table.legal(table.to_move) - {'play F'})}")


@pytest.mark.parametrize("sizes, winners", [((3, 2, 4), [2]), ((2, 3, 2), [1, 3])])
def test_the_fourth_sweep_ends_the_game_for_the_smallest_piles(sizes, winners):
    table = stuck([[14] * size for size in sizes])
    for _ in range(4):
        assert table.winners == []
        pass_and_park(table)
    assert (table.winners, table.to_move, len(table.shuffled[1:])) == (winners, None, 3)


def test_a_flinch_card_played_starts_the_count_of_sweeps_again():
    table = stuck([[14, 14], [1, 14, 14, 14], [14, 14, 14]])
    for _ in range(3):
        pass_and_park(table)
    table.play("1 park 9 1, 2 play F")
    for _ in range(4):
        assert table.winners == []
        pass_and_park(table)
    assert table.winners == [1]


@pytest.mark.parametrize("level", ["random", "easy", "normal", "hard"])
def test_bots_with_no_hand_and_no_stock_pass_and_sweep(level):
    game = Flinch.midgame(PILES, [[], []], middle=[3], reserves=[[[9, 8]], [[7]]]).game
    since = game.events.count
    moves = autoplay.bot_moves(game, Roster("flinch", game), [level] * 2)
    assert [notation.write_move(next(moves)[1]) for _ in range(2)] == ["pass", "pass"]
    assert codes.SWEPT in [kind for kind, *_ in news(game, NOBODY, since)]


def test_the_first_empty_flinch_pile_wins_at_once():
    table = Flinch.midgame([[5], [14]], [[], [9]], middle=[4], stock=[2, 3]).play("1 play F")
    assert (table.winners, table.to_move, table["stock"]) == ([1], None, 2)
    assert table.refusal("2 call") == "The game is over"


def test_a_reserve_and_the_stock_can_pass_255_cards():
    cards = list(range(2, 15)) * 20
    table = Flinch.midgame(PILES, [[15], [15]], [1], [[[9], cards, [9], [9], [9]], FULL])
    table.play("1 play R2, 1 park 15 2")
    assert table["reserves"] == [[[9], [15] + cards[1:], [9], [9], [9]], FULL]
    assert Flinch([[1], [1]], [[2] * 5] * 2, decks=20)["stock"] == 288


def test_a_reserve_passes_255_cards_both_ways_and_is_swept():
    cards = [2] + [9] * 255
    table = Flinch.midgame(PILES, [[15], []], [1], [[[9], cards, [9], [9], [9]], FULL])
    assert table.play("1 play R2")["reserves"] == [[[9], cards[1:], [9], [9], [9]], FULL]
    assert table.play("1 park 15 2")["reserves"][0][1] == [15] + cards[1:]
    table.play("2 pass, 1 pass")
    assert table.shuffled[1:] == [[1, 2] + [9] * 264 + [15]]
    assert (table["reserves"], table["flinch"]) == ([[[]] * 5] * 2, PILES)
