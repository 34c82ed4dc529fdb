"""The two mistakes, and calling them, by example."""

import pytest

from support.flinch import Flinch

PILES = [[5, 11, 11], [12, 12, 12], [13, 13, 13]]
CAUGHT_BY_2 = [[5, 11, 11, 12], [12, 12], [13, 13, 13]]
WRONGLY_BY_2 = [[11, 11], [12, 12, 12, 5], [13, 13, 13]]
OTHERS = [[9, 9, 9], [9, 9, 9]]


def flinch_card_fits(hand=(8, 10, 10), **options):
    return Flinch.midgame(PILES, [hand, *OTHERS], [4, 7], [[[8]]], **options)


def holding(hand, **options):
    return Flinch.midgame(PILES, [hand, *OTHERS], [7], [[[8]]], **options)


@pytest.mark.parametrize("move", ["play H8", "play R1", "park 10 2"])
def test_any_other_move_while_the_flinch_card_fits_shows_at_once(move):
    assert flinch_card_fits().play(f"1 {move}, 2 call")["flinch"] == CAUGHT_BY_2


def test_so_does_a_pass_or_even_a_1():
    assert flinch_card_fits([]).play("1 pass, 2 call")["flinch"] == CAUGHT_BY_2
    assert flinch_card_fits([1, 8]).play("1 play H1, 2 call")["flinch"] == CAUGHT_BY_2


def test_playing_the_flinch_card_late_does_not_mend_it():
    table = flinch_card_fits().play("1 play H8, 1 play F, 2 call")
    assert table["flinch"][0] == [11, 11, 12]


def test_the_flinch_card_may_come_before_a_1():
    table = flinch_card_fits([1, 8]).play("1 play F, 1 play H1, 2 call")
    assert table["flinch"][1] == [12, 12, 12, 11]


def test_holding_a_1_cannot_be_called_while_it_is_hidden():
    assert holding([1, 8, 10]).play("1 play H8, 2 call")["flinch"] == WRONGLY_BY_2


@pytest.mark.parametrize("moves", ["1 play H8", "1 play R1", "1 park 10 2, 2 park 9 1, 3 park 9 1"])
def test_holding_a_1_shows_when_it_is_played_even_turns_later(moves):
    assert holding([1, 8, 10]).play(f"{moves}, 1 play H1, 2 call")["flinch"] == CAUGHT_BY_2


def test_playing_the_1_settles_that_mistake():
    table = holding([1, 1, 10, 10]).play("1 park 10 2, 2 park 9 1, 3 park 9 1")
    table.play("1 play H1, 2 call, 2 park 9 2, 3 park 9 2, 1 play H1, 3 call")
    assert table["flinch"][2] == [13, 13, 13, 5]


def test_a_1_drawn_after_a_move_was_not_held():
    table = holding([8], stock=[1, 10, 10, 10, 10]).play("1 play H8, 1 play H1, 2 call")
    assert table["flinch"] == WRONGLY_BY_2


def test_a_right_call_ends_the_turn_with_nothing_parked():
    table = flinch_card_fits().play("1 play H8, 3 call")
    assert (table.to_move, table["hands"][0]) == (2, [10, 10])
    assert table["flinch"] == [[5, 11, 11, 13], [12, 12, 12], [13, 13]]


def test_after_the_turn_only_the_flinch_card_moves():
    table = flinch_card_fits().play("1 park 10 2, 3 call")
    assert (table.to_move, table["reserves"][0][1], len(table["flinch"][0])) == (2, [10], 4)


def test_the_next_seats_move_ends_the_chance_and_is_the_one_accused():
    table = flinch_card_fits().play("1 park 10 2, 2 park 9 1, 3 call")
    assert table["flinch"] == [[5, 11, 11], [12, 12], [13, 13, 13, 12]]


def test_a_right_call_settles_both_shown_mistakes_for_one_card():
    table = flinch_card_fits([1, 8, 10]).play("1 play H8, 1 play H1, 2 call")
    assert table["flinch"] == CAUGHT_BY_2
    assert table.refusal("3 call") == "There is no new move to call"
    assert "call" in table.play("2 park 9 1").legal(3)


def test_a_right_call_leaves_a_hidden_mistake_to_show_later():
    table = flinch_card_fits([1, 8, 10]).play("1 play H8, 2 call, 2 park 9 1, 3 park 9 1")
    table.play("1 play F, 1 play H1, 3 call")
    assert table["flinch"][0] == [11, 11, 12, 13]


def test_nobody_calls_before_the_first_move_or_their_own():
    table = Flinch([[9, 9], [9, 9]], [[1, 2, 3, 4, 5]] * 2)
    assert table.refusal("2 call") == "There is no new move to call"
    assert table.play("1 play H1").refusal("1 call") == "You cannot call your own move"


def test_a_wrong_caller_takes_a_card_and_must_wait_while_the_turn_goes_on():
    table = holding([8, 10]).play("1 play H8, 2 call")
    assert (table["flinch"], table.to_move) == (WRONGLY_BY_2, 1)
    assert (table.legal(2), table.legal(3)) == (set(), {"call"})
    assert "call" in table.play("1 park 10 2").legal(2)


def test_without_the_penalty_a_wrong_call_moves_nothing():
    table = holding([8, 10], wrong_call_penalty=False).play("1 play H8, 2 call")
    assert (table["flinch"], table.legal(2)) == (PILES, set())


def test_a_last_card_that_leaves_through_a_call_wins():
    right = Flinch.midgame([[5], [12]], [[10, 10], [9]], [4]).play("1 park 10 1, 2 call")
    wrong = Flinch.midgame([[5], [12]], [[10, 10], [9]]).play("1 park 10 1, 2 call")
    assert (right.winners, wrong.winners) == ([2], [1])


def test_guard_blocks_both_mistakes_and_every_call():
    table = flinch_card_fits([1, 8, 10], guard=True)
    assert table.legal(1) == {"play F"}
    assert table.refusal("1 play H1") == "Play your flinch card first"
    assert table.play("1 play F").legal(1) == {"play H1"}
    assert table.refusal("1 park 10 2") == "Play your 1 first"
    assert table.refusal("2 call") == "Nobody calls when flinches are blocked"
    assert flinch_card_fits([], guard=True).refusal("1 pass") == "Play your flinch card first"
