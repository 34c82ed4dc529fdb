"""Every kind of pile and field that a PileGame can declare, and who sees each."""

import random
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handful import tricks
from handful.cardgame import CardGame
from handful.cards import DIAMONDS, HEARTS, SPADES
from handful.game import NOBODY
from handful.notation import read_card
from handful.pilegame import PRIVATE, field
from handful.piles import BOTTOM
from handful_tools.inspection import Inspector
from tests.kit.games.everything import Everything


def started():
    game = Everything(2, {})
    game.start(3)
    return game


def seen_by(game, seat, recall=False):
    view = game.new_view()
    game.look(1, view)  # whatever the last reader saw must go
    game.look(seat, view)
    if recall:
        game.recall(seat, view)
    return view


STEP = st.tuples(st.integers(0, 5), st.integers(0, 5), st.integers(0, 300), st.integers(-3, 4))


@settings(derandomize=True, database=None, max_examples=60, deadline=None)
@given(st.lists(STEP, max_size=25))
def test_piles_of_300_cards_behave_as_lists(steps):
    game = started()
    piles = [game.hands[1], game.held[0], game.reserves[1][1], game.rows[0], game.stock]
    piles.append(game.towers[1])
    lists = [list(pile) for pile in piles]
    for source, target, number, depth in steps:
        if depth < BOTTOM and source != target:
            under = depth == -3
            count = min(number, len(lists[source]))
            assert piles[source].deal(piles[target], number, under) == count
            for _ in range(count):
                lists[target].insert(300 if under else 0, lists[source].pop(0))
        elif depth >= BOTTOM and lists[source]:
            place = number % len(lists[source])
            piles[source].give_at(place, piles[target], depth)
            lists[target].insert(300 if depth == BOTTOM else depth, lists[source].pop(place))
        lists[0].sort()
        assert [list(pile) for pile in piles] == lists
    for pile, cards in zip(piles, lists):
        assert pile.find(7) == (cards.index(7) if 7 in cards else -1)
        assert pile.count(7) == cards.count(7) and 263 not in pile
    assert sorted(game.block[:300]) == sorted(game.DECK)


@pytest.mark.parametrize(("players", "count"), [(1, 4), (2, 0), (3, 7), (5, 9), (8, 8)])
def test_dealing_round_gives_what_dealing_one_at_a_time_does(players, count):
    quick, slow = Everything(players, {}), Everything(players, {})
    quick.start(1)
    slow.start(1)
    quick.stock.deal_round(quick.held, count, players - 1)
    for at in range(count * players):
        slow.stock.deal(slow.held[(at - 1) % players])
    assert quick.block == slow.block
    with pytest.raises(ValueError, match="cannot deal 300 cards"):
        quick.stock.deal_round(quick.held, 300)


def test_a_view_shows_each_pile_as_it_faces():
    game = started()
    for seat in (0, NOBODY):
        view = seen_by(game, seat)
        assert list(view.stock) == [0] * 273
        assert list(view.rows[1]) == list(game.rows[1])
        assert list(view.towers[1]) == [game.towers[1].top(), 0, 0]
        assert list(view.reserves[1][1]) == [game.reserves[1][1].top(), 0, 0]
        assert list(view.hands[1]) == list(view.held[1]) == [0] * 3
        assert list(view.held[0]) == (list(game.held[0]) if seat == 0 else [0] * 3)


def test_a_view_shows_each_field_to_those_who_may_see_it():
    game = started()
    game.turn, game.bidder, game.answer = 1, NOBODY, 42
    game.scores[0], game.scores[1], game.tally[2], game.history[1][0] = -999, 1000, 5, -300
    game.bid[0], game.bid[1], game.picks[0][1], game.picks[1][0] = 3, 4, 8, 9
    for seat, bid, picks in ((0, 3, [0, 8]), (NOBODY, 0, [0, 0])):
        view = seen_by(game, seat)
        assert (view.turn, view.bidder, view.scores) == (1, NOBODY, [-999, 1000])
        assert (list(view.tally), view.history) == ([0, 0, 5], [[0, 0], [-300, 0]])
        assert (view.bid, list(view.picks)) == (bid, picks)
        assert not hasattr(view, "answer")


def test_only_recall_shows_what_was_seen_earlier():
    game = started()
    game.rounds, game.voids[1] = 6, 2
    view = seen_by(game, 0)
    assert (view.rounds, list(view.voids)) == (0, [0, 0])
    view = seen_by(game, 0, recall=True)
    assert (view.rounds, list(view.voids)) == (6, [0, 2])
    assert list(view.reserves[1][1]) == list(game.reserves[1][1])
    assert list(view.towers[1])[1:] == [0, 0] and list(view.hands[1]) == [0] * 3


def test_the_block_is_the_whole_state():
    game, copy = started(), Everything(2, {})
    game.bidder, game.history[1][1], game.picks[1][1], game.answer = -2, 32767, 255, 1
    copy.block[:] = game.block
    assert (copy.bidder, copy.history[1][1], copy.picks[1][1], copy.answer) == (-2, 32767, 255, 1)
    assert list(copy.stock) == list(game.stock) and copy.seed() == 3


def test_a_number_that_does_not_fit_is_an_error():
    game = started()
    with pytest.raises(ValueError):
        game.turn = 256
    with pytest.raises(struct.error):
        game.scores[0] = 32768
    with pytest.raises(ValueError, match="fields"):
        field(PRIVATE)


def test_rearranging_keeps_tops_and_recalled_cards_and_changes_the_rest(shedder):
    game = started()
    before = bytes(seen_by(game, 0, recall=True)._spread.block), list(game.towers[0])
    Inspector("shedder").rearrange_hidden(game, 0, random.Random(1).shuffle)
    assert bytes(seen_by(game, 0, recall=True)._spread.block) == before[0]
    assert list(game.towers[0]) != before[1]
    assert Inspector("shedder").census(game) == sorted(game.DECK)
    assert list(game.hands[1]) == sorted(game.hands[1])


def test_a_trick_goes_to_the_highest_trump_or_else_the_highest_of_the_suit_led():
    trick = [read_card(card) for card in ("AS", "3D", "KD", "2H")]
    assert tricks.trick_winner(trick, 1) == 2
    assert tricks.trick_winner(trick, 1, HEARTS) == 3
    assert tricks.trick_winner(trick, 0, DIAMONDS) == 2
    assert tricks.trick_winner([0, trick[1], 0, 0], 1, 0) == 1


def test_a_hand_must_follow_suit_if_it_can():
    class Dealt(CardGame):
        DECK = [read_card(card) for card in ("AS", "2S", "KD")]
        DEALT = 3

    game = Dealt(1, {})
    game.start(0)
    hand, king = game.hands[0], read_card("KD")
    assert tricks.count_suit(hand, SPADES) == 2
    assert tricks.must_follow(hand, king, read_card("5S")).endswith("spades were led")
    for led in (0, read_card("5D"), read_card("5C")):
        assert tricks.must_follow(hand, king, led) == ""
