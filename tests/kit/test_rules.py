"""Named piles and fields, and what a view shows of them."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handful.cardgame import CardGame
from handful.cards import DECK
from handful.game import NOBODY, Game, Numbers
from handful_tools.inspection import inspector
from handful_tools.records import autoplay
from handful_tools.suites.positions import legal, seen


def started(players=3):
    game = autoplay.new_game("shedder", players, {})
    game.start(7)
    return game


class Twins(CardGame):
    DECK = [1, 2, 3] * 6


@settings(derandomize=True, database=None, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 17), st.integers(0, 3)), max_size=40))
def test_piles_behave_as_lists(gifts):
    game = Twins(3, {})
    game.start(1)
    piles = [*game.hands, game.stock]
    lists = [list(pile) for pile in piles]
    for source, depth, target in gifts:
        if lists[source]:
            card = lists[source][depth % len(lists[source])]
            piles[source].give(card, piles[target])
            lists[source].remove(card)
            lists[target].insert(0, card)
        lists[:3] = map(sorted, lists[:3])
        assert [[pile[at] for at in range(len(pile))] for pile in piles] == lists
        assert [pile.top() for pile in piles] == [(cards or [0])[0] for cards in lists]


def test_a_deck_that_is_too_small_is_dealt_as_far_as_it_goes():
    game = Twins(4, {})
    game.start(1)
    assert [len(hand) for hand in game.hands] == [5, 5, 4, 4]


def test_equal_cards_are_one_move():
    game = Twins(2, {})
    game.start(1)
    assert legal(game, 0) == sorted(set(game.hands[0])) and legal(game, 1) == []


def test_a_mistake_with_a_pile_is_named_and_moves_nothing(shedder):
    game = started()
    before = bytes(game.block)
    with pytest.raises(ValueError, match="not in that pile"):
        game.hands[0].give(game.stock.top(), game.discards)
    with pytest.raises(IndexError, match="a pile of 5 has no card 5"):
        game.hands[0][5]
    with pytest.raises(ValueError, match="never a hand"):
        game.hands[0].shuffle()
    assert game.block == before
    assert game.discards.deal(game.stock, 9) == 1


def test_a_move_may_not_be_a_card_too():
    class Muddled(CardGame):
        OTHER_MOVES = {DECK[0]: "Draw"}

    with pytest.raises(ValueError, match="OTHER_MOVES"):
        Muddled(2, {})


def test_a_view_has_every_part_by_name_and_only_the_cards_that_its_seat_sees(shedder):
    game = started()
    game.suit, game.draws[2] = 3, 9
    view = game.new_view()
    for seat in (1, NOBODY):
        game.look(seat, view)
        assert (view.suit, list(view.draws)) == (3, [0, 0, 9])
        assert list(view.discards) == list(game.discards)
        assert list(view.hand) == (list(game.hands[1]) if seat == 1 else [])
        assert list(view.hands[0]) == [0] * 5 and list(view.blinds[1]) == [0]
        assert list(view.stock) == [0] * (52 - 15 - 3 - 1)


def test_the_default_inspector_deals_differently_all_and_only_what_is_hidden(shedder):
    game, inspect = started(), inspector("shedder")
    before, known = inspect.state(game), seen(game, 0)
    inspect.rearrange_hidden(game, 0, random.Random(1).shuffle)
    after = inspect.state(game)
    assert {key for key in before if before[key] != after[key]} == {"blinds", "hands", "stock"}
    assert seen(game, 0) == known and inspect.census(game) == list(DECK)
    assert list(game.hands[1]) == sorted(game.hands[1])


def test_a_second_deal_gathers_every_card(shedder):
    game = started()
    game.stock.deal(game.discards, 20)
    game.deal()
    assert (len(game.discards), len(game.stock)) == (1, 33)
    assert inspector("shedder").census(game) == list(DECK)


def test_a_plain_game_refuses_what_it_does_not_list():
    class OneMove(Game):
        MOST_MOVES = 1

        def to_move(self):
            return 0

        def legal(self, seat, moves):
            moves[0] = 7
            return int(seat == 0)

    game = OneMove(2, {})
    assert game.refusal(0, 7) == ""
    assert game.refusal(0, 8) == "That move is not open now"
    assert game.refusal(1, 7) == "It is not your turn"


# What release 0.3.0 saved of the game below, as dealt and after 30 moves.
DEALT = (
    "161c233b182c323a3c0c1a2829360d1315193e0e0934083739331b382417142b272e2a1206052d1e"
    "03250b351d02263d220a04070001020304090e133400000000030000010007000000"
)
PLAYED = (
    "161c2308380d09180c0e283b121424272c3233373a3c06171a1b292e36391315192a2b343e052d1e"
    "03250b351d02263d220a0407000102030c161e253407060500000200010007000000"
)


def test_a_card_game_keeps_the_block_that_its_saves_have(shedder):
    """Its author has no reason to raise LAYOUT, so these bytes may never change."""
    game = started()
    assert game.block.hex() == DEALT
    for made in range(30):
        game.apply(game.to_move(), legal(game, game.to_move())[-1 if made % 3 == 0 else 0])
    assert game.block.hex() == PLAYED


def test_numbers_name_bytes_in_the_order_declared_whatever_other_games_declare():
    number, other = Numbers(), Numbers()

    class Table:
        turn = number()
        unrelated = other()
        phase = number()

    table = Table()
    table.numbers = bytearray(number.count)
    table.turn, table.phase = 3, 200
    table.phase += 1
    assert (table.numbers, table.turn) == (bytes([3, 201]), 3)
