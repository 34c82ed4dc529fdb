"""The deal and the opening, by example."""

import pytest

from handful_tools.inspection import inspector
from handful_tools.records.autoplay import new_game
from support.flinch import Flinch

NO_ONES = [[2, 3, 4, 5, 6], [7, 8, 9, 10, 11]]


def test_the_deck_is_decks_copies_of_each_number():
    for options, cards in (
        ({}, list(range(1, 16)) * 10),
        ({"decks": 20, "top": 5}, [1, 2, 3, 4, 5] * 20),
    ):
        game = new_game("flinch", 2, options)
        game.start(0)
        assert inspector("flinch").census(game) == sorted(cards)


def test_whole_flinch_piles_are_dealt_first_then_whole_hands():
    table = Flinch([[9, 8, 7], [6, 5, 4]], [[1, 2, 3, 4, 5], [11, 12, 13, 14, 15]])
    assert table["flinch"] == [[9, 8, 7], [6, 5, 4]]
    assert table["hands"] == [[1, 2, 3, 4, 5], [11, 12, 13, 14, 15]]
    assert table["reserves"] == [[[]] * 5] * 2
    assert (table["middle"], table["stock"]) == ([], 150 - 16)


def test_a_table_needs_enough_cards():
    new_game("flinch", 8, {"top": 12})
    with pytest.raises(ValueError, match="8 players need 120 cards, not 110. Use more decks"):
        new_game("flinch", 8, {"top": 11})


def test_the_first_seat_with_a_1_in_hand_or_on_its_flinch_pile_begins():
    hands = [*NO_ONES, [1, 2, 2, 2, 2]]
    assert Flinch([[5, 1], [5, 1], [5, 5]], hands).to_move == 3
    assert Flinch([[5, 1], [1, 5], [5, 5]], hands).to_move == 2


def test_not_beginning_with_the_1_is_a_flinch():
    table = Flinch([[1, 5], [6, 7]], NO_ONES).play("1 park 2 1, 2 call")
    assert table["flinch"] == [[1, 5, 6], [7]]


def test_without_a_1_all_lay_down_in_the_order_dealt_and_draw():
    table = Flinch([[9], [9]], NO_ONES, [12, 12, 12, 12, 12, 13, 13, 1, 13, 13])
    assert table["reserves"] == [[[card] for card in hand] for hand in NO_ONES]
    assert table["hands"] == [[12] * 5, [13, 13, 1, 13, 13]]
    assert table.to_move == 2


def test_still_without_a_1_each_parks_five_anywhere_and_then_all_draw():
    table = Flinch([[9], [9]], NO_ONES, [12] * 5 + [13] * 5 + [14] * 5 + [1, 15, 15, 15, 15])
    assert table.legal(1) == {f"park 12 {reserve}" for reserve in range(1, 6)}
    table.play(",".join(["1 park 12 2"] * 5))
    assert (table.to_move, table["hands"]) == (2, [[], [13] * 5])
    assert "call" not in table.legal(2)
    table.play(",".join(["2 park 13 5"] * 5))
    assert table["reserves"][0][1] == [12] * 5 + [3]
    assert (table.to_move, table["hands"]) == (2, [[14] * 5, [1, 15, 15, 15, 15]])


def test_the_whole_deck_is_shuffled_again_if_a_lay_down_leaves_too_few():
    table = Flinch([[2, 1, 1]] * 4, [[2, 3, 4, 5, 5]] + [[3, 3, 4, 4, 5]] * 3, top=5)
    assert table.shuffled[:2] == [sorted([1, 2, 3, 4, 5] * 10)] * 2
    assert table["reserves"] == [[[]] * 5] * 4


def test_the_whole_deck_is_shuffled_again_if_parking_leaves_too_few():
    hands = [[3, 3, 4, 4, 5]] * 3
    table = Flinch([[2, 1, 1, 1]] * 3, hands, [2] * 5 + [5] * 5 + [3, 3, 4, 4, 2], top=5)
    for seat, hand in enumerate(table["hands"], 1):
        assert len(table.shuffled) == 1
        table.play(",".join(f"{seat} park {card} 1" for card in hand))
    assert table.shuffled[1] == table.shuffled[0]
    assert [len(pile) for pile in table["flinch"]] == [4, 4, 4]
