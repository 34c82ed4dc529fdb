"""The deal, a turn, sets, the gorillas and the jokers, by example."""

import random
from array import array

import pytest

from games.flamboyance import codes
from games.flamboyance.desktop import inspection
from handful.game import NOBODY
from handful_tools.records import autoplay
from handful_tools.suites.positions import seen
from support import flamboyance as f
from support.flamboyance import BLUE, GREEN, ORANGE, PURPLE, RAINBOWS, STUCK, Position


@pytest.mark.parametrize(("last", "hands"), [
    (3, [[1, 4, 7, 10, 11], [2, 5, 8], [3, 6, 9]]),
    (1, [[3, 6, 9], [1, 4, 7, 10, 11], [2, 5, 8]]),
])  # fmt: skip
def test_three_each_are_dealt_from_the_left_of_the_last_winner_who_draws_two(last, hands):
    game = autoplay.new_game("flamboyance", 3, {"last": last}, lambda cards: bytes(sorted(cards)))
    game.start(0)
    assert inspection.state(game)["hands"] == hands
    assert game.to_move() == last % 3


def test_the_last_winner_must_be_at_the_table():
    with pytest.raises(ValueError, match="from 1 to 2"):
        autoplay.new_game("flamboyance", 2, {"last": 3})


@pytest.mark.parametrize(("jokers", "cards"), [("off", 72), ("table", 74), ("rainbow", 74)])
def test_jokers_are_in_the_deck_only_when_they_have_a_rule(jokers, cards):
    game = autoplay.new_game("flamboyance", 2, {"jokers": jokers})
    game.start(0)
    assert inspection.census(game) == list(range(1, cards + 1))


def test_a_turn_ends_after_two_actions_or_when_its_player_says():
    table = Position(ORANGE + [f.REVERSE, 20], [], top=[60, 61, 62, 63])
    table.play("1 lay 12, 1 lay 13, 1 lay 14")
    assert table.to_move == 1
    assert table.play("1 use 11").hand(2) == [60, 61]
    assert table.play("2 end").hand(1) == [20, 62, 63]


def test_the_hand_limit_is_seven_and_stuck_cards_count_but_stay():
    table = Position(STUCK + [1, 2, 3, 4], []).play("1 end")
    assert table.legal() == {"discard 1", "discard 2", "discard 3", "discard 4"}
    assert table.refusal("1 discard 22") == "A stuck card cannot be discarded"
    assert table.play("1 discard 3").to_move == 1
    assert table.play("1 discard 1").to_move == 2
    assert table.state["discard"] == [1, 3]


def test_an_empty_deck_is_refilled_only_when_a_card_is_needed():
    table = Position([], [], top=[1, 2], rest=codes.IN_DISCARD).play("1 end")
    assert (table.hand(2), table.state["deck"], len(table.state["discard"])) == ([1, 2], [], 70)
    table.play("2 end")
    assert (len(table.hand(1)), len(table.state["deck"]), table.state["discard"]) == (2, 68, [])


def test_with_both_piles_empty_a_player_draws_what_there_is():
    assert Position([], [], [], top=[1], rest=2).play("1 end").hand(2) == [1]


@pytest.mark.parametrize(("cards", "colour"), [
    ([1, 2, 3], "red"), ([1, 2, 67], "red"), ([1, 67, 68], "red"), ([67, 68, 69], "rainbow"),
    ([27, 32, 33], "yellow"),
])  # fmt: skip
def test_sets(cards, colour):
    table = Position(cards, []).play(", ".join(f"1 lay {card}" for card in cards))
    assert table.state["sets"][0] == [{"colour": colour, "cards": cards, "protected": False}]


def test_every_set_has_one_spelling_and_a_begun_one_can_be_finished():
    table = Position([1, 2, 3, 12, 67], [])
    assert {move for move in table.legal() if "lay" in move} == {"lay 1", "lay 2"}
    assert table.refusal("1 lay 12") == "A set takes three cards of one colour"
    assert table.play("1 lay 1").legal() == {"lay 2", "lay 3"}
    assert table.play("1 lay 3").legal() == {"lay 67"}
    assert "low to high" in table.refusal("1 lay 2")


