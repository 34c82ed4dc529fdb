"""What is special to Crazy Eights. Plain `pytest` runs Handful's shared suites on it as well."""

from handful.cards import HEARTS, suit_of
from handful.notation import read_card
from handful_tools.robot import Robot
from handful_tools.sim import Badge

from .rules import DRAW, NAME, Rules


def table(hand: str, top: str) -> Rules:
    """A game in which the first of two seats holds these cards, and must play on that one."""
    game = Rules(players=2, options={})
    game.start(seed=1)
    game.stock.gather()
    for card in hand.split():
        game.stock.give(read_card(card), game.hands[0])
    game.stock.give(read_card(top), game.discards)
    game.stock.deal(game.hands[1], 5)
    game.suit = suit_of(game.discards.top())
    return game


def test_an_eight_goes_on_anything_and_names_a_suit() -> None:
    game = table("8C 2D", top="KS")
    assert game.apply(0, read_card("2D")).startswith("Match the suit")
    assert game.apply(0, read_card("8C")) == ""
    assert game.apply(0, read_card("2D")) == "Name a suit first"
    assert game.apply(0, NAME + HEARTS) == ""
    assert (game.suit, game.to_move()) == (HEARTS, 1)


def test_only_a_seat_that_cannot_play_draws() -> None:
    assert table("KD 2D", top="KS").apply(0, DRAW) == "You have a card to play"
    game = table("2D", top="KS")
    game.stock.deal(game.discards, len(game.stock))
    game.discards.give(read_card("KS"), game.discards)
    assert game.apply(0, DRAW) == ""
    assert len(game.hands[0]) == 2 and list(game.discards) == [read_card("KS")]


def test_b_hides_the_hand(badge: Badge) -> None:
    robot = Robot(badge)
    robot.set_table("eights", ["human", "human"])
    robot.play_until("hand")
    badge.keys("B")
    assert robot.place == "curtain"