def test_a_half_laid_set_and_a_gift_show_only_in_their_holders_view():
    for moves in ("1 lay {}", "1 lay {}, 1 lay 67", "1 use 30 2, 1 give {}"):
        tables = [Position([1, 12, f.GIVE_CARD, 67, 68], [57], [58]) for _ in range(2)]
        for table, card in zip(tables, (1, 12)):
            table.play(moves.format(card))
        for seat in (NOBODY, 0, 1, 2):
            assert (seen(tables[0].game, seat) == seen(tables[1].game, seat)) == (seat != 0), moves


def test_nobody_lays_a_second_set_of_a_colour():
    table = Position([15, 16, 17] + RAINBOWS[3:], [], sets={1: [ORANGE, RAINBOWS[:3]]})
    for card in (15, 70):
        assert table.refusal(f"1 lay {card}") == "You already have a set of that colour"


def test_the_third_set_wins_at_once_whatever_the_hand_limit_or_ones_own_gorillas():
    table = Position(BLUE + STUCK + [1, 2, f.GORILLAS], [], sets={1: [ORANGE, GREEN]})
    table.play("1 lay 45, 1 lay 46, 1 lay 47")
    assert (table.game.winners(), table.to_move) == (1, 0)


def test_the_first_gorillas_after_the_winner_stop_a_third_set_and_the_turn_goes_on():
    hands = BLUE + PURPLE + [f.AVOID], [], [f.MORE_GORILLAS], [f.GORILLAS]
    table = Position(*hands, sets={1: [ORANGE, GREEN]}).play("1 lay 45, 1 lay 46, 1 lay 47")
    assert (table.colours(1), table.to_move) == (["orange", "green"], 1)
    assert set(BLUE) < set(table.state["deck"])
    assert (table.state["discard"], table.hand(4)) == ([f.MORE_GORILLAS], [f.GORILLAS])


def test_the_gorillas_stop_a_stolen_third_set():
    table = Position([f.STEAL_SET], [f.GORILLAS], sets={1: [ORANGE, GREEN], 2: [BLUE]})
    table.play("1 use 2 2, 1 colour blue, 2 allow")
    assert (table.game.winners(), table.colours(2)) == (0, [])
    assert set(BLUE) < set(table.state["deck"])
    assert table.state["discard"] == [f.STEAL_SET, f.GORILLAS]


@pytest.mark.parametrize("card", [f.AVOID, f.GORILLAS, STUCK[0], RAINBOWS[0]])
def test_some_cards_are_never_an_action(card):
    assert Position([card], [1]).legal() == {"end"}


def test_a_joker_draws_to_seven_after_it_is_discarded():
    table = Position([f.JOKER, 1], [], options={"jokers": "draw_to_seven"}).play("1 use 73")
    assert (len(table.hand(1)), table.state["discard"], table.view(1).actions) == (7, [73], 1)


def test_a_joker_adds_two_actions_to_those_left():
    table = Position([f.JOKER, f.REVERSE], [], options={"jokers": "two_more_actions"})
    assert table.play("1 use 11, 1 use 73").view(1).actions == 2
    assert table.to_move == 1


def test_a_joker_with_the_tables_rule_is_only_discarded_and_makes_no_set():
    table = Position([73, 74, 1, 2], [], options={"jokers": "table"})
    assert table.legal() == {"use 73", "use 74", "end"}
    assert table.play("1 use 73").hand(1) == [1, 2, 74]


def test_rainbow_jokers_are_rainbows_in_every_way():
    table = Position([f.CHIMPS, 73, 1], [74, 2], options={"jokers": "rainbow"})
    assert "use 73" not in table.legal()
    table.play("1 use 10 2, 1 colour rainbow, 2 allow, 1 lay 1, 1 lay 73, 1 lay 74")
    assert table.colours(1) == ["red"]


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_two_thousand_random_games_end_with_no_card_lost(players):
    rules = "off", "draw_to_seven", "rainbow", "two_more_actions", "table"
    tables = [{"jokers": rule, "ask_to_avoid": ask} for rule in rules for ask in (True, False)]
    dice = random.Random(players)
    for number, options in enumerate(tables):
        game = autoplay.new_game("flamboyance", players, options)
        moves = array("H", bytes(2 * game.MOST_MOVES))
        for seed in range(200 * number, 200 * number + 200):
            game.start(seed)
            cards = inspection.census(game)
            for _ in range(autoplay.MOVE_LIMIT):
                seat = game.to_move()
                if seat < 0:
                    break
                game.perform(seat, moves[dice.randrange(game.legal(seat, moves))])
            assert game.winners() and inspection.census(game) == cards, (options, seed)
